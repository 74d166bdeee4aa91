"""The views that panes show. Each is built when it is first shown."""

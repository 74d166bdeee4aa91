"""Starting the application, and leaving it."""

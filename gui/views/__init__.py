"""The tabs beside the canvas. Each is built when it is first shown."""

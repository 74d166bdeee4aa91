"""The window's frame: toolbar, transport, messages and menus."""

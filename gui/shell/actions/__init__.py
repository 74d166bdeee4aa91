"""Every command of the window, as tables."""

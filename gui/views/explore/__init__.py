"""The bootstrap, and the sweep over degrees."""

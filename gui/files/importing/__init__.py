"""Importing a table: the preview, its options, and the way to the canvas."""

"""Exports from the window, and the pictures that the command line borrows from it."""

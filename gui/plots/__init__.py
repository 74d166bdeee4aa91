"""Plots other than the point editor."""

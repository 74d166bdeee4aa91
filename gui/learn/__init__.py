"""Lessons in a side panel."""

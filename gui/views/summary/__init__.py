"""The Summary view."""

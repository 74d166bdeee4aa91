"""The Metrics panel."""

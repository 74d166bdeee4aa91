"""The Metrics view."""

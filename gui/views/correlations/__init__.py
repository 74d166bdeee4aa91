"""The Correlations view."""

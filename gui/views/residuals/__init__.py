"""The Residuals view."""

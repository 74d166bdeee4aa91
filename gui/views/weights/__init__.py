"""The Weights panel."""

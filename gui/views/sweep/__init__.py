"""The Sweep view: cross-validated loss, coefficient paths, and bias and variance against one setting."""

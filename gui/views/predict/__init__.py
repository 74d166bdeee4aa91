"""Predict: the model put to use on typed values, or on the rows of a file."""

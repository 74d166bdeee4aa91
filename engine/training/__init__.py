"""Gradient descent on TensorFlow."""

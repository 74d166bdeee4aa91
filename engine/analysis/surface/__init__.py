"""The loss surface over a plane of weights."""

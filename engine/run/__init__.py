"""A run as a value: its plan, its history, and one frame of it."""

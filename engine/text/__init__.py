"""Text for people: translation, numbers, names and tables."""

"""The look and the language."""

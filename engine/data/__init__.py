"""Where experiments come from: tables, generators, examples and the saved file."""

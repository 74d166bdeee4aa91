"""The Runs and Filmstrip views."""

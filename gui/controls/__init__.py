"""The settings as controls, made from their declarations."""

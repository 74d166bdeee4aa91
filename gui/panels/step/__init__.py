"""The Step panel."""

"""The Table panel."""

"""The Surface panel."""

"""Everything that computes. No Qt is imported here."""

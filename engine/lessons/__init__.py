"""Lessons and homework: reading and checking their files, and marking what comes back."""

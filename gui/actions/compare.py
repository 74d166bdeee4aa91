"""The commands for comparing runs."""

from gui.actions.action import Items

COMPARE: Items = ()

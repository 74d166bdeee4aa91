"""The Learn menu."""

from gui.actions.action import Items

LEARN: Items = ()

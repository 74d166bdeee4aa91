"""The Export menu."""

from gui.actions.action import Items

EXPORT: Items = ()

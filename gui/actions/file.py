"""The File and Data menus."""

from engine.text import phrase
from gui.actions.action import Action, Items

FILE: Items = (Action(phrase("Open…"), lambda w: w.files.choose_and_open(), ("Ctrl+O",)),)

DATA: Items = ()

"""Menu items that choose the value of one of a view's options."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from gui import widgets
from gui.state.view_state import SharedView


def add_choices(menu: QMenu, view: SharedView, option: str, chosen: object, texts: Mapping[Any, str]) -> None:
    """Each value gets an item, and a separator ends the group."""
    for value, text in texts.items():
        text = widgets.literal(text[0].upper() + text[1:])
        widgets.add_check(menu, text, value == chosen, partial(view.set_option, option, value))
    menu.addSeparator()

"""Small widgets that the whole window is made of."""

# ruff: noqa: F401

from gui.widgets.choosers import (
    KNOB,
    Choices,
    Combo,
    Slider,
    check_box,
    combo,
    push_button,
    section_header,
    tool_button,
)
from gui.widgets.entry import Entry, finish_typing
from gui.widgets.labels import Readout, describe, instruction, is_exported, label, literal, tip
from gui.widgets.layouts import card, column, controls, holding, ignore_size_hint, row, scrolling, splitter
from gui.widgets.menus import add_check, filled, key_text

"""Small widgets that the whole window is made of."""

from gui.widgets.choosers import KNOB, Choices, Slider, check_box, combo, tool_button
from gui.widgets.entry import Entry, finish_typing
from gui.widgets.labels import Readout, describe, instruction, is_exported, label, literal, tip
from gui.widgets.layouts import card, column, holding, row, scrolling, splitter
from gui.widgets.menus import add_check, filled, key_text

__all__ = [
    "KNOB",
    "Choices",
    "Entry",
    "Readout",
    "Slider",
    "add_check",
    "card",
    "check_box",
    "column",
    "combo",
    "describe",
    "filled",
    "finish_typing",
    "holding",
    "instruction",
    "is_exported",
    "key_text",
    "label",
    "literal",
    "row",
    "scrolling",
    "splitter",
    "tip",
    "tool_button",
]

"""Small widgets that the whole window is made of."""

from gui.widgets.choosers import KNOB, Choices, Slider, check_box, combo, tool_button
from gui.widgets.entry import Entry, finish_typing
from gui.widgets.labels import Readout, describe, label, literal, tip
from gui.widgets.layouts import card, column, holding, row, scrolling

__all__ = [
    "KNOB",
    "Choices",
    "Entry",
    "Readout",
    "Slider",
    "card",
    "check_box",
    "column",
    "combo",
    "describe",
    "finish_typing",
    "holding",
    "label",
    "literal",
    "row",
    "scrolling",
    "tip",
    "tool_button",
]

"""The canvas without a mouse: arrows steer a cross, and Enter uses the tool there."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from engine.text.i18n import tr
from gui.editor import edits
from gui.editor.tools import GESTURES

if TYPE_CHECKING:
    from gui.editor.plot import EditorPlot

Key = Qt.Key
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_STEP, _FINE_STEP = 12, 2  # pixels; never so long that a point can be stepped over


def press(plot: "EditorPlot", event: QKeyEvent) -> bool:
    """Whether the key meant something here."""
    key, session, modifiers = Key(event.key()), plot.session, event.modifiers()
    shift = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
    here = replace(plot.pointer_at(plot.cross or plot.centre()), shift=shift)
    editing = session.tool_state.now.tool != "pan"
    if key in _ARROWS:
        length = _FINE_STEP if modifiers & Qt.KeyboardModifier.ControlModifier else _STEP
        there = plot.pointer_at(here.pixel + QPointF(*_ARROWS[key]) * length)
        rows = (
            plot.session.tool_state.selected_rows
            if len(plot.session.tool_state.selected_rows)
            else plot.nearest(here)
        )
        if editing and shift and len(rows):
            moved = edits.moved(plot, plot.canvas, rows, there.x - here.x, there.y - here.y)
            session.document.edit(moved, tr("Move points"))
        if not plot.contains(there):
            plot.shift_view(there.x - here.x, there.y - here.y)
        plot.place_cross(there.pixel if plot.contains(there) else here.pixel)
    elif key in (Key.Key_Return, Key.Key_Enter):
        gesture = GESTURES[session.tool_state.now.tool](plot, here)
        for _ in gesture:  # a press and its release
            pass
        plot.place_cross(here.pixel)
    elif key in (Key.Key_Delete, Key.Key_Backspace):
        if editing and not len(plot.session.tool_state.selected_rows) and plot.cross:
            plot.session.tool_state.select(plot.nearest(here))
        session.tool_state.delete_selection()
    elif key == Key.Key_Escape:
        plot.abandon_gesture()
        plot.session.tool_state.select(np.empty(0, np.int64))
        plot.place_cross(None)
    else:
        return False
    return True

"""The editor's plot under the mouse and the keyboard. Arrows steer a crosshair; Enter uses the tool there."""

from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Slot
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsEllipseItem

from engine.text.i18n import tr
from gui.editor.canvas_plot import CanvasPlot
from gui.editor.gestures import Gestures
from gui.plots.plot import Gesture, Pointer
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.tools import TOOLS, SharedTools
from gui.state.view_state import SharedView
from gui.style import theme

Key = Qt.Key
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_STEP, _FINE_STEP = 12, 2  # pixels; never so long that a point can be stepped over


class EditorPlot(CanvasPlot):
    def __init__(
        self, document: Document, player: Player, view: SharedView, tool_state: SharedTools, notices: Notices
    ) -> None:
        super().__init__(document, player, view)
        self.setAccessibleDescription(tr("Arrow keys move the cross, and Enter uses the tool there."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._tools, self._gestures = tool_state, Gestures(self, document, player, view, tool_state, notices)
        self._circle = QGraphicsEllipseItem(self.plotItem)
        self._circle.setPen(theme.pen(theme.current().muted))
        self._circle.hide()
        ink = theme.pen(theme.current().ink, 1.5)
        self._cross = pg.ScatterPlotItem([0], [0], symbol="crosshair", size=13, pen=ink, brush=None)
        self._cross.setParentItem(self.plotItem)
        self._cross.hide()
        self.hovered.connect(self._show_cursor)
        document.changed.connect(self.interrupt)  # an undo in the middle of a drag ends it

    @property
    def crosshair(self) -> Pointer:
        """The keyboard's pointer starts in the middle."""
        shown = self._cross.isVisible()
        return self.pointer_at(QPointF(self._cross.pos() if shown else self.box.sceneBoundingRect().center()))

    def place_cross(self, pixel: QPointF | None) -> None:
        self._cross.setVisible(pixel is not None)
        if pixel is not None:
            self._cross.setPos(pixel)
        self.hovered.emit(None if pixel is None else self.pointer_at(pixel))

    def gesture(self, press: Pointer) -> Gesture:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.place_cross(None)
        return self._gestures.begin(press)

    @Slot()
    def interrupt(self) -> None:
        super().interrupt()
        if self._gesture is None:
            self._gestures.rubber_band.hide()

    @Slot(object)
    def _show_cursor(self, pointer: Pointer | None) -> None:
        tool = self._tools.now.tool
        radius = TOOLS[tool].radius
        self._circle.setVisible(bool(pointer and radius))
        if pointer and radius:
            self._circle.setRect(-radius, -radius, 2 * radius, 2 * radius)
            self._circle.setPos(pointer.pixel)
        if not self._gesture:
            grabs = pointer and (tool == "pan" or (not radius and len(self.nearest(pointer))))
            shape = Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.CrossCursor
            self.viewport().setCursor(shape if pointer else Qt.CursorShape.ArrowCursor)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Where a click changes no point, a double-click is left to the pane, which maximizes."""
        if self._tools.now.tool in ("pan", "select") and event.button() == Qt.MouseButton.LeftButton:
            event.ignore()
        else:
            super().mouseDoubleClickEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_about(1.0015 ** event.angleDelta().y(), self.pointer_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tools, modifiers = Key(event.key()), self._tools, event.modifiers()
        here = replace(self.crosshair, shift=bool(modifiers & Qt.KeyboardModifier.ShiftModifier))
        if key in _ARROWS:
            length = _FINE_STEP if modifiers & Qt.KeyboardModifier.ControlModifier else _STEP
            self._step(here, self.pointer_at(here.pixel + QPointF(*_ARROWS[key]) * length))
        elif key in (Key.Key_Return, Key.Key_Enter):
            list(self._gestures.begin(here))  # a press and its release
            self.place_cross(here.pixel)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            if tools.now.tool != "pan" and not len(tools.selected_rows) and self._cross.isVisible():
                tools.select(self.nearest(here))
            tools.delete_selection()
        elif key == Key.Key_Escape and (self._gesture or len(tools.selected_rows) or self._cross.isVisible()):
            self.interrupt()
            self._document.cancel()
            tools.select(np.empty(0, np.int64))
            self.place_cross(None)
        else:
            event.ignore()

    def _step(self, here: Pointer, there: Pointer) -> None:
        """With Shift, the crosshair takes the selection or the point under it along."""
        dx, dy, selected = there.x - here.x, there.y - here.y, self._tools.selected_rows
        rows = selected if len(selected) else self.nearest(here)
        if self._tools.now.tool != "pan" and here.shift and len(rows):
            self._gestures.shift(self.canvas, rows, dx, dy)
            self._document.commit(tr("Move points"))
        if not self.contains(there):
            self.shift_view(dx, dy)
        self.place_cross(there.pixel if self.contains(there) else here.pixel)

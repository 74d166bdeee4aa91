"""The look and the mouse handling that every plot shares."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPen, QShowEvent

from engine.model.dataset import Floats, Indices
from gui.plots.axes import Axis, GridLines, Range
from gui.plots.items import Line
from gui.style import theme
from gui.workers.paint_priority import drawing

pg.setConfigOptions(antialias=True, imageAxisOrder="row-major")
_HIT_RADIUS = 9  # pixels


@dataclass(frozen=True)
class Pointer:
    """The mouse, in the plot's units and in pixels."""

    x: float
    y: float
    pixel: QPointF
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    shift: bool = False


# A gesture is sent each position of the mouse while the button is down, and then None.
Gesture = Generator[None, Pointer | None, None]


class Plot(pg.PlotWidget):
    """A quiet figure whose range moves only when told to. `name` is also what Export calls it."""

    hovered = Signal(object)  # a Pointer, or None when the mouse leaves
    shown = Signal()

    def __init__(self, name: str, grid: bool = True) -> None:
        axes = {side: Axis(side) for side in ("bottom", "left")}
        super().__init__(background=theme.current().paper, axisItems=axes, enableMenu=False)
        self.bottom, self.left = axes.values()
        self.box: pg.ViewBox = self.plotItem.vb
        self.box.disableAutoRange()
        self.box.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.setContentsMargins(2, theme.scaled(8), theme.scaled(14), 2)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # its parents need not repaint
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        # An index would go stale, since the bounds of lines and scatters follow the view.
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self._gesture: Gesture | None = None
        self._button = Qt.MouseButton.NoButton
        self.box.sigResized.connect(self._make_room)
        if grid:
            GridLines(self.box, (self.bottom, self.left))

    def add(self, item: Any, z: float = 0) -> Any:
        item.setZValue(z)
        self.box.addItem(item, ignoreBounds=True)
        return item

    def add_line(self, pen: QPen, z: float = 0) -> Line:
        line: Line = self.add(Line(pen), z)
        return line

    def set_titles(self, x: str, y: str) -> None:
        self.bottom.set_title(x)
        self.left.set_title(y)

    def ranges(self) -> tuple[Range, Range]:
        x, y = self.box.viewRange()
        return (x[0], x[1]), (y[0], y[1])

    def set_ranges(self, x: Range, y: Range) -> None:
        if (x, y) != self.ranges():
            self.box.setRange(xRange=x, yRange=y, padding=0)
            self._make_room()

    def _make_room(self) -> None:
        if self.left.least_width:
            self.left.make_room(self.ranges()[1], self.box.height(), self.fontMetrics())

    def pixel_size(self) -> tuple[float, float]:
        """The width and height of a pixel, in the plot's units."""
        (left, right), (low, high) = self.ranges()
        return (right - left) / max(self.box.width(), 1), (high - low) / max(self.box.height(), 1)

    def to_pixel(self, x: float, y: float) -> QPointF:
        (left, _), (_, top) = self.ranges()
        width, height = self.pixel_size()
        return QPointF((x - left) / width, (top - y) / height) + self.box.scenePos()

    def pointer_at(self, pixel: QPointF, event: QMouseEvent | None = None) -> Pointer:
        (left, _), (_, top) = self.ranges()
        (width, height), inside = self.pixel_size(), pixel - self.box.scenePos()
        x, y = left + inside.x() * width, top - inside.y() * height
        if event is None:
            return Pointer(x, y, pixel)
        return Pointer(
            x, y, pixel, event.button(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        )

    def contains(self, pointer: Pointer) -> bool:
        return bool(self.box.mapRectToScene(self.box.rect()).contains(pointer.pixel))

    def distances(self, x: Floats, y: Floats, pointer: Pointer) -> Floats:
        """The distances from the pointer to these points are in pixels."""
        width, height = self.pixel_size()
        return np.asarray(np.hypot((x - pointer.x) / width, (y - pointer.y) / height))

    def hit(self, x: Floats, y: Floats, pointer: Pointer) -> Indices:
        """The result holds the index of the point under the pointer, if there is one."""
        distances = self.distances(x, y, pointer)
        hits = np.flatnonzero(distances <= theme.scaled(_HIT_RADIUS))
        return hits[np.argsort(distances[hits])[:1]]

    def gesture(self, press: Pointer) -> Gesture | None:
        """The gesture that a press inside the axes begins."""
        return None

    def interrupt(self) -> None:
        """The gesture that is under way is dropped, without its ending."""
        if self._gesture and not self._gesture.gi_running:  # type: ignore[attr-defined]
            self._gesture = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.shown.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing():
            super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._begin(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks are two clicks. Where a click does nothing, they are left to the pane."""
        event.setAccepted(self._begin(event))

    def _begin(self, event: QMouseEvent) -> bool:
        press = self.pointer_at(event.position(), event)
        if self._gesture or not self.contains(press):
            return self._gesture is not None
        self._gesture = gesture = self.gesture(press)
        self._button = event.button()
        self._send(None)
        return gesture is not None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self.pointer_at(event.position(), event)
        self._send(pointer)
        self.hovered.emit(pointer if self.contains(pointer) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._send(None)
            self._gesture = None

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def _send(self, pointer: Pointer | None) -> None:
        gesture = self._gesture
        if gesture:
            try:
                gesture.send(pointer)
            except StopIteration:
                self._gesture = None

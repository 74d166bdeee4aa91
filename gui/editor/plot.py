"""The editor's plot: its visible range, what is under the mouse, and the marks that follow the mouse."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsEllipseItem, QGraphicsRectItem

from engine.model.dataset import Column, Indices
from engine.text.i18n import tr
from engine.text.names import shortened
from gui.editor import keyboard, tools
from gui.editor.canvas import Canvas
from gui.editor.scene import Points, Sampler
from gui.plots.axes import Axis, Range, padded
from gui.plots.plot import Gesture, Plot, Pointer
from gui.state.session import Session
from gui.state.tools import TOOLS
from gui.style import theme

_PROBABILITIES = (-0.09, 1.09)


class EditorPlot(Plot):
    range_changed = Signal()  # the visible range or the size changed

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Data and fit"))
        self.setAccessibleDescription(tr("Arrow keys move the cross, and Enter uses the tool there."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.session = session
        self.sampler = Sampler()
        self.cross: QPointF | None = None  # the keyboard's pointer, in pixels
        self._canvas = Canvas(session.document.experiment, session.view.now)
        self._canvas_view = session.view.now
        self._points: Points | None = None
        self.left.least_width = theme.scaled(56)  # so that the data stays put while ticks change
        self.left.setWidth(self.left.least_width)
        look = theme.current()
        self._box = self.add(QGraphicsRectItem(), 50)
        self._box.setPen(theme.pen(look.accent))
        self._box.setBrush(theme.colour(look.accent, 0.1))
        self._box.hide()
        self._circle = QGraphicsEllipseItem(self.plotItem)
        self._circle.setPen(theme.pen(look.muted))
        self._circle.hide()
        self._cross = pg.ScatterPlotItem([0], [0], symbol="crosshair", size=13, pen=theme.pen(look.ink, 1.5))
        self._cross.setBrush(None)
        self._cross.setParentItem(self.plotItem)
        self._cross.hide()
        self.hovered.connect(self._follow)
        self.box.sigResized.connect(self.range_changed)
        session.document.changed.connect(self.interrupt)  # an undo in the middle of a drag ends it

    @property
    def canvas(self) -> Canvas:
        """Always the document's, even before the next repaint."""
        experiment, view, old = self.session.document.experiment, self.session.view.now, self._canvas_view
        if experiment is not self._canvas.experiment or (view.axes, view.held) != (old.axes, old.held):
            self._canvas, self._canvas_view = Canvas(experiment, view), view
        return self._canvas

    @property
    def points(self) -> Points:
        canvas = self.canvas
        if self._points is None or self._points.canvas is not canvas:
            self._points = Points(canvas, self.sampler.rows(canvas, self.ranges()), self.sampler.newest)
        return self._points

    def resample(self) -> None:
        self.sampler.forget()
        self._points = None

    def label_axes(self) -> None:
        canvas = self.canvas
        self.set_titles(canvas.x.name, canvas.y.name if canvas.y else tr("probability"))
        _name_levels(self.bottom, canvas.x)
        _name_levels(self.left, canvas.y)

    def fit_view(self) -> None:
        canvas = self.canvas
        self.set_ranges(_extent(canvas.x), _extent(canvas.y) if canvas.y else _PROBABILITIES)
        self.resample()
        self.range_changed.emit()

    def shift_view(self, across: float, up: float) -> None:
        (left, right), (low, high) = self.ranges()
        self._show_ranges((left + across, right + across), (low + up, high + up))

    def zoom(self, factor: float, about: Pointer | None = None) -> None:
        about = about or self.pointer_at(self.cross or self.centre())
        x, y = (
            (at + (low - at) / factor, at + (high - at) / factor)
            for at, (low, high) in zip((about.x, about.y), self.ranges(), strict=True)
        )
        if all(max(abs(low) * 1e-13, 1e-100) < high - low < 1e100 for low, high in (x, y)):
            self._show_ranges(x, y)

    def _show_ranges(self, x: Range, y: Range) -> None:
        self.set_ranges(x, y if self.canvas.y else _PROBABILITIES)
        self.range_changed.emit()

    def centre(self) -> QPointF:
        return QPointF(self.box.sceneBoundingRect().center())

    def nearest(self, pointer: Pointer) -> Indices:
        """The row of the drawn point under the pointer, if there is one."""
        points = self.points
        distances = self._distances(points.x, points.y, pointer)
        hits = np.flatnonzero(distances <= theme.scaled(tools.HIT_RADIUS))
        return points.rows[hits[np.argsort(distances[hits])[:1]]]

    def within(self, pointer: Pointer, radius: float) -> Indices:
        """All rows inside a circle, drawn or not."""
        corner = QPointF(radius, radius)
        rows = self.between(self.pointer_at(pointer.pixel - corner), self.pointer_at(pointer.pixel + corner))
        return rows[self._distances(*self.canvas.positions(rows), pointer) <= radius]

    def between(self, one: Pointer, other: Pointer) -> Indices:
        """All rows inside a box, drawn or not."""
        x = self.canvas.x.values
        rows = np.flatnonzero((x >= min(one.x, other.x)) & (x <= max(one.x, other.x)))
        y = self.canvas.positions(rows)[1]
        rows = rows[(y >= min(one.y, other.y)) & (y <= max(one.y, other.y))]
        return rows[self.canvas.usable(rows)]

    def _distances(self, x: np.ndarray, y: np.ndarray, pointer: Pointer) -> np.ndarray:
        width, height = self.pixel_size()
        return np.asarray(np.hypot((x - pointer.x) / width, (y - pointer.y) / height))

    def gesture(self, press: Pointer) -> Gesture | None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.place_cross(None)
        if press.button == Qt.MouseButton.MiddleButton or self.session.tool_state.now.tool == "pan":
            return tools.pan(self, press)
        if press.button == Qt.MouseButton.RightButton:
            return tools.erase(self, press)
        return tools.GESTURES[self.session.tool_state.now.tool](self, press)

    @Slot()
    def interrupt(self) -> None:
        super().interrupt()
        if self._gesture is None:
            self.show_box(None)

    def abandon_gesture(self) -> None:
        self.interrupt()
        self.session.document.cancel()

    def show_box(self, box: QRectF | None) -> None:
        self._box.setVisible(box is not None)
        if box is not None:
            self._box.setRect(box)

    def place_cross(self, pixel: QPointF | None) -> None:
        self.cross = pixel
        self._cross.setVisible(pixel is not None)
        if pixel is not None:
            self._cross.setPos(pixel)
        self.hovered.emit(None if pixel is None else self.pointer_at(pixel))

    @Slot(object)
    def _follow(self, pointer: Pointer | None) -> None:
        tool = self.session.tool_state.now.tool
        radius = TOOLS[tool].radius
        self._circle.setVisible(bool(pointer and radius))
        if pointer and radius:
            self._circle.setRect(
                pointer.pixel.x() - radius, pointer.pixel.y() - radius, 2 * radius, 2 * radius
            )
        if self._gesture:
            return
        grabs = pointer and (tool == "pan" or (not radius and len(self.nearest(pointer))))
        shape = Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.CrossCursor
        self.viewport().setCursor(shape if pointer else Qt.CursorShape.ArrowCursor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), self.pointer_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(keyboard.press(self, event))


def _extent(column: Column) -> Range:
    if column.levels:
        return -0.5, len(column.levels) - 0.5
    if not len(column.values):
        return padded(column.values)
    return padded(np.array([np.fmin.reduce(column.values), np.fmax.reduce(column.values)]))


def _name_levels(axis: Axis, column: Column | None) -> None:
    levels = (column.levels if column else None) or ()
    axis.name_ticks([(at, shortened(levels[at], 12)) for at in range(0, len(levels), len(levels) // 12 + 1)])

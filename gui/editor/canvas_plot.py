"""The plot of a canvas: its axes, its visible range, and which rows lie under the mouse."""

import numpy as np
from PySide6.QtCore import QPointF, Signal

from engine.model.dataset import Column, Indices
from engine.text.i18n import tr
from engine.text.names import shortened
from gui.editor.canvas import Canvas
from gui.editor.scene import Points, Sampler
from gui.plots.axes import Axis, Range, padded
from gui.plots.plot import Plot, Pointer
from gui.state.document import Document
from gui.state.view_state import SharedView
from gui.style import theme

_PROBABILITIES = (-0.09, 1.09)


class CanvasPlot(Plot):
    range_changed = Signal()  # or the size

    def __init__(self, document: Document, view: SharedView) -> None:
        super().__init__(tr("Data and fit"))
        self._document, self._view = document, view
        self.sampler = Sampler()
        self._canvas = Canvas(document.experiment, view.now)
        self._points: Points | None = None
        self.left.least_width = theme.scaled(56)  # so that the data stays put while ticks change
        self.left.setWidth(self.left.least_width)
        self.box.sigResized.connect(self.range_changed)

    @property
    def canvas(self) -> Canvas:
        """The canvas is always the document's, even before the next repaint."""
        experiment, view, old = self._document.experiment, self._view.now, self._canvas
        if experiment is not old.experiment or (view.axes, view.held) != (old.view.axes, old.view.held):
            self._canvas = Canvas(experiment, view)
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
        self.resample()
        self.show_ranges(_extent(canvas.x), _extent(canvas.y or canvas.x))

    def shift_view(self, dx: float, dy: float) -> None:
        (left, right), (low, high) = self.ranges()
        self.show_ranges((left + dx, right + dx), (low + dy, high + dy))

    def zoom_about(self, factor: float, centre: Pointer) -> None:
        x, y = (
            (at + (low - at) / factor, at + (high - at) / factor)
            for at, (low, high) in zip((centre.x, centre.y), self.ranges(), strict=True)
        )
        if all(max(abs(low) * 1e-13, 1e-100) < high - low < 1e100 for low, high in (x, y)):
            self.show_ranges(x, y)

    def show_ranges(self, x: Range, y: Range) -> None:
        self.set_ranges(x, y if self.canvas.y else _PROBABILITIES)
        self.range_changed.emit()

    def nearest(self, pointer: Pointer) -> Indices:
        """The result holds the row of the drawn point under the pointer, if there is one."""
        points = self.points
        return points.rows[self.hit(points.x, points.y, pointer)]

    def within(self, pointer: Pointer, radius: float) -> Indices:
        """These are all rows inside a circle, drawn or not."""
        corner = QPointF(radius, radius)
        rows = self.between(self.pointer_at(pointer.pixel - corner), self.pointer_at(pointer.pixel + corner))
        return rows[self.distances(*self.canvas.positions(rows), pointer) <= radius]

    def between(self, one: Pointer, other: Pointer) -> Indices:
        """These are all rows inside a box, drawn or not."""
        x = self.canvas.x.values
        rows = np.flatnonzero((x >= min(one.x, other.x)) & (x <= max(one.x, other.x)))
        y = self.canvas.positions(rows)[1]
        rows = rows[(y >= min(one.y, other.y)) & (y <= max(one.y, other.y))]
        return rows[self.canvas.usable(rows)]


def _extent(column: Column) -> Range:
    return (-0.5, len(column.levels) - 0.5) if column.levels else padded(column.values)


def _name_levels(axis: Axis, column: Column | None) -> None:
    levels = (column.levels if column else None) or ()
    axis.name_ticks([(at, shortened(levels[at], 12)) for at in range(0, len(levels), len(levels) // 12 + 1)])

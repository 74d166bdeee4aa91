"""The plot of a canvas: its axes, its visible range, and which rows lie under the mouse."""

import numpy as np
from PySide6.QtCore import QPointF, Signal

from engine.model.dataset import Indices
from engine.run.frame import Frame
from engine.text.i18n import tr
from gui.editor.canvas import Canvas, view_key
from gui.editor.many_features import fitted_canvas
from gui.editor.scene import Points, RowSampler
from gui.plots.axes import Range
from gui.plots.plot import Plot, Pointer
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme


class CanvasPlot(Plot):
    range_changed = Signal()  # or the size

    def __init__(self, document: Document, player: Player, view: SharedView) -> None:
        super().__init__(tr("Data and fit"))
        self._document, self._player, self._view = document, player, view
        self.forget_data()
        self._points: Points | None = None
        self.left.least_width = theme.scaled(56)  # so that the data stays put while ticks change
        self.left.setWidth(self.left.least_width)
        self.box.sigResized.connect(self.range_changed)

    def forget_data(self) -> None:
        """The axes, the range and the sample will be chosen anew."""
        self.sampler = RowSampler()
        self._canvas = self._features = Canvas(self._document.experiment, self._view.now)
        self._frame: Frame | None = None
        self._axes_key: object = None  # of the canvas that the range was fitted to
        self._following = True  # the range keeps up with points that move, until the user sets it

    @property
    def canvas(self) -> Canvas:
        """The canvas is always the document's, even before the next repaint."""
        experiment, view, old = self._document.experiment, self._view.now, self._features
        fills = self._player.problem.fills if self._player.problem else {}
        if experiment is not old.experiment or (view_key(view), fills) != (view_key(old.view), old.fills):
            same = experiment.roles == old.experiment.roles and len(old.experiment.data)
            self._features = Canvas(experiment, view, old.ranking if same else (), fills)
        if self._features is not old or self._player.frame is not self._frame:
            self._frame = self._player.frame
            self._canvas = fitted_canvas(self._features, self._frame)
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

    def update_axes(self) -> None:
        canvas = self.canvas
        canvas.x.label(self.bottom)
        canvas.y.label(self.left)
        if canvas.axes_key != self._axes_key:
            self._axes_key = canvas.axes_key
            self.fit_view()
        elif canvas.moves and self._following and not self._gesture:
            self.set_ranges(*canvas.extent(self.points.x, self.points.y))

    def fit_view(self) -> None:
        canvas = self.canvas
        self.resample()
        self.show_ranges(
            *canvas.extent(*(self.points.x, self.points.y) if canvas.moves else np.empty((2, 0)))
        )
        self._following = True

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
        self._following = False
        self.set_ranges(x, self.canvas.y.extent() if self.canvas.y.ends else y)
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
        (left, right), (low, high) = sorted((one.x, other.x)), sorted((one.y, other.y))
        rows = self.canvas.rows_near(((left, right), (low, high)))
        rows = rows[self.canvas.usable(rows)]
        x, y = self.canvas.positions(rows)
        return rows[(x >= left) & (x <= right) & (y >= low) & (y <= high)]

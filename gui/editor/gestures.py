"""What each tool does on the canvas. A gesture is one generator and one undo step."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsRectItem

from engine.model.dataset import Floats, Indices
from engine.model.settings import Start
from engine.text.i18n import tr
from gui.editor.canvas import Canvas, has_line, line_handles
from gui.editor.canvas_plot import CanvasPlot
from gui.plots.plot import Gesture, Pointer
from gui.state.document import Document
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.tools import TOOLS, SharedTools
from gui.state.view_state import SharedView
from gui.style import theme

_DRAG_THRESHOLD = 6  # pixels that a click may move and stay a click
_ON_ROW = 14  # pixels from a class's row within which a click means that class


class Gestures:
    """There is a method for each of `TOOLS`, under its name."""

    def __init__(
        self,
        plot: CanvasPlot,
        document: Document,
        player: Player,
        view: SharedView,
        tool_state: SharedTools,
        notices: Notices,
    ) -> None:
        self._view, self._notices = view, notices
        self._plot, self._document, self._player, self._tools = plot, document, player, tool_state
        self.rubber_band = plot.add(QGraphicsRectItem(), 50)
        self.rubber_band.setPen(theme.pen(theme.current().accent))
        self.rubber_band.setBrush(theme.colour(theme.current().accent, 0.1))
        self.rubber_band.hide()

    def begin(self, press: Pointer) -> Gesture:
        tool = self._tools.now.tool
        if press.button == Qt.MouseButton.MiddleButton or tool == "pan":
            return self.pan(press)
        return self.erase(press) if press.button == Qt.MouseButton.RightButton else getattr(self, tool)(press)

    def add(self, press: Pointer) -> Gesture:
        """A click adds a point; a drag moves the point under it, or else the view."""
        plot, grabbed = self._plot, self._plot.nearest(press)
        while pointer := (yield):
            if _is_drag(press, pointer):
                yield from self._move(grabbed, press, pointer) if len(grabbed) else self.pan(press)
                return
        heights = plot.canvas.target.class_heights
        if plot.canvas.y.ends:  # the chosen class comes last, to win a row that it shares
            chosen = self._tools.now.level
            for level, height in sorted(heights.items(), key=lambda each: each[0] == chosen):
                distance = abs(press.y - np.interp(height, (0, 1), plot.canvas.y.ends))
                if distance < _ON_ROW * plot.pixel_size()[1]:
                    self._tools.set(level=level)
        self._add(np.array([press.x]), np.array([press.y]), press)
        self._document.commit(tr("Add point"))

    def pan(self, press: Pointer) -> Gesture:
        while pointer := (yield):
            self._plot.shift_view(press.x - pointer.x, press.y - pointer.y)

    def brush(self, press: Pointer) -> Gesture:
        random, last = np.random.default_rng(len(self._document.experiment.data)), None
        spread = TOOLS["brush"].radius / 2.2 * np.array(self._plot.pixel_size())
        pointer: Pointer | None = press
        while pointer:
            if last is None or (pointer.pixel - last).manhattanLength() > 10:
                x, y = random.normal((pointer.x, pointer.y), spread, (3, 2)).T
                self._add(x, y, pointer)
                last = pointer.pixel
            pointer = yield
        self._document.commit(tr("Spray points"))

    def erase(self, press: Pointer) -> Gesture:
        """The eraser takes all within its circle; the right button just the nearest point."""
        plot, document, wide = self._plot, self._document, press.button != Qt.MouseButton.RightButton
        pointer: Pointer | None = press
        while pointer:
            if pointer is press or wide or _is_drag(press, pointer):
                rows = plot.within(pointer, TOOLS["erase"].radius) if wide else plot.nearest(pointer)
                if len(rows):
                    document.preview(document.experiment.with_data(document.experiment.data.without(rows)))
            pointer = yield
        document.commit(tr("Erase points"))

    def select(self, press: Pointer) -> Gesture:
        """A dragged box selects, and a dragged point moves the selection. Shift adds to it."""
        tools, grabbed = self._tools, self._plot.nearest(press)
        if len(grabbed) and not press.shift:
            if grabbed[0] not in tools.selected_rows:
                tools.select(grabbed)
            while pointer := (yield):
                if _is_drag(press, pointer):
                    yield from self._move(tools.selected_rows, press, pointer)
                    break
            return
        corner = press
        while pointer := (yield):
            corner = pointer
            box = QRectF(QPointF(press.x, press.y), QPointF(corner.x, corner.y))
            self.rubber_band.setRect(box.normalized())
            self.rubber_band.show()
        self.rubber_band.hide()
        tools.select(self._plot.between(press, corner) if _is_drag(press, corner) else grabbed, press.shift)

    def line(self, press: Pointer) -> Gesture:
        """The starting line is set by hand: its middle slides, and each end swings about the other."""
        canvas, frame = self._plot.canvas, self._player.frame
        if not (frame and has_line(canvas) and has_line(Canvas(frame.problem.experiment, canvas.view))):
            return  # the fit on show may still be of a model that was no line
        intercept, slope = frame.problem.in_data_units(frame.weights)[:, 0].tolist()
        left, right = line_handles(self._plot.ranges()[0])
        third = (right - left) / 3
        pivot = right if press.x < left + third else left if press.x > right - third else None
        height = intercept + slope * (pivot or 0)
        self._player.seek(0)
        pointer: Pointer | None = press
        while pointer:
            if pivot is not None and abs(pointer.x - pivot) > third / 4:
                slope = (pointer.y - height) / (pointer.x - pivot)
            start = Start((pointer.y - slope * pointer.x, slope))
            self._document.preview(self._document.experiment.with_settings(start=start))
            pointer = yield
        self._document.commit(tr("Move the line"))

    def shift(self, canvas: Canvas, rows: Indices, dx: float, dy: float) -> None:
        """The rows move from where they are on `canvas`, which is as the gesture found it."""
        pixel = self._plot.pixel_size() if len(rows) == 1 else (0, 0)  # a group keeps its exact shape
        cells = canvas.moved(rows, (dx, dy), pixel)
        if cells or not canvas.projected:
            self._document.preview(canvas.experiment.with_data(canvas.experiment.data.changed(rows, cells)))
        else:
            self._offer_slice()

    def _move(self, rows: Indices, press: Pointer, pointer: Pointer | None) -> Gesture:
        canvas = self._plot.canvas
        while pointer:
            self.shift(canvas, rows, pointer.x - press.x, pointer.y - press.y)
            pointer = yield
        self._document.commit(tr("Move points"))

    def _add(self, x: Floats, y: Floats, pointer: Pointer) -> None:
        """With a line for each level, new points join the level of the nearest point."""
        plot, canvas, experiment = self._plot, self._plot.canvas, self._document.experiment
        if canvas.projected:
            self._offer_slice()
            return
        if not canvas.target.settable:
            text = tr(
                "A place does not tell the value of “{name}”. Add the row in the table.",
                name=experiment.roles.target,
            )
            self._notices.inform(text)
            return
        cells, points = canvas.new_point(x, y, plot.pixel_size(), self._tools.now), plot.points
        if canvas.group and len(points.x):
            cells[canvas.group.name] = points.groups[plot.distances(points.x, points.y, pointer).argmin()]
        self._document.preview(experiment.with_data(experiment.data.added(len(x), cells)))

    def _offer_slice(self) -> None:
        text = tr("A score comes from all the features, so points cannot be placed along it.")
        self._notices.notify(
            Notice(text, False, tr("Show a slice"), partial(self._view.set, picture="slice"))
        )


def _is_drag(press: Pointer, pointer: Pointer) -> bool:
    return (pointer.pixel - press.pixel).manhattanLength() > _DRAG_THRESHOLD

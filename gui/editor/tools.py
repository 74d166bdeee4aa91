"""What the mouse does on the canvas. Each gesture is one generator and one undo step."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt

from engine.model.settings import Start
from engine.text.i18n import tr
from gui.editor import edits
from gui.editor.canvas import Canvas
from gui.plots.axes import Range
from gui.plots.plot import Gesture, Pointer
from gui.state.tools import TOOLS

if TYPE_CHECKING:
    from gui.editor.plot import EditorPlot

_DRAG_THRESHOLD = 6  # pixels that a click may move and stay a click
HIT_RADIUS = 9  # pixels from a point within which it is hit


def _is_drag(press: Pointer, pointer: Pointer) -> bool:
    return (pointer.pixel - press.pixel).manhattanLength() > _DRAG_THRESHOLD


def add(plot: "EditorPlot", press: Pointer) -> Gesture:
    """A click adds a point; a drag moves the point under it, or else the view."""
    grabbed = plot.nearest(press)
    while pointer := (yield):
        if _is_drag(press, pointer):
            yield from _move(plot, grabbed, press, pointer) if len(grabbed) else pan(plot, press)
            return
    edits.add_at(plot, press)


def _move(plot: "EditorPlot", rows: np.ndarray, press: Pointer, pointer: Pointer | None) -> Gesture:
    document, canvas = plot.session.document, plot.canvas
    while pointer:
        document.preview(edits.moved(plot, canvas, rows, pointer.x - press.x, pointer.y - press.y))
        pointer = yield
    document.commit(tr("Move points"))


def pan(plot: "EditorPlot", press: Pointer) -> Gesture:
    while pointer := (yield):
        plot.shift_view(press.x - pointer.x, press.y - pointer.y)


def brush(plot: "EditorPlot", press: Pointer) -> Gesture:
    document, random = plot.session.document, np.random.default_rng(len(plot.canvas.experiment.data))
    pointer: Pointer | None = press
    last = None
    while pointer:
        if last is None or (pointer.pixel - last).manhattanLength() > 10:
            spread = (
                random.normal(0, TOOLS["brush"].radius / 2.2, (2, 3)) * np.array(plot.pixel_size())[:, None]
            )
            document.preview(edits.added(plot, pointer.x + spread[0], pointer.y + spread[1]))
            last = pointer.pixel
        pointer = yield
    document.commit(tr("Spray points"))


def erase(plot: "EditorPlot", press: Pointer) -> Gesture:
    """The eraser takes all within its circle; the right button just the nearest point."""
    document, wide = plot.session.document, press.button != Qt.MouseButton.RightButton
    pointer: Pointer | None = press
    while pointer:
        if pointer is press or wide or _is_drag(press, pointer):
            rows = plot.within(pointer, TOOLS["erase"].radius) if wide else plot.nearest(pointer)
            if len(rows):
                document.preview(document.experiment.with_data(document.experiment.data.without(rows)))
        pointer = yield
    document.commit(tr("Erase points"))


def select(plot: "EditorPlot", press: Pointer) -> Gesture:
    """Drag a box to select, and a selected point to move them all. Shift adds to the selection."""
    grabbed = plot.nearest(press)
    if len(grabbed) and not press.shift:
        if grabbed[0] not in plot.session.tool_state.selected_rows:
            plot.session.tool_state.select(grabbed)
        while pointer := (yield):
            if _is_drag(press, pointer):
                yield from _move(plot, plot.session.tool_state.selected_rows, press, pointer)
                break
        return
    corner = press
    while pointer := (yield):
        corner = pointer
        plot.show_box(QRectF(QPointF(press.x, press.y), QPointF(corner.x, corner.y)).normalized())
    plot.show_box(None)
    plot.session.tool_state.select(
        plot.between(press, corner) if _is_drag(press, corner) else grabbed, press.shift
    )


def line(plot: "EditorPlot", press: Pointer) -> Gesture:
    """Set the starting line by hand: its middle slides, and each end swings about the other."""
    session, frame, (left, right) = plot.session, plot.session.player.frame, handles(plot.ranges()[0])
    if not (frame and has_line(plot.canvas) and has_line(Canvas(frame.problem.experiment, session.view.now))):
        return  # the fit on show may still be of a model that was no line
    intercept, slope = frame.problem.in_data_units(frame.weights)[:, 0].tolist()
    third = (right - left) / 3
    pivot = right if press.x < left + third else left if press.x > right - third else None
    height = intercept + slope * (pivot or 0)
    session.player.seek(0)
    pointer: Pointer | None = press
    while pointer:
        if pivot is not None and abs(pointer.x - pivot) > third / 4:
            slope = (pointer.y - height) / (pointer.x - pivot)
        start = Start((pointer.y - slope * pointer.x, slope))
        session.document.preview(session.document.experiment.with_settings(start=start))
        pointer = yield
    session.document.commit(tr("Move the line"))


def has_line(canvas: Canvas) -> bool:
    """Whether the model is a plain straight line."""
    experiment = canvas.experiment
    one_number = len(experiment.features) == 1 and canvas.x.levels is None
    return (
        one_number
        and not canvas.classifies
        and experiment.settings.degree == 1
        and experiment.settings.intercept
    )


def handles(span: Range) -> Range:
    left, right = span
    return left + 0.15 * (right - left), right - 0.15 * (right - left)


GESTURES = {"add": add, "brush": brush, "select": select, "erase": erase, "line": line, "pan": pan}

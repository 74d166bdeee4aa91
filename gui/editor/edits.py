"""Edits to the points, shared by the mouse, the keyboard and the menus."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Floats
from engine.model.experiment import Experiment
from engine.text.i18n import tr
from gui.editor.canvas import Canvas
from gui.plots.plot import Pointer

if TYPE_CHECKING:
    from gui.editor.plot import EditorPlot

_ON_ROW = 14  # pixels from a class's row within which a click means that class


def added(plot: "EditorPlot", x: Floats, y: Floats) -> Experiment:
    canvas = plot.canvas
    cells = canvas.new_point(*_tidy(plot, x, y), plot.session.tool_state.now)
    return canvas.experiment.with_data(canvas.experiment.data.added(len(x), cells))


def _tidy(plot: "EditorPlot", x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Digits finer than a pixel mean nothing, and would burden a calculation by hand."""
    x, y = (
        np.round(at, int(np.ceil(-np.log10(size))))
        for at, size in zip((x, y), plot.pixel_size(), strict=True)
    )
    return x, y


def add_at(plot: "EditorPlot", pointer: Pointer) -> None:
    if plot.canvas.y is None:
        for level, height in plot.canvas.class_heights.items():
            if abs(pointer.y - height) < _ON_ROW * plot.pixel_size()[1]:
                plot.session.tool_state.set(level=level)
    plot.session.document.edit(added(plot, np.array([pointer.x]), np.array([pointer.y])), tr("Add point"))


def moved(plot: "EditorPlot", canvas: Canvas, rows: ArrayLike, across: float, up: float) -> Experiment:
    """From where they are on `canvas`, which is as the gesture found it."""
    x, y = canvas.positions(np.asarray(rows))
    x, y = x + across, y + up
    if len(x) == 1:  # a group keeps its exact shape
        tidy = _tidy(plot, x, y)
        x, y = tidy[0] if across else x, tidy[1] if up else y
    return canvas.experiment.with_data(canvas.experiment.data.changed(rows, canvas.cells(x, y)))

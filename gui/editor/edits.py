"""Edits to the points, shared by the mouse, the keyboard and the menus."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Floats, Indices
from engine.model.experiment import Experiment
from engine.text.i18n import tr
from gui.editor.canvas import Canvas
from gui.editor.scene import find
from gui.plots.plot import Pointer
from gui.state.session import Session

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
        for level, height in plot.canvas.heights.items():
            if abs(pointer.y - height) < _ON_ROW * plot.pixel_size()[1]:
                plot.session.tool_state.set(level=level)
    plot.session.document.edit(added(plot, np.array([pointer.x]), np.array([pointer.y])), tr("Add point"))


def moved(plot: "EditorPlot", canvas: Canvas, rows: ArrayLike, across: float, up: float) -> Experiment:
    """From where they are on `canvas`, which is as the gesture found it."""
    x, y = canvas.places(np.asarray(rows))
    x, y = x + across, y + up
    if len(x) == 1:  # a group keeps its exact shape
        tidy = _tidy(plot, x, y)
        x, y = tidy[0] if across else x, tidy[1] if up else y
    return canvas.experiment.with_data(canvas.experiment.data.changed(rows, canvas.cells(x, y)))


def selected(session: Session) -> Indices:
    return find(session.document.experiment.data.keys, session.tool_state.now.selection)


def select(plot: "EditorPlot", rows: Indices, extend: bool = False) -> None:
    rows = np.union1d(rows, selected(plot.session)) if extend else rows
    plot.session.tool_state.set(selection=plot.canvas.experiment.data.keys[rows])


def delete_selection(session: Session) -> None:
    experiment, rows = session.document.experiment, selected(session)
    if len(rows):
        session.tool_state.set(selection=rows[:0])
        session.document.edit(experiment.with_data(experiment.data.without(rows)), tr("Delete points"))


def first_tool(session: Session) -> str:
    """A stray click must not change loaded data."""
    return "pan" if session.document.origin.loaded else "add"


def choose_tool(session: Session, name: str) -> None:
    """The selection goes with its tool: otherwise choosing a class to paint would relabel it unawares."""
    tool_state = session.tool_state.now
    session.tool_state.set(
        tool=name, selection=tool_state.selection if name in ("select", "pan") else tool_state.selection[:0]
    )


def choose_label(session: Session, label: float) -> None:
    """Paint with this class or value from now on, and give it to the selected points."""
    experiment, rows = session.document.experiment, selected(session)
    if experiment.target.levels is None:
        session.tool_state.set(value=label)
    elif label in range(len(experiment.target.levels)):
        session.tool_state.set(level=int(label))
    else:  # a key with no class, or a click on a control that has not yet caught up with an undo
        return
    if len(rows):
        data = experiment.data.changed(rows, {experiment.roles.target: label})
        session.document.edit(experiment.with_data(data), tr("Relabel points"))

"""The editor's tools, and the selection of rows that the editor and the table share."""

from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Indices
from engine.model.rows import find_rows
from engine.text.i18n import phrase, tr
from gui.state.document import Document
from gui.state.view_state import Shared, ToolState


@dataclass(frozen=True)
class Tool:
    label: str
    help: str
    icon: str
    key: str
    radius: int = 0  # of the circle that follows the mouse, in pixels


TOOLS = {
    "add": Tool(
        phrase("Add"),
        phrase("Click to add a point, drag one to move it, right-click to remove it."),
        "plus-circle-outline",
        "A",
    ),
    "brush": Tool(phrase("Brush"), phrase("Drag to spray many points."), "spray", "B", 26),
    "select": Tool(
        phrase("Select"),
        phrase("Drag a box around points, then move them, choose their class or press Delete."),
        "selection-drag",
        "S",
    ),
    "erase": Tool(phrase("Erase"), phrase("Drag over points to remove them."), "eraser", "E", 16),
    "line": Tool(
        phrase("Line"),
        phrase("Drag the line by its ends or its middle. Training starts from your line."),
        "vector-line",
        "L",
    ),
    "pan": Tool(
        phrase("Pan"),
        phrase("Drag to move the view. The wheel zooms. To edit points, choose another tool."),
        "hand-back-right-outline",
        "H",
    ),
}


class SharedTools(Shared[ToolState]):
    def __init__(self, document: Document) -> None:
        super().__init__(ToolState())
        self._document = document

    @property
    def first_tool(self) -> str:
        """A stray click must not change loaded data."""
        return "pan" if self._document.origin.loaded else "add"

    @property
    def selected_rows(self) -> Indices:
        return find_rows(self._document.experiment.data.keys, self.now.selection)

    def select(self, rows: Indices, extend: bool = False) -> None:
        rows = np.union1d(rows, self.selected_rows) if extend else rows
        self.set(selection=self._document.experiment.data.keys[rows])

    def delete_selection(self) -> None:
        experiment, rows = self._document.experiment, self.selected_rows
        if len(rows):
            self.select(rows[:0])
            self._document.edit(experiment.with_data(experiment.data.without(rows)), tr("Delete points"))

    def choose_tool(self, name: str) -> None:
        """The selection goes with its tool: otherwise choosing a class would relabel it unawares."""
        selection = self.now.selection
        self.set(tool=name, selection=selection if name in ("select", "pan") else selection[:0])

    def choose_label(self, label: float) -> None:
        """New points get this class or value from now on, and so do the selected ones."""
        experiment, rows = self._document.experiment, self.selected_rows
        if experiment.target.levels is None:
            self.set(value=label)
        elif label in range(len(experiment.target.levels)):
            self.set(level=int(label))
        else:  # a key with no class, or a click on a control that has not yet caught up with an undo
            return
        if len(rows):
            data = experiment.data.changed(rows, {experiment.roles.target: label})
            self._document.edit(experiment.with_data(data), tr("Relabel points"))

"""The document's rows for a table view, with one blank row at the end to type a new point in."""

import math
import textwrap
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt

from engine.model.dataset import Column, Floats
from engine.model.problem import Problem
from engine.model.rows import find_rows, strided
from engine.model.split import Split, split
from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui import widgets
from gui.state.document import Document
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView
from gui.widgets.item_models import ROOT, Index, Role

ALL_COLUMNS = "table.all"
SPLIT_NAMES = {
    Split.VALIDATION: phrase("validation"),
    Split.TEST: phrase("test"),
    Split.DROPPED: phrase("left out"),
}
_SPLIT_HERE = 20_000  # rows that are split within a millisecond
_EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable


def _digits(values: Floats) -> int:
    """Enough digits to tell the rows apart, also where they are timestamps that share their first ten."""
    sample = strided(values, 1000)
    low, high = float(np.fmin.reduce(sample)), float(np.fmax.reduce(sample))
    distance = abs(high) / (high - low) if low < high < math.inf else 0
    return min(4 + int(math.log10(max(distance, 1000))), 15)


def heading(name: str) -> str:
    """The name on two short lines, so that long names leave room for more columns."""
    return "\n".join(textwrap.wrap(shortened(name), 17, max_lines=2, placeholder="…"))


class Rows(QAbstractTableModel):
    """The model does nothing for a row until it is looked at."""

    def __init__(self, document: Document, player: Player, view: SharedView, tool_state: SharedTools) -> None:
        super().__init__()
        self._document, self._player, self._view, self._tool_state = document, player, view, tool_state
        self.experiment = document.experiment
        self.columns: tuple[Column, ...] = ()
        self.chosen = 0  # how many of the columns, from the first, the model uses
        self.splits = np.empty(0, np.int8)  # each row's `Split`
        self.counts: dict[Split, int] = {}  # of the rows that do not train
        self._count = 1
        self._digits: dict[int, int] = {}  # for each column that has been looked at

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def catch_up(self) -> bool:
        """Whether there are other columns now."""
        experiment, problem = self._document.experiment, self._player.problem
        used = (*experiment.roles.features, experiment.roles.target)
        by_name = {column.name: column for column in experiment.data.columns}
        names = [*dict.fromkeys([*used, *(by_name if self._view.now.options.get(ALL_COLUMNS) else ())])]
        other = names != self.names
        resized = len(names) != len(self.columns)
        count = len(experiment.data) + 1
        if resized:
            self.beginResetModel()
        elif count > self._count:
            self.beginInsertRows(ROOT, self._count, count - 1)
        elif count < self._count:
            self.beginRemoveRows(ROOT, count, self._count - 1)
        before, self._count = self._count, count
        self.experiment, self.chosen = experiment, len(used)
        self.columns = tuple(by_name[name] for name in names)
        self._digits.clear()
        self._split_rows(problem)
        if resized:
            self.endResetModel()
        elif count != before:
            self.endInsertRows() if count > before else self.endRemoveRows()
        if other:  # a name may now take another line
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(names) - 1)
        return other

    def _split_rows(self, problem: Problem | None) -> None:
        """The run's own split, which may lag an edit by a moment. With no run, nothing is held out."""
        experiment = self.experiment
        if problem and problem.experiment.data.keys is experiment.data.keys:
            splits = problem.splits
        elif problem and len(experiment.data) <= _SPLIT_HERE:
            splits = split(experiment)
        else:
            splits = split(experiment.with_settings(test=0.0, validation=0.0))
        if splits is not self.splits:
            counts = {part: int(np.count_nonzero(splits == part.value)) for part in SPLIT_NAMES}
            self.splits, self.counts = splits, {part: count for part, count in counts.items() if count}

    def is_selected(self, row: int) -> bool:
        keys, selection = self.experiment.data.keys, self._tool_state.now.selection
        return (
            bool(len(selection)) and row < len(keys) and bool(len(find_rows(selection, keys[row : row + 1])))
        )

    def value(self, index: Index) -> float:
        return self.columns[index.column()].values[index.row()] if index.row() < self._count - 1 else math.nan

    def shown(self, index: Index) -> str:
        column, value = self.columns[index.column()], self.value(index)
        if column.levels is not None or column.time or math.isnan(value):
            return shortened(column.text(value))
        if index.column() not in self._digits:
            self._digits[index.column()] = _digits(column.values)
        return number(value, self._digits[index.column()])

    def rowCount(self, parent: Index = ROOT) -> int:
        return self._count

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.EditRole):
            return self.columns[index.column()].text(self.value(index))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole and orientation == Qt.Orientation.Horizontal:
            return widgets.tip(f"{self.columns[section].name}\n{tr('Double-click to rename.')}")
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return heading(self.columns[section].name) if section < len(self.columns) else None
        if section >= self._count - 1:
            return "+"
        part = Split(self.splits[section])
        return f"{tr(SPLIT_NAMES[part])}  {section + 1}" if part else str(section + 1)

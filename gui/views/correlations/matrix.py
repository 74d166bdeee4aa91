"""The correlation matrix as a table of shaded cells."""

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from engine.model.dataset import Floats
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import decimals, number
from gui import widgets
from gui.style import theme
from gui.widgets.grid import Cell, set_label_width, tab_separated
from gui.widgets.item_models import ROOT, Index, Role


class _MatrixModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.names: list[str] = []
        self.values = np.empty((0, 0))

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.names)

    columnCount = rowCount

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        value, look = self.values[index.row(), index.column()], theme.current()
        if role == Role.DisplayRole:
            return "–" if np.isnan(value) else decimals(value)
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.BackgroundRole and index.row() != index.column() and not np.isnan(value):
            return theme.colour(look.classes[0 if value > 0 else 4], 0.55 * abs(value))
        if role == Role.ForegroundRole:
            return theme.colour(look.muted if index.row() == index.column() else look.ink)
        if role == Role.ToolTipRole:
            x, y = (shortened(self.names[place]) for place in (index.column(), index.row()))
            return widgets.tip(
                tr("“{y}” and “{x}”: r = {r}. Click for their scatter.", x=x, y=y, r=number(value))
            )
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        name = self.names[section]
        return {Role.DisplayRole: shortened(name), Role.ToolTipRole: widgets.tip(name)}.get(Role(role))


class Matrix(QTableView):
    opened = Signal(int, int)  # a cell's row and column

    def __init__(self) -> None:
        super().__init__(cornerButtonEnabled=False, wordWrap=False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.cells = _MatrixModel(self)
        self.setModel(self.cells)
        self.setAccessibleName(tr("Correlation matrix"))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setMinimumSectionSize(1)
        self.clicked.connect(self._open)

    def show_matrix(self, names: list[str], values: Floats) -> None:
        cells = self.cells
        if names == cells.names:
            cells.values = values
            self.viewport().update()
            return
        cells.beginResetModel()
        cells.names, cells.values = names, values
        cells.endResetModel()
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            names, values = self.cells.names, self.cells.values.tolist()
            rows: list[list[Cell]] = [[name, *row] for name, row in zip(names, values, strict=True)]
            QApplication.clipboard().setText(tab_separated(["", *names], rows))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        """The cells share the room, and scroll once their numbers would not fit."""
        metrics, count = self.fontMetrics(), max(len(self.cells.names), 1)
        longest = max((metrics.horizontalAdvance(shortened(name)) for name in self.cells.names), default=0)
        names, line = min(longest + 12, self.width() // 4), metrics.height() + 4
        set_label_width(self, names)
        width = np.clip(
            (self.width() - names - 10) // count, metrics.horizontalAdvance("−0.00") + 8, 12 * line
        )
        self.horizontalHeader().setDefaultSectionSize(int(width))
        self.verticalHeader().setDefaultSectionSize(
            int(np.clip((self.height() - 2 * line) // count, line, 7 * line))
        )

    @Slot(QModelIndex)
    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(index.row(), index.column())

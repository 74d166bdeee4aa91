"""A compact read-only table view and its model. Only the rows in sight are formatted, in any frame."""

import csv
import io
import math
from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from engine.text.i18n import plain
from engine.text.names import escape_formula
from engine.text.numbers import LOWEST_SCORE, number, score_text
from gui import widgets
from gui.style import theme
from gui.widgets.item_models import ROOT, Index, Role
from gui.widgets.labels import fitting

Cell = str | float | None  # a number is shown rounded and copied in full; None and NaN are "undefined"
_Align = Qt.AlignmentFlag
_LEFT = _Align.AlignLeft | _Align.AlignVCenter | Qt.TextFlag.TextSingleLine
_RIGHT = _Align.AlignRight | _Align.AlignVCenter | Qt.TextFlag.TextSingleLine

_GAP = 9
_NARROWEST_NAME = 64
_SMALLEST_FONT = 11


class GridModel(QAbstractTableModel):
    """The model reads its grid's cells, for Qt's header and tooltips and for screen readers."""

    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._grid.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._grid.header)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        cell = self._grid.cell(index)
        if role == Role.ToolTipRole and cell != "":
            return widgets.tip(_cell_text(cell) if isinstance(cell, str) else number(cell, 12))
        return _cell_text(cell) if role == Role.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        grid = self._grid
        if orientation == Qt.Orientation.Vertical:
            return super().headerData(section, orientation, role)
        if role == Role.FontRole:
            return grid.cell_font
        if role == Role.TextAlignmentRole:
            return _LEFT if section < grid.name_columns else _RIGHT
        if role == Role.ToolTipRole and section < len(grid.tips) and grid.tips[section]:
            return widgets.tip(grid.tips[section])
        return _cell_text(grid.header[section]) if role == Role.DisplayRole else None


class _GridDelegate(QStyledItemDelegate):
    """The delegate paints a cell in one call, where Qt's own would ask Python for seven roles."""

    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, look, row, box = self._grid, theme.current(), index.row(), option.rect
        if row == grid.current or row % 2:
            painter.fillRect(box, theme.colour(look.wash if row == grid.current else look.grid))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(look.accent)
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.setFont(grid.cell_font)
        painter.setPen(look.ink)
        text, box = _cell_text(grid.cell(index)), box.adjusted(3, 0, -3, 0)
        if index.column() < grid.name_columns:
            painter.drawText(box, _LEFT, fitting((text,), painter.fontMetrics(), box.width()))
        else:
            painter.drawText(box, _RIGHT, text)


class Grid(QTableView):
    """The first `names` columns are left-aligned and cut to fit; the others are right-aligned.

    With `fitted` it is as tall as its rows, up to that many. With `pickable`, a click or an arrow key
    makes a row `current` and emits `picked`.
    """

    picked = Signal(int)

    def __init__(
        self, name: str, help: str = "", names: int = 1, fitted: int = 0, pickable: bool = False
    ) -> None:
        super().__init__()
        self.header: Sequence[str] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.tips: Sequence[str] = ()
        self.current = -1
        self.name_columns, self._fitted, self._pickable = names, fitted, pickable
        self._text_widths: list[int] = []  # they only grow under one header, so that columns do not jitter
        self.cell_font = QFont()
        self.row_height = self.fontMetrics().height() + 3
        self.setModel(GridModel(self))
        self.setItemDelegate(_GridDelegate(self))
        widgets.describe(self, name, help)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.NoSelection)  # `show_current` selects
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
            header.setDefaultSectionSize(self.row_height)
        self.verticalHeader().hide()
        self.horizontalHeader().setFixedHeight(self.row_height)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalScrollBar().valueChanged.connect(self._fit)
        self.pressed.connect(self._press)

    def show_rows(
        self, header: Sequence[str], rows: Sequence[Sequence[Cell]], tips: Sequence[str] = ()
    ) -> None:
        """`tips` explain the columns."""
        model = self.model()
        if tuple(header) != self.header or len(rows) != len(self.rows):
            model.beginResetModel()
            self.header, self.rows, self.tips = tuple(header), rows, tips
            self._text_widths = [self.fontMetrics().horizontalAdvance(title[:80]) for title in header]
            model.endResetModel()
            self._select_current()
        elif rows:
            self.rows, self.tips = rows, tips
            model.dataChanged.emit(model.index(0, 0), model.index(len(rows) - 1, len(header) - 1))
        self._fit()

    def show_current(self, row: int) -> None:
        """The grid marks a row, or none with -1, and scrolls to it."""
        if row != self.current:
            self.current = row
            self._select_current()

    def cell(self, index: Index) -> Cell:
        cells, column = self.rows[index.row()], index.column()
        return cells[column] if column < len(cells) else ""

    def cell_rect(self, row: int, column: int) -> QRect:
        return self.visualRect(self.model().index(row, column))

    def text(self) -> str:
        return tab_separated(self.header, self.rows)

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 3 * self.row_height)

    def event(self, event: QEvent) -> bool:
        copies = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Copy)
        if copies and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif self._pickable and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._pick(self.current + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _press(self, index: QModelIndex) -> None:
        self._pick(index.row())

    def _pick(self, row: int) -> None:
        if self._pickable and 0 <= row < len(self.rows):
            self.show_current(row)
            self.picked.emit(row)

    def _select_current(self) -> None:
        selection, flag = self.selectionModel(), self.selectionModel().SelectionFlag
        index = self.model().index(self.current, max(self.currentIndex().column(), 0))
        selection.setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def _fit(self) -> None:
        """Spare room is shared out. When it is short the font shrinks, then names do, and then it scrolls."""
        first, room = self.verticalScrollBar().value(), self.viewport().width()
        needs, advance = self._text_widths, self.fontMetrics().horizontalAdvance
        for cells in self.rows[first : first + self.viewport().height() // self.row_height + 1]:
            for column, cell in enumerate(cells):
                needs[column] = max(needs[column], advance(_cell_text(cell)))
        shrink = self._fit_font(room - _GAP * len(needs))
        widths = [int(need * shrink) + _GAP for need in needs]
        for column in range(min(self.name_columns, len(widths))):
            excess = min(sum(widths) - room, widths[column] - theme.scaled(_NARROWEST_NAME * shrink))
            widths[column] -= max(excess, 0)
        spare = max(room - sum(widths), 0)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + (spare + column) // len(widths))
        if self._fitted:
            bar = self.horizontalScrollBar().sizeHint().height() if sum(widths) > room else 0
            self.setFixedHeight((min(len(self.rows), self._fitted) + 1) * self.row_height + bar)

    def _fit_font(self, room: int) -> float:
        """The result is the cells' font size as a fraction of the widget's."""
        full, names = self.fontInfo().pixelSize(), self.name_columns
        need = sum(min(width, 2 * theme.scaled(_NARROWEST_NAME)) for width in self._text_widths[:names])
        need += sum(self._text_widths[names:])
        size = min(full, max(full * room // max(need, 1), theme.scaled(_SMALLEST_FONT)))
        self.cell_font = self.font()
        self.cell_font.setPixelSize(size)
        return size / full


def set_label_width(table: QTableView, width: int) -> None:
    """Qt does not move the cells by itself, so wider row labels would hide the first column."""
    if width != table.verticalHeader().maximumWidth():
        table.verticalHeader().setFixedWidth(width)
        table.updateGeometries()


def score_cell(score: Cell) -> Cell:
    return score_text(score) if isinstance(score, float) and score < LOWEST_SCORE else score


def tab_separated(header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """The table as a spreadsheet pastes it."""
    out = io.StringIO()
    lines = ([_copied(cell) for cell in line] for line in (header, *rows))
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(lines)
    return out.getvalue()


def _cell_text(cell: Cell) -> str:
    """A number keeps its trailing zeros, so that a column lines up and holds still. A whole one has none."""
    if isinstance(cell, str):
        return cell[:400]
    return number(cell, zeros=cell is not None and 1e-4 <= abs(cell) < 999 and cell != round(cell))


def _copied(cell: Cell) -> str:
    if isinstance(cell, str):
        return escape_formula(plain(cell))
    return number(None) if cell is None or math.isnan(cell) else str(cell)

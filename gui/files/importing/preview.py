"""A sheet's first rows as they stand in the file, with the block that is read outlined."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QItemSelectionModel, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QTableView

from engine.data.table.options import LAST_ROW, Range, Table, column_letters
from engine.data.table.reading import Reading
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.style import theme
from gui.widgets.item_models import ROOT, Index, Role

_Key = Qt.Key
_Command = QItemSelectionModel.SelectionFlag
_MEASURED_ROWS = 100  # from which the columns get their widths


class SheetModel(QAbstractTableModel):
    """The header is bold, cells that are not read are faint, and summary rows are struck out."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows: Sequence[Sequence[str]] = ()
        self.table: Table | None = None  # how they are read, if they can be
        self.invalid_texts: set[str] = set()

    def show_rows(self, rows: Sequence[Sequence[str]], table: Table | None) -> None:
        """The view keeps its place if only the way of reading has changed."""
        self.table = table
        columns = table.data.columns if table else ()
        self.invalid_texts = {word for column in columns for word in column.invalid_texts[:500]}
        if rows != self.rows:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.rows[0]) if self.rows else 0

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole:
            return None
        return column_letters(section) if orientation == Qt.Orientation.Horizontal else section + 1

    def table_row(self, index: Index) -> int | None:
        """A cell's row from 1 as the reader counts it, if the cell is in the block that is read."""
        if not self.table or not self.table.blocks[0].range.contains(index.row(), index.column()):
            return None
        return (index.column() if self.table.options.transpose else index.row()) + 1

    def is_summary(self, row: int | None) -> bool:
        """Whether a row looks like a summary, be it left out or brought back."""
        return self.table is not None and row in (*self.table.summary_rows, *self.table.options.keep_rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        text, table = self.rows[index.row()][index.column()], self.table
        if role == Role.DisplayRole:
            return shortened(text) if table else text[:300]
        if not table:
            return None
        row, look = self.table_row(index), theme.current()
        header, left_out = row == table.options.header_row, row in table.summary_rows
        skipped = row is None or left_out or row in table.skipped_rows
        invalid = not skipped and not header and text.strip() in self.invalid_texts
        if role == Role.FontRole and (header or left_out):
            font = QFont()
            font.setBold(header)
            font.setStrikeOut(left_out)
            return font
        if role == Role.ForegroundRole and (skipped or invalid):
            return theme.colour(look.warning if invalid else look.muted)
        if role == Role.BackgroundRole and (header or invalid):
            return theme.colour(look.warning_wash if invalid else look.wash)
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole) and self.is_summary(row):
            if left_out:
                return tr("This summary is left out. Click to bring it back.")
            return tr("This looks like a summary. Click to leave it out.")
        return widgets.tip(text[:400]) if role == Role.ToolTipRole and text else None


class Preview(QTableView):
    """A click or Enter chooses the block under the cursor, and a selection of cells chooses those."""

    range_chosen = Signal(object)
    summary_toggled = Signal(int)  # the row, from 1

    def __init__(self) -> None:
        super().__init__()
        self.cells = SheetModel(self)
        self.setModel(self.cells)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setAccessibleName(tr("Preview"))
        self.setAccessibleDescription(tr("Move with the arrow keys, select with Shift, choose with Enter."))
        self.verticalHeader().setDefaultSectionSize(theme.scaled(20))
        palette, look = self.palette(), theme.current()
        palette.setColor(QPalette.ColorRole.Highlight, theme.colour(look.accent, 0.25))
        palette.setColor(QPalette.ColorRole.HighlightedText, theme.colour(look.ink))
        self.setPalette(palette)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionsClickable(False)

    def show_reading(self, reading: Reading) -> None:
        table, before = reading.table, self.cells.rows
        if table and table is self.cells.table:
            return
        if table:
            self.cells.show_rows(table.preview, table)
        elif reading.asked.range or reading.asked.transpose:  # the sheet stays, to choose again from
            self.cells.show_rows(before, None)
        else:
            self.cells.show_rows([(line.expandtabs(),) for line in reading.lines], None)
        self.clearSelection()
        self.viewport().update()
        if self.cells.rows is not before:
            self._fit_columns()
        QTimer.singleShot(0, self, partial(self._reveal, bool(reading.error)))  # once laid out

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        look, blocks = theme.current(), self.cells.table.blocks if self.cells.table else ()
        with QPainter(self.viewport()) as painter:
            for block in reversed(blocks):
                chosen = block is blocks[0]
                painter.setPen(theme.pen(look.accent, 2) if chosen else theme.pen(look.accent, 1, 0.6, True))
                painter.drawRect(self._outline(block.range))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self.selectionModel().hasSelection():
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._choose()
        else:
            super().keyPressEvent(event)

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> _Command:
        """Ctrl+Shift+End selects to the end, as in a spreadsheet. Qt would only move there."""
        if isinstance(event, QKeyEvent) and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return _Command.SelectCurrent
        return super().selectionCommand(index, event)

    def _choose(self) -> None:
        cursor, cells = self.currentIndex(), self.cells
        parts = self.selectionModel().selection().toList()
        if parts and parts[0].width() * parts[0].height() > 1:
            top, left, bottom, right = parts[0].top(), parts[0].left(), parts[0].bottom(), parts[0].right()
            # The sheet may go on where the preview ends.
            to_end = bottom + 1 == len(cells.rows) >= _MEASURED_ROWS
            self.range_chosen.emit(Range(top, left, LAST_ROW if to_end else bottom + 1, right + 1))
        elif cells.is_summary(row := cells.table_row(cursor)):
            self.summary_toggled.emit(row)
        elif cells.table:
            areas = (block.range for block in cells.table.blocks)
            if area := next((each for each in areas if each.contains(cursor.row(), cursor.column())), None):
                self.range_chosen.emit(area)

    def _outline(self, area: Range) -> QRect:
        """A block's rectangle in the viewport. One that runs past the preview's end is left open."""
        rows, columns = self.cells.rowCount(), self.cells.columnCount()
        if area.top >= rows or area.left >= columns:
            return QRect(-9, -9, 0, 0)
        bottom, right = min(area.bottom, rows) - 1, min(area.right, columns) - 1
        box = self.visualRect(self.cells.index(area.top, area.left))
        box = box.united(self.visualRect(self.cells.index(bottom, right)))
        return box.adjusted(1, 1, -1, self.height() if area.bottom > rows else -1)

    def _fit_columns(self) -> None:
        """A title, which is alone in its row, does not widen its column."""
        rows = [row for row in self.cells.rows[:_MEASURED_ROWS] if sum(map(bool, row)) > 1]
        self.horizontalHeader().setStretchLastSection(self.cells.columnCount() == 1)
        for column, texts in enumerate(zip(*rows, strict=True)):
            width = 1.1 * self.fontMetrics().horizontalAdvance(max(texts, key=len)[:40]) + theme.scaled(14)
            self.setColumnWidth(column, min(max(round(width), theme.scaled(52)), theme.scaled(170)))

    def _reveal(self, at_fault: bool) -> None:
        """Scrolls to the first cell at fault, or else to the block if none of it is in sight."""
        cells = self.cells
        if not cells.table:
            return
        area = cells.table.blocks[0].range
        for row in range(area.top, min(area.bottom, len(cells.rows))) if at_fault else ():
            for column, text in enumerate(cells.rows[row]):
                if text.strip() in cells.invalid_texts and area.contains(row, column):
                    self.scrollTo(cells.index(row, column))
                    return
        if not self._outline(area).intersects(self.viewport().rect()):
            self.scrollTo(cells.index(area.top, area.left), QTableView.ScrollHint.PositionAtTop)

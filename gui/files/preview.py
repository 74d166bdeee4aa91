"""A table's first rows, as they stand in the file."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.files.reading import Reading
from gui.style import theme

_ROWS, _COLUMNS = 100, 60  # that are shown


class Preview(QTableWidget):
    """The header is bold, skipped rows are faint, and cells that are at fault are marked."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        widgets.describe(self, tr("Preview"), tr("The first rows, as they are in the file."))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMaximumSectionSize(theme.scaled(170))
        self.verticalHeader().setDefaultSectionSize(theme.scaled(21))
        self._shown: object = None

    def show_reading(self, reading: Reading) -> None:
        table, look = reading.table, theme.current()
        if (table or reading.lines) is self._shown:
            return
        self._shown = table or reading.lines
        rows = table.preview[:_ROWS] if table else [(line.expandtabs(),) for line in reading.lines]
        header, first = (table.options.header_row, table.first_row) if table else (0, 0)
        invalid_rows = (
            {word for column in table.data.columns for word in column.invalid_texts[:500]} if table else set()
        )
        bold = self.font()
        bold.setBold(True)
        self.clear()
        self.clearSpans()
        at_fault = []
        self.setRowCount(len(rows))
        self.setColumnCount(min(len(rows[0]), _COLUMNS) if rows else 0)
        for number, cells in enumerate(rows, 1):
            for place, text in enumerate(cells[:_COLUMNS]):
                item = QTableWidgetItem(shortened(text) if table else text[:300])
                if number == header:
                    item.setFont(bold)
                    item.setBackground(theme.colour(look.wash))
                elif number < first:
                    item.setForeground(theme.colour(look.muted, 0.7))
                elif text.strip() in invalid_rows:
                    item.setForeground(theme.colour(look.warning))
                    item.setBackground(theme.colour(look.warning_wash))
                    at_fault.append(item)
                self.setItem(number - 1, place, item)
            if header != number < first and len(cells) > 1 and not any(cells[1:]):
                self.setSpan(number - 1, 0, 1, self.columnCount())  # a title must not widen the first column
        self.horizontalHeader().setStretchLastSection(table is None)
        if table:
            self.resizeColumnsToContents()
        if at_fault and reading.outcome.trouble:  # once the dialog is laid out
            QTimer.singleShot(0, self, partial(self.scrollTo, self.indexFromItem(at_fault[0])))

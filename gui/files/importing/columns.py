"""The columns as they are read, each with a field for its own missing value."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from engine.data.table.choosing import ColumnSummary
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.style import theme

NAME, MISSING, HOLDS = range(3)
_Trigger = QTableWidget.EditTrigger


class ColumnTable(QTableWidget):
    missing_entered = Signal(str, str)  # a column's name, and the texts that mean missing in it

    def __init__(self) -> None:
        super().__init__(0, 3)
        self._names: list[str] = []
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(tr("Columns"))
        self.setHorizontalHeaderLabels([tr("Column"), tr("Missing value"), tr("Holds")])
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setEditTriggers(_Trigger.EditKeyPressed | _Trigger.AnyKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.scaled(22))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setStretchLastSection(True)
        header.resizeSection(NAME, theme.scaled(170))
        header.resizeSection(MISSING, theme.scaled(110))
        self.itemChanged.connect(self._report)
        self.clicked.connect(self._edit)

    def show_columns(self, summaries: Sequence[ColumnSummary], missing: Sequence[str]) -> None:
        """`missing` is the reader's option, with entries COLUMN=TEXT."""
        look, entries = theme.current(), [entry.rpartition("=") for entry in missing]
        self._names = [each.name for each in summaries]
        self.blockSignals(True)
        self.setRowCount(len(summaries))
        for row, summary in enumerate(summaries):
            codes = "; ".join(code for column, _, code in entries if column == summary.name)
            name, field, holds = map(QTableWidgetItem, (shortened(summary.name), codes, summary.holds))
            for item in (name, holds):
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                item.setToolTip(widgets.tip(summary.remark or f"{summary.name}\n{summary.holds}"))
            holds.setForeground(theme.colour(look.warning if summary.faulty else look.muted))
            field.setBackground(theme.colour(look.grid))
            field.setToolTip(
                widgets.tip(tr("Click and type what means missing in this column only, such as -999."))
            )
            for place, item in enumerate((name, field, holds)):
                self.setItem(row, place, item)
        self.blockSignals(False)

    @Slot(QTableWidgetItem)
    def _report(self, item: QTableWidgetItem) -> None:
        self.missing_entered.emit(self._names[item.row()], item.text())

    @Slot()
    def _edit(self) -> None:
        if self.currentColumn() == MISSING:
            self.editItem(self.currentItem())

"""Renaming a column or a category: the menu of what can be renamed, and the line to type the name in."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt, Slot
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from engine.data.renaming import with_column_renamed, with_level_renamed
from engine.model.limits import MAX_CLASSES
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.state.document import Document
from gui.state.notices import Notices
from gui.views.table.grid import PointGrid

_MOST_COLUMNS = 12  # in the menu: those around the current cell


class NameBar(QWidget):
    """The bar is hidden except while a name is being typed."""

    def __init__(self, grid: PointGrid, document: Document, notices: Notices) -> None:
        super().__init__()
        self._grid = grid
        self._document, self._notices = document, notices
        self._old = ""
        self._rename: Callable[[str], None] | None = None
        self.entry = QLineEdit()
        widgets.describe(self.entry, tr("New name"), tr("Enter renames, and Esc leaves the name as it is."))
        self.setLayout(widgets.row(widgets.label(tr("New name"), "muted"), self.entry))
        self.hide()
        self.entry.editingFinished.connect(self._finish)
        grid.horizontalHeader().sectionDoubleClicked.connect(self._ask_for_column)
        document.changed.connect(self.stop)

    def offer(self, at: QPoint) -> None:
        rows, here = self._grid.rows, self._grid.currentIndex()
        menu = QMenu(self._grid)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        first = max(here.column() - _MOST_COLUMNS // 2, 0)
        for place, name in list(enumerate(rows.names))[first : first + _MOST_COLUMNS]:
            text = tr("Column “{name}”", name=shortened(name))
            menu.addAction(widgets.literal(text), partial(self._ask_for_column, place))
        menu.addSeparator()
        target = rows.experiment.target
        levels = [(target.name, level) for level in (target.levels or ())[:MAX_CLASSES]]
        if here.isValid() and rows.columns[here.column()].levels and not np.isnan(rows.value(here)):
            levels.append((rows.names[here.column()], here.data()))
        for name, level in dict.fromkeys(levels):
            text = tr("Class “{name}”", name=shortened(level))
            text = text if name == target.name else tr("Category “{name}”", name=shortened(level))
            menu.addAction(
                widgets.literal(text), partial(self._ask, level, partial(self._rename_level, name))
            )
        menu.popup(at)

    @Slot()
    def stop(self) -> None:
        if self._rename:
            self._rename = None
            if self.entry.hasFocus():
                self._grid.setFocus()
            self.hide()

    @Slot(int)
    def _ask_for_column(self, place: int) -> None:
        self._ask(self._grid.rows.names[place], self._rename_column)

    def _ask(self, old: str, rename: Callable[[str], None]) -> None:
        self._old, self._rename = old, rename
        self.entry.setText(old)
        self.entry.selectAll()
        self.show()
        self.entry.setFocus()

    @Slot()
    def _finish(self) -> None:
        new = " ".join(self.entry.text().split())
        with self._notices.warning_if_refused():
            if self._rename and new != self._old:
                self._rename(new)
            self.stop()

    def _rename_column(self, new: str) -> None:
        document = self._document
        document.edit(with_column_renamed(document.project, self._old, new), tr("Rename"))

    def _rename_level(self, column: str, new: str) -> None:
        document = self._document
        document.edit(with_level_renamed(document.project, column, self._old, new), tr("Rename"))

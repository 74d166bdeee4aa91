"""The points as numbers that can be edited."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt, Slot
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QToolButton

from engine.data import cells
from engine.model.split import Split
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import escape_formula
from gui import widgets
from gui.state.document import Document
from gui.state.highlight import Highlight
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.table.grid import PointGrid
from gui.views.table.model import ALL_COLUMNS, Rows
from gui.views.table.renaming import NameBar
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

_COUNTS = {
    Split.VALIDATION: phrase("Validation: {count}"),
    Split.TEST: phrase("Test: {count}"),
    Split.DROPPED: phrase("Left out: {count}"),
}


class TablePanel(ReactiveView):
    def __init__(
        self,
        document: Document,
        player: Player,
        view: SharedView,
        tool_state: SharedTools,
        notices: Notices,
        highlight: Highlight,
    ) -> None:
        super().__init__(document.changed, player.prepared, view.changed, tool_state.changed)
        self._document, self._view, self._tool_state, self._notices = document, view, tool_state, notices
        self._copying = Job(self, self._set_clipboard)
        self.grid = PointGrid(
            Rows(document, player, view, tool_state), document, tool_state, notices, highlight
        )
        self.summary = widgets.Readout(tr("Rows"), tint=theme.current().muted)
        self.add = self._button(
            "plus", tr("Add a row"), tr("Type a new point in the last row."), self.grid.start_row
        )
        self.delete = self._button(
            "trash-can-outline", tr("Delete rows"), tr("Remove the selected rows (Delete)."), self._delete
        )
        self.copy = self._button(
            "content-copy", tr("Copy"), tr("Copy the selected rows, or all, for a spreadsheet."), self._copy
        )
        self.rename = self._button(
            "rename-outline", tr("Rename"), tr("Rename a column or a class."), self._offer_names
        )
        self.next_missing = self._button(
            "table-search",
            tr("Next missing value"),
            tr("Go to the next row that is left out, to fill it in."),
            self._go_to_missing,
        )
        self.all_columns = widgets.check_box(
            tr("All columns"), tr("Also show the columns that are not used.")
        )
        self.name_bar = NameBar(self.grid, document, notices)
        buttons = self.add, self.delete, self.copy, self.rename, self.next_missing
        top = widgets.row(*buttons, None, self.all_columns, spacing=2)
        parts = top, self.name_bar, self.grid, self.summary
        self.setLayout(widgets.column(*parts, spacing=3, margin=5, stretch=self.grid))
        self.all_columns.clicked.connect(self._show_all_columns)
        self.grid.copying.connect(self._copy)
        self.grid.pasting.connect(self._paste)

    def refresh(self) -> None:
        self.grid.catch_up()
        rows = self.grid.rows
        count, counts = len(rows.experiment.data), rows.counts
        texts = [tr("Rows: {count}", count=f"{count:,}")]
        texts += [tr(_COUNTS[part], count=f"{each:,}") for part, each in counts.items()]
        self.summary.setText("   ".join(texts) if count else tr("Type in the blank row, or paste a table."))
        self.all_columns.setChecked(bool(self._view.now.options.get(ALL_COLUMNS)))
        self.delete.setEnabled(bool(count and len(self._tool_state.now.selection)))
        self.copy.setEnabled(bool(count))
        self.next_missing.setVisible(Split.DROPPED in counts)
        self.all_columns.setVisible(len(rows.experiment.data.columns) > rows.chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles, wide = Qt.ToolButtonStyle, self.width() > theme.scaled(420)
        self.next_missing.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if wide else styles.ToolButtonIconOnly
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.name_bar.stop()

    def _button(self, picture: str, name: str, help: str, act: Callable[[], None]) -> QToolButton:
        button = widgets.tool_button(name, help, icon(picture))
        button.clicked.connect(act)
        return button

    @Slot(bool)
    def _show_all_columns(self, wanted: bool) -> None:
        self._view.set_option(ALL_COLUMNS, wanted)

    @Slot()
    def _delete(self) -> None:
        self.grid.setFocus()
        self._tool_state.delete_selection()

    @Slot()
    def _go_to_missing(self) -> None:
        grid, rows = self.grid, self.grid.rows
        gaps = np.flatnonzero(rows.splits == Split.DROPPED)
        if len(gaps):
            row = int(gaps[np.searchsorted(gaps, grid.currentIndex().row(), "right") % len(gaps)])
            grid.setFocus()
            grid.go_to(row, int(np.isnan([column.values[row] for column in rows.columns]).argmax()))
            grid.select(rows.experiment.data.keys[row : row + 1])

    @Slot()
    def _copy(self) -> None:
        keys = self.grid.rows.experiment.data.keys
        selected = self._tool_state.selected_rows
        rows = selected if len(selected) else np.arange(len(keys))
        self._copying.submit(partial(cells.copied, self.grid.rows.columns, rows))

    def _set_clipboard(self, text: str | None) -> None:
        if text is not None:
            QGuiApplication.clipboard().setText(text)
            self._notices.inform(tr("The rows are on the clipboard."))

    @Slot()
    def _paste(self) -> None:
        """The text goes into the cells. In an empty table, anything beyond one line is a table to import."""
        text, as_new_table = QGuiApplication.clipboard().text(), self._document.paste_requested.emit
        if not text or ("\n" in text.strip() and not len(self.grid.rows.experiment.data)):
            as_new_table()
            return
        try:
            block, here = cells.pasted(text), self.grid.currentIndex()
            names = [*map(escape_formula, self.grid.rows.names[here.column() :])]
            titled = len(block) > 1 and block[0] == names[: len(block[0])]  # as our own copy is
            self.grid.write(here, block[1:] if titled else block, tr("Paste"))
        except Refusal as refusal:
            self._notices.notify(Notice(str(refusal), True, tr("Paste as a new table"), as_new_table))

    @Slot()
    def _offer_names(self) -> None:
        self.name_bar.offer(self.rename.mapToGlobal(QPoint(0, self.rename.height())))

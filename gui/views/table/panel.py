"""The points as numbers that can be edited."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt, Slot
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QToolButton

from engine.data import cells
from engine.model.split import Split
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import escape_formula
from gui import widgets
from gui.editor import edits
from gui.editor.scene import find
from gui.state.notices import Notice
from gui.state.session import Session
from gui.style import theme
from gui.style.icons import icon
from gui.views.table.grid import PointGrid
from gui.views.table.model import ALL_COLUMNS
from gui.views.table.renaming import NameBar
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

_COUNTS = {
    Split.VALIDATION: phrase("Validation: {count}"),
    Split.TEST: phrase("Test: {count}"),
    Split.DROPPED: phrase("Left out: {count}"),
}


class TablePanel(ReactiveView):
    def __init__(self, session: Session) -> None:
        shared = session.view.changed, session.tool_state.changed
        super().__init__(session.document.changed, session.player.prepared, *shared)
        self.session = session
        self._copying = Job(self, self._hand_over)
        self.grid = PointGrid(session)
        self.summary = widgets.Readout(tr("Rows"), tint=theme.current().muted)
        self.add = self._button("plus", tr("Add a row"), tr("Type a new point in the last row."), self._add)
        self.delete = self._button(
            "trash-can-outline", tr("Delete rows"), tr("Remove the selected rows (Delete)."), self._delete
        )
        self.copy = self._button(
            "content-copy", tr("Copy"), tr("Copy the selected rows, or all, for a spreadsheet."), self._copy
        )
        self.rename = self._button(
            "rename-outline", tr("Rename"), tr("Rename a column or a class."), self._offer_names
        )
        self.seek = self._button(
            "table-search",
            tr("Next gap"),
            tr("Go to the next row that is left out, to fill it in."),
            self._seek,
        )
        self.seek.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.everything = widgets.check_box(tr("All columns"), tr("Also show the columns that are not used."))
        self.name_bar = NameBar(session, self.grid)
        buttons = self.add, self.delete, self.copy, self.rename, self.seek
        top = widgets.row(*buttons, None, self.everything, spacing=2)
        parts = top, self.name_bar, self.grid, self.summary
        self.setLayout(widgets.column(*parts, spacing=3, margin=5, stretch=self.grid))
        self.everything.clicked.connect(self._show_everything)
        self.grid.copying.connect(self._copy)
        self.grid.pasting.connect(self._paste)

    def refresh(self) -> None:
        self.grid.catch_up()
        rows, session = self.grid.rows, self.session
        count, counts = len(rows.experiment.data), rows.counts
        texts = [tr("Rows: {count}", count=f"{count:,}")]
        texts += [tr(_COUNTS[part], count=f"{each:,}") for part, each in counts.items()]
        self.summary.setText("   ".join(texts) if count else tr("Type in the blank row, or paste a table."))
        self.everything.setChecked(bool(session.view.now.options.get(ALL_COLUMNS)))
        self.delete.setEnabled(bool(count and len(session.tool_state.now.selection)))
        self.copy.setEnabled(bool(count))
        self.seek.setVisible(Split.DROPPED in counts)
        self.everything.setVisible(len(rows.experiment.data.columns) > rows.chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.name_bar.stop()

    def _button(self, picture: str, name: str, help: str, act: Callable[[], None]) -> QToolButton:
        button = widgets.tool_button(name, help, icon(picture))
        button.clicked.connect(act)
        return button

    @Slot(bool)
    def _show_everything(self, wanted: bool) -> None:
        self.session.view.set_option(ALL_COLUMNS, wanted)

    @Slot()
    def _add(self) -> None:
        self.grid.setFocus()
        self.grid.go_to(self.grid.rows.rowCount() - 1, 0)
        self.grid.edit(self.grid.currentIndex())

    @Slot()
    def _delete(self) -> None:
        self.grid.setFocus()
        edits.delete_selection(self.session)

    @Slot()
    def _seek(self) -> None:
        grid, rows = self.grid, self.grid.rows
        gaps = np.flatnonzero(rows.parts == Split.DROPPED)
        if len(gaps):
            row = int(gaps[np.searchsorted(gaps, grid.currentIndex().row(), "right") % len(gaps)])
            grid.setFocus()
            grid.go_to(row, int(np.isnan([column.values[row] for column in rows.columns]).argmax()))
            grid.select(rows.experiment.data.keys[row : row + 1])

    @Slot()
    def _copy(self) -> None:
        keys = self.grid.rows.experiment.data.keys
        selected = find(keys, self.session.tool_state.now.selection)
        rows = selected if len(selected) else np.arange(len(keys))
        self._copying.submit(partial(cells.copied, self.grid.rows.columns, rows))

    def _hand_over(self, text: str | None) -> None:
        if text is not None:
            QGuiApplication.clipboard().setText(text)
            self.session.notices.notify(Notice(tr("The rows are on the clipboard.")))

    @Slot()
    def _paste(self) -> None:
        """Into the cells; but to an empty table, anything beyond one line is a table to import."""
        text, files = QGuiApplication.clipboard().text(), self.window().files  # type: ignore[attr-defined]
        if not text or ("\n" in text.strip() and not len(self.grid.rows.experiment.data)):
            files.paste()
            return
        try:
            block, here = cells.pasted(text), self.grid.currentIndex()
            names = [*map(escape_formula, self.grid.rows.names[here.column() :])]
            titled = len(block) > 1 and block[0] == names[: len(block[0])]  # as our own copy is
            self.grid.write(here, block[titled:], tr("Paste"))
        except Refusal as refusal:
            self.session.notices.notify(Notice(str(refusal), True, tr("Paste as a new table"), files.paste))

    @Slot()
    def _offer_names(self) -> None:
        self.name_bar.offer(self.rename.mapToGlobal(QPoint(0, self.rename.height())))

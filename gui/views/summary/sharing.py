"""The menu that copies the summary or saves it to a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from engine.analysis.summary import Summary
from engine.export.kinds import check_name
from engine.export.summary import FORMATS, write_summary
from engine.text.i18n import tr
from gui.state.document import Document
from gui.state.export import Export
from gui.state.notices import Notices
from gui.widgets.file_dialog import save_dialog


class SharingMenu(QMenu):
    def __init__(
        self, parent: QWidget, summary: Callable[[], Summary | None], document: Document, notices: Notices
    ) -> None:
        super().__init__(parent)
        self._view, self._summary, self._document, self._notices = parent, summary, document, notices
        for suffix, each in FORMATS.items():
            self.addAction(tr("Copy as {format}", format=tr(each.label)), partial(self._copy, suffix))
        self.addSeparator()
        for suffix, each in FORMATS.items():
            self.addAction(tr("Save as {format}…", format=tr(each.label)), partial(self._ask, suffix))

    def _copy(self, suffix: str) -> None:
        if summary := self._summary():
            data = QMimeData()
            data.setText(text := FORMATS[suffix].render(summary))
            if suffix == ".html":
                data.setHtml(text)
            QGuiApplication.clipboard().setMimeData(data)
            self._notices.inform(tr("The summary is on the clipboard."))

    def _ask(self, suffix: str) -> None:
        if summary := self._summary():
            source = self._document.origin.table_file or self._document.origin.path
            suggested = (
                source.with_name(f"{source.stem}-summary{suffix}")
                if source
                else Path.home() / f"summary{suffix}"
            )
            kinds = f"{tr(FORMATS[suffix].label)} (*{suffix})"
            save = partial(self._save, summary, source)
            save_dialog(self._view, tr("Save the summary"), suggested, kinds, save).open()

    def _save(self, summary: Summary, source: Path | None, name: str) -> None:
        path = Path(name)

        def write() -> None:
            check_name(path, source, tuple(FORMATS))
            write_summary(path, summary)

        Export(self._document, self._notices, path, "files").write(write)

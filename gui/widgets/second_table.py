"""Choosing a second table, and asking whatever it leaves open."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from engine.data.second_table import open_question, options_like, read_second_table
from engine.data.table.options import SUFFIXES, ReadOptions, Table
from engine.text.i18n import tr
from engine.text.numbers import percent
from gui import widgets
from gui.state.document import Document
from gui.state.notices import Notice, Notices
from gui.widgets.file_dialog import file_dialog
from gui.workers.job import Job

_MOST_ANSWERS = 5


class SecondTableChooser(QObject):
    read = Signal(object, object)  # the path, and its `Table`

    def __init__(self, parent: QWidget, document: Document, notices: Notices, is_test_set: bool) -> None:
        super().__init__(parent)
        self._parent, self._document, self._is_test_set = parent, document, is_test_set
        self._path = Path()
        self._job = Job(self, self._take, uses="files")
        notices.show_progress(self._job, self._describe)
        document.leaving.connect(self._job.cancel)

    def choose(self) -> None:
        title = tr("Test set from a file") if self._is_test_set else tr("Predict a file")
        kinds = f"{tr('Tables')} (*{' *'.join(SUFFIXES)});;{tr('All files')} (*)"
        folder = path.parent if (path := self._document.origin.path) else Path.cwd()
        dialog = file_dialog(self._parent.window(), title, folder, kinds, self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def open(self, path: Path | str) -> None:
        self._path = Path(path)
        self._read(options_like(self._document.experiment, ReadOptions(), self._is_test_set))

    def _read(self, options: ReadOptions) -> None:
        self._job.start(partial(read_second_table, self._path, options))

    def _describe(self, share: float) -> Notice:
        text = tr("Reading “{name}”… {share}", name=self._path.name, share=percent(share))
        return Notice(text, False, tr("Cancel"), self._job.cancel)

    def _take(self, table: Table) -> None:
        question = open_question(table)
        if not question:
            self.read.emit(self._path, table)
            return
        box = QMessageBox(QMessageBox.Icon.Question, self._path.name, "", parent=self._parent.window())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question.text)
        for answer in question.answers[:_MOST_ANSWERS]:
            button = box.addButton(widgets.literal(answer.label), QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, options=answer.options: self._read(options))
        box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
        box.finished.connect(box.deleteLater)
        box.open()

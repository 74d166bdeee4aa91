"""Writing a file that a view offers."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Slot

from engine.text.i18n import tr
from gui.state.document import Document
from gui.state.notices import Notice, Notices
from gui.workers.awaited import Awaited
from gui.workers.job import Job

Progress = Callable[[float], None]


class Saving(Awaited):
    """It belongs to the document, since a change of look or language destroys the view."""

    def __init__(
        self, document: Document, notices: Notices, path: Path, write: Callable[[Progress], str]
    ) -> None:
        """`write` returns a sentence on what it wrote."""
        super().__init__(document)
        self._notices = notices
        job = Job(self, self._report, self._refuse, uses="files")
        job.failed.connect(self._end)
        notices.show_progress(job, lambda share: Notice(tr("Saving “{name}”…", name=path.name)))
        job.start(write)

    def _report(self, sentence: str) -> None:
        self._notices.inform(sentence)
        self._end(written=True)

    def _refuse(self, reason: str) -> None:
        self._notices.warn(reason)
        self._end()

    @Slot()
    def _end(self, written: bool = False) -> None:
        self.busy = False
        self.finished.emit(written)
        self.deleteLater()

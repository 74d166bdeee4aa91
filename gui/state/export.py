"""An export under way in the window: its progress, its Cancel button, and its last message."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from engine.text.i18n import tr
from gui.state.document import Document
from gui.state.notices import Notice, Notices
from gui.workers.awaited import AwaitedJob
from gui.workers.job import Resource
from gui.workers.rendering import Rendering

# It writes the file. As a generator it yields the share that is done, and may return a sentence to add.
Writer = Callable[[], Iterator[float] | None]

_PROGRESS_SECONDS = 0.2
_QUITTING_SECONDS = 2  # for the step that is being written
_RENDERING_SHARE = 0.6


class Export(AwaitedJob):
    """An export belongs to the document, since a change of look or language destroys the widgets."""

    def __init__(
        self, document: Document, notices: Notices, path: Path, uses: Resource | None = None
    ) -> None:
        super().__init__(document, self._written, notices.warn, uses)
        self._notices, self._path = notices, path
        self._shown: Notice | None = None
        self._shown_at = 0.0
        self._share_before = 0.0  # done by the time that the writing starts
        self._over = False
        self._rendering = Rendering(self, self.write)
        self._rendering.progressed.connect(self._follow_rendering)
        self._rendering.refused.connect(self.refused)
        self._rendering.failed.connect(self.failed)
        self.progressed.connect(self._follow_writing)
        self.failed.connect(notices.clear)
        self.finished.connect(self._end)
        self._show_progress(0)
        QCoreApplication.instance().aboutToQuit.connect(self._abandon)  # type: ignore[union-attr]

    @property
    def busy(self) -> bool:
        """Rendering counts too."""
        return not self._over

    def write(self, writer: Writer) -> None:
        self.start(partial(_write, self._path, writer))

    def render(self, steps: Generator[float, None, Writer]) -> None:
        self._share_before = _RENDERING_SHARE
        self._rendering.start(steps)

    @Slot()
    def cancel(self) -> None:
        if self.busy:
            self._rendering.cancel()
            super().cancel()
            self._notices.inform(tr("The export of “{name}” was cancelled.", name=self._path.name))
            self.finished.emit(False)

    @Slot()
    def _abandon(self) -> None:
        """The process is about to end, and the cancelled work needs a moment to remove its draft."""
        deadline = time.monotonic() + _QUITTING_SECONDS
        while self.running and time.monotonic() < deadline:
            time.sleep(0.005)

    @Slot(float)
    def _follow_rendering(self, share: float) -> None:
        self._show_progress(share * self._share_before)

    @Slot(float)
    def _follow_writing(self, share: float) -> None:
        self._show_progress(self._share_before + share * (1 - self._share_before))

    def _written(self, sentence: str) -> None:
        folder = QUrl.fromLocalFile(self._path.absolute().parent)
        self._notices.notify(Notice(sentence, button=tr("Show folder"), act=partial(_open, folder)))

    def _show_progress(self, share: float) -> None:
        notice = self._notices.current
        covering = self._shown and notice and notice.warning
        if time.monotonic() - self._shown_at > _PROGRESS_SECONDS and not covering:
            text = tr("Exporting “{name}”: {percent}%", name=self._path.name, percent=int(100 * share))
            self._shown, self._shown_at = Notice(text, button=tr("Cancel"), act=self.cancel), time.monotonic()
            self._notices.notify(self._shown)

    @Slot()
    def _end(self) -> None:
        self._over = True
        self.deleteLater()


def _write(path: Path, write: Writer, progress: Callable[[float], None]) -> str:
    """The result is a sentence on what was written. Closing the steps early removes their draft."""
    from engine.export.files import reported

    with closing(reported(path, write())) as steps:  # type: ignore[type-var]
        while not isinstance(step := next(steps), str):
            progress(step)
    return step


def _open(folder: QUrl) -> None:
    QDesktopServices.openUrl(folder)

"""An export under way in the window: its progress, its Cancel button, and its last message."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage

from engine.export.files import reported
from engine.text.i18n import tr
from gui.export.offscreen import Source, Steps, still
from gui.export.outputs import Writer
from gui.export.picture import Picture
from gui.export.recording import Drawing
from gui.export.rendering import Rendering
from gui.export.stills import to_image
from gui.state.notices import Notice, Notices
from gui.workers.awaited import Awaited
from gui.workers.job import Job, Resource

_PROGRESS_SECONDS = 0.2
_QUITTING_SECONDS = 2  # for the step that is being written
_RENDERING_SHARE = 0.6


class Export(Awaited):
    def __init__(self, owner: QObject, notices: Notices, path: Path, uses: Resource | None = None) -> None:
        super().__init__(owner)
        self._notices, self._path = notices, path
        self._shown: Notice | None = None
        self._shown_at = 0.0
        self._share_before = 0.0  # done by the time that the job starts
        self._rendering, self._job = Rendering(self, self.start), Job(self, self._written, self._refuse, uses)
        self._rendering.progressed.connect(self._follow_rendering)
        self._rendering.refused.connect(self._refuse)
        self._rendering.failed.connect(self._end)
        self._job.progressed.connect(self._follow_job)
        self._job.failed.connect(self._end)
        self._show_progress(0)
        QGuiApplication.instance().aboutToQuit.connect(self._abandon)  # type: ignore[union-attr]

    def start(self, write: Writer) -> None:
        self._job.start(partial(_write, self._path, write))

    def render(self, steps: Steps[Writer]) -> None:
        self._share_before = _RENDERING_SHARE
        self._rendering.start(steps)

    @Slot()
    def cancel(self) -> None:
        self._rendering.cancel()
        self._job.cancel()
        self._end(Notice(tr("The export of “{name}” was cancelled.", name=self._path.name)))

    @Slot()
    def _abandon(self) -> None:
        """The process is about to end, and the job needs a moment to remove its half-written file."""
        self.cancel()
        deadline = time.monotonic() + _QUITTING_SECONDS
        while self._job.running and time.monotonic() < deadline:
            time.sleep(0.005)

    @Slot(float)
    def _follow_rendering(self, share: float) -> None:
        self._show_progress(share * self._share_before)

    @Slot(float)
    def _follow_job(self, share: float) -> None:
        self._show_progress(self._share_before + share * (1 - self._share_before))

    def _written(self, sentence: str) -> None:
        folder = QUrl.fromLocalFile(self._path.absolute().parent)
        self._end(Notice(sentence, button=tr("Show folder"), act=partial(_open, folder)), written=True)

    def _refuse(self, message: str) -> None:
        self._end(Notice(message, warning=True))

    def _show_progress(self, share: float) -> None:
        notice = self._notices.current
        covering = self._shown and notice and notice.warning
        if time.monotonic() - self._shown_at > _PROGRESS_SECONDS and not covering:
            text = tr("Exporting “{name}”: {percent}%", name=self._path.name, percent=int(100 * share))
            self._shown, self._shown_at = Notice(text, button=tr("Cancel"), act=self.cancel), time.monotonic()
            self._notices.notify(self._shown)

    @Slot()
    def _end(self, notice: Notice | None = None, written: bool = False) -> None:
        self._notices.notify(notice)
        self.busy = False
        self.finished.emit(written)
        self.deleteLater()


def _write(path: Path, write: Writer, progress: Callable[[float], None]) -> str:
    """The result is a sentence on what was written. Closing the steps early removes their draft."""
    with closing(reported(path, write())) as steps:  # type: ignore[type-var]
        while not isinstance(step := next(steps), str):
            progress(step)
    return step


def _open(folder: QUrl) -> None:
    QDesktopServices.openUrl(folder)


class Copying(QObject):
    """This puts a picture on the clipboard."""

    def __init__(self, owner: QObject, notices: Notices, name: str, source: Source, picture: Picture) -> None:
        super().__init__(owner)
        self._notices, self._name, self._size = notices, name, picture.size
        notices.inform(tr("Drawing…"))
        Rendering(self, self._paint).start(still(source, picture))

    def _paint(self, drawing: Drawing) -> None:
        Job(self, self._take).submit(partial(to_image, drawing, self._size))

    def _take(self, image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        self._notices.inform(tr("“{name}” is copied as a picture.", name=self._name))
        self.deleteLater()

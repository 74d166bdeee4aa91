"""An export under way in the window: its progress, its Cancel button, and its last word."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage

from engine.export.files import reported
from engine.text.i18n import Refusal, tr
from gui.export.gif import write_gif
from gui.export.offscreen import FILM, OffscreenRenderer
from gui.export.recording import Drawing
from gui.export.stills import to_image
from gui.files.quitting import Awaited
from gui.plots.axes import Range
from gui.state.notices import Notice
from gui.state.session import Session
from gui.workers.job import Job, Resource

# Writes the file. As a generator it yields the share that is done, and may return a sentence to add.
Work = Callable[[], Iterator[float] | None]

_PROGRESS_SECONDS = 0.2
_QUITTING_SECONDS = 2  # for the step that is being written


class Export(Awaited):
    def __init__(self, session: Session, path: Path, uses: Resource | None = None) -> None:
        super().__init__(session.document)
        self._notices, self._path = session.notices, path
        self._shown: Notice | None = None
        self._shown_at = 0.0
        self._share_before = 0.0  # done by the time that the job starts
        self._job = Job(self, self._written, self._refuse, uses)
        self._job.progressed.connect(self._follow_job)
        self._job.failed.connect(self._end)
        self._show_progress(0)
        QGuiApplication.instance().aboutToQuit.connect(self._abandon)  # type: ignore[union-attr]

    def start(self, work: Work) -> None:
        self._job.start(partial(_write, self._path, work))

    @Slot()
    def cancel(self) -> None:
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


def _write(path: Path, work: Work, progress: Callable[[float], None]) -> str:
    """The result is a sentence on what was written. Closing the steps early removes their draft."""
    with closing(reported(path, work())) as steps:  # type: ignore[type-var]
        while not isinstance(step := next(steps), str):
            progress(step)
    return step


def _open(folder: QUrl) -> None:
    QDesktopServices.openUrl(folder)


class Filming(Export):
    """Widgets paint only on the GUI thread, so frames are taken there, one to a turn of the event loop."""

    def __init__(self, session: Session, path: Path, ranges: tuple[Range, Range]) -> None:
        super().__init__(session, path)
        self._share_before = 0.9
        self._renderer = OffscreenRenderer(
            session.document.project, session.view.now, session.player.frame, FILM
        )
        self._renderer.look_at(ranges)
        self._outcome: Callable[[], None] | None = None
        self._turns = self._record()
        self._clock = QTimer(self, interval=2)
        self._clock.timeout.connect(self._turn)
        self._clock.start()

    @Slot()
    def cancel(self) -> None:
        self._outcome = super().cancel
        if not self._clock.isActive():
            self._outcome()

    def _record(self) -> Iterator[None]:
        film = self._renderer.film()
        try:
            while not self._outcome:
                self._show_progress(next(film) * self._share_before)
                yield
        except StopIteration as end:
            self._outcome = partial(self.start, partial(write_gif, self._path, end.value))
        except Refusal as refusal:
            self._outcome = partial(self._refuse, str(refusal))
        except Exception as error:  # reported as any other, once the renderer's threads have stopped
            self._outcome = partial(self._fail, error)
        yield from self._renderer.shut_down()

    @Slot()
    def _turn(self) -> None:
        try:
            next(self._turns)
        except StopIteration:
            self._clock.stop()
            assert self._outcome
            self._outcome()

    def _fail(self, error: Exception) -> None:
        self._end()
        raise error


class Copying(QObject):
    def __init__(self, session: Session, name: str, drawing: Drawing) -> None:
        super().__init__(session)
        self._session, self._name = session, name
        Job(self, self._take).submit(partial(to_image, drawing))

    def _take(self, image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        self._session.notices.notify(Notice(tr("“{name}” is copied as a picture.", name=self._name)))
        self.deleteLater()

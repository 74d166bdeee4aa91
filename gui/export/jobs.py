"""An export under way in the window: its progress, its Cancel button, and its last word."""

import time
import weakref
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage

from engine.export.files import reported
from engine.text.i18n import Refusal, tr
from gui.export.gif import write_gif
from gui.export.offscreen import FILM, OffscreenRenderer
from gui.export.recording import Drawing
from gui.export.stills import to_image
from gui.files.quitting import Awaited
from gui.plots.axes import Range
from gui.state.session import Notice, Session
from gui.workers.job_queue import JobQueue

# Writes the file. As a generator it yields the share that is done, and may return a sentence to add.
Work = Callable[[], Iterator[float] | None]

_PROGRESS_SECONDS = 0.2
_QUITTING_SECONDS = 2  # for the step that is being written


class Job(Awaited):
    _crashed = Signal()

    def __init__(self, session: Session, path: Path, lane: JobQueue) -> None:
        super().__init__(session)
        self._session, self._path, self._lane = session, path, lane
        self._shown: Notice | None = None
        self._shown_at = 0.0
        self._share_before = 0.0  # done by the time that the lane's work starts
        # Dropping the steps removes their half-written file, so only the lane holds on to them.
        self._steps: Callable[[], Generator[float | str, None, None] | None] = lambda: None
        self._show_progress(0)
        self._crashed.connect(self._end)
        QGuiApplication.instance().aboutToQuit.connect(self._abandon)  # type: ignore[union-attr]

    def start(self, work: Work) -> None:
        steps = self._write(work)
        self._steps = weakref.ref(steps)
        self._lane.submit(self._take, lambda: steps, self._refuse)

    @Slot()
    def cancel(self) -> None:
        self._lane.cancel(self._take)
        self._end(Notice(tr("The export of “{name}” was cancelled.", name=self._path.name)))

    def _write(self, work: Work) -> Generator[float | str, None, None]:
        try:
            yield from reported(self._path, work())
        except Exception as error:
            if not isinstance(error, Refusal):
                self._crashed.emit()
            raise

    @Slot()
    def _abandon(self) -> None:
        """The process is about to end without collecting anything."""
        self.cancel()
        deadline = time.monotonic() + _QUITTING_SECONDS
        while (steps := self._steps()) and time.monotonic() < deadline:
            with suppress(ValueError):  # it is in the middle of a step
                steps.close()
                break
            time.sleep(0.005)

    def _take(self, step: float | str) -> None:
        if isinstance(step, float):
            self._show_progress(self._share_before + step * (1 - self._share_before))
            return
        folder = QUrl.fromLocalFile(self._path.absolute().parent)
        self._end(Notice(step, button=tr("Show folder"), act=partial(_open, folder)), written=True)

    def _refuse(self, message: str) -> None:
        self._end(Notice(message, warning=True))

    def _show_progress(self, share: float) -> None:
        notice = self._session.notice
        covering = self._shown and notice and notice.warning
        if time.monotonic() - self._shown_at > _PROGRESS_SECONDS and not covering:
            text = tr("Exporting “{name}”: {percent}%", name=self._path.name, percent=int(100 * share))
            self._shown, self._shown_at = Notice(text, button=tr("Cancel"), act=self.cancel), time.monotonic()
            self._session.notify(self._shown)

    @Slot()
    def _end(self, notice: Notice | None = None, written: bool = False) -> None:
        self._session.notify(notice)
        self.busy = False
        self.finished.emit(written)
        self.deleteLater()


def _open(folder: QUrl) -> None:
    QDesktopServices.openUrl(folder)


class Filming(Job):
    """Widgets paint only on the GUI thread, so frames are taken there, one to a turn of the event loop."""

    def __init__(self, session: Session, path: Path, ranges: tuple[Range, Range]) -> None:
        super().__init__(session, path, session.files)
        self._share_before = 0.9
        self._stage = OffscreenRenderer(
            session.document.project, session.view.now, session.player.frame, FILM
        )
        self._stage.look_at(ranges)
        self._outcome: Callable[[], None] | None = None
        self._turns = self._shoot()
        self._clock = QTimer(self, interval=2)
        self._clock.timeout.connect(self._turn)
        self._clock.start()

    @Slot()
    def cancel(self) -> None:
        self._outcome = super().cancel
        if not self._clock.isActive():
            self._outcome()

    def _shoot(self) -> Iterator[None]:
        film = self._stage.film()
        try:
            while not self._outcome:
                self._show_progress(next(film) * self._share_before)
                yield
        except StopIteration as end:
            self._outcome = partial(self.start, partial(write_gif, self._path, end.value))
        except Refusal as refusal:
            self._outcome = partial(self._refuse, str(refusal))
        except Exception as error:  # reported as any other, once the stage's threads have stopped
            self._outcome = partial(self._fail, error)
        yield from self._stage.strike()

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
        session.files.submit(self._take, partial(to_image, drawing))

    def _take(self, image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        self._session.notify(Notice(tr("“{name}” is copied as a picture.", name=self._name)))
        self.deleteLater()

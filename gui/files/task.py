"""Work on a file, off the GUI thread, that shows its progress and can be cancelled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal, Slot

from engine.data.table.options import Progress
from engine.text.i18n import Refusal
from gui.state.session import Notice, Session
from gui.workers.job_queue import JobQueue

_TICK_MS = 150  # quick work ends before anything is said about it


class _Cancelled(Exception):
    pass


@dataclass
class _Run:
    """What a job shares with the GUI thread."""

    share: float = 0.0
    cancelled: bool = False

    def report(self, share: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.share = share


class Task(QObject):
    """One job at a time: a new one cancels the last. It ends in `done`, `refused`, `crashed` or none."""

    progressed = Signal(float)
    done = Signal(object)
    refused = Signal(object)
    crashed = Signal()  # the lane reports the error
    ended = Signal()  # however it ends, and before any of those

    def __init__(self, parent: QObject, lane: JobQueue) -> None:
        super().__init__(parent)
        self._lane = lane
        self._run: _Run | None = None
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        self.crashed.connect(self.cancel)
        # Or the process that reads a workbook would outlive the app.
        QCoreApplication.instance().aboutToQuit.connect(self.cancel)  # type: ignore[union-attr]

    @property
    def busy(self) -> bool:
        return self._run is not None

    def start(self, work: Callable[[Progress], Any]) -> None:
        self._stop()
        run = self._run = _Run()

        def attempt() -> Any:
            try:
                return work(run.report)
            except _Cancelled:
                return None
            except Exception as error:
                if not (isinstance(error, Refusal) or run.cancelled):
                    self.crashed.emit()
                raise

        self._clock.start()
        self._lane.submit(self._finish, attempt, self._refuse)

    @Slot()
    def cancel(self) -> None:
        if self.busy:
            self._stop()
            self.ended.emit()

    def _stop(self) -> None:
        if self._run:
            self._run.cancelled = True
        self._run = None
        self._lane.cancel(self._finish)
        self._clock.stop()

    @Slot()
    def _tick(self) -> None:
        assert self._run
        self.progressed.emit(self._run.share)

    def _finish(self, result: object) -> None:
        self.cancel()
        self.done.emit(result)

    def _refuse(self, cause: str) -> None:
        self.cancel()
        self.refused.emit(cause)


class AnnouncedTask(Task):
    """Its progress is on the message line."""

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent, session.files)
        self._announce: Callable[[float], Notice] = lambda share: Notice("")
        self._session = session
        self._shown: Notice | None = None
        self.progressed.connect(self._show)
        self.ended.connect(self._withdraw)

    def start_announced(self, work: Callable[[Progress], Any], announce: Callable[[float], Notice]) -> None:
        """`announce` is given the share that is done."""
        self._announce = announce
        self.start(work)

    @Slot(float)
    def _show(self, share: float) -> None:
        self._shown = self._announce(share)
        self._session.notify(self._shown)

    @Slot()
    def _withdraw(self) -> None:
        if self._shown and self._session.notice is self._shown:
            self._session.notify(None)

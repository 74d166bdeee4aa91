"""Work on a file, off the GUI thread, that shows its progress and can be cancelled."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal, Slot

from engine.data.table.options import Progress
from engine.text import Refusal
from gui.lane import Lane
from gui.session import Notice, Session

_TICK_MS = 150  # quick work ends before anything is said about it


class _Cancelled(Exception):
    pass


class Task(QObject):
    """One job at a time: a new one cancels the last. It ends in `done`, `refused` or neither."""

    progressed = Signal(float)
    done = Signal(object)
    refused = Signal(str)
    ended = Signal()  # however it ends, and before `done` or `refused`
    _crashed = Signal()

    def __init__(self, parent: QObject, lane: Lane) -> None:
        super().__init__(parent)
        self._lane = lane
        self._share: list[float] = []  # the job writes here; once this is another list, the job stops
        self._clock = QTimer(self, interval=_TICK_MS)
        self._clock.timeout.connect(self._tick)
        self._crashed.connect(self.cancel)
        # Or the process that reads a workbook would outlive the app.
        QCoreApplication.instance().aboutToQuit.connect(self.cancel)  # type: ignore[union-attr]

    @property
    def busy(self) -> bool:
        return bool(self._share)

    def start(self, work: Callable[[Progress], Any]) -> None:
        self._lane.cancel(self._finish)
        share = self._share = [0.0]

        def progress(done: float) -> None:
            if share is not self._share:
                raise _Cancelled
            share[0] = done

        def run() -> Any:
            try:
                return work(progress)
            except _Cancelled:
                return None
            except Refusal:
                raise
            except Exception:
                if share is self._share:
                    self._crashed.emit()
                raise

        self._clock.start()
        self._lane.submit(self._finish, run, self._refuse)

    @Slot()
    def cancel(self) -> None:
        if self.busy:
            self._lane.cancel(self._finish)
            self._share = []
            self._clock.stop()
            self.ended.emit()

    @Slot()
    def _tick(self) -> None:
        self.progressed.emit(self._share[0])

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
        self.announce: Callable[[float], Notice] = lambda share: Notice("")
        self._session = session
        self._shown: Notice | None = None
        self.progressed.connect(self._show)
        self.ended.connect(self._withdraw)

    @Slot(float)
    def _show(self, share: float) -> None:
        self._shown = self.announce(share)
        self._session.notify(self._shown)

    @Slot()
    def _withdraw(self) -> None:
        if self._shown and self._session.notice is self._shown:
            self._session.notify(None)

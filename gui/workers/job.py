"""`Job` is the one way to have work done off the GUI thread, training aside."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal, Slot

from engine.text.i18n import Refusal
from gui.workers.job_queue import JobRequest, Outcome, job_queue

Resource = Literal["tensorflow", "files", "recovery"]
_PROGRESS_MS = 150  # quick work ends before anything is said about it


class _Cancelled(Exception):
    pass


class _Handle:
    """A job's place in the queue. It is no QObject, so that it can cancel once the job is destroyed."""

    def __init__(self) -> None:
        self.cancelled = threading.Event()  # shared by the requests since the last `cancel`

    def cancel(self) -> None:
        self.cancelled.set()
        self.cancelled = threading.Event()
        job_queue().remove(self)


class Job(QObject):
    """A job runs one piece of work at a time, the newest that was asked for, and ends with its owner.

    Jobs do not wait for one another, unless they name the same resource in `uses`.
    """

    done = Signal(object)  # the work's result, or each value that it yields
    refused = Signal(object)  # a `Refusal`'s text, which as a Qt string could not be retranslated
    failed = Signal()  # any other error, which is then raised on the GUI thread
    ended = Signal()  # the newest work is over or cancelled; this comes before the other signals
    progressed = Signal(float)

    def __init__(
        self,
        owner: QObject,
        on_done: Callable[[Any], object] | None = None,
        on_refused: Callable[[str], object] | None = None,
        uses: Resource | None = None,
    ) -> None:
        """A refusal goes to the message line unless there is an `on_refused`."""
        super().__init__(owner)
        self.key: object = None  # stands for the inputs that were last asked about
        self._uses = uses
        self._handle = handle = _Handle()
        self._newest: JobRequest | None = None
        self._share = 0.0
        self._progress_timer = QTimer(self, interval=_PROGRESS_MS)
        self._progress_timer.timeout.connect(self._report_progress)
        if on_done:
            self.done.connect(on_done)
        self.refused.connect(on_refused or job_queue().refused)
        self.destroyed.connect(lambda: handle.cancel())
        # Or the process that reads a workbook would outlive the app.
        QCoreApplication.instance().aboutToQuit.connect(self.cancel)  # type: ignore[union-attr]

    @property
    def busy(self) -> bool:
        """Whether a result is still to come."""
        return self._newest is not None

    @property
    def running(self) -> bool:
        """Whether a thread is inside the work, as it may be for a while after `cancel`."""
        return job_queue().is_running(self._handle)

    def is_new(self, key: object) -> bool:
        """Whether `key` differs from the last one, which it replaces."""
        last, self.key = self.key, key
        return key != last

    def submit(self, work: Callable[[], Any], key: object = None) -> bool:
        """The work replaces any that waits. It is skipped, with False returned, if `key` is not new.

        A result that is under way still arrives, so that a stream of requests cannot starve a view.
        """
        if key is not None and not self.is_new(key):
            return False
        handle = self._handle
        self._newest = JobRequest(handle, self._uses or handle, work, self._deliver, handle.cancelled)
        job_queue().put(self._newest)
        return True

    def start(self, work: Callable[[Callable[[float], None]], Any]) -> None:
        """Earlier work is stopped. This work is given a function to call with the share that is done,
        which feeds `progressed` and raises once the job is cancelled."""
        self.stop()
        cancelled = self._handle.cancelled

        def report(share: float) -> None:
            if cancelled.is_set():
                raise _Cancelled
            self._share = share

        self._share = 0.0
        self.submit(partial(work, report))
        self._progress_timer.start()

    def stop(self) -> None:
        """Nothing more arrives from the work so far. Unlike `cancel`, this keeps the key and is silent."""
        self._handle.cancel()
        self._newest = None
        self._progress_timer.stop()

    @Slot()
    def cancel(self) -> None:
        was_busy, self.key = self.busy, None
        if was_busy:
            self.stop()
            self.ended.emit()

    @Slot()
    def _report_progress(self) -> None:
        self.progressed.emit(self._share)

    def _deliver(self, request: JobRequest, outcome: Outcome, value: Any) -> None:
        if outcome != "step" and request is self._newest:
            self._newest = None
            self._progress_timer.stop()
            self.ended.emit()
        if outcome in ("step", "result"):
            self.done.emit(value)
        elif isinstance(value, Refusal):
            self.refused.emit(str(value))
        elif outcome == "error":
            self.failed.emit()
            raise value


def jobs_of(*owners: QObject) -> list[Job]:
    """The jobs of these objects and of their descendants."""
    return [job for owner in owners for job in owner.findChildren(Job)]

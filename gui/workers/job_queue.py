"""A background thread for jobs whose newest request wins."""

import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
import shiboken6
from PySide6.QtCore import QThread, Signal, Slot

from engine.text.i18n import Refusal
from gui.workers.paint_priority import give_way

Receiver = Callable[[Any], None]
_IN_FLIGHT = 4  # results that may wait for the GUI thread before the worker does


class Worker(QThread):
    """What every thread of ours needs: room for TensorFlow's stack, a way to stop, and back-pressure."""

    _posted = Signal(object, object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setStackSize(16 * 2**20)
        self._wake = threading.Condition()
        self._stopping = False
        self._in_flight = 0
        self._posted.connect(self._arrive)

    def stop(self) -> None:
        """Ask the thread to end; `wait` joins it."""
        with self._wake:
            self._stopping = True
            self._wake.notify()

    def run(self) -> None:
        with np.errstate(all="ignore"):  # a diverging run overflows, and that is a result
            while True:
                with self._wake:
                    self._wake.wait_for(
                        lambda: self._stopping or (self._in_flight < _IN_FLIGHT and self._has_work())
                    )
                if self._stopping:
                    return
                try:
                    self._work()
                except Exception as error:
                    self._post(_raise, error)

    def _has_work(self) -> bool:
        raise NotImplementedError

    def _work(self) -> None:
        """One short piece."""
        raise NotImplementedError

    def wake(self) -> None:
        with self._wake:
            self._wake.notify()
        if not self._stopping and not self.isRunning():
            self.start()

    def _post(self, receive: Receiver, result: object) -> None:
        """Call `receive(result)` on the GUI thread."""
        with self._wake:
            self._in_flight += 1
        self._posted.emit(receive, result)

    @Slot(object, object)
    def _arrive(self, receive: Receiver, result: object) -> None:
        with self._wake:
            self._in_flight -= 1
            self._wake.notify()
        if not self._stopping:
            receive(result)


def _raise(error: Exception) -> None:
    raise error


@dataclass(eq=False)
class _Token:
    """What a receiver's jobs share until they are cancelled."""

    cancelled: bool = False


@dataclass(eq=False)
class _Job:
    receive: Receiver
    token: _Token
    refused: Callable[[str], None]
    work: Callable[[], Any]
    steps: Generator[Any, None, None] | None = None


class JobQueue(Worker):
    """Jobs are told apart by their receiver, which is a method of a QObject."""

    refused = Signal(object)  # a text, which as a Qt string could not be retranslated

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._jobs: dict[Receiver, _Job] = {}
        self._current: _Job | None = None
        # Weak, so that a receiver is forgotten with its last job: it may be a widget that is gone.
        self._tokens: WeakValueDictionary[Receiver, _Token] = WeakValueDictionary()

    def submit(
        self, receive: Receiver, work: Callable[[], Any], refused: Callable[[str], None] | None = None
    ) -> None:
        """Run `work` here and `receive` its result on the GUI thread; a generator delivers each yield.

        This replaces the receiver's earlier job. A result that was already under way still arrives, so
        that a stream of requests cannot starve the view. A `Refusal` goes to `refused`, or is shown.
        """
        with self._wake:
            token = self._tokens.setdefault(receive, _Token())
            self._jobs[receive] = _Job(receive, token, refused or self.refused.emit, work)
        self.wake()

    def cancel(self, receive: Receiver) -> None:
        """Nothing more arrives from the receiver's jobs so far."""
        with self._wake:
            self._jobs.pop(receive, None)
            if token := self._tokens.pop(receive, None):
                token.cancelled = True

    @property
    def idle(self) -> bool:
        return not self._jobs and self._current is None and not self._in_flight

    def _has_work(self) -> bool:
        return bool(self._jobs)

    def _work(self) -> None:
        give_way()
        with self._wake:
            if not self._jobs:
                return
            job = self._current = next(iter(self._jobs.values()))
            del self._jobs[job.receive]

        def deliver(call: Receiver, result: object) -> None:
            def if_wanted(result: object) -> None:
                owner = getattr(job.receive, "__self__", None)
                if shiboken6.isValid(owner) and not job.token.cancelled:
                    call(result)

            self._post(if_wanted, result)

        try:
            if job.steps is None:
                result = job.work()
                if not isinstance(result, Generator):
                    deliver(job.receive, result)
                    return
                job.steps = result
            deliver(job.receive, next(job.steps))
            with self._wake:
                if not job.token.cancelled:
                    self._jobs.setdefault(job.receive, job)  # at the back, so that jobs take turns
        except StopIteration:
            pass
        except Refusal as refusal:
            deliver(job.refused, str(refusal))
        finally:
            self._current = None

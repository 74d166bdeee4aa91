"""The job queue: the process's one pool of threads, which runs what jobs submit. Views use `Job`."""

import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np
from PySide6.QtCore import QObject, Signal, Slot

from gui.workers.paint_priority import give_way

STACK_BYTES = 16 * 2**20  # TensorFlow needs more than some platforms give a thread
MAX_IN_FLIGHT = 4  # results that may wait for the GUI thread before their maker does
_THREADS = 10  # more than there are long jobs at once, so that quick work always finds a free one

Outcome = Literal["step", "result", "end", "error"]


@dataclass(eq=False)
class JobRequest:
    """One call of a function, or one generator, for a job."""

    job: object  # stands for the job, whose newer request replaces this one
    resource: object  # requests that share one run one at a time
    work: Callable[[], Any]
    deliver: Callable[["JobRequest", Outcome, Any], None]  # called on the GUI thread
    cancelled: threading.Event
    steps: Generator[Any, None, None] | None = None
    in_flight: int = 0

    def advance(self) -> tuple[Outcome, Any]:
        """This calls the function, or takes the generator's next step."""
        try:
            if self.steps is None:
                result = self.work()
                if not isinstance(result, Generator):
                    return "result", result
                self.steps = result
            return "step", next(self.steps)
        except StopIteration:
            return "end", None
        except Exception as error:
            return "error", error


class JobQueue(QObject):
    """Requests run in the order of asking, and a generator goes to the back after each step."""

    refused = Signal(object)  # the text of a refusal that its job does not handle
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._changed = threading.Condition()
        self._waiting: dict[object, JobRequest] = {}
        self._running: dict[object, JobRequest] = {}  # by resource
        self._in_flight = 0
        self._posted.connect(self._deliver)
        # All start now: later, starting one would make the GUI thread wait while a library is linked.
        usual = threading.stack_size(STACK_BYTES)
        for _ in range(_THREADS):
            threading.Thread(target=self._serve, name="job", daemon=True).start()
        threading.stack_size(usual)

    @property
    def idle(self) -> bool:
        with self._changed:
            return not (self._waiting or self._running or self._in_flight)

    def put(self, request: JobRequest) -> None:
        with self._changed:
            self._waiting[request.job] = request
            self._changed.notify()

    def remove(self, job: object) -> None:
        with self._changed:
            self._waiting.pop(job, None)

    def is_running(self, job: object) -> bool:
        with self._changed:
            return any(each.job is job for each in self._running.values())

    def _next(self) -> JobRequest | None:
        free = (each for each in self._waiting.values() if each.resource not in self._running)
        return next((each for each in free if each.in_flight < MAX_IN_FLIGHT), None)

    def _serve(self) -> None:
        with np.errstate(all="ignore"):  # a diverging run overflows, and that is a result
            while True:
                self._run_next()

    def _run_next(self) -> None:
        with self._changed:
            request = self._changed.wait_for(self._next)
            assert request
            self._running[request.resource] = self._waiting.pop(request.job)
            if self._next():
                self._changed.notify()
        give_way()
        outcome, value = request.advance()
        with self._changed:
            request.in_flight += 1
            self._in_flight += 1
        self._posted.emit((request, outcome, value))  # before the job's next request can run
        with self._changed:
            del self._running[request.resource]
            if outcome == "step" and not request.cancelled.is_set():
                self._waiting.setdefault(request.job, request)

    @Slot(object)
    def _deliver(self, message: tuple[JobRequest, Outcome, Any]) -> None:
        request = message[0]
        with self._changed:
            request.in_flight -= 1
            self._in_flight -= 1
            if self._next():
                self._changed.notify()
        if not request.cancelled.is_set():
            request.deliver(*message)


@cache
def job_queue() -> JobQueue:
    """The queue is made on first use, which must be on the GUI thread."""
    return JobQueue()

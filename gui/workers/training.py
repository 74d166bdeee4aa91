"""The QThread that runs the TensorFlow engine."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QThread, Signal, Slot

from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import History
from engine.run.plan import Plan
from engine.text.i18n import Refusal
from gui.workers.job_queue import MAX_IN_FLIGHT, STACK_BYTES

if TYPE_CHECKING:
    from engine.analysis.solvers.optimum import Optimum
    from engine.training.trainer import Trainer

# A run may go on this long after a newer request. Otherwise a drag that asks faster than runs finish
# would never see one.
_GRACE_SECONDS = 0.05
_QUICK_SECONDS = 0.004  # an optimum that takes no longer is not worth another thread


@dataclass(frozen=True, eq=False)
class TrainingRequest:
    experiment: Experiment
    first_shown: int  # the epoch from which this run may replace the last on screen
    generation: int  # runs of different generations cannot stand in for each other


@dataclass(frozen=True, eq=False)
class EpochBlock:
    request: TrainingRequest
    problem: Problem
    plan: Plan
    block: History  # the new epochs, consecutive
    history: History  # all so far


class TrainingThread(QThread):
    """The thread computes the newest request as far as it is asked to, and no further."""

    prepared = Signal(object)  # (request, its Problem or the Refusal); needs no TensorFlow
    epochs = Signal(object)  # an EpochBlock
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("training")
        self.setStackSize(STACK_BYTES)
        self.solution: tuple[Problem, Optimum] | None = None  # the last that `solve` found quickly
        self._wake = threading.Condition()
        self._stopping = False
        self._in_flight = 0
        self._outbox: list[tuple[Callable[[Any], None], object]] = []  # calls for the GUI thread to make
        self._posted.connect(self._deliver)
        self._waiting: TrainingRequest | None = None
        self._until = 0
        self._reused: Frame | None = None
        self._loaded = False
        self._job: tuple[TrainingRequest, Problem] | None = None
        self._trainer: Trainer | None = None
        self._done = -1  # the last epoch computed
        self._began = 0.0

    def request(self, request: TrainingRequest, until: int) -> None:
        with self._wake:
            self._waiting, self._until = request, until
        self.wake()

    def reuse(self, run: Frame) -> None:
        """A request for this run's experiment will be answered with it, as far as it has come."""
        self._reused = run

    def extend(self, until: int) -> None:
        self._until = until
        self.wake()

    def tensorflow_loaded(self) -> None:
        self._loaded = True
        self.wake()

    def wake(self) -> None:
        with self._wake:
            self._wake.notify()
        if not self._stopping and not self.isRunning():
            self.start()

    def stop(self) -> None:
        """The thread is asked to end; `wait` joins it."""
        self._stopping = True
        self.wake()

    def solve(self, problem: Problem) -> "tuple[Problem, Optimum]":
        """Any thread may call this. If it is quick, the next optimum of a drag comes with its problem."""
        from engine.analysis.solvers.optimum import optimum

        began = time.monotonic()
        solution = problem, optimum(problem)
        self.solution = solution if time.monotonic() - began < _QUICK_SECONDS else None
        return solution

    def run(self) -> None:
        with np.errstate(all="ignore"):  # a diverging run overflows, and that is a result
            while True:
                with self._wake:
                    self._wake.wait_for(lambda: self._stopping or self._has_work())
                if self._stopping:
                    return
                try:
                    self._work()
                except Exception as error:
                    self._outbox.append((_raise, error))
                self._post()

    def _post(self) -> None:
        calls, self._outbox = self._outbox, []
        if calls:
            with self._wake:
                self._in_flight += 1
            self._posted.emit(calls)

    @Slot(object)
    def _deliver(self, calls: list[tuple[Callable[[Any], None], object]]) -> None:
        with self._wake:
            self._in_flight -= 1
            self._wake.notify()
        if not self._stopping:
            for call, value in calls:
                call(value)

    def _has_work(self) -> bool:
        return self._in_flight < MAX_IN_FLIGHT and (self._waiting is not None or self._behind())

    def _behind(self) -> bool:
        return self._loaded and self._job is not None and self._done < self._until

    def _work(self) -> None:
        if self._waiting and not (self._behind() and time.monotonic() - self._began < _GRACE_SECONDS):
            self._prepare()
        elif self._job:
            self._advance(*self._job)

    def _prepare(self) -> None:
        with self._wake:
            request, self._waiting = self._waiting, None
        assert request
        self._job, self._trainer, self._done, self._began = None, None, -1, time.monotonic()
        if (run := self._reused) and run.problem.experiment is request.experiment:
            epochs = EpochBlock(request, run.problem, run.plan, run.history, run.history)
            self._outbox += (self.prepared.emit, (request, run.problem)), (self.epochs.emit, epochs)
            return
        try:
            problem = Problem(request.experiment)
        except Refusal as refusal:
            self._outbox.append((self.prepared.emit, (request, Refusal(str(refusal)))))
            return
        self._job = request, problem
        self._outbox.append((self.prepared.emit, self._job))
        if self._loaded and self.solution and _only_moved(self.solution[0].experiment, request.experiment):
            self.solve(problem)
        self._post()  # views can work from the problem while TensorFlow runs or compiles
        if self._behind():
            self._advance(request, problem)

    def _advance(self, request: TrainingRequest, problem: Problem) -> None:
        from engine.training.trainer import Trainer

        self._job = None  # until it is known to go on: an error must not repeat for ever
        try:
            trainer = self._trainer = self._trainer or Trainer(problem)
            block = trainer.advance(max(self._until, self._done + 1))
        except Refusal as refusal:
            self._outbox.append((self.prepared.emit, (request, Refusal(str(refusal)))))
            return
        self._done = trainer.history.last
        if trainer.history.status == "running":
            self._job = request, problem
        epochs = EpochBlock(request, problem, trainer.plan, block, trainer.history)
        self._outbox.append((self.epochs.emit, epochs))


def _only_moved(old: Experiment, new: Experiment) -> bool:
    return (old.settings, old.roles, len(old.data)) == (new.settings, new.roles, len(new.data))


def _raise(error: Exception) -> None:
    raise error

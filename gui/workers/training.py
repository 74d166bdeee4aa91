"""The QThread that runs the TensorFlow engine."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.run.history import History
from engine.run.plan import Plan
from engine.text.i18n import Refusal
from gui.workers.job_queue import Worker

if TYPE_CHECKING:
    from engine.training.trainer import Trainer

# A run may go on this long after a newer request. Otherwise a drag that asks faster than runs finish
# would never see one.
_GRACE_SECONDS = 0.05


@dataclass(frozen=True, eq=False)
class TrainingRequest:
    experiment: Experiment
    reach: int  # the epoch from which this run may replace the last on screen
    generation: int  # runs of different eras cannot stand in for each other


@dataclass(frozen=True, eq=False)
class EpochBlock:
    request: TrainingRequest
    problem: Problem
    plan: Plan
    block: History  # the new epochs, consecutive
    history: History  # all so far


class TrainingThread(Worker):
    """Computes the newest request as far as it is asked to, and no further."""

    prepared = Signal(object)  # (request, its Problem or the Refusal); needs no TensorFlow
    epochs = Signal(object)  # Epochs

    def __init__(self) -> None:
        super().__init__("training")
        self._waiting: TrainingRequest | None = None
        self._until = 0
        self._loaded = False
        self._job: tuple[TrainingRequest, Problem] | None = None
        self._trainer: Trainer | None = None
        self._done = -1  # the last epoch computed
        self._began = 0.0

    def request(self, request: TrainingRequest, until: int) -> None:
        with self._wake:
            self._waiting, self._until = request, until
        self.wake()

    def extend(self, until: int) -> None:
        self._until = until
        self.wake()

    def tensorflow_loaded(self) -> None:
        self._loaded = True
        self.wake()

    def _has_work(self) -> bool:
        return self._waiting is not None or self._behind()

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
        try:
            self._job = request, Problem(request.experiment)
        except Refusal as refusal:
            self._post(self.prepared.emit, (request, Refusal(str(refusal))))
        else:
            self._post(self.prepared.emit, self._job)
            if self._behind():
                self._advance(*self._job)

    def _advance(self, request: TrainingRequest, problem: Problem) -> None:
        from engine.training.trainer import Trainer

        self._job = None  # until it is known to go on: an error must not repeat for ever
        try:
            trainer = self._trainer = self._trainer or Trainer(problem)
            block = trainer.advance(max(self._until, self._done + 1))
        except Refusal as refusal:
            self._post(self.prepared.emit, (request, Refusal(str(refusal))))
            return
        self._done = trainer.history.last
        if trainer.history.status == "running":
            self._job = request, problem
        self._post(self.epochs.emit, EpochBlock(request, problem, trainer.plan, block, trainer.history))

"""Runs a problem block by block, and keeps its history."""

import time
from collections.abc import Iterator

import numpy as np

from engine.frame import Frame
from engine.history import Figure, History, Recorder
from engine.plan import plan
from engine.problem import Problem
from engine.training.descent import Descent

BLOCK_SECONDS = 0.012


class Trainer:
    """One run. Each belongs to one thread at a time; any number may run at once."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.plan = plan(problem)
        self.history = self._nothing = History(
            np.empty(0, np.int64), np.empty((0, *problem.shape)), np.empty((0, len(Figure))), "running"
        )
        self._recorder = Recorder(problem.shape)
        self._descent = Descent(problem, self.plan)
        self._next = self._descent.start
        self._seconds = self._descent.seconds

    def advance(self, until: int) -> History:
        """The next few milliseconds' worth of epochs, up to `until`. Empty if there are none."""
        wanted = min(until, self.plan.limit) + 1 - self._next.epoch
        if wanted <= 0 or self.history.status != "running":
            nothing = self._nothing
            return History(nothing.epochs, nothing.weights, nothing.figures, self.history.status)
        began = time.perf_counter()
        count = min(wanted, max(1, int(BLOCK_SECONDS / self._seconds)))
        block, self._next = self._descent.run(self._next, count)
        self._seconds = min(2 * self._seconds, (time.perf_counter() - began) / max(len(block), 1))
        self.history = self._recorder.add(block)
        return block


def train(problem: Problem, until: int | None = None) -> Frame:
    """The run at its end, or at epoch `until` if that comes first."""
    trainer = Trainer(problem)
    while len(trainer.advance(trainer.plan.limit if until is None else until)):
        pass
    return Frame(problem, trainer.plan, trainer.history, len(trainer.history) - 1)


def warm_ups(problem: Problem) -> Iterator[None]:
    """Compiles what editing this problem will need next, one program for each step."""
    Trainer(problem).advance(0)
    yield

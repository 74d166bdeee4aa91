"""Runs a problem block by block, and keeps its history."""

import time
from dataclasses import replace

import numpy as np

from engine.model.checkpoints import checkpoint
from engine.model.limits import HISTORY_BYTES
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import History, Metric, Recorder, joined
from engine.training.descent import Descent
from engine.training.planner import plan

BLOCK_SECONDS = 0.012


def _guess_seconds(descent: Descent) -> float:
    """An epoch's time on a usual machine, until one has been measured."""
    layout = descent.layout
    size = layout.width * layout.outputs
    row = 0.25 * size * (size if layout.second_order else 1) + 4 * layout.outputs
    nanoseconds = 100 + descent.scored_rows * row + size**3 * layout.second_order
    if layout.batch_room:
        nanoseconds += descent.rows * (row + 10) + descent.batches * (row * layout.batch_tile + 40)
    return 1e-9 * (nanoseconds if layout.compiled else 10 * nanoseconds + 3e5 * descent.batches)


class Trainer:
    """One run. Each belongs to one thread at a time; any number may run at once."""

    def __init__(self, problem: Problem, budget: int = HISTORY_BYTES) -> None:
        """The history is thinned to stay within `budget` bytes."""
        self.problem = problem
        self.plan = plan(problem)
        self.history = self._nothing = History(
            np.empty(0, np.int64), np.empty((0, *problem.shape)), np.empty((0, len(Metric))), "running"
        )
        self._recorder = Recorder(problem.shape, budget)
        self._descent = Descent(problem, self.plan)
        self._next = self._descent.start
        self._seconds = _guess_seconds(self._descent)

    def advance(self, until: int) -> History:
        """The next few milliseconds' worth of epochs, up to `until`. Empty if there are none."""
        wanted = min(until, self.plan.limit) + 1 - self._next.epoch
        if wanted <= 0 or self.history.status != "running":
            return replace(self._nothing, status=self.history.status)
        blocks: list[History] = []
        left = BLOCK_SECONDS
        while (
            wanted > 0 and self.history.status == "running" and (not blocks or left > self._seconds + 0.002)
        ):
            began = time.perf_counter()
            count = min(wanted, max(1, int(left / self._seconds)))
            block, self._next = self._descent.run(self._next, count)
            spent = time.perf_counter() - began
            # One slow call, as when compiling, is not taken at its word.
            self._seconds = min(2 * self._seconds, spent / max(len(block), 1))
            self.history = self._recorder.add(block)
            blocks.append(block)
            wanted, left = wanted - len(block), left - spent
        return joined(blocks)


def train(problem: Problem, until: int | None = None) -> Frame:
    """The run at its end, or at epoch `until` if that comes first."""
    trainer = Trainer(problem)
    while len(trainer.advance(trainer.plan.limit if until is None else until)):
        checkpoint()
    return Frame(problem, trainer.plan, trainer.history, len(trainer.history) - 1)

"""A run other than the playhead's, trained a slice at a time by a job."""

import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from engine.model.experiment import Experiment
from engine.model.limits import HISTORY_BYTES, MAX_CELLS
from engine.model.problem import Problem
from engine.run.comparison import MAX_PINS
from engine.run.frame import Frame
from engine.text.i18n import Refusal, tr

if TYPE_CHECKING:
    from engine.training.trainer import Trainer

_SLICE_SECONDS = 0.04


class BackgroundRun:
    """Only its job changes it, and only by replacing `latest` or `refusal`, so the GUI may read those."""

    def __init__(self, experiment: Experiment, known: Frame | None = None) -> None:
        """`known` saves work if it is a frame of this experiment. So does setting `problem` at once."""
        self.experiment = experiment
        self.latest: Frame | None = None
        self.refusal = ""
        self.problem: Problem | None = None
        self._trainer: Trainer | None = None
        if known and known.problem.experiment is experiment:
            self.problem = known.problem
            self.latest = known.at(known.history.last)

    def behind(self, epoch: int) -> bool:
        latest = self.latest
        return not self.refusal and (latest is None or (not latest.ended and latest.epoch < epoch))

    def advance(self, epoch: int, room: int) -> None:
        """This trains one block. `room` is how many cells a problem of its own may take."""
        from engine.training.trainer import Trainer

        try:
            problem = self.problem or Problem(self.experiment)
            if self.problem is None and cells(problem) > room:
                raise Refusal(tr("There is no room for another run of this size. Remove a pin."))
            self.problem = problem
            trainer = self._trainer = self._trainer or Trainer(problem, HISTORY_BYTES // MAX_PINS)
            trainer.advance(epoch)
        except Refusal as refusal:
            self.refusal, self._trainer = str(refusal), None
            return
        history = trainer.history
        if history.status != "running":
            self._trainer = None
        if self.latest is None or history.last >= self.latest.epoch:
            self.latest = Frame(problem, trainer.plan, history, len(history) - 1)


def cells(problem: Problem) -> int:
    return len(problem.splits) * len(problem.terms) * problem.outputs


def train_all(runs: Sequence[BackgroundRun], epoch: int) -> Iterator[None]:
    """This generator takes every run to `epoch`, the one furthest behind first."""
    from engine.training.runtime import load

    load()
    began = time.monotonic()
    while behind := [run for run in runs if run.behind(epoch)]:
        room = MAX_CELLS - sum(cells(run.problem) for run in runs if run.problem)
        min(behind, key=lambda run: run.latest.epoch if run.latest else -1).advance(epoch, room)
        if time.monotonic() - began > _SLICE_SECONDS:
            yield
            began = time.monotonic()
    yield

"""A short run at each of many learning rates, reported in slices."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine.model.dataset import Floats
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.run.plan import Plan
from engine.text.numbers import rounded
from engine.training.planner import plan
from engine.training.races import epoch_work, swept_rates

_USUAL_EPOCHS = 100  # for a run that has no length of its own
_SLICE_WORK = 1e8  # multiplications, or their like, between two reports
_RATE_WORK = 2e8  # and at most for one rate, which cannot be interrupted


@dataclass(frozen=True, eq=False)
class Swept:
    experiment: Experiment  # with the rate left automatic
    automatic: Plan
    wanted: int  # epochs
    epochs: int  # fewer, where so many would take too long
    start_loss: float
    rates: Floats
    losses: Floats  # of the first rates, until all are done; infinite where the run diverged

    @property
    def done(self) -> bool:
        return len(self.losses) == len(self.rates)


def sweeps(present: Problem, length: int, last: Swept | None) -> Iterator[Swept]:
    """A `length` of 0 is the run's own. Goes on from `last` if only the present rate has moved."""
    from engine.training.runtime import load

    load()
    from engine.training.sweep import sweep

    planned = plan(present)
    experiment, rate = present.experiment.with_settings(learning_rate=None, **planned.choices), planned.rate
    wanted = length or present.settings.epochs or _USUAL_EPOCHS
    if last and (last.experiment, last.wanted) != (experiment, wanted):
        last = None
    if last and not np.array_equal(last.rates, swept_rates(last.automatic, rate)):
        last = None
    if last and last.done:
        yield last
        return
    problem = Problem(experiment)
    automatic = plan(problem)
    work = epoch_work(problem, automatic)
    epochs = min(wanted, max(10, int(rounded(_RATE_WORK / work, 1))))
    rates, start = swept_rates(automatic, rate), problem.objective(problem.start)
    swept = last or Swept(experiment, automatic, wanted, epochs, start, rates, np.empty(0))
    count = max(1, int(_SLICE_WORK / (work * max(epochs, 10))))
    while not swept.done:
        more = sweep(problem, rates[len(swept.losses) :][:count], epochs)
        swept = replace(swept, losses=np.append(swept.losses, more))
        yield swept

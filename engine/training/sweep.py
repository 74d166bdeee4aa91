"""The same run at many learning rates."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.history import Metric
from engine.training.descent import Descent
from engine.training.planner import plan


def sweep(problem: Problem, rates: Iterable[float], epochs: int) -> Floats:
    """The objective after `epochs` at each rate; infinite where the run diverges."""
    descent = Descent(problem, replace(plan(problem), limit=epochs, tolerance=None))
    objectives = []
    for rate in rates:
        descent.plan = replace(descent.plan, rate=float(rate))
        block, at = descent.run(descent.start, epochs + 1)
        while block.status == "running":
            block, at = descent.run(at, epochs + 1 - at.epoch)
        objectives.append(np.inf if block.status == "diverged" else block.metrics[-1, Metric.LOSS])
    return np.array(objectives)

"""The same run at many learning rates."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.stack import Stack
from engine.training.descent import blown_up
from engine.training.ensemble import Ensemble
from engine.training.planner import plan


@np.errstate(over="ignore", invalid="ignore")
def sweep(problem: Problem, rates: Iterable[float], epochs: int) -> Floats:
    """The objective after `epochs` at each rate; infinite where the run diverges."""
    planned, stack, objective = plan(problem), Stack.of([problem.sample()]), problem.objective
    plans = [replace(planned, rate=float(rate), limit=epochs) for rate in rates]
    weights = Ensemble(problem, stack, problem.start[None], plans).weights(epochs)
    values = (stack.mean_losses(objective, weights) + objective.penalty.value(np, weights))[:, 0]
    diverged = [blown_up(problem, *each) for each in zip(plans, values, strict=True)]
    return np.where(diverged | np.isnan(values), np.inf, values)

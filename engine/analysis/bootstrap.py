"""The fits that other samples like this one might have given."""

from collections.abc import Iterator

import numpy as np

from engine.analysis.solvers.design import design
from engine.analysis.solvers.optimum import solve
from engine.model.dataset import Floats
from engine.model.problem import Problem

_STREAM = 7  # apart from the seed's other uses


def bootstrap(problem: Problem, count: int = 100) -> Iterator[Floats | None]:
    """The optimum of each resample of the training rows, in the problem's basis; None where it has none."""
    rows = design(problem)
    random = np.random.default_rng([problem.settings.seed, _STREAM])
    for _ in range(count):
        yield solve(problem, rows.taking(np.sort(random.integers(len(rows), size=len(rows))))).weights

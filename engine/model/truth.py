"""The true function behind a data set, from which fresh samples are drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.random import Generator as Random

from engine.model.dataset import Floats
from engine.model.problem import Problem

Features = Mapping[str, Floats]  # raw columns by name


@dataclass(frozen=True, eq=False)
class Truth:
    # The expected targets, (rows, outputs) as in a `Sample`: the response, or probabilities of classes.
    mean: Callable[[Features], Floats]
    noise: float = 0.0  # the standard deviation of a linear model's errors, at a mean row weight
    # So many fresh rows in a random order, with their targets. Without it, the features are resampled.
    rows: Callable[[Random, int], tuple[Features, Floats]] | None = None

    @classmethod
    def of_fit(cls, problem: Problem, weights: Floats, noise: float | None = None) -> Self:
        """The truth that a fit claims. By default, the noise is its residual standard error."""
        if noise is None:
            train = problem.sample()
            squares = train.row_weights.mean((train.matrix @ weights - train.targets) ** 2)
            noise = np.sqrt(squares * len(train) / max(len(train) - len(problem.terms), 1))
        return cls(lambda features: problem.inverse_link(problem.scores(features, weights)), noise)

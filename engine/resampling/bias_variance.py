"""The expected squared error on a new point, split into bias², variance and noise.

For classes the error is that of the predicted probabilities, which is the Brier score.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.analysis.solvers.optima import Optima
from engine.model.algebra import triangular
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.stack import Stack
from engine.model.truth import Truth
from engine.resampling.axes import AXES, series_of
from engine.resampling.draws import training_features, true_means
from engine.resampling.fitting import Name, paced
from engine.resampling.samples import Samples
from engine.text.i18n import Refusal, tr
from engine.training.planner import plan

_TEST_POINTS = 2000
_STREAM = 8  # apart from the seed's other uses


class Decomposition(NamedTuple):
    squared_bias: float
    variance: float
    noise: float


@dataclass(frozen=True, eq=False)
class BiasVarianceCurves:
    """The parts against a setting. They are NaN until a value is done, or if no sample has a fit."""

    values: Floats
    parts: Floats  # (values, 3), in the order of a `Decomposition`
    progress: float


class Reference:
    """The truth at the points where fits are judged: fresh ones for fresh rows, or else the training rows."""

    def __init__(self, samples: Samples, problem: Problem | None = None) -> None:
        """`problem` is the samples' own, or the same at another degree."""
        self.problem = problem = problem or samples.problem
        if (truth := samples.truth) is None:
            raise Refusal(tr("Fresh samples need a true function."))
        self._truth: Truth = truth
        random = np.random.default_rng([samples.seed, _STREAM])
        if samples.kind == "rows" and truth.rows:
            features, shares = truth.rows(random, _TEST_POINTS)[0], np.ones(_TEST_POINTS)
        else:
            train = problem.sample()
            some = np.sort(random.permutation(len(train))[:_TEST_POINTS])
            features = {name: values[some] for name, values in training_features(problem).items()}
            shares = train.row_weights.relative[some]
        self._shares, self._means = shares / shares.sum(), true_means(problem, truth, features)[: len(shares)]
        self._matrix = np.broadcast_to(problem.basis.matrix(features), (len(shares), len(problem.terms)))

    def true_weights(self) -> Floats:
        """The unpenalized fit to the truth itself: the true weights, if the model can hold the truth."""
        stack = Stack(self._matrix.T[None], self._means.T[None], self._shares[None])
        *_, (_, weights) = Optima(self.problem, stack).along(np.zeros(1), np.zeros(1))
        return weights[0, 0]

    @np.errstate(over="ignore", invalid="ignore")
    def decomposition(self, weights: Floats) -> Decomposition:
        """The parts for these fits, (samples, terms, outputs), of which those that are NaN are left out."""
        weights, shares, means = weights[np.isfinite(weights).all(axis=(1, 2))], self._shares, self._means
        noise = (
            float((shares @ (means * (1 - means))).sum()) if self.problem.classes else self._truth.noise**2
        )
        if not len(weights):
            return Decomposition(np.nan, np.nan, noise)
        if self.problem.classes:
            predictions = self.problem.inverse_link((weights.mT @ self._matrix.T).mT)
            mean, variance = predictions.mean(axis=0), (shares @ predictions.var(axis=0)).sum()
        else:  # a few rows have the same sums of squares
            root = triangular(self._matrix * np.sqrt(shares)[:, None])
            mean, variance = self._matrix @ weights.mean(axis=0), (weights[..., 0] @ root.T).var(axis=0).sum()
        return Decomposition(float((shares @ (mean - means) ** 2).sum()), float(variance), noise)


def curves(
    samples: Samples, name: Name, values: Sequence[float] | None = None, epoch: int | None = None
) -> Iterator[BiasVarianceCurves]:
    """The parts against a setting other than the size, as they fill in. The last has a `progress` of 1.

    Without `epoch`, fits are exact where they can be. In a sweep of epochs, it ends the default values.
    """
    problem = samples.problem
    if epoch is None and not (AXES[name].exact and problem.loss.convex):
        epoch = plan(problem).limit
    every = series_of(problem, name, values, epoch or 0)
    swept = np.concatenate([each.values for each in every])
    parts = np.full((len(swept), 3), np.nan)

    def fill() -> Iterator[float]:
        for count, series in enumerate(every):
            reference, first = Reference(samples, series.problem), series.places[0]
            weights = np.empty((len(series.values), samples.count, *series.problem.shape))
            for places, _, piece, progress in samples.pieces(series, epoch):
                for place, fits in zip(piece.places, piece.weights, strict=True):
                    weights[place - first, places] = fits
                    if places.stop == samples.count:
                        parts[place] = reference.decomposition(weights[place - first])
                yield (count + progress) / len(every)

    for progress in paced(fill()):
        yield BiasVarianceCurves(swept, parts.copy(), min(progress, 0.99))
    yield BiasVarianceCurves(swept, parts, 1.0)

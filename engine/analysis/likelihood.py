"""The noise for which minimizing a regression's loss is maximizing the likelihood."""

from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats
from engine.model.problem import Problem

_LOG_STEPS = np.linspace(-28, 14, 421)  # residuals are integrated over, from tiny to huge, by their logs


@dataclass(frozen=True, eq=False)
class Noise:
    """A residual's density is exp(−loss / temperature), normalized: Gaussian for MSE, Laplace for MAE."""

    problem: Problem
    deviation: float  # the residuals' root mean square
    temperature: float
    log_likelihood: float = np.nan  # of the training rows

    def density(self, residuals: Floats) -> Floats:
        """The density is that of a row with the mean weight."""
        return np.asarray(np.exp(-self._loss(residuals) / self.temperature - self.log_normalizer(1.0)))

    def log_normalizer(self, row_weight: float) -> float:
        sizes = self.deviation * np.exp(_LOG_STEPS)
        heights = sum(np.exp(-row_weight * self._loss(side * sizes) / self.temperature) for side in (1, -1))
        return float(np.log(np.trapezoid(heights * sizes, _LOG_STEPS)))

    def _loss(self, residuals: Floats) -> Floats:
        targets = residuals[:, None]
        return self.problem.objective.row_losses(np.zeros_like(targets), targets)[0][:, 0]


@np.errstate(all="ignore")
def fitted_noise(problem: Problem, weights: Floats) -> Noise | None:
    """The noise is as wide as these weights' residuals. There is none for a perfect or a diverged fit."""
    train = problem.sample()
    scores, row_weights = train.matrix @ weights, train.row_weights
    losses, gradients = problem.objective.row_losses(scores, train.targets)
    errors = scores - train.targets
    # By parts, E[error × gradient] is the temperature. For MSE and MAE this is its likeliest value.
    deviation, temperature = np.sqrt(row_weights.mean(errors**2)), row_weights.mean(errors * gradients)
    if not 0 < deviation < 1e100:
        return None
    noise, logs = Noise(problem, deviation, temperature), np.log(row_weights.relative)
    knots = np.unique(np.linspace(logs.min(), logs.max(), 17))
    normalizers = np.interp(logs, knots, [noise.log_normalizer(np.exp(each)) for each in knots])
    total = -len(train) * row_weights.mean(losses) / temperature - normalizers.sum()
    return Noise(problem, deviation, temperature, float(total))

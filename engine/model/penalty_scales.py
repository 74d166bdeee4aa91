"""The ways that courses state a penalty's strength. `Settings.l1` and `l2` are always on the mean loss."""

import math
from typing import Literal, NamedTuple

from engine.model.problem import Problem
from engine.text.i18n import phrase

PenaltyScale = Literal["mean", "sum", "C"]
PENALTY_SCALES: dict[PenaltyScale, str] = {
    "mean": phrase("λ on the mean loss"),
    "sum": phrase("λ on the summed loss (Ng, ISLR)"),
    "C": phrase("C, as in scikit-learn"),
}


class Strength(NamedTuple):
    """The stored setting is `factor` × λ / `rows`, where λ is 1 / C on that scale."""

    scale: PenaltyScale
    factor: float
    rows: float

    def shown(self, stored: float) -> float:
        value = stored * self.rows / self.factor
        return _reciprocal(value) if self.scale == "C" else value

    def stored(self, shown: float) -> float:
        return self.factor * (_reciprocal(shown) if self.scale == "C" else shown) / self.rows


def strength(problem: Problem, name: str, scale: PenaltyScale) -> Strength:
    """This converts the setting "l1" or "l2" to and from a scale. These are minimized:

    | Scale | L2                                | L1           |
    | mean  | mean ℓ + λ/2 Σw²                  | … + λ Σ|w|   |
    | sum   | Σℓ + λ/2 Σw², or RSS + λ Σw²      | … + λ Σ|w|   |
    | C     | C Σℓ + ½ Σw², or C RSS + ½ Σw²    | … + Σ|w|     |

    Least squares sums the squared residuals (RSS), whether or not its loss halves them.
    """
    if scale == "mean":
        return Strength(scale, 1, 1)
    loss = problem.loss
    factor = loss.max_curvature / 2 if loss.quadratic else 1
    if loss.quadratic and (name, scale) == ("l2", "sum"):
        factor *= 2
    return Strength(scale, factor, problem.sample().row_weights.total)


def _reciprocal(value: float) -> float:
    return 1 / value if value else math.inf

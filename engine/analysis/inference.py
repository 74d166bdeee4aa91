"""How sure the optimum is: standard errors, intervals, p-values and bands, only where they are valid."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from engine.analysis.memo import per_problem
from engine.analysis.solvers.optimum import optimum
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING
from engine.text.i18n import tr

LEVEL = 0.95


@dataclass(frozen=True)
class Coefficient:
    """In the data's units. With three classes or more, `of_class`'s weight less the first class's."""

    term: str
    of_class: str | None
    estimate: float
    standard_error: float
    low: float
    high: float
    p_value: float
    odds_ratio: float | None  # for a logistic model; infinite if it overflows


@dataclass(frozen=True, eq=False)
class Bands:
    """Values, or the second class's probability. Each band is (2, rows): its low and its high edge."""

    fit: Floats
    confidence: Floats
    prediction: Floats | None  # for a linear model


@dataclass(frozen=True, eq=False)
class _Spread:
    root: Floats  # (outputs, terms, sources): the standardized weights' covariance is root · rootᵀ
    freedom: int | None = None  # of Student's t; None for the normal distribution
    noise: float = 0.0  # the residuals' standard deviation

    def multiple(self, level: float) -> float:
        """How many standard errors an interval reaches to each side."""
        if self.freedom is None:
            return NormalDist().inv_cdf((1 + level) / 2)
        from scipy.special import stdtrit

        return float(stdtrit(self.freedom, (1 + level) / 2))

    def p_value(self, statistic: float) -> float:
        if self.freedom is None:
            return math.erfc(abs(statistic) / math.sqrt(2))
        from scipy.special import stdtr

        return float(2 * stdtr(self.freedom, -abs(statistic)))


def why_no_inference(problem: Problem) -> str:
    """A sentence exactly when the other functions here give None."""
    best, settings = optimum(problem), problem.settings
    if best.loss is None or best.weights is None:
        return best.reason
    if settings.l1 or settings.l2:
        return tr("A penalty biases the weights, so standard errors and p-values would not be valid.")
    if problem.loss.name == "cross-entropy":
        return ""
    if not problem.loss.quadratic:
        return tr("Standard errors and p-values are worked out for squared error only.")
    targets = problem.sample().targets
    if len(targets) == len(problem.terms) or best.loss <= (ROUNDING * np.abs(targets[:4096]).max()) ** 2:
        return tr("The fit passes through every point, which leaves no scatter to estimate errors from.")
    return ""


def standard_errors(problem: Problem) -> Floats | None:
    """Of the optimum's `data_weights`."""
    spread = _spread(problem)
    return _lengths(problem.standard.to_data @ spread.root).T if spread else None


def coefficients(problem: Problem, level: float = LEVEL) -> list[Coefficient] | None:
    spread, weights = _spread(problem), optimum(problem).data_weights
    if spread is None or weights is None:
        return None
    root, estimates = problem.standard.to_data @ spread.root, weights.T
    classes: tuple[str | None, ...] = (None,)
    if problem.outputs > 1:
        root, estimates, classes = root[1:] - root[0], estimates[1:] - estimates[0], problem.class_names[1:]
    multiple = spread.multiple(level)

    def row(term: str, of_class: str | None, estimate: float, error: float) -> Coefficient:
        with np.errstate(over="ignore"):
            odds = float(np.exp(estimate)) if problem.family.classifies else None
        low, high = estimate - multiple * error, estimate + multiple * error
        return Coefficient(term, of_class, estimate, error, low, high, spread.p_value(estimate / error), odds)

    return [
        row(term, of_class, estimate, error)
        for of_class, own, errors in zip(classes, estimates.tolist(), _lengths(root).tolist(), strict=True)
        for term, estimate, error in zip(problem.terms.names, own, errors, strict=True)
    ]


def covariance(problem: Problem) -> Floats | None:
    """Of the optimum's `weights.ravel()`, in the trained basis."""
    if not (spread := _spread(problem)):
        return None
    root = problem.standard.conversion(problem.basis) @ spread.root
    root = root.transpose(1, 0, 2).reshape(-1, root.shape[2])
    return root @ root.T


def ellipse_radius(problem: Problem, level: float = LEVEL) -> float | None:
    """Two weights, or two mixes of them, with covariance C lie jointly where dᵀ C⁻¹ d ≤ radius²."""
    if not (spread := _spread(problem)):
        return None
    squared = -2 * math.log1p(-level)  # χ² and F have closed forms in two dimensions
    return math.sqrt(spread.freedom * math.expm1(squared / spread.freedom) if spread.freedom else squared)


def bands(problem: Problem, features: Mapping[str, ArrayLike], level: float = LEVEL) -> Bands | None:
    """About the optimum, at feature values in their columns' units. None for three classes or more too."""
    spread, weights = _spread(problem), optimum(problem).standard_weights
    if spread is None or weights is None or problem.outputs > 1:
        return None
    matrix = problem.standard.matrix(features)
    scores, errors = matrix @ weights[:, 0], _lengths(matrix @ spread.root[0])
    reach = spread.multiple(level) * np.array([[-1.0], [1.0]])
    prediction = scores + reach * np.hypot(errors, spread.noise) if problem.family.has_dispersion else None
    return Bands(problem.inverse_link(scores), problem.inverse_link(scores + reach * errors), prediction)


@per_problem
def _spread(problem: Problem) -> _Spread | None:
    best, outputs = optimum(problem), problem.outputs
    if (
        (rows := best.design) is None
        or best.hessian is None
        or best.loss is None
        or why_no_inference(problem)
    ):
        return None
    # Softmax's weights sum to zero over the classes, so they vary only along contrasts.
    axes = np.eye(len(rows.reduce))
    if outputs > 1:
        axes = np.kron(np.linalg.eigh(np.eye(outputs) - 1 / outputs)[1][:, 1:], axes)
    values, turns = np.linalg.eigh(len(rows) * axes.T @ best.hessian @ axes)
    root = rows.lift @ (axes @ turns / np.sqrt(np.abs(values))).reshape(outputs, len(rows.reduce), -1)
    if not problem.family.has_dispersion:  # a row's weight is then a count
        return _Spread(root * math.sqrt(len(rows) / rows.row_weights.total))
    freedom = len(rows) - len(problem.terms)
    noise = math.sqrt(2 * best.loss / problem.loss.max_curvature * len(rows) / freedom)
    return _Spread(root * noise * math.sqrt(problem.loss.max_curvature), freedom, noise)


def _lengths(vectors: Floats) -> Floats:
    """Safe from overflow, which squares in extreme units are not."""
    return np.hypot.reduce(np.abs(vectors), axis=-1)

"""How sure the optimum is: standard errors, intervals, p-values and bands, only where they are valid."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from engine.analysis.memo import per_problem
from engine.analysis.solvers.optimum import optimum
from engine.model.algebra import contrasts, lengths, triangular
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING
from engine.text.i18n import tr

LEVEL = 0.95  # of confidence


@dataclass(frozen=True)
class Coefficient:
    """A weight in the data's units. With three classes or more, it is `of_class`'s less the first's."""

    term: str
    of_class: str | None
    estimate: float
    standard_error: float
    statistic: float  # t or z
    low: float
    high: float
    p_value: float
    odds_ratio: float | None  # for a logistic model; infinite if it overflows


@dataclass(frozen=True, eq=False)
class Bands:
    """The fit is a value, or the second class's probability. A band is (2, rows): low and high."""

    fit: Floats
    confidence: Floats
    prediction: Floats | None  # for a linear model


@dataclass(frozen=True, eq=False)
class _SamplingDistribution:
    root: Floats  # (outputs, terms, sources): the standardized weights' covariance is root · rootᵀ
    sigma: float = 0.0  # the residual standard error, for a row of weight 1


def residual_df(problem: Problem) -> int | None:
    """The degrees of freedom of Student's t, or None where the normal distribution applies."""
    return len(problem.sample()) - len(problem.terms) if problem.family.has_dispersion else None


def critical_value(level: float, df: int | None = None) -> float:
    """How many standard errors an interval reaches to each side."""
    if df is None:
        return NormalDist().inv_cdf((1 + level) / 2)
    from scipy.special import stdtrit

    return float(stdtrit(df, (1 + level) / 2))


def _p_value(statistic: float, df: int | None) -> float:
    if df is None:
        return math.erfc(abs(statistic) / math.sqrt(2))
    from scipy.special import stdtr

    return float(2 * stdtr(df, -abs(statistic)))


def why_no_inference(problem: Problem) -> str:
    """The reason is a sentence exactly when the other functions here give None."""
    best, settings = optimum(problem), problem.settings
    if best.loss is None or best.weights is None:
        return best.reason
    if settings.has_penalty:
        return tr("A penalty biases the weights, so standard errors and p-values would not be valid.")
    if not problem.maximizes_likelihood:
        return tr("Standard errors and p-values are worked out for squared error and cross-entropy only.")
    if not problem.family.has_dispersion:
        return ""
    targets = problem.sample().targets
    if len(targets) == len(problem.terms) or best.loss <= (ROUNDING * np.abs(targets[:4096]).max()) ** 2:
        return tr("The fit passes through every point, which leaves no scatter to estimate errors from.")
    return ""


def standard_errors(problem: Problem) -> Floats | None:
    """The standard errors are those of the optimum's `data_weights`."""
    sampling = _sampling_distribution(problem)
    return lengths(problem.standard.to_data @ sampling.root).T if sampling else None


def coefficients(problem: Problem) -> list[Coefficient] | None:
    sampling, weights = _sampling_distribution(problem), optimum(problem).data_weights
    if sampling is None or weights is None:
        return None
    root, estimates = problem.standard.to_data @ sampling.root, weights.T
    classes: tuple[str | None, ...] = (None,)
    if problem.outputs > 1:
        root, estimates, classes = root[1:] - root[0], estimates[1:] - estimates[0], problem.class_names[1:]
    df = residual_df(problem)
    multiple = critical_value(LEVEL, df)

    def row(term: str, of_class: str | None, estimate: float, error: float) -> Coefficient:
        with np.errstate(over="ignore"):
            odds = float(np.exp(estimate)) if problem.family.classifies else None
        low, high = estimate - multiple * error, estimate + multiple * error
        statistic = estimate / error
        return Coefficient(
            term, of_class, estimate, error, statistic, low, high, _p_value(statistic, df), odds
        )

    return [
        row(term, of_class, estimate, error)
        for of_class, own, errors in zip(classes, estimates.tolist(), lengths(root).tolist(), strict=True)
        for term, estimate, error in zip(problem.terms.names, own, errors, strict=True)
    ]


def wald_statistic(problem: Problem, places: list[int]) -> float:
    """The χ² for these terms' weights all being 0, which must include every term that has one as a factor.

    Such a hypothesis is the same for the standardized terms, which keep more digits.
    """
    sampling, weights = _sampling_distribution(problem), optimum(problem).standard_weights
    assert sampling and weights is not None
    root, estimates = sampling.root[:, places], weights.T[:, places]
    if problem.outputs > 1:
        root, estimates = root[1:] - root[0], estimates[1:] - estimates[0]
    whitened = np.linalg.solve(triangular(root.reshape(estimates.size, -1).T).T, estimates.ravel())
    return float(whitened @ whitened)


def residual_sum_of_squares(problem: Problem) -> float:
    """The sum is weighted, and is for a least-squares problem that has an optimum."""
    loss = optimum(problem).loss
    assert loss is not None
    return 2 * loss / problem.loss.max_curvature * problem.sample().row_weights.total


def covariance(problem: Problem) -> Floats | None:
    """The covariance is that of the optimum's `weights.ravel()`, in the trained basis."""
    if not (sampling := _sampling_distribution(problem)):
        return None
    root = problem.standard.conversion(problem.basis) @ sampling.root
    root = root.transpose(1, 0, 2).reshape(-1, root.shape[2])
    return root @ root.T


def ellipse_radius(problem: Problem) -> float | None:
    """Two weights, or two directions, with covariance C lie jointly where dᵀ C⁻¹ d ≤ radius²."""
    if why_no_inference(problem):
        return None
    df = residual_df(problem)
    squared = -2 * math.log1p(-LEVEL)  # χ² and F have closed forms in two dimensions
    return math.sqrt(df * math.expm1(squared / df) if df else squared)


def bands(problem: Problem, features: Mapping[str, ArrayLike]) -> Bands | None:
    """The bands lie about the optimum, at features in their columns' units. Softmax has none."""
    sampling, weights = _sampling_distribution(problem), optimum(problem).standard_weights
    if sampling is None or weights is None or problem.outputs > 1:
        return None
    matrix = problem.standard.matrix(features)
    scores, errors = matrix @ weights[:, 0], lengths(matrix @ sampling.root[0])
    offsets = critical_value(LEVEL, residual_df(problem)) * np.array([[-1.0], [1.0]])
    prediction = (
        scores + offsets * np.hypot(errors, sampling.sigma) if problem.family.has_dispersion else None
    )
    return Bands(problem.inverse_link(scores), problem.inverse_link(scores + offsets * errors), prediction)


@per_problem
def _sampling_distribution(problem: Problem) -> _SamplingDistribution | None:
    best, outputs = optimum(problem), problem.outputs
    if (rows := best.design) is None or best.hessian is None or why_no_inference(problem):
        return None
    axes = contrasts(outputs, len(rows.reduce)) if outputs > 1 else np.eye(len(rows.reduce))
    values, eigenvectors = np.linalg.eigh(rows.row_weights.total * axes.T @ best.hessian @ axes)
    root = rows.lift @ (axes @ eigenvectors / np.sqrt(np.abs(values))).reshape(outputs, len(rows.reduce), -1)
    if not (df := residual_df(problem)):  # a row's weight is then a count, and otherwise a precision
        return _SamplingDistribution(root)
    sigma = math.sqrt(residual_sum_of_squares(problem) / df)
    return _SamplingDistribution(root * sigma * math.sqrt(problem.loss.max_curvature), sigma)

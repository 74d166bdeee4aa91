"""Residuals of several kinds, and the curves that help to judge them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.analysis.influence import influence, pearson_residuals
from engine.model.arrays import sigmoid
from engine.model.dataset import Floats, Indices
from engine.model.objective import Sample
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING
from engine.model.split import Split, hash_keys

Kind = Literal["response", "quantile", "deviance", "pearson"]

_MOST_COPIES = 20_000  # of counted rows
_LOESS_SPAN = 0.6


@dataclass(frozen=True, eq=False)
class Residuals:
    rows: Indices  # rising places in the dataset
    fitted: Floats  # the prediction, or its log-odds
    values: Floats


def residual_kinds(problem: Problem) -> tuple[Kind, ...]:
    """The kinds that suit a model, the best first. A proportion without its trials has no distribution."""
    if not problem.classes:
        return ("response",)
    return ("deviance", "pearson") if _bare_proportions(problem) else ("quantile", "deviance", "pearson")


def _bare_proportions(problem: Problem) -> bool:
    return problem.experiment.grouped and problem.experiment.roles.trials is None


@np.errstate(over="ignore", invalid="ignore", divide="ignore")
def residuals(
    problem: Problem, weights: Floats, kind: Kind, split: Split = Split.TRAIN, output: int = 0
) -> Residuals:
    """Residuals carry the root of their row's weight. Softmax sets class `output` against the rest."""
    sample = problem.sample(split)
    scores, targets = sample.matrix @ weights, sample.targets[:, output]
    fitted = scores[:, output]
    if problem.outputs > 1:
        fitted = fitted - np.logaddexp.reduce(np.delete(scores, output, axis=1), axis=1)
    if kind == "quantile":
        return _quantile_residuals(problem, sample, fitted, targets)
    if kind == "deviance":
        values = _deviance_residuals(fitted, targets)
    else:
        values = pearson_residuals(problem, fitted, targets)
    given = sample.row_weights.given
    return Residuals(sample.rows, fitted, values if given is None else values * np.sqrt(given))


@np.errstate(over="ignore", invalid="ignore", divide="ignore")
def standardized(problem: Problem, found: Residuals, kind: Kind, at_optimum: bool) -> Floats:
    """The training residuals over their standard deviations, which allow for leverage where it is known."""
    if kind == "quantile":
        return found.values
    known = influence(problem) if at_optimum else None
    leverage = known.leverage if known else np.zeros(len(found.rows))
    values = np.where(leverage < 1 - 1e-9, found.values / np.sqrt(1 - leverage), np.nan)
    if not (problem.family.has_dispersion or _bare_proportions(problem)):
        return values
    sigma = np.sqrt(found.values @ found.values / (len(leverage) - leverage.sum()))
    return values / (sigma if sigma > ROUNDING * np.abs(found.fitted).max() else np.nan)


def _deviance_residuals(log_odds: Floats, targets: Floats) -> Floats:
    from scipy.special import entr

    losses = np.logaddexp(0, log_odds) - targets * log_odds - entr(targets) - entr(1 - targets)
    return np.sign(targets - sigmoid(np, log_odds)) * np.sqrt(2 * np.maximum(losses, 0))


def _quantile_residuals(problem: Problem, sample: Sample, log_odds: Floats, targets: Floats) -> Residuals:
    """Dunn and Smyth's randomized quantile residuals are standard normal if the model is right.

    A row's draw follows from its key, so that it holds still through edits. A counted row is repeated.
    """
    from scipy.special import betainc, ndtri

    rows, trials, counts = sample.rows, problem.trials(sample.rows), sample.row_weights.given
    keys = problem.experiment.data.keys[rows]
    if counts is not None and len(rows) and problem.experiment.roles.weights is not None:
        ends = np.cumsum(counts if trials is None else counts / trials)
        copies = max(min(round(ends[-1]), _MOST_COPIES), len(rows))
        keys = np.arange(copies)
        taken = np.searchsorted(ends, (keys + 0.5) * ends[-1] / copies)
        rows, log_odds, targets = rows[taken], log_odds[taken], targets[taken]
        trials = None if trials is None else trials[taken]
    draws = (hash_keys(keys, (problem.settings.seed + 1) % 2**32) + 0.5) / 2.0**64
    if trials is None:  # each tail is reached from its own side, which keeps its digits
        signs = 1 - 2 * targets
        return Residuals(
            rows, log_odds, signs * ndtri(np.maximum(draws * sigmoid(np, -signs * log_odds), 1e-300))
        )
    successes, failure = np.round(targets * trials), sigmoid(np, -log_odds)
    below, through = (
        np.select([most < 0, most >= trials], [0, 1], betainc(trials - most, most + 1, failure))
        for most in (successes - 1, successes)
    )
    return Residuals(rows, log_odds, ndtri(np.clip(below + draws * (through - below), 1e-16, 1 - 1e-16)))


def normal_quantiles(values: Floats) -> Floats:
    """Each value's place on a normal Q-Q plot: Φ⁻¹(rank / (n + 1)), as in statsmodels. NaN stays NaN."""
    from scipy.special import ndtri

    quantiles, count = np.full(len(values), np.nan), np.count_nonzero(~np.isnan(values))
    quantiles[np.argsort(values)[:count]] = ndtri(np.arange(1, count + 1) / (count + 1))
    return quantiles


def loess(x: Floats, y: Floats, at: Floats) -> Floats:
    """A local linear fit with tricube weights, for a few thousand points at most."""
    offsets = x - at[:, None]
    nearest = max(int(_LOESS_SPAN * len(x)), 2) - 1
    widths = np.partition(np.abs(offsets), nearest, axis=1)[:, [nearest]]
    widths = np.maximum(widths * (1 + 1e-9), 1e-300)
    offsets = offsets.clip(-widths, widths) / widths
    weights = (1 - np.abs(offsets) ** 3) ** 3
    weights /= weights.sum(axis=1, keepdims=True)
    centres = (weights * offsets).sum(axis=1)
    offsets -= centres[:, None]
    slopes = (weights * offsets) @ y / np.maximum((weights * offsets**2).sum(axis=1), 1e-6)
    return weights @ y - slopes * centres

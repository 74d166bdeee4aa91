"""How well some weights do on one part of the rows. A figure is None where it is undefined."""

import math
from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.families import classify
from engine.model.objective import Sample
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import phrase

LABELS = {
    "loss": phrase("Loss"),
    "r2": phrase("R²"),
    "adjusted_r2": phrase("Adjusted R²"),
    "rmse": phrase("RMSE"),
    "mae": phrase("MAE"),
    "accuracy": phrase("Accuracy"),
    "precision": phrase("Precision"),
    "recall": phrase("Recall"),
    "f1": phrase("F1"),
    "auc": phrase("AUC"),
}
SPLIT_LABELS = {
    Split.TRAIN: phrase("Training"),
    Split.VALIDATION: phrase("Validation"),
    Split.TEST: phrase("Test"),
}


@dataclass(frozen=True, eq=False)
class Roc:
    """From (0, 0) to (1, 1), as the threshold falls past each distinct score."""

    false_rates: Floats
    true_rates: Floats

    @property
    def auc(self) -> float:
        return float(np.trapezoid(self.true_rates, self.false_rates))


@dataclass(frozen=True, eq=False)
class Metrics:
    """Precision, recall, F1 and AUC are the second class's, or with three classes or more the mean over
    those for which they are defined."""

    figures: dict[str, float | None]  # by their names in LABELS, in the order to show them
    confusion: Indices | None = None  # [actual, predicted], in the order of `problem.classes`
    rocs: tuple[Roc | None, ...] = ()  # the second class's, or each class's against the rest


@np.errstate(over="ignore", invalid="ignore")
def metrics(
    problem: Problem, weights: Floats, part: Split = Split.TRAIN, threshold: float = 0.5
) -> Metrics | None:
    """None if the part has no rows. No loss includes the penalties, so the parts can be compared."""
    sample = problem.sample(part)
    if not len(sample):
        return None
    scores, targets = sample.matrix @ weights, sample.targets
    loss = _defined(problem.mean_loss(weights, part))
    if not problem.family.classifies:
        r2, spare = _r2(scores, sample), len(sample) - len(problem.terms)
        misses = np.abs(scores - targets)
        return Metrics(
            {
                "loss": loss,
                "r2": r2,
                "adjusted_r2": None
                if r2 is None or spare < 1
                else _defined(1 - (1 - r2) * (len(sample) - 1) / spare),
                "rmse": _defined(np.sqrt(np.vdot(misses, misses) / len(sample))),
                "mae": _defined(misses.mean()),
            }
        )
    count, judged = len(problem.classes), slice(-problem.outputs, None)
    pairs = _actual(targets) * count + classify(scores, threshold)
    confusion = np.bincount(pairs, minlength=count * count).reshape(count, count)
    right, actual, predicted = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    ranked = np.zeros(scores.shape[::-1])
    for column, own in zip(sample.matrix.T, weights, strict=True):
        ranked += own[:, None] * column  # equal rows must tie, and a matrix product may round them apart
    ranked = problem.inverse_link(ranked.T) if problem.outputs > 1 else ranked.T
    rocs = tuple(_roc(ranked[:, each], targets[:, each]) for each in range(problem.outputs))
    figures = {
        "loss": loss,
        "accuracy": float(right.sum() / len(sample)),
        "precision": _mean((right / predicted)[judged]),
        "recall": _mean((right / actual)[judged]),
        "f1": _mean((2 * right / (actual + predicted))[judged]),
        "auc": _mean(np.array([roc.auc for roc in rocs if roc])),
    }
    return Metrics(figures, confusion, rocs)


@np.errstate(over="ignore", invalid="ignore")
def score(
    problem: Problem, weights: Floats, part: Split = Split.TRAIN, threshold: float = 0.5
) -> float | None:
    """R² or accuracy alone."""
    sample = problem.sample(part)
    if not len(sample):
        return None
    scores = sample.matrix @ weights
    if not problem.family.classifies:
        return _r2(scores, sample)
    return float(np.mean(classify(scores, threshold) == _actual(sample.targets)))


def _actual(targets: Floats) -> Indices:
    return targets.argmax(axis=1) if targets.shape[1] > 1 else targets[:, 0].astype(np.int64)


def _r2(scores: Floats, sample: Sample) -> float | None:
    misses = scores - sample.targets
    return _defined(1 - sample.row_weights.mean(misses**2) / sample.variance)


def _roc(scores: Floats, members: Floats) -> Roc | None:
    inside, outside = np.sort(scores[members == 1]), np.sort(scores[members == 0])
    if not (len(inside) and len(outside)):
        return None
    cuts = np.unique(scores)
    false, true = (
        np.append(1 - np.searchsorted(each, cuts) / len(each), 0)[::-1] for each in (outside, inside)
    )
    return Roc(false, true)


def _mean(values: Floats) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else None


def _defined(value: float | np.floating | Floats) -> float | None:
    return float(value) if math.isfinite(value) else None

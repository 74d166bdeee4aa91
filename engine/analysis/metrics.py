"""How well some weights do on one split of the rows, by their row weights. An undefined figure is None."""

import math
from dataclasses import dataclass, field

import numpy as np

from engine.model.dataset import Floats
from engine.model.families import classify
from engine.model.objective import Sample
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from engine.text.numbers import number

LABELS = {
    "loss": phrase("Loss"),
    "r2": phrase("R²"),
    "adjusted_r2": phrase("Adjusted R²"),
    "rmse": phrase("RMSE"),
    "mae": phrase("MAE"),
    "accuracy": phrase("Accuracy"),
    "baseline_accuracy": phrase("Baseline accuracy"),
    "precision": phrase("Precision"),
    "recall": phrase("Recall"),
    "specificity": phrase("Specificity"),
    "f1": phrase("F1"),
    "auc": phrase("AUC"),
    "average_precision": phrase("Average precision"),
}
SPLIT_LABELS = {
    Split.TRAIN: phrase("Training"),
    Split.VALIDATION: phrase("Validation"),
    Split.TEST: phrase("Test"),
}


@dataclass(frozen=True, eq=False)
class Curve:
    x: Floats
    y: Floats
    area: float | None = None


@dataclass(frozen=True, eq=False)
class Metrics:
    """A figure of one class is the second class's, or with more the mean over those where it is defined."""

    figures: dict[str, float | None]  # by their names in LABELS, in the order to show them
    confusion: np.ndarray | None = None  # [actual, predicted], in the order of `problem.classes`
    commonest: int = 0  # the place of the class that has the most training rows
    # "roc", "precision-recall" and "calibration", for each output that has rows on both sides:
    curves: dict[int, dict[str, Curve]] = field(default_factory=dict)


@np.errstate(over="ignore", invalid="ignore")
def metrics(
    problem: Problem, weights: Floats, split: Split = Split.TRAIN, threshold: float = 0.5
) -> Metrics | None:
    """None means that the split has no rows. No loss includes the penalties, so splits can be compared."""
    sample = problem.sample(split)
    if not len(sample):
        return None
    scores, loss = sample.matrix @ weights, {"loss": _defined(problem.mean_loss(weights, split))}
    if not problem.classes:
        return Metrics(loss | _regression_figures(problem, sample, scores))
    counts, predicted = _class_counts(sample), classify(scores, threshold)
    confusion = np.array([np.bincount(predicted, each, len(problem.classes)) for each in counts.T])
    ranked = np.zeros(scores.shape[::-1])
    for column, own in zip(sample.matrix.T, weights, strict=True):
        ranked += own[:, None] * column  # equal rows must tie, and a matrix product may round them apart
    probabilities = problem.inverse_link(ranked.T).T
    everyone, curves = counts.sum(axis=1), {}
    for output, inside in enumerate(counts.T[-problem.outputs :]):
        if inside.any() and (outside := everyone - inside).any():
            ranking = probabilities[output] if problem.outputs > 1 else ranked[0]
            curves[output] = _threshold_curves(ranking, inside, outside)
            curves[output]["calibration"] = _calibration(probabilities[output], inside, everyone)
    commonest = int(_class_counts(problem.sample()).sum(axis=0).argmax())
    figures = loss | _classification_figures(confusion, problem.outputs, commonest)
    for name, kind in (("auc", "roc"), ("average_precision", "precision-recall")):
        figures[name] = _mean(np.array([each[kind].area for each in curves.values()]))
    whole = np.round(confusion)
    counted = np.allclose(confusion, whole, rtol=1e-12, atol=0) and whole.max() < 2**53
    return Metrics(figures, whole.astype(np.int64) if counted else confusion, commonest, curves)


@np.errstate(over="ignore", invalid="ignore")
def score(problem: Problem, weights: Floats, split: Split = Split.TRAIN) -> float | None:
    """The R², or the accuracy at a threshold of 0.5, alone."""
    sample, family = problem.sample(split), problem.family
    if not len(sample):
        return None
    mean = sample.row_weights.mean(family.row_metric(np, sample.matrix @ weights, sample.targets))
    return _defined(family.metric(mean, sample.variance))


def how_scored(problem: Problem, threshold: float) -> str:
    """A note on which class the figures are about, and at which threshold; "" for a linear model."""
    if problem.outputs > 1:
        return tr("Precision, recall, specificity, F1 and AUC are means over the classes.")
    if not problem.classes:
        return ""
    name = shortened(problem.class_names[1])
    return tr("“{name}” is positive, at a threshold of {value}.", name=name, value=number(threshold))


def class_shares(sample: Sample) -> Floats:
    """The (rows, classes) shares are 0 or 1, unless a row stands for several trials."""
    targets = sample.targets
    return targets if targets.shape[1] > 1 else np.array([1 - targets[:, 0], targets[:, 0]]).T


def _class_counts(sample: Sample) -> Floats:
    given = sample.row_weights.given
    return class_shares(sample) if given is None else class_shares(sample) * given[:, None]


def _regression_figures(problem: Problem, sample: Sample, scores: Floats) -> dict[str, float | None]:
    errors, df_residual = np.abs(scores - sample.targets), len(sample) - sample.matrix.shape[1]
    mse = sample.row_weights.mean(errors**2)
    r2 = problem.family.metric(mse, sample.variance)
    return {
        "r2": _defined(r2),
        "adjusted_r2": _defined(1 - (1 - r2) * (len(sample) - 1) / df_residual) if df_residual > 0 else None,
        "rmse": _defined(math.sqrt(mse)),
        "mae": _defined(sample.row_weights.mean(errors)),
    }


def _classification_figures(confusion: np.ndarray, outputs: int, commonest: int) -> dict[str, float | None]:
    """The baseline always guesses the class that is commonest in training."""
    right, actual, predicted = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    total, judged = actual.sum(), slice(-outputs, None)
    return {
        "accuracy": float(right.sum() / total),
        "baseline_accuracy": float(actual[commonest] / total),
        "precision": _mean((right / predicted)[judged]),
        "recall": _mean((right / actual)[judged]),
        "specificity": _mean((1 - (predicted - right) / (total - actual))[judged]),
        "f1": _mean((2 * right / (actual + predicted))[judged]),
    }


def _threshold_curves(scores: Floats, inside: Floats, outside: Floats) -> dict[str, Curve]:
    """The ROC and precision-recall curves gain a point as the threshold falls past each distinct score."""
    order = np.argsort(-scores)
    ends = np.append(np.diff(scores[order]) != 0, True)
    true, false = (np.append(0, np.cumsum(each[order])[ends]) for each in (inside, outside))
    recall, false_rate = true / true[-1], false / false[-1]
    precision = np.append(1, true[1:] / (true[1:] + false[1:]))
    return {
        "roc": Curve(false_rate, recall, float(np.trapezoid(recall, false_rate))),
        "precision-recall": Curve(recall, precision, float(np.diff(recall) @ precision[1:])),
    }


def _calibration(probabilities: Floats, inside: Floats, everyone: Floats) -> Curve:
    """The class's observed share against its mean probability, in equal bins: ten, or five for few rows."""
    count = 10 if everyone.sum() >= 200 else 5
    bins = np.searchsorted(np.linspace(0, 1, count + 1)[1:-1], probabilities)
    totals, expected, observed = (
        np.bincount(bins, each) for each in (everyone, probabilities * everyone, inside)
    )
    used = totals > 0
    return Curve(expected[used] / totals[used], observed[used] / totals[used])


def _mean(values: Floats) -> float | None:
    known = values[np.isfinite(values)]
    return float(known.mean()) if len(known) else None


def _defined(value: float | np.floating | Floats) -> float | None:
    return float(value) if math.isfinite(value) else None

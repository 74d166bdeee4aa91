"""All that the Metrics panel shows for one epoch, cut down to what can be drawn."""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.metrics import Metrics, Roc, metrics
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame
from gui.plots.ranges import FAR

_MOST_POINTS = 1200
_MOST_CORNERS = 400


@dataclass(frozen=True, eq=False)
class Scored:
    """One part of the rows. For a linear model, `actual` and `predicted` are those of the rows to draw."""

    count: int
    metrics: Metrics
    actual: Floats
    predicted: Floats
    areas: list[float | None]  # under each ROC curve, before it was thinned


@dataclass(frozen=True, eq=False)
class Report:
    problem: Problem
    threshold: float
    parts: dict[Split, Scored]  # those that have rows


def report(frame: Frame, threshold: float) -> Report:
    problem, parts = frame.problem, {}
    for part in (Split.TRAIN, Split.VALIDATION, Split.TEST):
        if found := metrics(problem, frame.weights, part, threshold):
            sample = problem.sample(part)
            share = 0 if problem.classes else min(1, _MOST_POINTS / len(problem.splits))
            rows = np.random.default_rng(0).choice(len(sample), int(np.ceil(len(sample) * share)), False)
            predicted = np.clip(sample.matrix[rows] @ frame.weights[:, 0], -FAR, FAR)
            areas = [roc.auc if roc else None for roc in found.rocs]
            found = replace(found, rocs=tuple(roc and _thinned(roc) for roc in found.rocs))
            parts[part] = Scored(len(sample), found, sample.targets[rows, 0], predicted, areas)
    return Report(problem, threshold, parts)


def _thinned(roc: Roc) -> Roc:
    """At even steps along the curve, with the corners on both sides of each, so that long edges stay true."""
    if len(roc.true_rates) <= 2 * _MOST_CORNERS:
        return roc
    along = roc.false_rates + roc.true_rates
    after = np.searchsorted(along, np.linspace(0, 2, _MOST_CORNERS)).clip(1, len(along) - 1)
    kept = np.union1d(after - 1, after)
    return Roc(roc.false_rates[kept], roc.true_rates[kept])

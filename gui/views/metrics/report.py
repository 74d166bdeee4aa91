"""All that the Metrics view shows for one epoch, cut down to what can be drawn."""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.metrics import Curve, Metrics, metrics
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame
from gui.plots.legend import LegendEntry
from gui.plots.row_scatter import RowPoints
from gui.style import theme

_MOST_CORNERS = 400


@dataclass(frozen=True, eq=False)
class Report:
    problem: Problem
    threshold: float
    metrics: dict[Split, Metrics]  # of the splits that have rows
    pictured: Split | None  # None for all the rows, which only a linear model's picture can show
    points: RowPoints | None  # a linear model's predictions against the targets


@np.errstate(over="ignore", invalid="ignore")
def report(frame: Frame, threshold: float, rows: object) -> Report:
    """`rows` may name the split to picture."""
    problem, found = frame.problem, {}
    for split in (Split.TRAIN, Split.VALIDATION, Split.TEST):
        if scored := metrics(problem, frame.weights, split, threshold):
            curves = {
                k: {kind: _thinned(each) for kind, each in own.items()} for k, own in scored.curves.items()
            }
            found[split] = replace(scored, curves=curves)
    pictured = next((split for split in found if split.name.lower() == rows), None)
    if problem.classes:
        return Report(problem, threshold, found, pictured or Split.TRAIN, None)
    samples = [problem.sample(split) for split in found if pictured in (None, split)]
    places = np.concatenate([each.rows for each in samples])
    actual = np.concatenate([each.targets[:, 0] for each in samples])
    predicted = np.concatenate([each.matrix @ frame.weights[:, 0] for each in samples])
    palette = [LegendEntry("", theme.current().point, hollow=hollow) for hollow in (False, True)]
    held_out = (problem.splits[places] != Split.TRAIN.value).astype(np.int64)
    points = RowPoints.of(problem.experiment.data, places, actual, predicted, held_out, palette)
    return Report(problem, threshold, found, pictured, points)


def _thinned(curve: Curve) -> Curve:
    """Points are kept at even steps along the curve, on both sides of each, so that long edges stay true."""
    if len(curve.x) <= 2 * _MOST_CORNERS:
        return curve
    along = curve.x + np.cumsum(np.abs(np.diff(curve.y, prepend=curve.y[0])))
    after = np.searchsorted(along, np.linspace(0, along[-1], _MOST_CORNERS)).clip(1, len(along) - 1)
    kept = np.union1d(after - 1, after)
    return replace(curve, x=curve.x[kept], y=curve.y[kept])

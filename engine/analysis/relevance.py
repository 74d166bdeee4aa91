"""Which features tell most about the target, and so make the best axes for a plot."""

import numpy as np

from engine.model.dataset import Column, Floats, Indices
from engine.model.experiment import Experiment
from engine.model.rows import stratified_sample

_ROWS = 1000
_MOST_LEVELS = 20


def ranked_features(experiment: Experiment) -> tuple[str, ...]:
    """The first explains most of the target, and the others follow by what they add to it."""
    rows = stratified_sample(np.arange(len(experiment.data)), _ROWS)
    rows = rows[~np.isnan(experiment.target.values[rows])]
    if len(rows) < 3:
        return experiment.roles.features
    target = _encoded(experiment.target, rows, degree=1)
    columns = {each.name: _encoded(each, rows, degree=2) for each in experiment.features}
    # A few distinct values make a poor axis, on which the points pile up.
    merit = {
        each.name: 1 if each.levels is None and len(np.unique(each.values[rows])) > 10 else 0.3
        for each in experiment.features
    }

    def unexplained(*names: str) -> float:
        matrix = np.column_stack([np.ones(len(rows)), *(columns[name] for name in names)])
        fit, _, rank, _ = np.linalg.lstsq(matrix, target)
        return float(np.sum((target - matrix @ fit) ** 2) / max(len(rows) - int(rank), 1))

    def ranked(*chosen: str) -> list[str]:
        before = unexplained(*chosen)
        others = [name for name in columns if name not in chosen]
        return sorted(others, key=lambda name: merit[name] * (unexplained(*chosen, name) - before))

    first = ranked()[:1]
    return (*first, *ranked(*first))


def _encoded(column: Column, rows: Indices, degree: int) -> Floats:
    """A category becomes indicators, and a number its powers. A missing value counts as the mean."""
    values = column.values[rows]
    if column.levels is not None:
        return np.equal.outer(values, np.arange(min(len(column.levels), _MOST_LEVELS))).astype(float)
    known = values[~np.isnan(values)]
    if not len(known) or not 0 < np.ptp(known) < 1e300:
        return np.zeros((len(rows), 1))
    return np.nan_to_num((values - known.mean()) / np.ptp(known))[:, None] ** np.arange(1, degree + 1)

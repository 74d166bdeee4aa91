"""The settings that a sweep can vary, and the values that each takes unless others are given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.model.limits import MAX_SWEPT_VALUES
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.settings import SPECS
from engine.resampling.fitting import Name, Series
from engine.text.i18n import Refusal, phrase, tr
from engine.text.numbers import rounded
from engine.training.planner import plan
from engine.training.races import swept_rates

_DEGREE_CELLS = 5e7  # rows × terms, of all the default degrees together


@dataclass(frozen=True)
class SweepAxis:
    label: str
    values: Callable[[Problem, int], Sequence[float]]  # given the largest size or the last epoch
    simpler: int  # 1 if a larger value is the simpler model, and −1 if a smaller one is
    logarithmic: bool = True
    exact: bool = True  # it can be swept at the optimum


def _decades(top: float, decades: int) -> list[float]:
    return [rounded(each, 2) for each in np.logspace(top - decades, top, 41).tolist()]


def _lasso_penalties(problem: Problem, _: int) -> list[float]:
    """Four decades down from a round penalty that holds every weight at zero."""
    train = problem.sample()
    mean = train.row_weights.times(train.targets).mean(axis=0) * problem.terms.intercept
    gradients = (
        mean - train.targets if problem.classes else problem.objective.row_losses(mean, train.targets)[1]
    )
    largest = np.abs(train.row_weights.mean_products(train.matrix, gradients) * problem.penalized).max()
    return _decades(np.ceil(2 * np.log10(np.clip(largest or 1, 1e-90, 1e90))) / 2, 4)


def _counts(first: int, last: int, count: int) -> list[float]:
    return np.unique(np.geomspace(max(min(first, last), 1), max(last, 1), count).round().astype(int)).tolist()


def _rates(problem: Problem, _: int) -> list[float]:
    planned = plan(problem)
    automatic = plan(Problem(problem.experiment.with_settings(learning_rate=None, **planned.choices)))
    return swept_rates(automatic, planned.rate).tolist()


def _batch_sizes(problem: Problem, _: int) -> list[float]:
    rows = len(problem.sample())
    return [*(2**power for power in range((rows - 1).bit_length())), rows][-12:]


AXES: dict[Name, SweepAxis] = {
    "l2": SweepAxis(SPECS["l2"].label, lambda problem, _: _decades(2, 8), simpler=1),
    "l1": SweepAxis(SPECS["l1"].label, _lasso_penalties, simpler=1),
    "degree": SweepAxis(
        SPECS["degree"].label, lambda problem, _: range(1, 11), simpler=-1, logarithmic=False
    ),
    "size": SweepAxis(
        phrase("Training size"), lambda problem, most: _counts(len(problem.terms) + 3, most, 12), simpler=-1
    ),
    "epochs": SweepAxis(
        SPECS["epochs"].label, lambda problem, last: _counts(1, last, 50), simpler=-1, exact=False
    ),
    "learning_rate": SweepAxis(SPECS["learning_rate"].label, _rates, simpler=-1, exact=False),
    "batch_size": SweepAxis(SPECS["batch_size"].label, _batch_sizes, simpler=1, exact=False),
}


def series_of(problem: Problem, name: Name, given: Sequence[float] | None, most: int) -> list[Series]:
    """The values, or the default ones, grouped to be fitted. `most` is the largest size or the last epoch."""
    values = list(AXES[name].values(problem, most) if given is None else given)
    if not 0 < len(values) <= MAX_SWEPT_VALUES:
        raise Refusal(tr("A sweep takes from 1 to {limit} values.", limit=f"{MAX_SWEPT_VALUES:,}"))
    if name == "batch_size" and OPTIMIZERS[problem.settings.optimizer].second_order:
        raise Refusal(tr("Newton's method uses all points, so it has no batch size to sweep."))
    if name == "size" and not 2 <= min(values) <= max(values) <= most:
        raise Refusal(
            tr("With these folds, a training size must be from 2 to {most} rows.", most=f"{most:,}")
        )
    if name != "size" and given is not None:
        for value in values:
            SPECS[name].check(value)
    if name not in ("degree", "size"):
        return [Series(problem, name, values, np.arange(len(values)))]
    problems = [problem] * len(values) if name == "size" else _degrees(problem, values, given is None)
    return [Series(each, name, [values[place]], np.array([place])) for place, each in enumerate(problems)]


def _degrees(problem: Problem, degrees: Sequence[Any], within_limits: bool) -> list[Problem]:
    """A problem for each degree; or if `within_limits`, for as many as the limits allow."""
    problems: list[Problem] = []
    for degree in degrees:
        try:
            same = degree == problem.settings.degree
            problems.append(problem if same else Problem(problem.experiment.with_settings(degree=degree)))
        except Refusal:
            if not (within_limits and problems):
                raise
            break
        if within_limits and sum(each.sample().matrix.size for each in problems) > _DEGREE_CELLS:
            break
    return problems

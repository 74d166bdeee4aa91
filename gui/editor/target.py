"""The target as the canvas plots it: in its column's own units, as classes, or as proportions."""

from contextlib import suppress
from functools import cached_property

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.experiment import Experiment
from engine.model.formula.expressions import evaluate, inverted
from engine.model.problem import Problem
from engine.text.i18n import Refusal
from gui.style import theme


class Target:
    """`column` is what is plotted, and `response` what the model predicts, such as its logarithm."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment, roles = experiment, experiment.roles
        self.response = experiment.target
        with suppress(Refusal):  # the player says why
            self.response = experiment.response
        self._own_units = _can_be_undone(experiment)
        self.column = experiment.target if self._own_units else self.response
        self.proportions = experiment.grouped
        self.settable = self._own_units or not experiment.transformed  # a plotted value gives a cell's
        self._positive = roles.positive if roles.positive in (self.column.levels or ()) else None

    @cached_property
    def class_heights(self) -> dict[int, float]:
        """Under a curve of probabilities, each class's points lie in a row: two classes at 0 and 1."""
        names, values, levels = self.column.levels or (), self.column.values, set[int]()
        if self._positive is not None:
            return {level: float(name == self._positive) for level, name in enumerate(names)}
        if len(names) > 2:
            levels = set(np.flatnonzero(np.bincount(values[~np.isnan(values)].astype(int))).tolist())
        for level in (0, 1):
            if len(levels) < 2:
                levels.add(level)
        return {level: place / (len(levels) - 1) for place, level in enumerate(sorted(levels))}

    @property
    def multiclass(self) -> bool:
        return len(set(self.class_heights.values())) > 2

    def outcomes(self, rows: Indices | slice) -> Floats:
        """A row's outcome is its share of the positive class; among more classes, its class's height."""
        heights = self.class_heights
        return np.asarray(np.interp(self.column.values[rows], list(heights), list(heights.values())))

    def colours(self, problem: Problem) -> tuple[str, ...]:
        """Each of the problem's classes has a colour. Against one class, all the rest are grey."""
        colours = tuple(map(theme.class_colour, problem.classes))
        rest = self._positive is not None and len(self.class_heights) > 2
        return (theme.current().muted, *colours[1:]) if rest else colours

    def is_predicted_by(self, problem: Problem) -> bool:
        theirs, ours = problem.experiment.roles, self._experiment.roles
        if self._own_units:
            return theirs.target == ours.target and _can_be_undone(problem.experiment)
        return all(getattr(theirs, name) == getattr(ours, name) for name in ("model", "response", "positive"))

    def plotted(self, problem: Problem, predictions: Floats) -> Floats:
        """A problem's predictions are brought to the units of `column`."""
        undone = problem.to_target_units(predictions) if self._own_units else None
        return predictions if undone is None else undone

    def as_response(self, values: Floats) -> Floats:
        roles = self._experiment.roles
        return evaluate(roles.response, {roles.target: values}) if self._own_units else values

    def cells(self, shares: Floats, trials: Floats | float) -> Floats:
        """Proportions become what their column holds: themselves, or whole numbers of successes."""
        shares = np.clip(shares, 0, 1)
        return np.round(shares, 3) if self.column is self._experiment.target else np.round(shares * trials)


def _can_be_undone(experiment: Experiment) -> bool:
    roles = experiment.roles
    return not roles.family.classifies and inverted(roles.response, 1.0) is not None

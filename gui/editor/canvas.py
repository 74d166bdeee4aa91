"""Which of the four pictures an experiment makes, and how its rows map to places in it and back."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.data import blank_canvas
from engine.model.dataset import Column, Floats, Indices
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.model.rows import typical_value
from gui.plots.axes import Range
from gui.state.view_state import ToolState, ViewState

Rows = Indices | slice


class Canvas:
    """One or two features are plotted; the others are held at fixed values."""

    def __init__(self, experiment: Experiment, view: ViewState) -> None:
        self.experiment, self.view = experiment, view
        self.classifies = experiment.roles.family.classifies
        names = experiment.roles.features
        best = (
            names if len(names) <= 2 else sorted(names, key=lambda name: _coarseness(experiment.data[name]))
        )
        chosen = view.axes if len(names) > 2 and view.axes and set(view.axes) <= set(names) else None
        self.axes = tuple(experiment.data[name] for name in chosen or best[:2])
        self.two_features = len(self.axes) == 2  # both axes are features, and the prediction is shading
        self.heat_map = self.two_features and not self.classifies  # colours stand for the target's value
        self.x = self.axes[0] if self.axes else experiment.target
        self.y = self.axes[1] if self.two_features else None if self.classifies else experiment.target

    @property
    def axis_names(self) -> tuple[str, str | None]:
        """The visible range stays for as long as the axes measure the same."""
        return self.x.name, self.y.name if self.y else None

    @cached_property
    def held(self) -> dict[str, float]:
        """A value may have been chosen before its column became categories, or lost one."""
        plotted = {column.name for column in self.axes}
        return {
            column.name: float(_snap(column, self.view.held[column.name]))
            if column.name in self.view.held
            else typical_value(column)
            for column in self.experiment.features
            if column.name not in plotted
        }

    @cached_property
    def slice_key(self) -> object:
        """This key is equal for canvases on which any one fit looks the same."""
        return [(column.name, column.levels) for column in self.axes], self.held

    @cached_property
    def class_heights(self) -> dict[int, float]:
        """With one feature, each class's points lie in a row: two classes at 0 and 1."""
        values = self.experiment.target.values
        levels = set(np.flatnonzero(np.bincount(values[~np.isnan(values)].astype(int))).tolist())
        for level in (0, 1):
            if len(levels) < 2:
                levels.add(level)
        return {level: place / (len(levels) - 1) for place, level in enumerate(sorted(levels))}

    def positions(self, rows: Rows = slice(None)) -> tuple[Floats, Floats]:
        if self.y:
            return self.x.values[rows], self.y.values[rows]
        levels = self.experiment.target.values[rows]
        return self.x.values[rows], np.interp(
            levels, list(self.class_heights), list(self.class_heights.values())
        )

    def usable(self, rows: Rows = slice(None)) -> np.ndarray:
        """A row is usable if it has every chosen column."""
        columns = (self.experiment.target, *self.experiment.features)
        return ~np.logical_or.reduce([np.isnan(column.values[rows]) for column in columns])

    def cells(self, x: ArrayLike, y: ArrayLike) -> dict[str, Any]:
        """These values put a point at this place."""
        return {column.name: _snap(column, at) for column, at in ((self.x, x), (self.y, y)) if column}

    def features_at(self, x: ArrayLike, y: ArrayLike = 0.0) -> dict[str, Any]:
        return self.held | {each.name: _snap(each, at) for each, at in zip(self.axes, (x, y), strict=False)}

    def features_of(self, rows: Indices) -> Mapping[str, Floats]:
        return {column.name: column.values[rows] for column in self.experiment.features}

    def new_point(self, x: ArrayLike, y: ArrayLike, tool_state: ToolState) -> dict[str, Any]:
        """A new row has enough filled in that it stays when the model is switched."""
        data, roles, other = self.experiment.data, self.experiment.roles, self.experiment.other_roles
        wanted = {*blank_canvas.COLUMNS, *((other.target, *other.features) if other else ())}
        cells = {name: typical_value(data[name]) for name in wanted & set(data.names)} | self.held
        cells[roles.target] = self.level(tool_state) if self.classifies else tool_state.value
        return cells | self.cells(x, y)

    def level(self, tool_state: ToolState) -> int:
        return min(tool_state.level, len(self.experiment.target.levels or (0,)) - 1)

    def can_draw(self, problem: Problem) -> bool:
        """A problem on any data can be drawn if it predicts the same from features that are here."""
        theirs, ours = problem.experiment, self.experiment
        if (theirs.roles.model, theirs.roles.target) != (ours.roles.model, ours.roles.target):
            return False
        levels = {column.name: column.levels for column in ours.features}
        return all(
            column.name in levels and levels[column.name] == column.levels for column in theirs.features
        )


def has_line(canvas: Canvas) -> bool:
    """The line tool needs a model that is a plain straight line."""
    settings, one_number = canvas.experiment.settings, len(canvas.experiment.features) == 1
    one_number = one_number and canvas.x.levels is None
    return one_number and not canvas.classifies and settings.degree == 1 and settings.intercept


def line_handles(span: Range) -> Range:
    left, right = span
    return left + 0.15 * (right - left), right - 0.15 * (right - left)


def _coarseness(column: Column) -> int:
    """A measurement makes a better axis than a count, and a count than a category."""
    return 2 if column.levels is not None else int(len(set(column.values[:60].tolist())) < 10)


def _snap(column: Column, at: ArrayLike) -> Any:
    return (
        at if column.levels is None else np.clip(np.round(np.asarray(at, float)), 0, len(column.levels) - 1)
    )

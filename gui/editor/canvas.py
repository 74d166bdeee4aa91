"""The canvas of features: how an experiment's rows and fits map to places in the plot, and back."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.analysis.relevance import ranked_features
from engine.data import blank_canvas
from engine.model.dataset import Column, Floats, Indices, Mask
from engine.model.experiment import Experiment
from engine.model.families import logit
from engine.model.problem import Problem
from engine.model.rows import typical_value
from engine.text.i18n import tr
from gui.editor.scale import JITTER, Scale, jitter
from gui.editor.target import Target
from gui.plots.axes import Range
from gui.state.view_state import Picture, ToolState, ViewState
from gui.style import theme

Rows = Indices | slice
_MOST_LINES = 8  # a category with more levels gets no line for each
_CROWD = 100  # more points than this are jittered about their class's row


def pictures(experiment: Experiment) -> tuple[Picture, ...]:
    """These pictures are on offer. The first is the default, which always agrees with the metrics."""
    features = experiment.features
    others: tuple[Picture, ...] = ("score",) if experiment.roles.family.classifies else ("partial", "score")
    if len(features) != 2:
        return (*others, "slice") if len(features) > 2 else ("slice",)
    has_3d = "partial" in others and all(column.levels is None for column in features)
    return ("slice", "3d", *others) if has_3d else ("slice", *others)


def view_key(view: ViewState) -> object:
    """A canvas reads only this much of the view."""
    return view.picture, view.axes, view.held, view.log_x, view.log_y, view.log_odds, view.threshold


class Canvas:
    """One or two features are plotted. A category may get a line for each level; the others are held."""

    moves = False  # whether the points' places depend on the fit
    projected = False  # whether the x axis is made of scores

    def __init__(
        self,
        experiment: Experiment,
        view: ViewState,
        ranking: tuple[str, ...] = (),
        fills: Mapping[str, float] | None = None,
    ) -> None:
        """An earlier `ranking` keeps the axes through an edit. `fills` stand in for missing features."""
        self.experiment, self.view, self._ranking, self.fills = experiment, view, ranking, fills or {}
        self.features = {column.name: column for column in experiment.features or (_stand_in(experiment),)}
        self.classifies = experiment.roles.family.classifies
        self.threshold = view.threshold
        names, offered = tuple(self.features), pictures(experiment)
        self._chosen = view.axes if set(view.axes) <= set(names) else ()
        default: Picture = "slice" if self._chosen else offered[0]
        self.picture = view.picture if view.picture in offered else default
        if self.picture == "3d":
            self._chosen = names
        numbers = any(column.levels is None for column in experiment.features)
        one_axis = len(names) < 2 or (numbers and not self.classifies and self.groupable)
        count = 1 if self.picture == "partial" else len(self._chosen) or (1 if one_axis else 2)
        self.planar = count == 2  # the fit is shading over both axes, and no curve
        self.heat_map = self.planar and not self.classifies  # colours stand for the target's value

    @cached_property
    def target(self) -> Target:
        return Target(self.experiment)

    @property
    def threshold_score(self) -> float:
        """This is the threshold in log-odds, kept finite."""
        return float(np.clip(logit(self.threshold), -1e3, 1e3))

    @cached_property
    def ranking(self) -> tuple[str, ...]:
        names = tuple(self.features)
        return names if len(names) <= 2 else self._ranking or ranked_features(self.experiment)

    @cached_property
    def axes(self) -> tuple[Column, ...]:
        """These are the plotted features."""
        data, count = self.features, 1 + self.planar
        best = self.ranking[:2] if self.planar else self.ranking
        numbers_first = sorted(best, key=lambda name: data[name].levels is not None)
        return tuple(data[name] for name in (self._chosen or numbers_first)[:count])

    @cached_property
    def x(self) -> Scale:
        return Scale.of(self.axes[0], self.view.log_x and self.picture != "3d")

    @cached_property
    def y(self) -> Scale:
        if self.planar or not self.classifies:
            column = self.axes[1] if self.planar else self.target.column
            return Scale.of(column, self.view.log_y and self.picture != "3d")
        if self.view.log_odds and not self.target.multiclass:
            return Scale(tr("log-odds"), kind="log-odds")
        return Scale(
            self.target.column.name if self.target.proportions else tr("probability"), kind="probability"
        )

    @property
    def groupable(self) -> list[str]:
        """Each of these categories could have a line for each level."""
        features = self.experiment.features
        return [each.name for each in features if 1 < len(each.levels or ()) <= _MOST_LINES]

    @property
    def has_lines(self) -> bool:
        """A canvas can have a line for each level if the fit is one curve over a feature."""
        return len(self.axes) == 1 and not (self.classifies and self.target.multiclass)

    @cached_property
    def group(self) -> Column | None:
        """The most telling category that is neither plotted nor held has a line for each level."""
        if not self.has_lines:
            return None
        free = set(self.groupable) - {self.axes[0].name, *self.view.held}
        return next((self.features[name] for name in self.ranking if name in free), None)

    @property
    def group_levels(self) -> Floats:
        return np.arange(len(self.group.levels or ()) if self.group else 1, dtype=float)

    def group_colour(self, level: int) -> str:
        """The classes' own colours are left to them."""
        return theme.class_colour(level + 2 * self.classifies) if self.group else theme.current().accent

    @cached_property
    def held(self) -> dict[str, float]:
        """A value may have been chosen before its column became categories, or lost one."""
        shown, chosen = {column.name for column in (*self.axes, self.group) if column}, self.view.held
        return {
            column.name: float(Scale.of(column).value(chosen[column.name]))
            if column.name in chosen
            else typical_value(column)
            for column in self.experiment.features
            if column.name not in shown
        }

    @property
    def axes_key(self) -> object:
        """The visible range stays for as long as this key does."""
        return [(scale.title, scale.kind) for scale in (self.x, self.y)]

    @cached_property
    def fit_key(self) -> object:
        """This key is equal for canvases on which any one fit looks the same."""
        shown = [(column.name, column.levels) for column in (*self.axes, self.group) if column]
        return self.axes_key, shown, self.held, self.threshold

    def values(self, column: Column, rows: Rows) -> Floats:
        values = column.values[rows]
        return (
            np.where(np.isnan(values), self.fills[column.name], values)
            if column.name in self.fills
            else values
        )

    def features_of(self, rows: Rows) -> dict[str, Floats]:
        return {name: self.values(column, rows) for name, column in self.features.items()}

    def row_weights(self, rows: Rows) -> Floats:
        data = self.experiment.data
        counts = (data[name].values[rows] for name in self.experiment.roles.counts)
        return np.asarray(math.prod(counts, start=np.ones(len(data.keys[rows]))))

    def usable(self, rows: Rows = slice(None)) -> Mask:
        """A row is usable if it has every chosen column, and a weight."""
        columns = self.target.column.values[rows], *self.features_of(rows).values()
        return np.asarray(
            ~np.logical_or.reduce([np.isnan(each) for each in columns]) & (self.row_weights(rows) > 0)
        )

    def positions(self, rows: Rows) -> tuple[Floats, Floats]:
        return self._along(self.x, rows, 0), self._along(self.y, rows, 1)

    def _along(self, scale: Scale, rows: Rows, seed: int) -> Floats:
        keys = self.experiment.data.keys[rows]
        if scale.column:
            return scale.point_place(self.values(scale.column, rows), keys, seed)
        crowded = len(self.experiment.data) > _CROWD and not self.target.proportions
        spread = 0.04 * np.ptp(scale.ends or ()) if crowded else 0
        return scale.point_place(self.target.outcomes(rows), keys, seed) + spread * jitter(keys, seed)

    def rows_near(self, ranges: tuple[Range, Range]) -> Indices:
        """These rows include all that lie in the ranges, and are quick to find among a million."""
        inside = np.ones(len(self.experiment.data), bool)
        for scale, (low, high) in zip((self.x, self.y), ranges, strict=True):
            if scale.column and not self.moves:
                low, high = (low - JITTER, high + JITTER) if scale.levels else scale.value((low, high))
                inside &= ~((scale.column.values < low) | (scale.column.values > high))
        return np.flatnonzero(inside)

    def extent(self, x: Floats, y: Floats) -> tuple[Range, Range]:
        """The ranges show all the data, of which these points are drawn."""
        return self.x.extent(), self.y.extent()

    def features_at(self, x: ArrayLike, y: ArrayLike = 0.0) -> dict[str, Any]:
        """Where the fit is a curve, `y` is a level of `group`."""
        features: dict[str, Any] = self.held | ({self.group.name: y} if self.group else {})
        for column, scale, at in zip(self.axes, (self.x, self.y), (x, y), strict=False):
            features[column.name] = scale.value(at)
        return features

    def design(self, problem: Problem, x: Floats, y: Floats) -> Floats:
        """The design matrix times a fit's weights is its scores at these places."""
        matrix = problem.basis.matrix(self.features_at(x, y))
        return np.broadcast_to(matrix, (len(x), matrix.shape[1]))

    def curve_features(self, rows: Indices) -> Mapping[str, Any]:
        """A row's residual is drawn to the prediction for these features."""
        return self.features_of(rows)

    def heights(self, problem: Problem, predictions: Floats) -> Floats:
        """The predictions become places on the y axis."""
        return self.y.place(self.target.plotted(problem, predictions))

    def is_straight(self, problem: Problem) -> bool:
        """A straight fit's log-odds, or its predictions, are a line or a plane in the places."""
        uniform = self.x.uniform and (self.y.uniform or not self.planar)
        curved = problem.experiment.transformed and not self.classifies
        return (self.projected or (uniform and problem.terms.affine)) and not curved

    def region_colours(self, problem: Problem) -> tuple[str, ...]:
        return self.target.colours(problem)

    def can_draw(self, problem: Problem) -> bool:
        """A problem on any data can be drawn if it predicts the same from features that are here."""
        return self.target.is_predicted_by(problem) and all(
            column.name in self.features and self.features[column.name].levels == column.levels
            for column in problem.experiment.features
        )

    def moved(self, rows: Indices, shift: tuple[float, float], pixel: tuple[float, float]) -> dict[str, Any]:
        """These cells move the rows as far as has a meaning. They are rounded to the `pixel`."""
        x, y = (at + by if by else None for at, by in zip(self.positions(rows), shift, strict=True))
        trials = self.experiment.roles.trials
        return self._cells(x, y, pixel, self.experiment.data[trials].values[rows] if trials else 1)

    def new_point(
        self, x: Floats, y: Floats, pixel: tuple[float, float], tool_state: ToolState
    ) -> dict[str, Any]:
        """A new row has enough filled in that it stays when the model is switched."""
        data, roles, other = self.experiment.data, self.experiment.roles, self.experiment.other_roles
        wanted = {*blank_canvas.COLUMNS, *roles.columns, *(other.columns if other else ())}
        cells: dict[str, Any] = {name: typical_value(data[name]) for name in wanted & set(data.names)}
        if not self.target.proportions:
            cells[roles.target] = self.level(tool_state) if self.classifies else tool_state.value
        if roles.test_rows:
            cells[roles.test_rows] = 0
        return cells | self.held | self._cells(x, y, pixel, cells.get(roles.trials or "", 1))

    def _cells(
        self, x: Floats | None, y: Floats | None, pixel: tuple[float, float], trials: Floats | float
    ) -> dict[str, Any]:
        cells, target = {}, self.target
        for scale, at, size in zip((self.x, self.y), (x, y), pixel, strict=True):
            if at is not None and any(scale.column is column for column in self.experiment.data.columns):
                cells[scale.column.name] = scale.value(at, size)  # type: ignore[union-attr]
        if y is not None and self.y.ends and target.proportions and target.settable:
            cells[self.experiment.roles.target] = target.cells(self.y.value(y), trials)
        return cells

    def level(self, tool_state: ToolState) -> int:
        return min(tool_state.level, len(self.experiment.target.levels or (0,)) - 1)


def _stand_in(experiment: Experiment) -> Column:
    """A model with no feature is drawn over the first spare column of numbers, or else over the rows."""
    spare = (each for each in experiment.data.columns if each.name not in experiment.roles.columns)
    numbers = (each for each in spare if each.levels is None and not np.isnan(each.values).any())
    return next(numbers, None) or Column(tr("row"), np.arange(1.0, len(experiment.data) + 1))


def has_line(canvas: Canvas) -> bool:
    """The line tool needs a model that is drawn as a plain straight line."""
    experiment, settings = canvas.experiment, canvas.experiment.settings
    plain = len(canvas.features) == 1 and experiment.roles.terms == tuple(canvas.features)
    plain = plain and settings.degree == 1 and settings.intercept and not experiment.transformed
    return plain and canvas.x.uniform and canvas.y.uniform


def line_handles(span: Range) -> Range:
    left, right = span
    return left + 0.15 * (right - left), right - 0.15 * (right - left)

"""Canvases for more features than axes. The fit places the points, so that the picture agrees with it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from engine.analysis.projection import expected_at, margin_contrasts, score_plane
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.model.rows import stratified_sample
from engine.run.frame import Frame
from engine.text.i18n import tr
from gui.editor.canvas import Canvas, Rows
from gui.editor.fit_grid import FAR
from gui.editor.scale import Scale
from gui.plots.axes import Range
from gui.plots.ranges import steady
from gui.style import theme

_REFERENCE_ROWS = 500


def fitted_canvas(canvas: Canvas, frame: Frame | None) -> Canvas:
    """Until there is a fit, and once it has diverged, the canvas of features stands in for these."""
    if canvas.picture not in ("partial", "score") or not (frame and canvas.can_draw(frame.problem)):
        return canvas
    if not np.abs(frame.weights).max() < FAR:
        return canvas
    kinds = {1: ScoreAxis, 3: ScorePlane}
    kind = PartialResiduals if canvas.picture == "partial" else kinds.get(frame.problem.outputs, Margins)
    return kind(canvas, frame)


class FittedCanvas(Canvas):
    moves = True

    def __init__(self, canvas: Canvas, frame: Frame) -> None:
        super().__init__(canvas.experiment, canvas.view, canvas.ranking, canvas.fills)
        self.target = canvas.target
        self._canvas, self._frame = canvas, frame

    @np.errstate(all="ignore")
    def _scores(self, features: Mapping[str, Any]) -> Floats:
        return self._frame.problem.scores(features, self._frame.weights)


class PartialResiduals(FittedCanvas):
    """A point is the curve over one feature, with the others held, plus the point's own residual."""

    @cached_property
    def y(self) -> Scale:
        scale = self._canvas.y
        return replace(scale, title=tr("{name}, adjusted for the other features", name=scale.title))

    def curve_features(self, rows: Rows) -> Mapping[str, Any]:
        return self.features_of(rows) | self.held

    def positions(self, rows: Rows) -> tuple[Floats, Floats]:
        adjusted = self.target.response.values[rows] + self._adjustment(self.features_of(rows))
        return self._along(self.x, rows, 0), self.heights(self._frame.problem, adjusted)

    def extent(self, x: Floats, y: Floats) -> tuple[Range, Range]:
        return self.x.extent(), steady(y)

    def moved(self, rows: Indices, shift: tuple[float, float], pixel: tuple[float, float]) -> dict[str, Any]:
        cells = super().moved(rows, (shift[0], 0), pixel)
        adjusted = self.target.as_response(self.y.value(self.positions(rows)[1] + shift[1]))
        own = self.heights(self._frame.problem, adjusted - self._adjustment(self.features_of(rows) | cells))
        return cells | self._cells(None, own, pixel, 1) if np.isfinite(own).all() else {}

    def _adjustment(self, features: dict[str, Floats]) -> Floats:
        return (self._scores(features | self.held) - self._scores(features))[:, 0]


class Projection(FittedCanvas):
    """The points' coordinates are made of their scores. Other fits are drawn by regression on them."""

    projected = True

    def __init__(self, canvas: Canvas, frame: Frame) -> None:
        super().__init__(canvas, frame)
        self.axes, self.held = (), {}
        self.planar, self.heat_map = frame.problem.outputs > 1, False
        rows = stratified_sample(np.arange(len(self.experiment.data)), _REFERENCE_ROWS)
        rows = rows[self.usable(rows)]
        self._reference = rows[np.isfinite(self._scores(self.features_of(rows))[:, 0])]

    @property
    def fit_key(self) -> object:
        return self

    def coordinates(self, rows: Rows) -> Floats:
        """The coordinates are (rows, 1) or (rows, 2)."""
        return self._scores(self.features_of(rows))

    def positions(self, rows: Rows) -> tuple[Floats, Floats]:
        x, *y = self.coordinates(rows).T
        return x, y[0] if y else self._along(self.y, rows, 1)

    def extent(self, x: Floats, y: Floats) -> tuple[Range, Range]:
        return steady(x), self.y.extent()

    def design(self, problem: Problem, x: Floats, y: Floats) -> Floats:
        terms, coordinates = self._terms(problem), self.coordinates(self._reference)
        known = np.isfinite(terms).all(axis=1)
        if not known.any():
            return np.full((len(x), terms.shape[1]), np.nan)
        places = np.column_stack([x, y])[:, : coordinates.shape[1]]
        return expected_at(places, coordinates[known], terms[known])

    def _terms(self, problem: Problem) -> Floats:
        return problem.basis.matrix(self.features_of(self._reference))

    def _classes(self, rows: Rows) -> Indices:
        """Each row's class is a place among the fit's classes."""
        return np.equal.outer(self.target.column.values[rows], self._frame.problem.classes).argmax(axis=1)


class ScoreAxis(Projection):
    """The target is plotted against the one score, so the fit is the diagonal or the sigmoid."""

    @cached_property
    def x(self) -> Scale:
        if self.classifies:
            return Scale(tr("score: the log-odds of {name}", name=self._frame.problem.class_names[-1]))
        return Scale(tr("predicted {name}", name=self.target.response.name))

    def can_draw(self, problem: Problem) -> bool:
        return super().can_draw(problem) and problem.outputs == 1


class ScorePlane(Projection):
    """Three classes have a plane in which every point lies in the region of its predicted class."""

    @cached_property
    def x(self) -> Scale:
        return Scale(tr("score direction {number}", number=1))

    @cached_property
    def y(self) -> Scale:
        return Scale(tr("score direction {number}", number=2))

    @cached_property
    def _plane(self) -> tuple[Floats, Floats]:
        if len(self._reference) < 2:
            return np.zeros(3), np.zeros((3, 2))
        return score_plane(super().coordinates(self._reference), self._classes(self._reference))

    def coordinates(self, rows: Rows) -> Floats:
        centre, directions = self._plane
        return (super().coordinates(rows) - centre) @ directions

    def extent(self, x: Floats, y: Floats) -> tuple[Range, Range]:
        return steady(x), steady(y)


class Margins(Projection):
    """More classes fit in no plane. Each has a row, whose points are classified rightly to the right of 0."""

    def __init__(self, canvas: Canvas, frame: Frame) -> None:
        super().__init__(canvas, frame)
        self.threshold = 0.5

    @cached_property
    def x(self) -> Scale:
        return Scale(tr("margin: own class's score minus the best other's"))

    @cached_property
    def y(self) -> Scale:
        return Scale.of(self.target.column)

    def coordinates(self, rows: Rows) -> Floats:
        scores = super().coordinates(rows)
        return np.sum(scores * margin_contrasts(scores, self._classes(rows)), axis=1, keepdims=True)

    def extent(self, x: Floats, y: Floats) -> tuple[Range, Range]:
        return steady(np.append(x, 0)), self.y.extent()

    def region_colours(self, problem: Problem) -> tuple[str, ...]:
        return theme.current().muted, theme.current().paper

    def can_draw(self, problem: Problem) -> bool:
        return super().can_draw(problem) and problem.classes == self._frame.problem.classes

    def _terms(self, problem: Problem) -> Floats:
        """A margin takes every class's weights, so the design has a column for each of them."""
        rows = self._reference
        contrasts = margin_contrasts(self._scores(self.features_of(rows)), self._classes(rows))
        return (super()._terms(problem)[:, :, None] * contrasts[:, None]).reshape(len(rows), -1)

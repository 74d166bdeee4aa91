"""A fit as geometry: its curves over one axis, or its shading and boundary over two."""

from functools import cached_property

import numpy as np

from engine.model.dataset import Floats
from engine.model.problem import Problem
from gui.editor.canvas import Canvas
from gui.plots.axes import Range
from gui.plots.paths import Path, join, polylines, zero_contour, zero_contours
from gui.plots.ranges import near_view

_CELLS = 400_000  # grid places × terms: what can be recomputed in every frame
FAR = 1e30  # weights are scaled down to this, so that a diverging fit can still be drawn
# The places along a curve and along the side of a plane, for the run's fit, for an overlay, and for a fan.
FINE, COARSE, FAN = (360, 112), (120, 48), (40, 28)


class FitGrid:
    """This holds a problem's terms over the visible canvas, so that each epoch is one matrix product.

    Weights may be a stack of fits, and then so are the scores.
    """

    def __init__(
        self,
        canvas: Canvas,
        problem: Problem,
        ranges: tuple[Range, Range],
        detail: tuple[int, int] = FINE,
        curved: bool = False,
    ) -> None:
        """A `curved` grid is for a function that may bend where the problem's fits cannot."""
        self.canvas, self.problem, self.ranges, self._detail = canvas, problem, ranges, detail
        self._straight = canvas.is_straight(problem) and not curved
        if canvas.planar:
            side = int(min(detail[1], (_CELLS / len(problem.terms)) ** 0.5))
            side = 2 if self._straight and detail != FINE and problem.outputs == 1 else side
            self.x, self.y = (np.linspace(low, high, side) for low, high in ranges)
        else:
            count = 2 if self._straight and canvas.y.uniform else detail[0]
            self.x, self.y = np.linspace(*ranges[0], count), canvas.group_levels

    @classmethod
    def reusing(
        cls,
        old: "FitGrid | None",
        canvas: Canvas,
        problem: Problem,
        ranges: tuple[Range, Range],
        detail: tuple[int, int] = FINE,
        curved: bool = False,
    ) -> "FitGrid":
        """The `old` grid, which is of this detail, is kept while fits look the same on it."""
        if old and old.matches(canvas, problem, ranges):
            return old
        return cls(canvas, problem, ranges, detail, curved)

    def matches(self, canvas: Canvas, problem: Problem, ranges: tuple[Range, Range]) -> bool:
        return (self.problem, self.ranges, self.canvas.fit_key) == (problem, ranges, canvas.fit_key)

    @property
    def places(self) -> tuple[Floats, Floats]:
        return np.tile(self.x, len(self.y)), np.repeat(self.y, len(self.x))

    @cached_property
    def _design(self) -> Floats:
        return self.canvas.design(self.problem, *self.places)

    def scores_of(self, predictions: Floats) -> Floats:
        """These scores give the predictions: values, or probabilities."""
        if not self.problem.classes:
            return predictions
        shares = np.clip(predictions, 1e-15, 1 - 1e-15)
        return np.log(shares if self.problem.outputs > 1 else shares / (1 - shares))

    def scores(self, weights: Floats) -> Floats:
        """The scores are (…, outputs, y, x), and NaN outside the domain of a term."""
        fits, design, weights = weights.shape[:-2], self._design, np.nan_to_num(weights)
        weights = weights * (FAR / np.abs(weights).max(axis=(-2, -1), keepdims=True).clip(FAR))
        rows = np.swapaxes(weights.reshape(*fits, design.shape[1], -1), -1, -2).reshape(-1, design.shape[1])
        return (rows @ design.T).reshape(*fits, -1, len(self.y), len(self.x))

    def outline(self, scores: Floats, value_range: Range) -> Path:
        """A fit's outline is its curves, its boundary, or a heat map's level lines (a fan's middle one)."""
        if not self.canvas.planar:
            return self.curves(self.heights(scores))
        if self.canvas.classifies:
            return self.boundary(scores)
        levels = np.linspace(*value_range, 3 if self._detail == FAN else 7)[1:-1]
        return self._contours(self.canvas.target.plotted(self.problem, scores) - levels[:, None, None])

    def heights(self, scores: Floats) -> Floats:
        predictions = self.problem.inverse_link(np.moveaxis(scores, -3, -1))
        return self.canvas.heights(self.problem, np.moveaxis(predictions, -1, -3))

    def curves(self, heights: Floats) -> Path:
        x, cut = self.x, near_view(heights, self.ranges[1])
        if len(x) == 2:
            first, rise = heights[..., :1], np.diff(heights)
            x = x[0] + np.where(rise == 0, (0, 1), np.clip((cut - first) / rise, 0, 1)) * (x[1] - x[0])
        return polylines(x, cut)

    def boundary(self, scores: Floats) -> Path:
        """The boundary is where the predicted class changes: over one axis, vertical lines."""
        if scores.shape[-3] == 1:
            return self._contours(scores - self.canvas.threshold_score)
        # Each class against the best of the rest is zero just around its region. The last adds nothing.
        layers = np.moveaxis(scores, -3, 0)
        margins = [layers[k] - np.delete(layers, k, 0).max(axis=0) for k in range(len(layers) - 1)]
        return self._contours(np.array(margins))

    def _contours(self, fields: Floats) -> Path:
        x, y, fields = self.x, self.y, fields.reshape(-1, *fields.shape[-2:])
        if not self.canvas.planar:
            y, fields = np.array(self.ranges[1]), fields[:, [0, 0]]
        if self._straight and self.problem.outputs == 1:  # a plane is fixed by its corners
            return zero_contours(x[[0, -1]], y[[0, -1]], fields[:, :: len(y) - 1, :: len(x) - 1])
        if self._detail == FAN:
            return zero_contours(x, y, fields)
        return join([zero_contour(x, y, field) for field in fields])

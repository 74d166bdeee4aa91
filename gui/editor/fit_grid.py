"""A fit as geometry: the curve over one feature, or the shading and boundary over two."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from engine.model.dataset import Floats
from engine.model.families import logit
from engine.model.problem import Problem
from gui.editor.canvas import Canvas
from gui.plots.axes import Range

_CELLS = 400_000  # grid places × terms: what can be recomputed in every frame
_FAR = 1e30  # scores are scaled down to this, so that a diverging fit can still be drawn
Path = tuple[Floats, Floats]  # NaN breaks it


class FitGrid:
    """This holds a problem's terms over the visible canvas, so that each epoch is one matrix product."""

    def __init__(
        self, canvas: Canvas, problem: Problem, ranges: tuple[Range, Range], fine: bool = True
    ) -> None:
        self.canvas, self.problem, self.ranges = canvas, problem, ranges
        categories = any(column.levels is not None for column in canvas.axes)
        self._straight = straight = problem.settings.degree == 1 and not categories
        if canvas.two_features:
            side = int(min(112 if fine else 48, (_CELLS / len(problem.terms)) ** 0.5))
            side = 2 if straight and not fine and problem.outputs == 1 else side
            self.x, self.y = (np.linspace(low, high, side) for low, high in ranges)
        else:
            count = 2 if straight and not canvas.classifies else 360 if fine else 120
            self.x, self.y = np.linspace(*ranges[0], count), np.zeros(1)

    def matches(self, canvas: Canvas, problem: Problem, ranges: tuple[Range, Range]) -> bool:
        return (self.problem, self.ranges, self.canvas.slice_key) == (problem, ranges, canvas.slice_key)

    @cached_property
    def _matrix(self) -> Floats:
        x, y = (self.x[[0, -1]], self.y[[0, -1]]) if self._straight else (self.x, self.y)
        places = np.tile(x, len(y)), np.repeat(y, len(x))
        matrix = self.problem.basis.matrix(self.canvas.features_at(*places))
        return np.broadcast_to(matrix, (len(places[0]), matrix.shape[1]))

    def scores(self, weights: Floats) -> Floats:
        """The scores are (y, x, outputs)."""
        scores = np.nan_to_num(self._matrix @ weights)
        scores *= _FAR / max(_FAR, np.abs(scores).max())
        if not self._straight:
            return scores.reshape(len(self.y), len(self.x), -1)
        first, right, top, _ = scores  # a plane is fixed by its corners
        shares = [np.arange(len(axis))[:, None] / max(len(axis) - 1, 1) for axis in (self.x, self.y)]
        return first + shares[0] * (right - first) + (shares[1] * (top - first))[:, None]

    def outline(self, scores: Floats, threshold: float, value_range: Range) -> Path:
        """A fit's outline is its curves, its boundary, or a plane's level lines."""
        if not self.canvas.two_features:
            return join([self.curve(values) for values in self.problem.inverse_link(scores[0]).T])
        if self.canvas.classifies:
            return self.boundary(scores, threshold)
        return self._contours([(scores[..., 0], level) for level in np.linspace(*value_range, 7)[1:-1]])

    def curve(self, values: Floats) -> Path:
        """A curve is cut a little outside the view, since Qt cannot draw to a point far off the screen."""
        low, high = self.ranges[1]
        low, high = low - (high - low), high + (high - low)
        x = self.x
        if len(x) == 2 and values[0] != values[1]:
            shares = np.clip((np.clip(values, low, high) - values[0]) / (values[1] - values[0]), 0, 1)
            x = x[0] + shares * (x[1] - x[0])
        return x, np.clip(values, low, high)

    def boundary(self, scores: Floats, threshold: float) -> Path:
        """The boundary is where the predicted class changes: over one feature, vertical lines."""
        if self.problem.outputs == 1:
            margins = [scores[..., 0] - np.clip(logit(threshold), -1e3, 1e3)]
        else:
            # Each class against the best of the rest, which is zero just around its region.
            layers = np.moveaxis(scores, -1, 0)
            margins = [layers[k] - np.delete(layers, k, 0).max(axis=0) for k in range(len(layers))]
        return self._contours([(margin, 0.0) for margin in margins])

    def _contours(self, fields: list[tuple[Floats, float]]) -> Path:
        paths = []
        for field, level in fields:
            y, field = (
                (self.y, field) if self.canvas.two_features else (np.array(self.ranges[1]), field[[0, 0]])
            )
            if self._straight and self.problem.outputs == 1:
                paths.append(_straight_contour(self.x, y, field, level))
                continue
            import contourpy  # most runs need none, and it takes 15 ms to import

            lines = contourpy.contour_generator(self.x, y, field, line_type="ChunkCombinedNan").lines(level)
            paths += [(points[:, 0], points[:, 1]) for points in lines[0] if points is not None]
        return join(paths)


def _straight_contour(x: Floats, y: Floats, plane: Floats, level: float) -> Path:
    """A plane's contour joins the places where it crosses the level on the edges of its grid."""
    corners = [(x[i], y[j], plane[j, i] - level) for i, j in ((0, 0), (-1, 0), (-1, -1), (0, -1), (0, 0))]
    crossings = [
        (x0 + (x1 - x0) * z0 / (z0 - z1), y0 + (y1 - y0) * z0 / (z0 - z1))
        for (x0, y0, z0), (x1, y1, z1) in pairwise(corners)
        if (z0 > 0) != (z1 > 0)
    ]
    return tuple(np.reshape(crossings, (-1, 2)).T)


def join(paths: list[Path]) -> Path:
    if len(paths) == 1:
        return paths[0]
    if not paths:
        return np.empty(0), np.empty(0)
    x, y = (np.concatenate([part for path in paths for part in (path[axis], [np.nan])]) for axis in (0, 1))
    return x[:-1], y[:-1]


def segments(x0: Floats, y0: Floats, x1: Floats, y1: Floats) -> Path:
    gap = np.full(len(x0), np.nan)
    return np.column_stack([x0, x1, gap]).ravel(), np.column_stack([y0, y1, gap]).ravel()

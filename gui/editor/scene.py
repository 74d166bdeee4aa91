"""All that the layers of the editor draw from, worked out once and only when asked for."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.model.rows import find_rows, lookup, stratified_sample
from engine.model.split import Split
from engine.run.frame import Frame
from gui.editor.canvas import Canvas
from gui.editor.fit_grid import FitGrid
from gui.plots.axes import Range
from gui.state.view_state import OverlayFit, Overlays, ToolState, ViewState

MOST_POINTS = 3000  # more are drawn as a sample
_MOST_NEW = 1000


class RowSampler:
    """The choice of rows to draw outlasts edits, so a large table is not searched for each."""

    def __init__(self) -> None:
        self._keys: Indices | None = None
        self.newest: int | None = None  # later rows were added by hand, and are always drawn

    def forget(self) -> None:
        self._keys = None

    def rows(self, canvas: Canvas, ranges: tuple[Range, Range]) -> Indices:
        keys = canvas.experiment.data.keys
        if len(keys) <= MOST_POINTS:
            self._keys = self.newest = None
            return np.arange(len(keys))
        if self._keys is None:
            self._keys = keys[stratified_sample(canvas.rows_near(ranges), MOST_POINTS)]
        if self.newest is None or self.newest > keys[-1]:
            self.newest = int(keys[-1])
        first_new = max(int(np.searchsorted(keys, self.newest, "right")), len(keys) - _MOST_NEW)
        return np.union1d(find_rows(keys, self._keys), np.arange(first_new, len(keys)))


class Points:
    """The rows that are drawn."""

    def __init__(self, canvas: Canvas, rows: Indices, newest: int | None = None) -> None:
        self.canvas = canvas
        self.sampled = len(rows) < len(canvas.experiment.data)
        rows = rows[canvas.usable(rows)]
        x, y = canvas.positions(rows)
        placed = np.isfinite(x) & np.isfinite(y)
        self.rows, self.x, self.y = rows[placed], x[placed], y[placed]
        self.keys = canvas.experiment.data.keys[self.rows]
        self.added = self.keys > (np.inf if newest is None else newest)  # by hand, to a sampled table
        self.targets, self.weights = canvas.target.column.values[self.rows], canvas.row_weights(self.rows)
        self.groups = canvas.features_of(self.rows)[canvas.group.name] if canvas.group else 0 * self.x
        self._matrix: tuple[Problem, Floats] | None = None

    def held_out(self, problem: Problem | None) -> np.ndarray:
        """These rows are not trained on: validation and test rows, and those outside a term's domain."""
        if problem is None:
            return np.zeros(len(self.rows), bool)
        parts = lookup(problem.experiment.data.keys, problem.splits, self.keys, Split.TRAIN)
        return np.asarray(parts != Split.TRAIN)

    def scores(self, frame: Frame) -> Floats:
        """The scores come from each row's own features, not the held ones."""
        if self._matrix is None or self._matrix[0] is not frame.problem:
            self._matrix = frame.problem, frame.problem.basis.matrix(self.canvas.features_of(self.rows))
        return self._matrix[1] @ frame.weights


@dataclass(frozen=True, eq=False)
class Scene:
    canvas: Canvas
    points: Points
    ranges: tuple[Range, Range]
    view: ViewState
    tool_state: ToolState
    overlays: Overlays
    problem: Problem | None  # the newest, which knows the split
    frame: Frame | None
    grid: FitGrid | None  # the frame's
    dimmed: bool  # the frame is of an earlier experiment, and its successor is slow to come
    notes: list[str] = field(default_factory=list)  # the layers add what their drawings need said

    @property
    def fit(self) -> object:
        """This key is equal for scenes in which the fit looks the same."""
        return self.grid, self.frame, self.dimmed, self.canvas.heat_map and self.value_range

    @property
    def overlay_fits(self) -> list[OverlayFit]:
        shown = self.overlays.overlay_fits.values()
        return [fit for fits in shown for fit in fits if self.canvas.can_draw(fit.problem)]

    @cached_property
    def grid_scores(self) -> Floats:
        assert self.frame and self.grid
        return self.grid.scores(self.frame.weights)

    @cached_property
    def value_range(self) -> Range:
        """The target values at the two ends of the colour scale."""
        values = self.points.targets
        low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 10.0)
        room = 0 if high > low else abs(low) or 1
        return low - room, high + room

    def shades(self, values: Floats) -> np.ndarray:
        """A shade is a place from 0 to 255 on the colour scale."""
        low, high = self.value_range
        return np.asarray(np.clip(np.nan_to_num((values - low) / (high - low)), 0, 1) * 255, np.uint8)

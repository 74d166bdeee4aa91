"""The fan of fits to many samples, their mean, and the points of a single sample."""

from functools import reduce

import numpy as np

from engine.model.dataset import Floats
from engine.text.i18n import tr
from gui.editor.fit_grid import COARSE, FAN, FitGrid
from gui.editor.fit_layers import SmoothImage
from gui.editor.scene import Scene
from gui.plots.axes import Range
from gui.plots.items import Dots, marker_style
from gui.plots.legend import LINE, LegendEntry
from gui.plots.plot import Plot
from gui.state.view_state import Fan
from gui.style import theme

_FEW = 50  # more curves are counted into an image, and more boundaries are hairlines
_MOST_SCORES = 2**20  # in one frame: where each fit has many curves, or many classes, fewer are drawn
_MOST_POINTS = 2000
_IMAGE = 300, 0  # a grid's detail: the image's columns
_SHADE = 18  # of 255: opacity goes in steps, which an animation can store far more tightly
_CHUNK = 250  # fits, whose arrays then stay in the processor's cache


def mean_colour() -> str:
    return theme.class_colour(4)


def crossings(heights: Floats, span: Range, rows: int) -> np.ndarray:
    """(rows, columns): how many of the curves pass through each cell, between two of their places."""
    columns, (low, high) = heights.shape[1] - 1, span
    # Rows 0 and rows + 1 take what is out of view or undefined.
    levels = np.clip((heights - low) * (rows / (high - low)) + 1, 0, rows + 1, dtype=np.float32)
    steps = np.zeros((rows + 3) * columns, np.int16)  # up where a curve enters a column, down after it leaves
    for end, past, step in ((np.minimum, 0, 1), (np.maximum, columns, -1)):
        cells = np.fmax(end(levels[:, :-1], levels[:, 1:]), 0).astype(np.int32)
        cells *= columns
        cells += np.arange(past, past + columns, dtype=np.int32)
        np.add.at(steps, cells.ravel(), np.int16(step))
    return steps.reshape(-1, columns).cumsum(axis=0, dtype=np.int16)[1:-2]


class FanLayer:
    """It lies under the points, which it would otherwise hide."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.image = plot.add(SmoothImage(), 6)
        self.lines = plot.add_line(theme.pen(theme.current().accent), 6)
        self.mean = plot.add_line(theme.pen(mean_colour(), 2.25), 26)
        self.points: list[Dots] = []
        self.entries: list[LegendEntry] = []
        self._grids: dict[object, FitGrid] = {}
        self._drawn: object = None
        self.image.hide()

    def draw(self, scene: Scene) -> None:
        canvas, fan = scene.canvas, scene.overlays.fan
        fan = fan if fan and canvas.can_draw(fan.problem) else None
        looks = canvas.fit_key, scene.ranges, self._plot.box.height(), canvas.heat_map and scene.value_range
        if (inputs := fan and (fan, looks)) == self._drawn:
            return
        self._drawn, self.entries = inputs, []
        self.image.hide()
        for dots in self.points:
            dots.hide()
        if fan is None:
            self._grids = {}
            self.lines.draw()
            self.mean.draw()
            return
        count, look = len(fan.weights), theme.current()
        drawn = self._draw_fits(scene, fan)
        if count == 1:
            self.mean.draw()
            self.entries = [LegendEntry(tr("another sample's fit"), mean_colour(), LINE)]
            self._draw_points(scene, fan)
            return
        self._draw_mean(scene, fan)
        text = tr("{count} fits", count=f"{count:,}")
        if drawn < count:
            text = tr("{drawn} of {count} fits", drawn=f"{drawn:,}", count=f"{count:,}")
        faint = theme.blend(look.accent, look.paper, 0.5)
        self.entries = [LegendEntry(text, faint, LINE), LegendEntry(tr("their mean"), mean_colour(), LINE)]

    def _grid(self, scene: Scene, fan: Fan, detail: tuple[int, int], curved: bool) -> FitGrid:
        key = detail, curved
        self._grids[key] = FitGrid.reusing(
            self._grids.get(key), scene.canvas, fan.problem, scene.ranges, *key
        )
        return self._grids[key]

    def _draw_fits(self, scene: Scene, fan: Fan) -> int:
        """The result is how many were drawn."""
        planar, count, accent = scene.canvas.planar, len(fan.weights), theme.current().accent
        counted = count > _FEW and not planar
        grid = self._grid(scene, fan, _IMAGE if counted else FAN if planar and count > 1 else COARSE, counted)
        weights = fan.weights[: _MOST_SCORES // (len(grid.x) * len(grid.y) * fan.problem.outputs)]
        if counted:
            self._draw_image(grid, weights)
            self.lines.draw()
            return len(weights)
        width, opacity = (0 if count > _FEW else 1.25), min(max(1.6 / count**0.4, 0.1), 0.5)
        self.lines.setPen(theme.pen(mean_colour(), 2.25) if count == 1 else theme.pen(accent, width, opacity))
        self.lines.draw(*grid.outline(grid.scores(weights), scene.value_range))
        return len(weights)

    def _draw_image(self, grid: FitGrid, weights: Floats) -> None:
        """Opacity goes with the logarithm of the count, so both the crowd's shape and a stray fit show."""
        span, rows = grid.ranges[1], int(np.clip(self._plot.box.height() / theme.scaled(100) * 80, 2, 600))
        fits = len(weights)
        parts = (grid.heights(grid.scores(weights[at : at + _CHUNK])) for at in range(0, fits, _CHUNK))
        crossed = reduce(np.add, (crossings(each.reshape(-1, len(grid.x)), span, rows) for each in parts))
        counts = np.arange(crossed.max() + 1)
        least = 0.6 / fits**0.3
        opacity = np.minimum(least + 0.45 * np.log(counts[1:]) / np.log(fits / 4), 0.7)
        table = np.zeros((len(counts), 4), np.uint8)
        table[:, :3] = theme.channels(theme.current().accent)
        table[1:, 3] = _SHADE * np.round(255 / _SHADE * opacity)
        pixels = table.view(np.uint32)[:, 0].take(crossed)
        middles = ((edges[1:] + edges[:-1]) / 2 for edges in (grid.x, np.linspace(*span, rows + 1)))
        self.image.cover(pixels.view(np.uint8).reshape(rows, -1, 4), *middles)
        self.image.show()

    def _draw_mean(self, scene: Scene, fan: Fan) -> None:
        """For classes it is the mean of the probabilities, as in the bias."""
        problem, planar = fan.problem, scene.canvas.planar
        if problem.classes:
            grid = self._grid(scene, fan, FAN if planar else COARSE, True)
            size = _MOST_SCORES // (len(grid.x) * len(grid.y) * problem.outputs)
            parts = (fan.weights[first : first + size] for first in range(0, len(fan.weights), size))
            shares = (
                problem.inverse_link(np.moveaxis(grid.scores(each).astype(np.float32), 1, -1))
                for each in parts
            )
            mean = np.sum([each.sum(axis=0, dtype=float) for each in shares], axis=0) / len(fan.weights)
            scores = grid.scores_of(np.moveaxis(mean, -1, 0))
        else:
            grid = self._grid(scene, fan, COARSE, False)
            scores = grid.scores(fan.weights.mean(axis=0))
        self.mean.draw(*grid.outline(scores, scene.value_range))

    def _draw_points(self, scene: Scene, fan: Fan) -> None:
        canvas, problem = scene.canvas, fan.problem
        if (
            fan.points is None
            or canvas.moves
            or canvas.heat_map
            or (problem.outputs > 1 and not canvas.planar)
        ):
            return
        features, targets = fan.points
        if not all(column.name in features for column in canvas.axes):
            return
        x, *up = (
            scale.place(features[each.name])
            for each, scale in zip(canvas.axes, (canvas.x, canvas.y), strict=False)
        )
        y = up[0] if up else canvas.heights(problem, targets[:, 0])
        classes = targets.argmax(axis=1) if problem.outputs > 1 else targets[:, 0].round()
        colours = canvas.region_colours(problem) if up else (mean_colour(),)
        for level, colour in enumerate(colours):
            if level == len(self.points):
                self.points.append(self._plot.add(Dots(), 9))
            some = np.flatnonzero(np.isfinite(x + y) & ((classes == level) | (not up)))[:_MOST_POINTS]
            look = marker_style(colour, edge=colour)
            self.points[level].draw(x[some], y[some], symbol="x", size=theme.scaled(8), **look)
            self.points[level].show()
        self.entries.append(
            LegendEntry(tr("its points"), theme.current().muted if up else mean_colour(), "x")
        )

"""The layers that draw fits: the shading, the line or boundary, other fits, and residuals."""

from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.model.problem import Problem
from gui.editor.canvas import has_line, line_handles
from gui.editor.fit_grid import COARSE, FitGrid
from gui.editor.scene import Scene
from gui.plots.items import Dots, Line, marker_style, reporting_errors
from gui.plots.paths import Path, join, segments
from gui.plots.plot import Plot
from gui.state.view_state import OverlayFit
from gui.style import theme

_MOST_RESIDUALS = 500


class SmoothImage(pg.ImageItem):
    @reporting_errors
    def paint(self, painter: QPainter, *args: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        super().paint(painter, *args)

    def cover(self, pixels: np.ndarray, x: np.ndarray, y: np.ndarray) -> None:
        """Each pixel is centred on its place in the even grids `x` and `y`."""
        width, height = x[1] - x[0], y[1] - y[0]
        self.setImage(np.ascontiguousarray(pixels, np.uint8), autoLevels=False, levels=None)
        self.setRect(QRectF(x[0] - width / 2, y[0] - height / 2, width * len(x), height * len(y)))


class Shading:
    """The shading is the prediction everywhere: class colours that pale near a boundary, or a heat map."""

    def __init__(self, plot: Plot) -> None:
        self.image = plot.add(SmoothImage(), -100)
        self._drawn: object = None

    def draw(self, scene: Scene) -> None:
        if scene.fit == self._drawn:
            return
        self._drawn, canvas, grid = scene.fit, scene.canvas, scene.grid
        self.image.setVisible(bool(grid) and (canvas.planar or (canvas.classifies and not canvas.group)))
        if not (grid and self.image.isVisible()):
            return
        scores, colours, paper = scene.grid_scores, canvas.region_colours(grid.problem), theme.current().paper
        strength = (0.34 if canvas.planar else 0.16) * (0.5 if scene.dimmed else 1)
        if (count := len(scores)) > 1:
            lead = np.maximum(grid.problem.inverse_link(np.moveaxis(scores, 0, -1)) * count - 1, 0)
            pixels = theme.channels(paper) + lead @ _tints(colours, paper) * (strength / (count - 1))
        else:
            # The colours meet at the boundary: tanh(s / 2) is 2σ(s) − 1.
            beyond = (scores[0] - canvas.threshold_score).astype(np.float32)
            shades = (
                128 + 127.9 * np.tanh(beyond / 2)
                if colours
                else scene.shades(canvas.target.plotted(grid.problem, scores[0]))
            )
            pixels = _table(colours, strength, paper).take(shades.astype(np.uint8), axis=0)
        pixels[np.isnan(scores[0])] = theme.channels(paper)
        if canvas.planar:
            self.image.cover(pixels, grid.x, grid.y)
        else:
            self.image.cover(pixels[[0, 0]], grid.x, np.array(scene.ranges[1]))


@lru_cache(maxsize=16)
def _table(colours: tuple[str, ...], strength: float, paper: str) -> np.ndarray:
    """The 256 colours run from sure of one class to sure of the other, or from a low value to a high one."""
    base, sure = theme.channels(paper), np.linspace(-1, 1, 256)[:, None]
    if colours:
        return np.asarray(base + np.where(sure < 0, *_tints(colours, paper)) * abs(sure) * strength, np.uint8)
    return np.asarray(base + (theme.value_colours() - base) * strength * 1.3, np.uint8)


def _tints(colours: tuple[str, ...], paper: str) -> np.ndarray:
    return np.array([theme.channels(name) for name in colours]) - theme.channels(paper)


class Fit:
    """`line` is the fitted curve or the boundary; `crossing` is where a sigmoid meets the threshold."""

    def __init__(self, plot: Plot) -> None:
        accent = theme.current().accent
        self._plot = plot
        self.line = plot.add_line(theme.pen(accent, 2.75), 30)
        self.levels = plot.add_line(theme.pen(accent, 1.25), 5)
        self.crossing = plot.add_line(theme.pen(accent, 1.5), 29)
        self.threshold = plot.add_line(theme.pen(theme.current().muted, 1, 0.7, dashed=True), 4)
        self.handles = plot.add(Dots(), 31)
        self.curves: dict[str, Line] = {}  # of the classes or of a category's levels, by colour
        self._drawn: object = None

    def draw(self, scene: Scene) -> None:
        if (scene.fit, scene.tool_state.tool) == self._drawn:
            return
        self._drawn = scene.fit, scene.tool_state.tool
        paths = self._paths(scene, scene.grid) if scene.grid else {}
        for line in (self.line, self.levels, self.crossing, self.threshold, *self.curves.values()):
            line.draw(*paths.get(line, ()))
            line.setOpacity(0.35 if scene.dimmed else 1)
        x = y = np.empty(0)
        if scene.frame and scene.tool_state.tool == "line" and has_line(scene.canvas):
            x = np.array(line_handles(scene.ranges[0]))
            y = np.interp(x, *paths[self.line], left=np.nan, right=np.nan)
        self.handles.draw(x, y, size=theme.scaled(13), **marker_style(theme.current().accent, hollow=True))

    def _paths(self, scene: Scene, grid: FitGrid) -> dict[Line, Path]:
        canvas, scores, paths = scene.canvas, scene.grid_scores, {}
        if canvas.planar:
            return {self.levels if canvas.heat_map else self.line: grid.outline(scores, scene.value_range)}
        heights = grid.heights(scores)
        if len(scores) > 1:
            for colour, own in zip(canvas.region_colours(grid.problem), heights, strict=True):
                paths[self._curve(colour)] = grid.curves(own)
        elif canvas.group:
            for level, own in enumerate(heights[0]):
                paths[self._curve(canvas.group_colour(level))] = grid.curves(own)
        else:
            paths[self.line] = grid.curves(heights)
        if canvas.classifies and not canvas.group:
            paths[self.crossing] = grid.boundary(scores)
        if canvas.classifies and len(scores) == 1:
            paths[self.threshold] = np.array(scene.ranges[0]), canvas.y.place([canvas.threshold] * 2)
        return paths

    def _curve(self, colour: str) -> Line:
        if colour not in self.curves:
            self.curves[colour] = self._plot.add_line(theme.pen(colour, 2.5), 30)
        return self.curves[colour]


class OverlayFits:
    """These are the optimum, pinned runs and the fits that views add. Those that look alike share a line."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._grids: dict[Problem, FitGrid] = {}
        self._drawn: dict[tuple[object, ...], object] = {}
        self.lines: dict[tuple[object, ...], Line] = {}

    def draw(self, scene: Scene) -> None:
        groups: dict[tuple[str, float, float, bool], list[OverlayFit]] = {}
        for fit in scene.overlay_fits:
            groups.setdefault(fit.style, []).append(fit)
        for gone in self.lines.keys() - groups.keys():
            self._plot.box.removeItem(self.lines.pop(gone))
            del self._drawn[gone]
        self._grids = {
            problem: FitGrid.reusing(self._grids.get(problem), scene.canvas, problem, scene.ranges, COARSE)
            for problem in {fit.problem for fit in scene.overlay_fits}
        }
        for style, group in groups.items():
            grids = [self._grids[fit.problem] for fit in group]
            inputs = group, grids, scene.canvas.heat_map and scene.value_range
            if self._drawn.get(style) == inputs:
                continue
            self._drawn[style] = inputs
            if style not in self.lines:
                self.lines[style] = self._plot.add_line(theme.pen(*style), 20)
            paths = [
                grid.outline(grid.scores(fit.weights), scene.value_range)
                for fit, grid in zip(group, grids, strict=True)
            ]
            self.lines[style].draw(*join(paths))


class ResidualLayer:
    """Each residual is a segment, or the square whose area least squares adds up."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.segments = plot.add_line(theme.pen(theme.current().validation, 1), 8)
        self.squares = plot.add(pg.BarGraphItem(x0=[], y0=[], width=[], height=[], pen=None), 7)
        self.squares.setOpts(brush=theme.colour(theme.current().validation, 0.16), pen=pg.mkPen(None))

    def draw(self, scene: Scene) -> None:
        canvas, frame, points = scene.canvas, scene.frame, scene.points
        self.squares.hide()
        if not frame or scene.view.residuals == "none" or canvas.planar or frame.problem.outputs > 1:
            self.segments.draw()
            return
        some, problem = slice(None, None, len(points.x) // _MOST_RESIDUALS + 1), frame.problem
        x, y, (low, high) = points.x[some], points.y[some], scene.ranges[1]
        scores = problem.scores(canvas.curve_features(points.rows[some]), frame.weights)
        fitted = canvas.heights(problem, problem.inverse_link(scores)[:, 0])
        fitted = np.clip(
            np.where(np.isnan(fitted), y, fitted), low - 20 * (high - low), high + 20 * (high - low)
        )
        self.segments.draw(*segments(x, y, x, fitted))
        if scene.view.residuals == "squares" and len(x):
            (width, height), side = self._plot.pixel_size(), np.abs(fitted - y)
            self.squares.setOpts(x0=x, y0=np.minimum(y, fitted), width=side * width / height, height=side)
            self.squares.show()

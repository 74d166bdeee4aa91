"""The layers that draw fits: the shading, the line or boundary, other fits, and residuals."""

from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.editor.canvas import has_line, line_handles
from gui.editor.fit_grid import FitGrid, join, segments
from gui.editor.scene import Scene
from gui.plots.items import Dots, Line, paint, reporting_errors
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
        self.setImage(pixels, autoLevels=False, levels=None)
        self.setRect(QRectF(x[0] - width / 2, y[0] - height / 2, width * len(x), height * len(y)))


class Shading:
    """The shading is the prediction everywhere: class colours that pale near a boundary, or a heat map."""

    def __init__(self, plot: Plot) -> None:
        self.image = plot.add(SmoothImage(), -100)
        self._drawn: object = None

    def draw(self, scene: Scene) -> None:
        if scene.fit == self._drawn:
            return
        self._drawn = scene.fit
        grid = scene.grid
        self.image.setVisible(bool(grid) and (scene.canvas.two_features or scene.canvas.classifies))
        if not (grid and self.image.isVisible()):
            return
        problem, look = grid.problem, theme.current()
        strength = (0.34 if scene.canvas.two_features else 0.16) * (0.5 if scene.dimmed else 1)
        scores = scene.grid_scores
        if problem.outputs > 1:
            lead = np.maximum(problem.inverse_link(scores) - 1 / problem.outputs, 0) / (
                1 - 1 / problem.outputs
            )
            pixels = _opaque(theme.channels(look.paper) + lead @ _tints(problem.classes, look) * strength)
        else:
            # tanh(s / 2) is 2σ(s) − 1.
            shades = (
                128 + 127.9 * np.tanh(scores.astype(np.float32) / 2)
                if problem.classes
                else scene.shades(scores)
            )
            pixels = _table(problem.classes, strength, look).take(shades[..., 0].astype(np.uint8), axis=0)
        if scene.canvas.two_features:
            self.image.cover(pixels, grid.x, grid.y)
        else:
            self.image.cover(pixels[[0, 0]], grid.x, np.array(scene.ranges[1]))


@lru_cache(maxsize=16)
def _table(classes: tuple[int, ...], strength: float, look: theme.Theme) -> np.ndarray:
    """The 256 colours run from sure of one class to sure of the other, or from a low value to a high one."""
    paper = theme.channels(look.paper)
    if not classes:
        return _opaque(paper + (theme.value_colours() - paper) * strength * 1.3)
    sure = np.linspace(-1, 1, 256)[:, None]
    return _opaque(paper + np.where(sure < 0, *_tints(classes, look)) * np.abs(sure) * strength)


def _tints(classes: tuple[int, ...], look: theme.Theme) -> np.ndarray:
    return np.array([theme.channels(theme.class_colour(level)) for level in classes]) - theme.channels(
        look.paper
    )


def _opaque(colours: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(np.nan_to_num(colours), np.uint8)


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
        self.class_curves: dict[int, Line] = {}
        self._drawn: object = None

    def draw(self, scene: Scene) -> None:
        if (scene.fit, scene.tool_state.tool) == self._drawn:
            return
        self._drawn = scene.fit, scene.tool_state.tool
        paths = {}
        if grid := scene.grid:
            canvas, threshold, problem = scene.canvas, scene.view.threshold, grid.problem
            if canvas.classifies and not canvas.two_features:
                paths[self.crossing] = grid.boundary(scene.grid_scores, threshold)
            if problem.outputs > 1 and not canvas.two_features:
                for level, probabilities in zip(
                    problem.classes, problem.inverse_link(scene.grid_scores[0]).T, strict=True
                ):
                    paths[self._class_curve(level)] = grid.curve(probabilities)
            else:
                line = self.levels if canvas.heat_map else self.line
                paths[line] = grid.outline(scene.grid_scores, threshold, scene.value_range)
                if canvas.classifies and not canvas.two_features:
                    paths[self.threshold] = np.array(scene.ranges[0]), np.full(2, threshold)
        for line in (self.line, self.levels, self.crossing, self.threshold, *self.class_curves.values()):
            line.draw(*paths.get(line, ()))
            line.setOpacity(0.35 if scene.dimmed else 1)
        x = y = np.empty(0)
        if scene.frame and scene.tool_state.tool == "line" and has_line(scene.canvas):
            x = np.array(line_handles(scene.ranges[0]))
            y = np.interp(x, *paths[self.line], left=np.nan, right=np.nan)
        self.handles.draw(x, y, size=theme.scaled(13), **paint(theme.current().accent, True, theme.current()))

    def _class_curve(self, level: int) -> Line:
        if level not in self.class_curves:
            self.class_curves[level] = self._plot.add_line(theme.pen(theme.class_colour(level), 2.5), 30)
        return self.class_curves[level]


class OverlayFits:
    """These are the optimum, pinned runs and the fits that views add. Those that look alike share a line."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._grids: dict[int, FitGrid] = {}
        self._drawn: dict[tuple[object, ...], object] = {}
        self.lines: dict[tuple[object, ...], Line] = {}

    def draw(self, scene: Scene) -> None:
        groups: dict[tuple[object, ...], list[OverlayFit]] = {}
        for overlay_fits in scene.overlays.overlay_fits.values():
            for overlay_fit in overlay_fits:
                if scene.canvas.can_draw(overlay_fit.problem):
                    groups.setdefault(
                        (overlay_fit.colour, overlay_fit.width, overlay_fit.opacity, overlay_fit.dashed), []
                    ).append(overlay_fit)
        for style in self.lines.keys() - groups.keys():
            self._plot.box.removeItem(self.lines.pop(style))
            del self._drawn[style]
        known, self._grids = self._grids, {}
        for style, group in groups.items():
            grids = [self._grid(known, overlay_fit, scene) for overlay_fit in group]
            inputs = group, grids, scene.view.threshold, scene.canvas.two_features and scene.value_range
            if self._drawn.get(style) == inputs:
                continue
            self._drawn[style] = inputs
            if style not in self.lines:
                first = group[0]
                pen = theme.pen(first.colour, first.width, first.opacity, first.dashed)
                self.lines[style] = self._plot.add_line(pen, 20)
            paths = [
                grid.outline(grid.scores(overlay_fit.weights), scene.view.threshold, scene.value_range)
                for overlay_fit, grid in zip(group, grids, strict=True)
            ]
            self.lines[style].draw(*join(paths))

    def _grid(self, known: dict[int, FitGrid], overlay_fit: OverlayFit, scene: Scene) -> FitGrid:
        grid = self._grids.get(id(overlay_fit.problem)) or known.get(id(overlay_fit.problem))
        if not (grid and grid.matches(scene.canvas, overlay_fit.problem, scene.ranges)):
            grid = FitGrid(scene.canvas, overlay_fit.problem, scene.ranges, fine=False)
        self._grids[id(overlay_fit.problem)] = grid
        return grid


class Residuals:
    """Each residual is a segment, or the square whose area least squares adds up."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self.segments = plot.add_line(theme.pen(theme.current().validation, 1), 8)
        self.squares = plot.add(pg.BarGraphItem(x0=[], y0=[], width=[], height=[], pen=None), 7)
        self.squares.setOpts(brush=theme.colour(theme.current().validation, 0.16), pen=pg.mkPen(None))

    def draw(self, scene: Scene) -> None:
        shown = scene.frame and scene.view.residuals != "none" and not scene.canvas.two_features
        self.squares.setVisible(bool(shown) and scene.view.residuals == "squares")
        if not (shown and scene.frame and scene.frame.problem.outputs == 1):
            self.segments.draw()
            self.squares.hide()
            return
        some = slice(None, None, len(scene.points.x) // _MOST_RESIDUALS + 1)
        x, y = scene.points.x[some], scene.points.y[some]
        low, high = scene.ranges[1]
        fitted = scene.frame.problem.inverse_link(scene.points.scores(scene.frame)[some, 0])
        fitted = np.clip(np.nan_to_num(fitted), low - 20 * (high - low), high + 20 * (high - low))
        self.segments.draw(*segments(x, y, x, fitted))
        if self.squares.isVisible() and len(x):
            width, height = self._plot.pixel_size()
            side = np.abs(fitted - y)
            self.squares.setOpts(x0=x, y0=np.minimum(y, fitted), width=side * width / height, height=side)

"""The layers that draw points: the data itself, and rings around some of it."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from engine.model.families import classify
from engine.model.rows import lookup
from gui.editor.scene import Scene
from gui.plots.items import Dots, paint
from gui.plots.plot import Plot
from gui.style import theme

_SHADES = 32  # of the value scale; each is one cached sprite


def point_size(count: int) -> int:
    return theme.scaled(10 if count <= 60 else 8 if count <= 500 else 6 if count <= 1500 else 4.5)


class Data:
    """There is one scatter for each colour and fill. Held-out points are hollow."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._inputs: tuple[object, ...] = ()
        self.scatters: dict[tuple[object, ...], Dots] = {}  # by colour, symbol, hollowness and so on

    def draw(self, scene: Scene) -> None:
        points, look = scene.points, theme.current()
        inputs = points, scene.problem, scene.overlays.tints
        if len(self._inputs) and all(a is b for a, b in zip(inputs, self._inputs, strict=True)):
            return
        self._inputs = inputs
        levels = points.targets.astype(int) if scene.canvas.classifies else np.zeros(len(points.x), int)
        shades = self._shades(scene)
        # Added points have scatters of their own, so that brushing does not redraw the crowd.
        groups = points.added, levels, shades, points.held_out(scene.problem)
        sizes = 2, int(levels.max(initial=0)) + 1, _SHADES + 1, 2
        codes = np.ravel_multi_index(groups, sizes)
        unused = set(self.scatters)
        for code in np.unique(codes).tolist():
            added, level, shade, hollow = map(int, np.unravel_index(code, sizes))
            name = theme.class_colour(level) if scene.canvas.classifies else look.point
            if shade and not (hollow and scene.overlays.tints):  # held-out points have no influence
                name = self._shade_colour(scene, (shade - 1) / (_SHADES - 1))
            key = name, theme.class_symbol(level), bool(hollow), bool(added), level
            if key not in self.scatters:
                self.scatters[key] = self._plot.add(Dots(), 10 + hollow)
            unused.discard(key)
            chosen, scatter = codes == code, self.scatters[key]
            style = paint(name, bool(hollow), look, look.ink if shade else "")
            scatter.draw(
                points.x[chosen], points.y[chosen], symbol=key[1], size=point_size(len(codes)), **style
            )
            # Worth a full-size pixmap only for a crowd, which is then not painted again in every frame.
            cached = len(scatter.data) > 400 and not added
            scatter.setCacheMode(QGraphicsItem.CacheMode(2 if cached else 0))
        for gone in unused:
            self._plot.box.removeItem(self.scatters.pop(gone))

    @staticmethod
    def _shades(scene: Scene) -> np.ndarray:
        """A shade is 1 or more on a colour scale, and 0 for a point's plain colour."""
        points = scene.points
        if scene.overlays.tints:
            strengths = lookup(*scene.overlays.tints, points.keys, 0.0)
            return 1 + np.asarray(np.clip(np.nan_to_num(strengths), 0, 1) * (_SHADES - 1), int)
        if scene.canvas.heat_map:
            return 1 + scene.shades(points.targets).astype(int) * _SHADES // 256
        return np.zeros(len(points.x), int)

    @staticmethod
    def _shade_colour(scene: Scene, share: float) -> str:
        if scene.overlays.tints:
            return theme.heat_colour(share)
        return QColor(*theme.value_colours()[round(share * 255)].tolist()).name()


class Misclassified:
    """A ring marks each point that the fit puts in the wrong class."""

    def __init__(self, plot: Plot) -> None:
        self.rings = plot.add(Dots(), 13)
        # Opaque and grey, since a crowd of rings in faint ink would add up to a black blot.
        self._style = {"pen": theme.pen(theme.current().muted, 1.2), "brush": pg.mkBrush(None)}

    def draw(self, scene: Scene) -> None:
        points, frame, wrong = scene.points, scene.frame, np.zeros(len(scene.points.x), bool)
        if frame and frame.problem.classes:
            decided = classify(points.scores(frame), scene.view.threshold)
            wrong = np.array(frame.problem.classes)[decided] != points.targets
        size = round(point_size(len(wrong)) * 1.75)
        self.rings.draw(points.x[wrong], points.y[wrong], symbol="o", size=size, **self._style)

"""The layers that draw points: the data itself, and rings around some of it."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem

from engine.model.families import classify
from engine.model.rows import lookup
from engine.text.i18n import tr
from gui.editor.scene import Points, Scene
from gui.plots.items import Dots, marker_style
from gui.plots.plot import Plot
from gui.style import theme

_SHADES = 32  # of the value scale; each is one cached sprite
_MOST_RINGS = 300  # more would blot the points out
_MOST_SCORE_RINGS = 50  # where the fit places the points, their side of the boundary says it all
_GROWTH = (1, 1.35, 1.7, 2.1, 2.6)  # the sizes of points that stand for more and more


def point_size(count: int) -> int:
    return theme.scaled(10 if count <= 60 else 8 if count <= 500 else 6 if count <= 1500 else 4.5)


class Data:
    """There is one scatter for each colour, size and fill. Held-out points are hollow."""

    def __init__(self, plot: Plot, size: int = 0) -> None:
        """With no `size`, it depends on the number of points."""
        self._plot, self.size = plot, size
        self._inputs: tuple[object, ...] = ()
        self.scatters: dict[tuple[object, ...], Dots] = {}  # by colour, symbol, hollowness and so on
        self._note = ""

    def draw(self, scene: Scene) -> None:
        inputs = scene.points, scene.problem, scene.overlays.tints
        if not self._inputs or any(a is not b for a, b in zip(inputs, self._inputs, strict=True)):
            self._inputs = inputs
            self._draw(scene)
        if self._note:
            scene.notes.append(self._note)

    def _draw(self, scene: Scene) -> None:
        points, canvas, look = scene.points, scene.canvas, theme.current()
        levels = points.targets if canvas.target.column.levels else 0 * points.x
        sizes = _sizes(points)
        self._note = ""
        if np.count_nonzero(sizes) > len(sizes) / 50:
            weighted = np.ptp(points.weights) > 0
            self._note = (
                tr("Larger points count for more.") if weighted else tr("Larger points are several rows.")
            )
        # Added points have scatters of their own, so that brushing does not redraw the crowd.
        held_out = points.held_out(scene.problem)
        looks = np.array([points.added, levels, points.groups, self._shades(scene), sizes, held_out], int)
        shape = looks.max(axis=1, initial=0) + 1
        codes = np.ravel_multi_index(tuple(looks), shape)
        unused = set(self.scatters)
        for code in np.flatnonzero(np.bincount(codes)).tolist():
            added, level, group, shade, size, hollow = map(int, np.unravel_index(code, shape))
            name = theme.class_colour(level) if canvas.target.column.levels else look.point
            name = canvas.group_colour(group) if canvas.group else name
            if shade and not (hollow and scene.overlays.tints):  # held-out points have no influence
                name = self._shade_colour(scene, (shade - 1) / (_SHADES - 1))
            symbol = theme.class_symbol(level if canvas.classifies else group)
            key = name, symbol, bool(hollow), added, level, group, shade, size
            if key not in self.scatters:  # a small point lies on a large one
                self.scatters[key] = self._plot.add(Dots(), 10 + hollow - size / 10)
            unused.discard(key)
            chosen, scatter = codes == code, self.scatters[key]
            style = marker_style(name, bool(hollow), edge=look.ink if shade else "")
            width = round((self.size or point_size(len(codes))) * _GROWTH[size])
            scatter.draw(points.x[chosen], points.y[chosen], symbol=symbol, size=width, **style)
            # Worth a full-size pixmap only for a crowd, which is then not painted again in every frame.
            cached = len(scatter.data) > 400 and not added and not canvas.moves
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
        if scene.canvas.planar and scene.canvas.target.proportions:
            return 1 + np.asarray(np.clip(points.targets, 0, 1) * (_SHADES - 1), int)
        if scene.canvas.heat_map:
            return 1 + scene.shades(points.targets).astype(int) * _SHADES // 256
        return np.zeros(len(points.x), int)

    @staticmethod
    def _shade_colour(scene: Scene, share: float) -> str:
        if scene.overlays.tints:
            return theme.heat_colour(share)
        if scene.canvas.classifies:
            return theme.blend(theme.class_colour(0), theme.class_colour(1), share)
        return QColor(*theme.value_colours()[round(share * 255)].tolist()).name()


def _sizes(points: Points) -> np.ndarray:
    """A point's area follows the weight of its class's rows at its place, as far as `_GROWTH` reaches."""
    if np.diff(np.sort(points.x)).all() and (points.weights == 1).all():  # the usual case, and far quicker
        return np.zeros(len(points.x), int)
    _, places = np.unique(points.x + 1j * points.y, return_inverse=True)
    classes = points.targets.astype(int) if points.canvas.target.column.levels else 0
    piles = np.unique(places + len(places) * classes, return_inverse=True)[1]
    totals = np.bincount(piles, points.weights)[piles]
    if not len(totals) or not totals.max() > 1.001 * totals.min() > 0:
        return np.zeros(len(totals), int)
    widths = np.sqrt(totals / totals.min())
    steps = (widths - 1) / (max(widths.max(), _GROWTH[-1]) - 1) * (len(_GROWTH) - 1)
    return np.asarray(np.ceil(steps - 0.2), int)


class Misclassified:
    """A ring marks each point that the fit puts in the wrong class."""

    def __init__(self, plot: Plot) -> None:
        self.rings = plot.add(Dots(), 13)
        # Opaque and grey, since a crowd of rings in faint ink would add up to a black blot.
        self._style = {"pen": theme.pen(theme.current().muted, 1.2), "brush": pg.mkBrush(None)}

    def draw(self, scene: Scene) -> None:
        points, frame, wrong = scene.points, scene.frame, np.zeros(len(scene.points.x), bool)
        if frame and frame.problem.classes and not scene.canvas.target.proportions:
            scores = points.scores(frame)
            decided = classify(scores, scene.view.threshold)
            if frame.problem.outputs > 1:
                wrong = np.array(frame.problem.classes)[decided] != points.targets
            else:
                wrong = decided != scene.canvas.target.outcomes(points.rows)
            wrong &= ~np.isnan(scores[:, 0])
        if wrong.sum() > (_MOST_SCORE_RINGS if scene.canvas.moves else _MOST_RINGS):
            wrong[:] = False
        size = round(point_size(len(wrong)) * 1.75)
        self.rings.draw(points.x[wrong], points.y[wrong], symbol="o", size=size, **self._style)

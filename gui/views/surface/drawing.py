"""All that is inside the flat view's axes, painted as one item so that a frame costs little."""

from functools import lru_cache, partial
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.analysis.surface.grid import Surface
from engine.analysis.surface.plane_choice import penalty_region
from engine.model.dataset import Floats
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import compact
from gui.plots import pens
from gui.plots.items import BoxItem, draw_segments, reporting_errors
from gui.plots.plot import Plot
from gui.style import theme
from gui.views.surface.labels import height_title
from gui.views.surface.paths import SurfaceScene
from gui.views.surface.picture import SurfacePicture
from gui.views.surface.shading import ContourMap, ramp, shade

_LONGEST_ARROW, _SHORTEST_ARROW = 52, 15  # pixels


@lru_cache(maxsize=1)  # an animation's frames share it
def _shading(surface: Surface, drawn: ContourMap, look: theme.Theme, width: int, height: int) -> QImage:
    return shade(surface, drawn.levels, width, height, look, 2.5)


class ContourItem(BoxItem):
    def __init__(self, plot: Plot) -> None:
        super().__init__(plot.box)
        self.shown: SurfaceScene | None = None
        self._plot = plot
        plot.box.sigResized.connect(self.prepareGeometryChange)

    def pixels(self, positions: Floats) -> Floats:
        (left, _), (_, top) = self._plot.ranges()
        width, height = self._plot.pixel_size()
        return pens.near((positions - (left, top)) / (width, -height))

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        if not (scene := self.shown):
            return
        picture, tags = scene.picture, pens.Tags(painter, self.boundingRect())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with np.errstate(all="ignore"):
            if picture.contours:
                self._paint_contours(painter, tags, picture, picture.contours)
                self._paint_key(painter, tags, height_title(picture, scene.notation)[0])
            else:
                self._paint_curve(painter, picture)
            if picture.contours and picture.shows_penalty:
                self._paint_penalty(painter, tags, picture, picture.contours)
            else:
                self._paint_runs(painter, tags, scene)

    def _paint_curve(self, painter: QPainter, picture: SurfacePicture) -> None:
        losses, look = picture.surface.resampled(200, 1)[0], theme.current()
        curve = self.pixels(np.column_stack([np.linspace(*picture.surface.ranges[0], len(losses)), losses]))
        pens.path(painter, curve, look.point, 2)

    def _paint_contours(
        self, painter: QPainter, tags: pens.Tags, picture: SurfacePicture, drawn: ContourMap
    ) -> None:
        ((left, right), (low, high)), look = picture.surface.ranges, theme.current()
        corners = self.pixels(np.array([[left, high], [right, low]]))
        area = QRectF(QPointF(*corners[0]), QPointF(*corners[1])).toRect()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if pens.exporting(painter):
            shading = partial(_shading, picture.surface, drawn, look)
            painter.paintEngine().draw_later(area, shading)  # type: ignore[attr-defined]
        else:
            painter.drawImage(area, drawn.image)
        painter.restore()
        if not drawn.labels:
            return
        levels, texts, positions, angles = zip(*drawn.labels, strict=True)
        tints = ramp(look, np.subtract(levels, 0.5) / (len(drawn.levels) - 2)).astype(int).tolist()
        for text, at, angle, tint in zip(
            texts, self.pixels(np.array(positions)).tolist(), angles, tints, strict=True
        ):
            tags.add_inline(text, QPointF(*at), angle, look.point, QColor(*tint))

    def _paint_key(self, painter: QPainter, tags: pens.Tags, height: str) -> None:
        text, metrics = tr("contours: {quantity}", quantity=height), painter.fontMetrics()
        corner = QPointF(metrics.horizontalAdvance(text) / -2 - 6, metrics.height() / 2 + 3)
        look = theme.current()
        tags.add_inline(
            text, self.boundingRect().topRight() + corner, 0, look.ink, theme.colour(look.paper, 0.85)
        )

    def _paint_penalty(
        self, painter: QPainter, tags: pens.Tags, picture: SurfacePicture, drawn: ContourMap
    ) -> None:
        look, window, plane = theme.current(), picture.window, picture.plane
        limits = 2 * (np.abs(window.centre) + window.half)
        painter.setPen(pens.pen(look.validation, 2))
        painter.setBrush(theme.colour(look.warning_wash, 0.85))
        painter.drawPolygon(pens.polygon(self.pixels(penalty_region(picture.problem, plane, limits))))
        painter.setPen(pens.pen(look.muted, 1, 0.6))
        draw_segments(painter, self.pixels(-np.diag(limits)), self.pixels(np.diag(limits)))
        if drawn.touching is not None:
            whole = ~np.isnan(drawn.touching[:-1, 0] + drawn.touching[1:, 0])
            points = self.pixels(drawn.touching)
            painter.setPen(pens.pen(look.accent, 2))
            draw_segments(painter, points[:-1][whole], points[1:][whole])
        best, lowest = self.pixels(np.array([plane.centre, picture.surface.lowest_position]))
        closed = window.holds(picture.surface.lowest_position, 0.98)
        if closed:
            pens.dot(painter, lowest, 3.5, look.ink, look.paper, 1)
        pens.ends(painter, None, None, best)
        tags.avoid(best, lowest)
        tags.add(tr("optimum"), best, best - lowest, look.ink, 11)
        if closed:
            held = plane.anchor.size > 2 + picture.problem.terms.intercept
            tags.add(tr("least loss") if held else tr("no penalty"), lowest, lowest - best, look.ink, 6)

    def _paint_runs(self, painter: QPainter, tags: pens.Tags, scene: SurfaceScene) -> None:
        picture, look = scene.picture, theme.current()

        def places(positions: Floats, losses: Any) -> Floats:
            return self.pixels(
                np.column_stack([positions[:, 0], losses]) if picture.plane.is_line else positions
            )

        if picture.known.ellipse is not None:
            painter.setPen(pens.pen(look.ink, 1, 0.8))
            painter.setBrush(theme.colour(look.accent, 0.14))
            painter.drawPolygon(pens.polygon(self.pixels(picture.known.ellipse)))
        others = [places(other.positions, other.losses) for other in scene.others]
        for other, points in zip(scene.others, others, strict=True):
            painter.setOpacity(0.4 if other.foreign else 1)
            pens.path(painter, points, other.colour, 1.4)
            painter.setOpacity(1)
            pens.dot(painter, points[-1], 3.5, other.colour, look.paper, 1)
        points = places(scene.path.positions, scene.path.losses)
        start, here = points[0], points[-1]
        best = places(scene.optimum[0][None], scene.optimum[1])[0] if scene.optimum else None
        inside = self.boundingRect().contains(QPointF(*here))
        gradient = picture.section.gradient(scene.path.positions[-1], np.multiply(picture.window.half, 1e-5))
        arrow = self._arrow(picture, gradient) if inside else None
        tags.avoid(points, *others, np.array([here, here + (0 if arrow is None else arrow)]))
        if picture.plane.is_line and inside:
            self._paint_tangent(painter, tags, scene, here, gradient[0])
        pens.path(painter, points, look.accent, 1.4 if scene.every_update else 2, dotted=True)
        star = 9 if picture.known.ellipse is None else 4
        pens.ends(painter, None if picture.follows_playhead else start, here, best, arrow, star)

        if best is not None:
            tags.add(tr("optimum"), best, best - points[len(points) // 8], look.ink, 11)
        if not picture.follows_playhead:
            onward = points[1] - start if len(points) > 1 else np.zeros(2) if arrow is None else arrow
            tags.add(tr("start"), start, -onward, look.accent)
        if arrow is not None and len(points) == 1:
            tags.add(tr("downhill"), here + 0.7 * arrow, arrow[::-1] * (1, -1), look.warning, 7)
        for other, along in zip(scene.others, others, strict=True):
            middle = along[np.hypot(*(along - (start + here) / 2).T).argmin()]
            tags.add(shortened(other.name), middle, middle - (start + here) / 2, other.colour, 6)
        if not inside:
            self._paint_exit_arrow(painter, tags, here)

    def _arrow(self, picture: SurfacePicture, gradient: Floats) -> Floats | None:
        """The arrow, in pixels, points where gradient descent goes. It shrinks with the gradient."""
        if not picture.contours or not np.isfinite(gradient).all():
            return None
        steepness = np.abs(gradient * picture.window.half).max() / np.ptp(picture.contours.levels)
        length = _LONGEST_ARROW * min(2 * steepness, 1) ** 0.25
        if not length >= _SHORTEST_ARROW:
            return None
        (a, b), (_, d) = (axes := picture.plane.axes.reshape(2, -1)) @ axes.T
        direction = np.array([[d, -b], [-b, a]]) @ gradient / self._plot.pixel_size() * (-1, 1)
        size = np.hypot(*direction)
        return direction / size * theme.scaled(length) if 0 < size < np.inf else None

    def _paint_tangent(
        self, painter: QPainter, tags: pens.Tags, scene: SurfaceScene, here: Floats, gradient: float
    ) -> None:
        (width, height), picture, look = self._plot.pixel_size(), scene.picture, theme.current()
        way = np.array([1, -gradient * width / height])
        flat = abs(way[1]) < 1e-4
        way *= 0.2 * self.boundingRect().width() / np.hypot(*way)
        pens.path(painter, np.array([here - way, here + way]), look.validation, 2)
        tags.avoid(np.linspace(here - way, here + way, 6))
        name = scene.notation.partial(picture.problem, picture.plane.places[0] // picture.problem.outputs)
        below = np.array([-way[1], way[0]])
        tags.add(f"{name} = {compact(0 if flat else gradient)}", here, below, look.warning, 14)

    def _paint_exit_arrow(self, painter: QPainter, tags: pens.Tags, here: Floats) -> None:
        """An arrow at the edge points to a run that has left the picture."""
        half = np.array(self.boundingRect().center().toTuple())
        outward = (here - half) / np.abs((here - half) / np.maximum(half - 4, 1)).max()
        tail = half + outward * (1 - theme.scaled(18) / np.hypot(*outward))
        pens.arrow(painter, tail, half + outward, theme.current().warning)
        tags.add(tr("off the map"), tail, -outward, theme.current().warning, 8)

"""All that is inside the flat view's axes, painted as one item so that a frame costs little."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from engine.model.dataset import Floats
from engine.text.i18n import tr
from engine.text.numbers import compact
from gui.plots import pens
from gui.plots.items import reporting_errors
from gui.plots.plot import Plot
from gui.style import theme
from gui.views.surface.paths import Sight
from gui.views.surface.picture import Picture
from gui.views.surface.shading import ramp, shade

_LONGEST_ARROW, _SHORTEST_ARROW = 52, 15  # pixels


class ContourItem(pg.GraphicsObject):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self.sight: Sight | None = None
        self._plot = plot
        self._key = QLinearGradient(0, 0, 1, 0)
        self._key.setCoordinateMode(QLinearGradient.CoordinateMode.ObjectMode)
        shares = np.linspace(0, 1, 3)
        for share, colour in zip(shares, ramp(theme.current(), shares).astype(int).tolist(), strict=True):
            self._key.setColorAt(share, QColor(*colour))
        self.setParentItem(plot.box)
        plot.box.sigResized.connect(self.prepareGeometryChange)

    def boundingRect(self) -> QRectF:
        return QRectF(self._plot.box.rect())

    def pixels(self, spots: Floats) -> Floats:
        (left, _), (_, top) = self._plot.ranges()
        width, height = self._plot.pixel_size()
        return pens.near((spots - (left, top)) / (width, -height))

    def arrow(self, sight: Sight) -> Floats | None:
        """In pixels. It shrinks with the slope, and at the bottom it is gone."""
        picture, way = sight.picture, sight.downhill
        rise = picture.shaded.high - picture.shaded.low
        if way is None or not rise:
            return None
        length = _LONGEST_ARROW * min(2 * np.abs(way * picture.window.half).max() / rise, 1) ** 0.2
        if not length >= _SHORTEST_ARROW:
            return None
        direction = way / np.abs(way).max() / self._plot.pixel_size() * (1, -1)
        return np.asarray(direction / np.hypot(*direction) * theme.scaled(length))

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        if self.sight:
            with np.errstate(all="ignore"):
                self._paint_ground(painter, self.sight.picture)
                self._paint_marks(painter, self.sight)

    def _paint_ground(self, painter: QPainter, picture: Picture) -> None:
        (left, right), (low, high) = picture.surface.ranges
        if picture.lone:
            losses = picture.surface.resampled(200, 1)[0]
            curve = self.pixels(np.column_stack([np.linspace(left, right, len(losses)), losses]))
            floor = [(x, self.boundingRect().bottom()) for x in curve[[-1, 0], 0]]
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._key.stops()[1][1])
            painter.drawPolygon(pens.polygon(np.vstack([curve, floor])))
            pens.path(painter, curve, theme.current().point, 1.25)
            return
        image = picture.shaded.image
        if pens.exporting(painter):
            width, height = (min(3 * side, 3000) for side in picture.order.size)
            image = shade(picture.surface, width, height, picture.problem.loss.convex, theme.current()).image
        corners = self.pixels(np.array([[left, high], [right, low]]))
        place = QRectF(QPointF(*corners[0]), QPointF(*corners[1])).toRect()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(place, image)

    def _paint_marks(self, painter: QPainter, sight: Sight) -> None:
        picture, look, area = sight.picture, theme.current(), self.boundingRect()

        def places(spots: Floats, losses: Any) -> Floats:
            return self.pixels(np.column_stack([spots[:, 0], losses]) if picture.lone else spots)

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tags = pens.Tags(painter, area)
        if picture.ellipse is not None:
            painter.setPen(pens.pen(look.ink, 1, 0.8))
            painter.setBrush(theme.colour(look.accent, 0.14))
            painter.drawPolygon(pens.polygon(self.pixels(picture.ellipse)))
        for other in sight.others:
            points = places(other.spots, other.losses)
            pens.path(painter, points, other.colour, 1.4)
            pens.dot(painter, points[-1], 3.5, other.colour, look.paper, 1)
        points = places(sight.trail.spots, sight.trail.losses)
        start, here, best = points[0], points[-1], None
        if sight.optimum and picture.best is not None:
            best = places(picture.plane.project(picture.best[None]), picture.best_loss)[0]
        inside = area.contains(QPointF(*here))
        arrow = self.arrow(sight) if inside else None
        pens.path(painter, points, look.accent, 2, beads=True)
        pens.ends(painter, start, here, best, arrow, star=9 if picture.ellipse is None else 4)

        if not picture.lone:
            tags.taken.append(self._paint_key(painter, picture, start))
        tags.avoid(points, here + np.linspace(0, 1, 6)[:, None] * (0 if arrow is None else arrow))
        if best is not None:
            tags.add(tr("optimum"), best, best - points[len(points) // 8], look.ink, 11)
        onward = points[1] - start if len(points) > 1 else np.zeros(2) if arrow is None else arrow
        tags.add(tr("start"), start, -onward, look.accent)
        if arrow is not None and len(points) == 1:
            tags.add(tr("downhill"), here + 0.7 * arrow, arrow[::-1] * (1, -1), look.warning, 7)
        if not inside:
            self._paint_gone(painter, tags, here)

    def _paint_gone(self, painter: QPainter, tags: pens.Tags, here: Floats) -> None:
        """An arrow at the edge, towards a run that has left the picture."""
        half = np.array(self.boundingRect().center().toTuple())
        outward = (here - half) / np.abs((here - half) / np.maximum(half - 4, 1)).max()
        tail = half + outward * (1 - theme.scaled(18) / np.hypot(*outward))
        pens.arrow(painter, tail, half + outward, theme.current().warning)
        tags.add(tr("off the map"), tail, -outward, theme.current().warning, 8)

    def _paint_key(self, painter: QPainter, picture: Picture, start: Floats) -> QRectF:
        """The colour scale, in a corner away from the start."""
        look, metrics, area = theme.current(), painter.fontMetrics(), self.boundingRect()
        least = max(picture.shaded.low, picture.best_loss or 0)  # not a rounding below the optimum
        low, high = tr("loss {value}", value=compact(least)), compact(picture.shaded.high)
        before, bar = metrics.horizontalAdvance(low) + 10, theme.scaled(40)
        box = QRectF(4, 4, before + bar + metrics.horizontalAdvance(high) + 10, metrics.height() + 2)
        box.moveRight(area.right() - 4)
        if box.adjusted(-12, -12, 12, 12).contains(QPointF(*start)):
            box.moveBottom(area.bottom() - 4)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(look.paper, 0.85))
        painter.drawRoundedRect(box, 3, 3)
        painter.setPen(pens.pen(look.rule, 0.8))
        painter.setBrush(self._key)
        painter.drawRect(QRectF(box.left() + before, box.top() + 4, bar, box.height() - 8))
        painter.setPen(pens.pen(look.muted))
        for text, side in ((low, Qt.AlignmentFlag.AlignLeft), (high, Qt.AlignmentFlag.AlignRight)):
            painter.drawText(box.adjusted(5, 0, -5, 0), side | Qt.AlignmentFlag.AlignVCenter, text)
        return box

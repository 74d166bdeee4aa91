"""The marks that the flat and the 3D views share. All places are in pixels."""

from functools import lru_cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPen, QPolygonF, QTransform

from engine.model.dataset import Floats
from gui.plots.items import draw_segments
from gui.style import theme

_FAR = 500_000.0  # Qt cannot draw to a point far off the screen
_LONG = 6_000  # a path of more pixels than this is drawn thin, which is many times quicker
_ANGLES = np.arange(10) * np.pi / 5
_STAR = np.column_stack([np.sin(_ANGLES), -np.cos(_ANGLES)]) * np.tile([1, 0.45], 5)[:, None]


def pen(colour: str, width: float = 1.0, opacity: float = 1.0, dashed: bool = False) -> QPen:
    return _pen(colour, width, opacity, dashed, theme.scaled(100))


@lru_cache(maxsize=128)
def _pen(colour: str, width: float, opacity: float, dashed: bool, _scale: int) -> QPen:
    made = theme.pen(colour, width, opacity, dashed)
    made.setCosmetic(False)  # so that it grows with an exported figure
    return made


def exporting(painter: QPainter) -> bool:
    """Whether it takes down shapes, which may be shown at any size."""
    return painter.paintEngine().type() != QPaintEngine.Type.Raster


def polygon(points: Floats) -> QPolygonF:
    made: QPolygonF = pg.functions.create_qpolygonf(len(points))
    pg.functions.ndarray_from_qpolygonf(made)[:] = points
    return made


def near(points: Floats) -> Floats:
    """Points far off the screen are drawn in along their direction."""
    points = np.clip(np.where(np.isnan(points), _FAR, points), -1e300, 1e300)
    return points / np.maximum(np.abs(points).max(axis=-1, keepdims=True) / _FAR, 1)


def dots(painter: QPainter, points: Floats) -> None:
    """Dots as wide as the pen."""
    if len(points):
        painter.drawPoints(polygon(points))


def path(painter: QPainter, points: Floats, colour: str, width: float, dotted: bool = False) -> None:
    """With `dotted`, each step that is long enough to be told from the next ends in a dot."""
    steps = np.hypot(*np.diff(points, axis=0).T)
    marked = points[1:][:60][steps[:60] > 3 * width] if dotted else points[:0]
    # A run spends most of its steps within a pixel of the last, and those need no line of their own.
    along = np.append(0, steps.cumsum()) // 3
    kept = np.append(True, along[1:] != along[:-1])
    kept[-1] = True
    kept[:-1] |= steps > 3
    points = points[kept]
    close = np.abs(points).max(axis=1) < _FAR / 50
    seen = close[:-1] | close[1:]
    long = np.minimum(steps, 400).sum() > _LONG
    thin = long and not theme.presenting()  # but not in a lecture hall
    painter.setPen(pg.mkPen(theme.colour(colour, 0.8)) if thin else pen(colour, width))
    draw_segments(painter, points[:-1][seen], points[1:][seen])
    painter.setPen(pen(colour, 2.3 * width))
    dots(painter, marked)


def dot(painter: QPainter, at: Floats, radius: float, fill: str, edge: str, width: float = 1.5) -> None:
    painter.setPen(pen(edge, width))
    painter.setBrush(theme.colour(fill))
    painter.drawEllipse(QPointF(*at), theme.scaled(radius), theme.scaled(radius))


def ends(
    painter: QPainter,
    start: Floats | None,
    here: Floats | None,
    best: Floats | None,
    downhill: Floats | None = None,
    star: float = 9,
) -> None:
    """A ring at the start, a dot at the playhead and a star at the optimum, which lights up on arrival."""
    look = theme.current()
    arrived = here is not None and best is not None and np.hypot(*(here - best)) < 2
    if start is not None:
        dot(painter, start, 6, look.paper, look.accent, 2)
    if best is not None:
        painter.setPen(pen(look.paper, 0.8))
        painter.setBrush(theme.colour(look.accent if arrived else look.ink))
        painter.drawPolygon(polygon(best + theme.scaled(star + arrived) * _STAR))
    if here is not None and not arrived:
        if downhill is not None:
            arrow(painter, here, here + downhill, look.validation)
        dot(painter, here, 5.5, look.accent, look.paper, 1.5)


def arrow(painter: QPainter, tail: Floats, tip: Floats, colour: str) -> None:
    back = (tail - tip) / np.hypot(*(tail - tip)) * theme.scaled(8)
    side = 0.45 * np.array([-back[1], back[0]])
    painter.setPen(pen(colour, 2))
    painter.drawLine(QPointF(*tail), QPointF(*(tip + 0.8 * back)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour))
    painter.drawPolygon(polygon(np.array([tip, tip + back + side, tip + back - side])))


class Tags:
    """Words beside marks. One that finds no free place inside the picture is left out."""

    def __init__(self, painter: QPainter, area: QRectF) -> None:
        self._painter, self._area = painter, area
        self.taken: list[QRectF] = []
        self._busy: Floats = np.empty((0, 2))
        font = painter.font()
        font.setPixelSize(theme.scaled(11))
        painter.setFont(font)
        self._metrics = painter.fontMetrics()

    def avoid(self, *points: Floats) -> None:
        """Each array is a path. Its first steps, which may be long, are kept clear along their length."""
        steps = (
            np.linspace(each[:-1], each[1:], 8) for each in (np.atleast_2d(path)[:24] for path in points)
        )
        self._busy = np.vstack([*points, *(each.reshape(-1, 2) for each in steps)])

    def add(
        self, text: str, at: Floats, away: Floats, colour: str, gap: float = 10, anywhere: bool = True
    ) -> None:
        """The text goes on the side of `at` that `away` points to, or else `anywhere` around it."""
        box = QRectF(0, 0, self._metrics.horizontalAdvance(text) + 2, self._metrics.height())
        length = float(np.hypot(*away))
        x, y = (away / length).tolist() if length > 0.5 else (0.0, 1.0)
        gap = theme.scaled(gap)
        others = (-y, x), (y, -x), (-x, -y), (1, 0), (-1, 0), (0, 1), (0, -1)
        for across, down in ((x, y), *others) if anywhere else [(x, y)]:
            longest = max(abs(across), abs(down))
            shift = QPointF(across * box.width(), down * box.height()) / (2 * longest)
            box.moveCenter(QPointF(at[0] + gap * across, at[1] + gap * down) + shift)
            if self._is_free(box):
                self.taken.append(box)
                self._painter.setPen(pen(colour))
                self._painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                return

    def add_inline(self, text: str, at: QPointF, angle: float, colour: str, backing: QColor) -> None:
        """The text is centred on `at`, and its backing hides the line that it stands on."""
        box = QRectF(0, 0, self._metrics.horizontalAdvance(text) + 4, self._metrics.ascent())
        box.moveCenter(QPointF())
        painter, turned = self._painter, QTransform().translate(at.x(), at.y()).rotate(angle)
        self.taken.append(turned.mapRect(box))
        painter.save()
        painter.setTransform(turned, True)
        painter.fillRect(box, backing)
        painter.setPen(pen(colour))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
        painter.restore()

    def _is_free(self, box: QRectF) -> bool:
        if not self._area.contains(box) or any(map(box.intersects, self.taken)):
            return False
        half_size = box.width() / 2 + 2, box.height() / 2 + 1
        return not (np.abs(self._busy - box.center().toTuple()) < half_size).all(axis=1).any()

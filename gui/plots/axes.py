"""Axes, their ticks, and the grid."""

import html
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.text import number
from gui import theme
from gui.plots.items import contained

_CACHED = QGraphicsItem.CacheMode.DeviceCoordinateCache
Range = tuple[float, float]


class Axis(pg.AxisItem):
    """Ticks in the data's own units, never rescaled."""

    def __init__(self, side: str) -> None:
        look = theme.current()
        super().__init__(side, pen=theme.pen(look.rule), textPen=theme.pen(look.muted), maxTickLength=3)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickTextOffset=4, hideOverlappingLabels=False)
        self.setCacheMode(_CACHED)
        self._title = ""
        self.least_width = 0  # if set, an upright axis keeps this width until its ticks need more

    paint = contained(pg.AxisItem.paint)

    def set_title(self, text: str) -> None:
        if text != self._title:
            self._title = text
            self.setLabel(html.escape(text[:60]), color=theme.current().muted)
            self.label.setCacheMode(_CACHED)
            self.resizeEvent()  # which centres it

    def make_room(self, span: Range, height: float, metrics: QFontMetrics) -> None:
        levels = self._tickLevels
        texts = [text for _, text in levels[0]] if levels else []
        for step, values in [] if levels else self.tickValues(*span, height):
            texts = self.tickStrings(values, 1, step)
        widest = max(map(metrics.horizontalAdvance, texts), default=0)
        width = max(self.least_width, -(-(widest + 8 + metrics.height() * bool(self._title)) // 8) * 8)
        if width != self.fixedWidth:
            self.setWidth(width)

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        room = theme.scaled(60 if self.orientation == "bottom" else 34)
        if self.orientation == "bottom" and max(abs(low), abs(high)) > 3e3 * abs(high - low):
            room *= 2  # the labels will be long
        return [(round_up(abs(high - low) * room / max(size, room)), 0)] if high != low else []

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        levels = self.tickSpacing(low, high, size)
        if not levels or not np.isfinite(levels[0][0]):
            return []
        step = levels[0][0]
        low, high = sorted((low, high))
        if not self.logMode:
            return [(step, multiples(step, low, high))]
        step = float(np.ceil(step)) if high - low > 1.5 else step
        # Each is moved to a round number nearby: 1, 3, 10 and not 1, 3.16, 10.
        even = multiples(step, max(low, -307), min(high, 307))
        places = np.log10([float(f"{10.0**at:.{_log_digits(step)}g}") for at in even])
        return [(step, [at for at in places.tolist() if low <= at <= high])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.logMode:
            return [number(10.0**value, _log_digits(spacing)) for value in values]
        size = max(map(abs, values), default=0)
        digits = 2 + int(np.log10(max(size / spacing, 1))) if spacing else 4
        return [_tick(value, size, digits) for value in values]


def _log_digits(step: float) -> int:
    """Significant digits that tell apart ticks this many powers of ten from each other."""
    return max(1, 1 + int(np.ceil(-np.log10(5 * step))))


def _tick(value: float, size: float, digits: int) -> str:
    if value and 1e6 <= size < 1e9 and digits < 5:
        return number(value / 1e6, digits) + "e6"
    return number(value, digits)


def multiples(step: float, low: float, high: float) -> list[float]:
    """The ticks of a range; none if it has overflowed."""
    if not 0 < (high - low) / step < 200:
        return []
    return list((np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step).tolist())


def round_up(value: float) -> float:
    """The next of 1, 2, 5, 10, 20 and so on."""
    if not 1e-300 < value < 1e300:
        return 1.0
    power = 10.0 ** np.floor(np.log10(value))
    return float(power * next(step for step in (1, 2, 5, 10) if step * power >= value * (1 - 1e-9)))


def padded(values: np.ndarray, share: float = 0.08) -> Range:
    """A range with room around the finite values, even if they are all one."""
    finite = values[np.isfinite(values)]
    if not len(finite):
        return 0.0, 10.0
    low, high = float(finite.min()), float(finite.max())
    size = max(abs(low), abs(high))
    room = (high - low) * share if high - low > 1e-13 * size else size / 2 or 1.0
    return low - room, high + room


class Grid(pg.GraphicsObject):
    """Lines at the ticks, under the data. pyqtgraph's own are drawn over it."""

    def __init__(self, box: pg.ViewBox, axes: tuple[Axis, Axis]) -> None:
        super().__init__()
        self._box, self._axes = box, axes
        self.setParentItem(box)
        self.setZValue(-1000)
        self._lines: tuple[object, list[QLineF]] = None, []

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())

    @contained
    def paint(self, painter: QPainter, *_: Any) -> None:
        shape = self._box.rect(), self._box.viewRange(), [axis._tickLevels for axis in self._axes]
        if shape != self._lines[0]:
            self._lines = shape, self._place_lines()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(theme.pen(theme.current().grid))
        painter.drawLines(self._lines[1])

    def _place_lines(self) -> list[QLineF]:
        area, lines = self._box.rect(), []
        for axis, (low, high) in zip(self._axes, self._box.viewRange(), strict=True):
            across = axis.orientation == "bottom"
            size = area.width() if across else area.height()
            for _step, values in [] if axis._tickLevels else axis.tickValues(low, high, size):
                for at in ((value - low) / (high - low) * size for value in values):
                    at = at if across else size - at
                    lines.append(
                        QLineF(at, 0, at, area.height()) if across else QLineF(0, at, area.width(), at)
                    )
        return lines

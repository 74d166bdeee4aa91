"""Axes, their ticks, and the grid."""

import html
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.model.times import TimeScale
from engine.text.names import shortened
from engine.text.numbers import compact, tick_labels
from gui.plots.items import BoxItem, reporting_errors
from gui.plots.time_ticks import time_ticks
from gui.style import theme

_CACHED = QGraphicsItem.CacheMode.DeviceCoordinateCache
Range = tuple[float, float]


class Axis(pg.AxisItem):
    """An axis whose ticks are in the data's own units, never rescaled."""

    def __init__(self, side: str) -> None:
        look = theme.current()
        super().__init__(side, pen=theme.pen(look.rule), textPen=theme.pen(look.muted), maxTickLength=3)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickTextOffset=theme.scaled(4), hideOverlappingLabels=False)
        self.setCacheMode(_CACHED)
        self._title = ""
        self.named_ticks: list[tuple[float, str]] = []  # they take the place of numbers
        self.time: TimeScale | None = None  # if the numbers stand for dates or times
        self._time_labels: dict[float, str] = {}
        self.least_width = 0  # if set, a vertical axis keeps this width until its ticks need more

    paint = reporting_errors(pg.AxisItem.paint)

    def set_title(self, text: str) -> None:
        if text != self._title:
            self._title = text
            self.setLabel(html.escape(shortened(text, 60)), color=theme.current().muted)
            self.label.setCacheMode(_CACHED)
            self.resizeEvent()  # which centres it

    def name_ticks(self, ticks: list[tuple[float, str]]) -> None:
        if ticks != self.named_ticks:
            self.named_ticks = ticks
            self.setTicks([ticks] if ticks else None)

    def set_time(self, time: TimeScale | None) -> None:
        if time != self.time:
            self.time, self.picture = time, None
            self.update()

    def make_room(self, span: Range, height: float, metrics: QFontMetrics) -> None:
        texts = [text for _, text in self.named_ticks]
        for step, values in [] if texts else self.tickValues(*span, height):
            texts = self.tickStrings(values, 1, step)
        widest = max(map(metrics.horizontalAdvance, texts), default=0)
        title = metrics.height() if self._title else 0
        width = max(self.least_width, -(-(widest + 8 + title) // 8) * 8)
        if width != self.fixedWidth:
            self.setWidth(width)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        room = theme.scaled(60 if self.orientation == "bottom" else 34)
        if self.orientation == "bottom" and max(abs(low), abs(high)) > 3e3 * (high - low):
            room *= 2  # the labels will be long
        count = max(size / room, 1)
        if not 0 < high - low < np.inf:
            return []
        if self.logMode:
            return [(1, _log_ticks(max(low, -307), min(high, 307), count))]
        if self.time:
            wide = self.orientation == "bottom"
            self._time_labels = time_ticks(self.time, low, high, size / theme.scaled(85) if wide else count)
            if any(len(text) > 10 for text in self._time_labels.values()) and wide:
                self._time_labels = time_ticks(self.time, low, high, size / theme.scaled(135))
            return [(1, [*self._time_labels])]
        step = round_up((high - low) / count)
        if len(multiples(step, low, high)) < 2:  # one number makes no scale
            step = round_up(step / 2.5)
        return [(step, multiples(step, low, high))]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.logMode:
            return [compact(10.0**value, 6) for value in values]
        if self.time:
            return [self._time_labels[value] for value in values]
        return tick_labels(values, spacing)


def _log_ticks(low: float, high: float, count: float) -> list[float]:
    """The logarithms of about `count` round numbers, and of at least two."""
    gap = (high - low) / (count + 1)
    if gap <= 0:
        return []
    if high - low < 0.8:
        ticks = multiples(round_up((10**high - 10**low) / max(count + 1, 5)), 10**low, 10**high)
    elif gap <= 0.5 or high - low < 2:
        factors = [1, 2, 5] if gap <= 0.3 or high - low < 1.1 else [1, 3]
        ticks = np.outer(10.0 ** np.arange(np.floor(low), high), factors).ravel().tolist()
    else:
        step = min(gap, (high - low) / 3)
        return multiples(np.ceil(step) if step < 10 else round_up(step / 2), low, high)
    return [at for at in np.log10(ticks).tolist() if low <= at <= high]


def multiples(step: float, low: float, high: float) -> list[float]:
    """The ticks of a range; none if it has overflowed."""
    if not 0 < (high - low) / step < 200:
        return []
    return list((np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step).tolist())


def round_up(value: float) -> float:
    """The least of 1, 2, 5, 10, 20 and so on that is not below the value."""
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


class GridLines(BoxItem):
    """Lines at the ticks, under the data. pyqtgraph's own are drawn over it."""

    def __init__(self, box: pg.ViewBox, axes: tuple[Axis, Axis]) -> None:
        super().__init__(box, z=-1000)
        self._axes = axes
        self._placed: tuple[object, list[QLineF]] = None, []

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(theme.pen(theme.current().grid))
        ticks = [(axis.named_ticks, axis.logMode, axis.time) for axis in self._axes]
        key = self._box.viewRange(), self._box.rect().size().toTuple(), ticks
        if key != self._placed[0]:
            self._placed = key, self._place_lines()
        painter.drawLines(self._placed[1])

    def _place_lines(self) -> list[QLineF]:
        area, lines = self._box.rect(), []
        for axis, (low, high) in zip(self._axes, self._box.viewRange(), strict=True):
            horizontal = axis.orientation == "bottom"
            size = area.width() if horizontal else area.height()
            for _step, values in [] if axis.named_ticks else axis.tickValues(low, high, size):
                for at in ((value - low) / (high - low) * size for value in values):
                    at = at if horizontal else size - at
                    lines.append(
                        QLineF(at, 0, at, area.height()) if horizontal else QLineF(0, at, area.width(), at)
                    )
        return lines

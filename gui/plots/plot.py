"""The look and the mouse handling that every plot shares."""

import html
import sys
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import wraps
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGraphicsItem

from engine.text import number
from gui import theme
from gui.right_of_way import drawing

pg.setConfigOptions(antialias=True, imageAxisOrder="row-major")

_CACHED = QGraphicsItem.CacheMode.DeviceCoordinateCache
Range = tuple[float, float]


@dataclass(frozen=True)
class Pointer:
    """The mouse, in the plot's units and in pixels."""

    x: float
    y: float
    pixel: QPointF
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    shift: bool = False


# A gesture is sent each position of the mouse while the button is down, and then None.
Gesture = Generator[None, Pointer | None, None]


def contained(paint: Callable[..., None]) -> Callable[..., None]:
    """For an item's `paint`. An error that escapes into Qt's drawing of a scene takes the process down."""

    @wraps(paint)
    def report_errors(*arguments: Any) -> None:
        try:
            paint(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return report_errors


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
        if self.logMode and abs(high - low) > 1.5:
            step = float(np.ceil(step))
        low, high = sorted((low, high))
        return [(step, (np.arange(np.ceil(low / step), np.floor(high / step) + 1)[:100] * step).tolist())]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.logMode:
            return [number(10.0 ** min(value, 308), 2 + max(0, -int(np.log10(spacing)))) for value in values]
        size = max(map(abs, values), default=0)
        digits = 2 + int(np.log10(max(size / spacing, 1))) if spacing else 4
        return [_tick(value, size, digits) for value in values]


def _tick(value: float, size: float, digits: int) -> str:
    if value and 1e6 <= size < 1e9 and digits < 5:
        return number(value / 1e6, digits) + "e6"
    return number(value, digits)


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


class _Grid(pg.GraphicsObject):
    """Lines at the ticks, under the data. pyqtgraph's own are drawn over it."""

    def __init__(self, plot: "Plot") -> None:
        super().__init__()
        self._box, self._axes = plot.box, (plot.bottom, plot.left)
        self.setParentItem(plot.box)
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


class Unbounded:
    """For items that may lie anywhere in view. Working out tight bounds costs more than painting them."""

    def boundingRect(self: Any) -> QRectF:
        return QRectF(self.viewRect() or QRectF())


class Line(Unbounded, pg.PlotCurveItem):
    """A smooth line that breaks at NaN."""

    def __init__(self, pen: QPen) -> None:
        super().__init__(pen=pen, connect="finite")

    def viewTransformChanged(self) -> None:
        pg.GraphicsObject.viewTransformChanged(self)
        self.prepareGeometryChange()

    def draw(self, x: Any = (), y: Any = ()) -> None:
        if len(x) or (self.xData is not None and len(self.xData)):
            x, y = np.asarray(x, float), np.asarray(y, float)
            # Qt is very slow to stroke a wide path that zigzags. Separate segments are quick, if less smooth.
            rising = y[1:] > y[:-1]
            zigzags = np.count_nonzero(rising[1:] != rising[:-1]) > 40
            solid = self.opts["pen"].style() == Qt.PenStyle.SolidLine
            self.opts["segmentedLineMode"] = "on" if zigzags and solid else "off"
            self.setData(x, y, connect="finite")
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents, not len(x))


class Plot(pg.PlotWidget):
    """A quiet figure whose range moves only when told to. `name` is also what Export calls it."""

    hovered = Signal(object)  # a Pointer, or None when the mouse leaves

    def __init__(self, name: str, grid: bool = True) -> None:
        axes = {side: Axis(side) for side in ("bottom", "left")}
        super().__init__(background=theme.current().paper, axisItems=axes, enableMenu=False)
        self.bottom, self.left = axes.values()
        self.box: pg.ViewBox = self.plotItem.vb
        self.box.disableAutoRange()
        self.box.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.setContentsMargins(2, theme.scaled(8), theme.scaled(14), 2)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self._gesture: Gesture | None = None
        self._button = Qt.MouseButton.NoButton
        if grid:
            _Grid(self)

    def add(self, item: Any, z: float = 0) -> Any:
        item.setZValue(z)
        self.box.addItem(item, ignoreBounds=True)
        return item

    def add_line(self, pen: QPen, z: float = 0) -> Line:
        line: Line = self.add(Line(pen), z)
        return line

    def set_titles(self, x: str, y: str) -> None:
        self.bottom.set_title(x)
        self.left.set_title(y)

    def ranges(self) -> tuple[Range, Range]:
        x, y = self.box.viewRange()
        return (x[0], x[1]), (y[0], y[1])

    def set_ranges(self, x: Range, y: Range) -> None:
        if (x, y) != self.ranges():
            self.box.setRange(xRange=x, yRange=y, padding=0)
            if self.left.least_width:
                self.left.make_room(y, self.box.height(), self.fontMetrics())

    def pixel_size(self) -> tuple[float, float]:
        """The width and height of a pixel, in the plot's units."""
        (left, right), (low, high) = self.ranges()
        return (right - left) / max(self.box.width(), 1), (high - low) / max(self.box.height(), 1)

    def to_pixel(self, x: float, y: float) -> QPointF:
        (left, _), (_, top) = self.ranges()
        width, height = self.pixel_size()
        return QPointF((x - left) / width, (top - y) / height) + self.box.scenePos()

    def pointer_at(self, pixel: QPointF, event: QMouseEvent | None = None) -> Pointer:
        (left, _), (_, top) = self.ranges()
        (width, height), inside = self.pixel_size(), pixel - self.box.scenePos()
        x, y = left + inside.x() * width, top - inside.y() * height
        if event is None:
            return Pointer(x, y, pixel)
        return Pointer(
            x, y, pixel, event.button(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        )

    def contains(self, pointer: Pointer) -> bool:
        return bool(self.box.mapRectToScene(self.box.rect()).contains(pointer.pixel))

    def gesture(self, press: Pointer) -> Gesture | None:
        """What a press inside the axes begins."""
        return None

    def interrupt(self) -> None:
        """Drop the gesture that is under way, without its ending."""
        if self._gesture and not self._gesture.gi_running:  # type: ignore[attr-defined]
            self._gesture = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing():
            super().paintEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        press = self.pointer_at(event.position(), event)
        if self._gesture is None and self.contains(press):
            self._gesture, self._button = self.gesture(press), event.button()
            self._send(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # two quick clicks are two clicks

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self.pointer_at(event.position(), event)
        self._send(pointer)
        self.hovered.emit(pointer if self.contains(pointer) else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self._send(None)
            self._gesture = None

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(None)

    def _send(self, pointer: Pointer | None) -> None:
        gesture = self._gesture
        if gesture:
            try:
                gesture.send(pointer)
            except StopIteration:
                self._gesture = None

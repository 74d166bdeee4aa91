"""Lines and scatters that are cheap to change in every frame. They use pyqtgraph's internals."""

import sys
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen

from gui.style import theme


def reporting_errors(paint: Callable[..., None]) -> Callable[..., None]:
    """A decorator for an item's `paint`: an error that escapes into Qt's drawing ends the process."""

    @wraps(paint)
    def report_errors(*arguments: Any) -> None:
        try:
            paint(*arguments)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return report_errors


def for_pixel_ratio(pen: QPen, item: Any) -> QPen:
    """pyqtgraph's widths are in the screen's own pixels, so a dense screen needs a wider pen."""
    view = item.getViewWidget()
    density = view.devicePixelRatioF() if view and item._exportOpts is False else 1
    if density != 1:
        pen = QPen(pen)
        pen.setWidthF(pen.widthF() * density)
    return pen


def draw_segments(painter: QPainter, starts: np.ndarray, ends: np.ndarray) -> None:
    if len(starts):
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(starts))
        lines.ndarray()[:] = np.hstack([starts, ends])
        painter.drawLines(*lines.drawargs())


def draw_boxes(painter: QPainter, boxes: np.ndarray) -> None:
    """Each row is a left, a top, a width and a height."""
    if len(boxes):
        rectangles = PrimitiveArray(QRectF, 4)
        rectangles.resize(len(boxes))
        rectangles.ndarray()[:] = boxes
        painter.drawRects(*rectangles.drawargs())


class BoxItem(pg.GraphicsObject):
    """An item that covers a plot's box, and paints in its pixels."""

    def __init__(self, box: pg.ViewBox, z: float = 0) -> None:
        super().__init__()
        self._box = box
        self.setParentItem(box)
        self.setZValue(z)

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())


class Unbounded:
    """A mixin for items whose bounds are the view's, wherever their points lie."""

    def boundingRect(self: Any) -> QRectF:
        return QRectF(self.viewRect() or QRectF())

    def set_empty(self: Any, empty: bool) -> None:
        """Qt skips an empty item, even when it asks for its last picture to be wiped."""
        flag = self.GraphicsItemFlag.ItemHasNoContents
        if empty and not self.flags() & flag and self.scene():
            self.scene().update()
        self.setFlag(flag, empty)


class Line(Unbounded, pg.PlotCurveItem):
    """A smooth line that breaks at NaN."""

    def __init__(self, pen: QPen) -> None:
        super().__init__(pen=pen, connect="finite")
        self.set_empty(True)

    def viewTransformChanged(self) -> None:
        """The curve's own handler keeps its cached view, which would leave the bounds stale."""
        pg.GraphicsObject.viewTransformChanged(self)
        self.prepareGeometryChange()

    def paint(self, *arguments: Any) -> None:
        pen = self.opts["pen"]
        self.opts["pen"] = for_pixel_ratio(pen, self)
        super().paint(*arguments)
        self.opts["pen"] = pen

    def draw(self, x: Any = (), y: Any = ()) -> None:
        if len(x) or (self.xData is not None and len(self.xData)):
            x, y = np.asarray(x, float), np.asarray(y, float)
            # Qt is very slow to stroke a path that zigzags or breaks often. Segments are quick, if rougher.
            rising = y[1:] > y[:-1]
            zigzags = np.count_nonzero(rising[1:] != rising[:-1]) + np.count_nonzero(np.isnan(y)) > 40
            solid = self.opts["pen"].style() == Qt.PenStyle.SolidLine
            self.opts["segmentedLineMode"] = "on" if zigzags and solid else "off"
            self.setData(x, y, connect="finite")
            self.set_empty(not len(x))


class Dots(Unbounded, pg.ScatterPlotItem):
    """A scatter of points that all look alike. pyqtgraph would style each one anew at every change."""

    data: np.ndarray

    def __init__(self) -> None:
        super().__init__(pxMode=True)
        self._look: dict[str, Any] = {}
        self.set_empty(True)

    def points_in_view(self) -> np.ndarray:
        """The x and y of the points that show, as two rows."""
        shown = self.data[self._maskAt(self.viewRect())]
        return np.array([shown["x"], shown["y"]])

    def _maskAt(self, area: QRectF) -> np.ndarray:
        """pyqtgraph's own takes half of a paint, to find out how large each point is."""
        x, y, box = self.data["x"], self.data["y"], self.getViewBox()
        (left, right), (low, high) = box.viewRange()
        across = (right - left) * self.opts["size"] / 2 / max(box.width(), 1)
        up = (high - low) * self.opts["size"] / 2 / max(box.height(), 1)
        return np.asarray((x > left - across) & (x < right + across) & (y > low - up) & (y < high + up))

    def draw_marker(self, painter: QPainter) -> None:
        drawSymbol(painter, *(self.opts[name] for name in ("symbol", "size", "pen", "brush")))

    def setExportMode(self, exporting: bool, *options: Any) -> None:
        super().setExportMode(exporting, *options)
        if self._look:
            self.opts["pen"] = for_pixel_ratio(self._look["pen"], self)

    def draw(self, x: np.ndarray, y: np.ndarray, **style: Any) -> None:
        if not (len(x) or len(self.data)):
            return
        same_look = style == self._look and len(self.data)
        if same_look and np.array_equal(x, self.data["x"]) and np.array_equal(y, self.data["y"]):
            return
        if not same_look:
            self._look = style
            self.setData(x=x[:1], y=y[:1], **(style | {"pen": for_pixel_ratio(style["pen"], self)}))
        if len(x) != len(self.data):
            self.data = self.data[:1].repeat(len(x))
        self.data["x"], self.data["y"] = x, y
        self.set_empty(not len(x))
        self.update()


def draw_symbol(painter: QPainter, symbol: str, size: float, style: dict[str, QPen | QBrush]) -> None:
    """One marker is drawn at the painter's origin, in a style from `marker_style`."""
    drawSymbol(painter, symbol, size, **style)


def marker_style(colour: str, hollow: bool = False, edge: str = "") -> dict[str, QPen | QBrush]:
    return _marker_style(colour, hollow, edge, theme.current())


@lru_cache(maxsize=512)
def _marker_style(name: str, hollow: bool, edge: str, look: theme.Theme) -> dict[str, QPen | QBrush]:
    """Sprites are cached by the identity of their pen and brush, so these must be reused."""
    if hollow:
        return {"pen": theme.pen(name, 1.5), "brush": pg.mkBrush(theme.colour(look.paper, 0.75))}
    return {"pen": pg.mkPen(theme.colour(edge or look.paper, 0.85), width=0.8), "brush": pg.mkBrush(name)}

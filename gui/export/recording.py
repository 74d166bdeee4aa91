"""Records what widgets paint as plain shapes in pixels, which any thread can paint again at any size.

Painted straight into an SVG or a PDF, a plot keeps its data's coordinates, which those formats round to a few
digits, and its lines keep their width on screen however large the picture is shown.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QFontInfo,
    QGuiApplication,
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPaintEngineState,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTextItem,
    QTransform,
)

_Dirty, _Metric = QPaintEngine.DirtyFlag, QPaintDevice.PaintDeviceMetric
_LARGEST_SIDE = 1000  # pixels, to which a coarse image is smoothed
_LARGEST_MADE_SIDE = 3000
_VECTOR_SHARPNESS = 3  # an image's pixels for each unit of an SVG or a PDF


@dataclass(frozen=True)
class _Shape:
    clip: QPainterPath | None
    opacity: float
    paint: Callable[[QPainter], None]


@dataclass(frozen=True)
class Drawing:
    size: QSize
    shapes: Sequence[_Shape]
    strokes: set[tuple[str, bool]]  # the colours of its lines, and whether they are dashed

    def play(self, painter: QPainter, size: QSize) -> None:
        painter.scale(size.width() / self.size.width(), size.height() / self.size.height())
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        clip = None
        for shape in self.shapes:
            if shape.clip != clip:
                clip = shape.clip
                painter.setClipping(False) if clip is None else painter.setClipPath(clip)
            painter.setOpacity(shape.opacity)
            shape.paint(painter)


def record(size: QSize, paint: Callable[[QPainter], None]) -> Drawing:
    device = _Device(size)
    with QPainter(device) as painter:
        paint(painter)
    return Drawing(size, device.engine.shapes, device.engine.strokes)


def draw_copies(painter: QPainter, places: list[tuple[float, float]], draw: Callable[[], None]) -> None:
    """The path that `draw` paints around the origin is recorded once, and played at each of these pixels."""
    engine = painter.paintEngine()
    assert isinstance(engine, _Engine)
    engine.places = places
    draw()
    engine.places = None


class _Device(QPaintDevice):
    def __init__(self, size: QSize) -> None:
        super().__init__()
        self.engine = _Engine()
        self._blank = QImage(size, QImage.Format.Format_Mono)
        self._dots = round(QGuiApplication.primaryScreen().logicalDotsPerInch())

    def paintEngine(self) -> QPaintEngine:
        return self.engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        if metric == _Metric.PdmDepth:
            return 32
        return self._dots if "Dpi" in metric.name else self._blank.metric(metric)


class _Engine(QPaintEngine):
    def __init__(self) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.shapes: list[_Shape] = []
        self.strokes: set[tuple[str, bool]] = set()
        self._clip: QPainterPath | None = None
        self._clipping = False
        self.places: list[tuple[float, float]] | None = None  # see `draw_copies`

    def begin(self, device: QPaintDevice) -> bool:
        return True

    def end(self) -> bool:
        return True

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def updateState(self, state: QPaintEngineState) -> None:
        changed = state.state()
        if changed & _Dirty.DirtyClipEnabled:
            self._clipping = state.isClipEnabled()
        if changed & (_Dirty.DirtyClipPath | _Dirty.DirtyClipRegion):
            path, operation = state.clipPath(), state.clipOperation()
            if not changed & _Dirty.DirtyClipPath:
                path = QPainterPath()
                path.addRegion(state.clipRegion())
            path = state.transform().map(path)
            if operation == Qt.ClipOperation.IntersectClip and self._clip is not None:
                path = path & self._clip
            self._clipping = operation != Qt.ClipOperation.NoClip
            self._clip = path if self._clipping else None

    def drawPath(self, path: QPainterPath, filled: bool = True) -> None:
        painter = self.painter()
        transform, pen = painter.deviceTransform(), painter.pen()
        brush = painter.brush() if filled else QBrush()
        stretch = 1 if pen.isCosmetic() else math.sqrt(abs(transform.determinant()))
        pen.setWidthF(pen.widthF() * stretch or 1)
        pen.setCosmetic(False)
        self.strokes.add((pen.color().name(), pen.style() == Qt.PenStyle.DashLine))
        if self.places is not None:
            centred = transform.map(path).translated(-transform.dx(), -transform.dy())
            self._add(partial(_copies, centred, self.places, pen, brush))
        elif brush.style() == Qt.BrushStyle.LinearGradientPattern:  # its ends are in the painter's units
            self._add(partial(_placed, transform, partial(_path, QPainterPath(path), painter.pen(), brush)))
        else:
            self._add(partial(_path, transform.map(path), pen, brush))

    def drawPolygon(self, points: Any, mode: Any) -> None:
        path, filled = QPainterPath(), mode != QPaintEngine.PolygonDrawMode.PolylineMode
        path.addPolygon(QPolygonF([QPointF(point) for point in points]))
        if filled:
            path.closeSubpath()
        self.drawPath(path, filled)

    def drawLines(self, lines: Any) -> None:
        path, end = QPainterPath(), None
        for line in map(QLineF, lines):
            if end != (line.x1(), line.y1()):
                path.moveTo(line.p1())
            path.lineTo(line.p2())
            end = line.x2(), line.y2()
        self.drawPath(path, filled=False)

    def drawTextItem(self, place: Any, item: QTextItem) -> None:
        if not item.text():  # only glyphs, which Qt turns into a path
            super().drawTextItem(place, item)
            return
        painter, font = self.painter(), QFont(item.font())
        font.setPixelSize(QFontInfo(font).pixelSize())
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        text = "".join(each if each.isprintable() else " " for each in item.text())
        paint = partial(_text, QPointF(place), text, font, painter.pen())
        self._add(partial(_placed, painter.deviceTransform(), paint))

    def drawPixmap(self, area: Any, pixmap: QPixmap, source: Any) -> None:  # type: ignore[override]
        self.drawImage(area, pixmap.toImage(), source)

    def drawImage(self, area: Any, image: Any, source: Any, *_: Any) -> None:
        painter, part = self.painter(), image.copy(source.toRect())
        part.setDevicePixelRatio(1)
        smooth = painter.testRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._add(partial(_image, self._unit_square_to(area), part, smooth))

    def draw_later(self, area: QRectF, make: Callable[[int, int], QImage]) -> None:
        """The image is made when the drawing is played, with the width and height that are then needed."""
        self._add(partial(_made_image, self._unit_square_to(area), make))

    def _unit_square_to(self, area: QRectF) -> QTransform:
        return (
            QTransform(area.width(), 0, 0, area.height(), area.x(), area.y())
            * self.painter().deviceTransform()
        )

    def _add(self, paint: Callable[[QPainter], None]) -> None:
        clip = self._clip if self._clipping else None
        if not (visible := self.systemClip()).isEmpty():  # the part of a child widget that shows
            path = QPainterPath()
            path.addRect(QRectF(visible.boundingRect()))
            clip = path if clip is None else clip & path
        self.shapes.append(_Shape(clip, self.painter().opacity(), paint))


def _placed(transform: QTransform, paint: Callable[[QPainter], None], painter: QPainter) -> None:
    before = painter.transform()
    painter.setTransform(transform, combine=True)
    paint(painter)
    painter.setTransform(before)


def _path(path: QPainterPath, pen: QPen, brush: QBrush, painter: QPainter) -> None:
    painter.setPen(pen)
    painter.setBrush(brush)
    painter.drawPath(path)


def _copies(
    path: QPainterPath, places: list[tuple[float, float]], pen: QPen, brush: QBrush, painter: QPainter
) -> None:
    painter.setPen(pen)
    painter.setBrush(brush)
    for x, y in places:
        painter.drawPath(path.translated(x, y))


def _text(place: QPointF, text: str, font: QFont, pen: QPen, painter: QPainter) -> None:
    painter.setPen(pen.color())
    painter.setFont(font)
    painter.drawText(place, text)


def _made_image(unit: QTransform, make: Callable[[int, int], QImage], painter: QPainter) -> None:
    raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
    scale = painter.transform() if raster else QTransform.fromScale(_VECTOR_SHARPNESS, _VECTOR_SHARPNESS)
    size = (unit * scale).mapRect(QRectF(0, 0, 1, 1)).size().toSize()
    width, height = (min(max(side, 2), _LARGEST_MADE_SIDE) for side in (size.width(), size.height()))
    _image(unit, make(width, height), True, painter)


def _image(unit: QTransform, image: QImage, smooth: bool, painter: QPainter) -> None:
    """`unit` maps the unit square to the image's place."""
    if smooth:  # not every viewer of SVG and PDF would smooth it
        shown = (
            unit.mapRect(QRectF(0, 0, 1, 1)).size().toSize().boundedTo(QSize(_LARGEST_SIDE, _LARGEST_SIDE))
        )
        image = image.scaled(shown.expandedTo(image.size()), mode=Qt.TransformationMode.SmoothTransformation)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
    place = QTransform.fromScale(1 / max(image.width(), 1), 1 / max(image.height(), 1)) * unit
    _placed(place, lambda painter: painter.drawImage(0, 0, image), painter)

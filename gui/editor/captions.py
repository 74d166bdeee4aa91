"""Words and keys on the canvas itself: the first hint, the note on sampling, and the colour scale."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from engine.text import number, tr
from gui import theme
from gui.editor.scene import Scene
from gui.plots.axes import Range
from gui.plots.items import contained
from gui.plots.plot import Plot


class Captions(pg.GraphicsObject):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._box, self._font = plot.box, plot.font()
        self.hint = self.note = ""
        self.scale: tuple[str, Range] | None = None
        self.setParentItem(plot.box)
        self.setZValue(1000)

    def draw(self, scene: Scene) -> None:
        experiment, shown = scene.canvas.experiment, (self.hint, self.note, self.scale)
        self.hint = "" if len(experiment.data) else tr("Click to add points, then press Space to fit them.")
        self.note = ""
        if scene.points.sampled:
            counts = {"shown": f"{len(scene.points.x):,}", "count": f"{len(experiment.data):,}"}
            self.note = tr("Showing {shown} of {count} points. All are fitted.", **counts)
        painted = scene.canvas.flat and not scene.canvas.classifies and len(experiment.data)
        self.scale = (experiment.roles.target, scene.value_range) if painted else None
        if shown != (self.hint, self.note, self.scale):
            self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())

    @contained
    def paint(self, painter: QPainter, *_: Any) -> None:
        area, look = self._box.rect().adjusted(6, 6, -6, -6), theme.current()
        painter.setFont(self._font)
        metrics = painter.fontMetrics()
        if self.note:
            plate = QRectF(0, 0, metrics.horizontalAdvance(self.note) + 12, metrics.height() + 4)
            plate.moveBottomRight(area.bottomRight())
            self._plate(painter, plate)
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self.note)
        if self.scale:
            self._paint_scale(painter, area, *self.scale)
        if self.hint:
            painter.setPen(QColor(look.muted))
            aside = area.adjusted(0, theme.scaled(64), 0, 0)
            painter.drawText(
                aside, Qt.AlignmentFlag.AlignCenter, tr("Or try an example, or a lesson from the Learn menu.")
            )
            font = painter.font()
            font.setPixelSize(theme.scaled(16))
            painter.setFont(font)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)

    def _paint_scale(self, painter: QPainter, area: QRectF, name: str, ends: Range) -> None:
        plate = QRectF(0, 0, theme.scaled(150), painter.fontMetrics().height() + theme.scaled(18))
        plate.moveTopRight(area.topRight())
        self._plate(painter, plate)
        inner = plate.adjusted(6, 6, -6, -2)
        gradient = QLinearGradient(inner.topLeft(), inner.topRight())
        for shade in range(0, 256, 17):
            gradient.setColorAt(shade / 255, QColor(*theme.value_colours()[shade].tolist()))
        painter.fillRect(QRectF(inner.x(), inner.y(), inner.width(), theme.scaled(8)), gradient)
        flag = Qt.AlignmentFlag
        name = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, theme.scaled(52))
        texts = number(ends[0], 3), name, number(ends[1], 3)
        for text, side in zip(texts, (flag.AlignLeft, flag.AlignHCenter, flag.AlignRight), strict=True):
            painter.drawText(inner, side | flag.AlignBottom, text)

    @staticmethod
    def _plate(painter: QPainter, plate: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(theme.current().paper, 0.88))
        painter.drawRoundedRect(plate, 4, 4)
        painter.setPen(QColor(theme.current().muted))

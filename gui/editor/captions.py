"""Words on the canvas itself: the first hint, and the note on sampling."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.text.i18n import tr
from gui.editor.scene import Scene
from gui.plots.items import reporting_errors
from gui.plots.plot import Plot
from gui.style import theme


class Captions(pg.GraphicsObject):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._box, self._font = plot.box, plot.font()
        self.hint = self.note = ""
        self.setParentItem(plot.box)
        self.setZValue(1000)

    def draw(self, scene: Scene) -> None:
        experiment, shown = scene.canvas.experiment, (self.hint, self.note)
        self.hint = "" if len(experiment.data) else tr("Click to add points, then press Space to fit them.")
        self.note = ""
        if scene.points.sampled:
            counts = {"shown": f"{len(scene.points.x):,}", "count": f"{len(experiment.data):,}"}
            self.note = tr("Showing {shown} of {count} points. All are fitted.", **counts)
        if shown != (self.hint, self.note):
            self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        area, look = self._box.rect().adjusted(6, 6, -6, -6), theme.current()
        painter.setFont(self._font)
        metrics = painter.fontMetrics()
        if self.note:
            plate = QRectF(0, 0, metrics.horizontalAdvance(self.note) + 12, metrics.height() + 4)
            plate.moveBottomRight(area.bottomRight())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(look.paper, 0.88))
            painter.drawRoundedRect(plate, 4, 4)
            painter.setPen(QColor(look.muted))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self.note)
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

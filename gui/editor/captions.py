"""Words on the canvas itself: the first hint, and notes on what is drawn."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.text.i18n import tr
from gui.plots.items import reporting_errors
from gui.plots.plot import Plot
from gui.style import theme


class Captions(pg.GraphicsObject):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._box, self._font = plot.box, plot.font()
        self.text, self._blank = "", False
        self.setParentItem(plot.box)
        self.setZValue(1000)

    def show_notes(self, notes: list[str], blank: bool) -> None:
        """A `blank` canvas gets the hint."""
        if (notes_text := "\n".join(notes), blank) != (self.text, self._blank):
            self.text, self._blank = notes_text, blank
            self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        area, look = self._box.rect().adjusted(10, 4, -10, -4), theme.current()
        wrap, centre = Qt.TextFlag.TextWordWrap, Qt.AlignmentFlag.AlignCenter
        painter.setFont(self._font)
        painter.setPen(QColor(look.muted))
        if self.text:
            plate = painter.boundingRect(area, wrap, self.text).adjusted(-4, -1, 4, 1)
            painter.fillRect(plate, theme.colour(look.paper, 0.85))
            painter.drawText(area, wrap, self.text)
        if self._blank:
            below = area.adjusted(0, theme.scaled(64), 0, 0)
            painter.drawText(below, centre, tr("Or try an example, or a lesson from the Learn menu."))
            font = painter.font()
            font.setPixelSize(theme.scaled(16))
            painter.setFont(font)
            painter.drawText(area, centre | wrap, tr("Click to add points, then press Space to fit them."))

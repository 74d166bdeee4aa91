"""The key to a figure: symbols with their meanings, which may change in every frame."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.text.i18n import tr
from gui.plots.items import paint
from gui.style import theme

_LONGEST = 150
_GAP = 10


@dataclass(frozen=True)
class Mark:
    text: str
    colour: str
    symbol: str = "o"
    hollow: bool = False

    @classmethod
    def of_class(cls, text: str, level: int) -> "Mark":
        return cls(text, theme.class_colour(level), theme.class_symbol(level))

    def paint_symbol(self, painter: QPainter, centre: QPointF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre)
        drawSymbol(painter, self.symbol, theme.scaled(10), **paint(self.colour, self.hollow, theme.current()))
        painter.restore()


class Key(QWidget):
    """From left to right, on as many lines as it takes."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: Sequence[Mark] = ()
        self._widths: list[int] = []  # they only grow for the same symbols, so that marks do not jitter
        self._boxes: list[QRect] = []
        self._line, self._indent = self.fontMetrics().height() + 1, theme.scaled(16)
        self.setAccessibleName(tr("Key"))
        self.setFixedHeight(0)

    def show_marks(self, marks: Sequence[Mark]) -> None:
        if marks != self.marks:
            same = [mark.colour for mark in marks] == [mark.colour for mark in self.marks]
            advance, longest = self.fontMetrics().horizontalAdvance, theme.scaled(_LONGEST)
            widths = [min(advance(mark.text[:80]) + 2, longest) + self._indent for mark in marks]
            self.marks, self._widths = marks, list(map(max, widths, self._widths if same else widths))
            self.setAccessibleDescription(", ".join(mark.text for mark in marks))
            self._arrange()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour(theme.current().muted))
            for mark, box in zip(self.marks, self._boxes, strict=True):
                mark.paint_symbol(painter, QPointF(box.x() - self._indent / 2, box.y() + self._line / 2))
                text = self.fontMetrics().elidedText(mark.text, Qt.TextElideMode.ElideMiddle, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)

    def _arrange(self) -> None:
        left, top, self._boxes = 0, 0, []
        for width in self._widths:
            if left and left + width > self.width():
                left, top = 0, top + self._line
            self._boxes.append(
                QRect(left + self._indent, top, min(width, self.width()) - self._indent, self._line)
            )
            left += width + _GAP
        self.setFixedHeight(top + self._line if self._boxes else 0)

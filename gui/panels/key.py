"""The key to a figure: symbols with their meanings, which may change in every frame."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.text import tr
from gui import theme
from gui.plots.items import paint

_LONGEST = 150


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
    """In even columns, on as many lines as it takes."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: Sequence[Mark] = ()
        self._need = 1
        self._line, self._indent = self.fontMetrics().height() + 1, theme.scaled(16)
        self.setAccessibleName(tr("Key"))
        self.setFixedHeight(0)

    def show_marks(self, marks: Sequence[Mark]) -> None:
        if marks != self.marks:
            self.marks = marks
            widest = max((self.fontMetrics().horizontalAdvance(mark.text[:80]) for mark in marks), default=0)
            self._need = min(widest, theme.scaled(_LONGEST)) + self._indent + 12
            self.setAccessibleDescription(", ".join(mark.text for mark in marks))
            self._fit()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour(theme.current().muted))
            for place, mark in enumerate(self.marks):
                line, column = divmod(place, self._columns())
                box = QRect(column * self._need + self._indent, line * self._line, 0, self._line)
                box.setRight(min((column + 1) * self._need - 4, self.width()))
                mark.paint_symbol(painter, QPointF(box.x() - self._indent / 2, box.y() + self._line / 2))
                text = self.fontMetrics().elidedText(mark.text, Qt.TextElideMode.ElideMiddle, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)

    def _columns(self) -> int:
        return max(1, (self.width() + 8) // self._need)

    def _fit(self) -> None:
        self.setFixedHeight(-(-len(self.marks) // self._columns()) * self._line)

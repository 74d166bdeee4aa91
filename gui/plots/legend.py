"""A figure's legend: symbols with their meanings, which may change in every frame."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.text.i18n import tr
from engine.text.names import shortened
from gui.plots.items import draw_symbol, marker_style
from gui.style import theme
from gui.widgets.labels import fitting

LINE, DASHES, RING = "_", "--", "ring"  # symbols, besides those of points
_GAP = 10


@dataclass(frozen=True)
class LegendEntry:
    text: str
    colour: str
    symbol: str = "o"
    hollow: bool = False

    @classmethod
    def of_class(cls, text: str, level: int) -> "LegendEntry":
        return cls(text, theme.class_colour(level), theme.class_symbol(level))

    def paint_symbol(self, painter: QPainter, centre: QPointF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre)
        size = theme.scaled(10)
        if self.symbol in (LINE, DASHES):
            painter.setPen(
                theme.pen(self.colour, 2 if self.symbol == LINE else 1.25, dashed=self.symbol == DASHES)
            )
            painter.drawLine(QPointF(-0.7 * size, 0), QPointF(0.6 * size, 0))
        elif self.symbol == RING:  # about a point
            painter.setPen(theme.pen(self.colour, 1.2))
            painter.drawEllipse(QPointF(), 0.6 * size, 0.6 * size)
            draw_symbol(painter, "o", size / 2, marker_style(self.colour))
        else:
            draw_symbol(painter, self.symbol, size, marker_style(self.colour, self.hollow))
        painter.restore()


class Legend(QWidget):
    """The entries run from left to right, on as many lines as it takes."""

    longest = 200  # pixels for one text

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[LegendEntry] = ()
        self._widths: list[int] = []  # they only grow for the same symbols, so that entries do not jitter
        self._boxes: list[QRect] = []
        self._line, self._indent = self.fontMetrics().height() + 1, theme.scaled(16)
        self.setAccessibleName(tr("Legend"))
        self.setFixedHeight(0)

    def show_entries(self, entries: Sequence[LegendEntry]) -> None:
        if entries != self.entries:
            same = [entry.colour for entry in entries] == [entry.colour for entry in self.entries]
            advance, longest = self.fontMetrics().horizontalAdvance, theme.scaled(self.longest)
            widths = [
                min(advance(shortened(entry.text, 80)) + 2, longest) + self._indent for entry in entries
            ]
            self.entries, self._widths = entries, list(map(max, widths, self._widths if same else widths))
            self.setAccessibleDescription(", ".join(entry.text for entry in entries))
            self._arrange()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour(theme.current().muted))
            for entry, box in zip(self.entries, self._boxes, strict=True):
                entry.paint_symbol(painter, QPointF(box.x() - self._indent / 2, box.y() + self._line / 2))
                text = fitting((shortened(entry.text, 80),), self.fontMetrics(), box.width())
                # By the baseline, since a fallback font such as a Chinese one would cut the descenders.
                painter.drawText(box.x(), box.y() + self.fontMetrics().ascent(), " ".join(text.splitlines()))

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

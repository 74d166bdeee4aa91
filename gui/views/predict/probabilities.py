"""The probability of each class, as bars."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.text.i18n import isolated, tr
from engine.text.names import shortened
from engine.text.numbers import probability_text
from gui import widgets
from gui.plots.legend import LegendEntry
from gui.style import theme
from gui.widgets.labels import fitting

_MOST_BARS = 5  # of more classes, the likeliest


class ProbabilityBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[tuple[LegendEntry, float]] = ()
        self._line = self.fontMetrics().height() + 4
        self.setAccessibleName(tr("Probabilities"))

    def show_probabilities(self, probabilities: Sequence[tuple[LegendEntry, float]]) -> None:
        many = len(probabilities) > _MOST_BARS
        self.bars = sorted(probabilities, key=lambda each: -each[1])[:_MOST_BARS] if many else probabilities
        said = "\n".join(
            f"P({isolated(entry.text)}) = {probability_text(probability)}"
            for entry, probability in probabilities
        )
        self.setAccessibleDescription(said)
        self.setToolTip(widgets.tip(said))
        self.setFixedHeight(len(self.bars) * self._line)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, metrics, line, flag = theme.current(), self.fontMetrics(), self._line, Qt.AlignmentFlag
        longest = max((metrics.horizontalAdvance(shortened(entry.text)) for entry, _ in self.bars), default=0)
        names, figures = min(longest + 2, self.width() // 3), metrics.horizontalAdvance("0.000")
        with QPainter(self) as painter:
            painter.setPen(theme.colour(look.ink))
            for place, (entry, probability) in enumerate(self.bars):
                row = QRect(line, place * line, self.width() - line, line)
                entry.paint_symbol(painter, QPointF(line / 2 - 2, row.top() + line / 2))
                name = fitting((shortened(entry.text),), metrics, names)
                painter.drawText(row, flag.AlignVCenter | Qt.TextFlag.TextSingleLine, name)
                painter.drawText(row, flag.AlignVCenter | flag.AlignRight, probability_text(probability))
                bar = row.adjusted(names + 8, line // 4, -figures - 8, -(line // 4))
                painter.fillRect(bar, theme.colour(look.grid))
                bar.setWidth(round(bar.width() * probability))
                painter.fillRect(bar, theme.colour(entry.colour))

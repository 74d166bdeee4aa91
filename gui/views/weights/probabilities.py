"""The probability of each class, as bars."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.text.i18n import isolated, tr
from gui import widgets
from gui.style import theme
from gui.views.legend import LegendEntry

_MOST_BARS = 5  # of more classes, the likeliest


class Chances(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[tuple[LegendEntry, float]] = ()
        self._line = self.fontMetrics().height() + 4
        self.setAccessibleName(tr("Probabilities"))

    def show_chances(self, chances: Sequence[tuple[LegendEntry, float]]) -> None:
        many = len(chances) > _MOST_BARS
        self.bars = sorted(chances, key=lambda each: -each[1])[:_MOST_BARS] if many else chances
        said = "\n".join(f"P({isolated(mark.text)}) = {chance:.3f}" for mark, chance in chances)
        self.setAccessibleDescription(said)
        self.setToolTip(widgets.tip(said))
        self.setFixedHeight(len(self.bars) * self._line)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, metrics, line, flag = theme.current(), self.fontMetrics(), self._line, Qt.AlignmentFlag
        longest = max((metrics.horizontalAdvance(mark.text[:80]) for mark, _ in self.bars), default=0)
        names, figures = min(longest + 2, self.width() // 3), metrics.horizontalAdvance("0.000")
        with QPainter(self) as painter:
            painter.setPen(theme.colour(look.ink))
            for place, (mark, chance) in enumerate(self.bars):
                row = QRect(line, place * line, self.width() - line, line)
                mark.paint_symbol(painter, QPointF(line / 2 - 2, row.top() + line / 2))
                name = metrics.elidedText(mark.text[:80], Qt.TextElideMode.ElideMiddle, names)
                painter.drawText(row, flag.AlignVCenter | Qt.TextFlag.TextSingleLine, name)
                painter.drawText(row, flag.AlignVCenter | flag.AlignRight, f"{chance:.3f}")
                bar = row.adjusted(names + 8, line // 4, -figures - 8, -(line // 4))
                painter.fillRect(bar, theme.colour(look.grid))
                bar.setWidth(round(bar.width() * chance))
                painter.fillRect(bar, theme.colour(mark.colour))

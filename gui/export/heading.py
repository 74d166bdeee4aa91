"""Lays out and paints the words above an exported figure."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QWidget

from engine.text.i18n import runs
from gui.plots.legend import LegendEntry
from gui.style import theme

_INDENT = 8


@dataclass(frozen=True)
class Words:
    """Never broken across rows."""

    text: str
    colour: str
    size: int = 12
    mark: LegendEntry | None = None  # its symbol is drawn before the text
    gap: int = 16  # after it


class Heading:
    def __init__(self, figure: QWidget, lines: list[list[Words]], rows: int) -> None:
        """A line, such as an equation of many terms, is cut short after so many `rows`."""
        self._font = figure.font()
        self._placed: list[tuple[QPoint, Words, str]] = []
        self.height = 0
        lines = [*filter(None, lines)]
        for line in lines:  # a softmax's equations share the room
            self._flow(line, figure.width() - 2 * _INDENT, rows if len(lines) < 4 else rows // 2)

    def _flow(self, line: list[Words], width: int, most: int) -> None:
        metrics = QFontMetrics(_sized(self._font, line[0].size))
        x, rows = _INDENT, 1
        for words in line:
            lead = metrics.height() * bool(words.mark)
            text = metrics.elidedText(words.text, Qt.TextElideMode.ElideRight, width - _INDENT - lead)
            if x > _INDENT and x + lead + metrics.horizontalAdvance(text) > width:
                if rows == most:
                    self._placed.append((QPoint(x, self.height), words, "…"))
                    break
                x, rows, self.height = _INDENT, rows + 1, self.height + metrics.height()
            self._placed.append((QPoint(x, self.height), words, text))
            x += lead + metrics.horizontalAdvance(text) + words.gap
        self.height += metrics.height() + 2

    def paint(self, painter: QPainter, corner: QPoint) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, words, text in self._placed:
            painter.setFont(_sized(self._font, words.size))
            metrics, at = painter.fontMetrics(), QPointF(corner + place)
            if words.mark:
                words.mark.paint_symbol(painter, at + QPointF(0.4, 0.5) * metrics.height())
                at += QPointF(metrics.height(), 0)
            painter.setPen(QColor(words.colour))
            for run in runs(text):  # in an exported picture, the marks themselves would take up room
                painter.drawText(at + QPointF(0, metrics.ascent()), run)
                at += QPointF(metrics.horizontalAdvance(run), 0)
        painter.restore()


def _sized(font: QFont, size: int) -> QFont:
    font = QFont(font)
    font.setPixelSize(theme.scaled(size))
    return font


def wrapped(sentence: str, figure: QWidget) -> list[Words]:
    """In pieces that each fill a row."""
    layout, rows = QTextLayout(sentence, _sized(figure.font(), Words.size)), []
    layout.beginLayout()
    while sentence and (row := layout.createLine()).isValid():
        row.setLineWidth(figure.width() - 4 * _INDENT)
        rows.append(sentence[row.textStart() :][: row.textLength()].strip())
    layout.endLayout()
    return [Words(row, theme.current().muted, gap=4) for row in rows]

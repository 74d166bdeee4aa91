"""The words above an exported figure. In the window they are on the controls around it."""

import re
from dataclasses import dataclass

from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from engine.dataset import shortened
from engine.equation import equation
from engine.text import number, tr
from gui import theme
from gui.editor.plot import EditorPlot
from gui.plots.curves import Curves
from gui.session import Session

_INDENT = 8


@dataclass(frozen=True)
class _Words:
    """Never broken across rows."""

    text: str
    colour: str
    size: int = 12
    symbol: str = ""  # drawn before the text, which is then in plain ink
    gap: int = 16  # after it


class Heading:
    def __init__(self, figure: QWidget, rows: int) -> None:
        """A line, such as an equation of many terms, is cut short after so many `rows`."""
        self._font = figure.font()
        self._placed: list[tuple[QPoint, _Words, str]] = []
        self.height = 0
        lines = [*filter(None, _lines(figure))]
        for line in lines:  # a softmax's equations share the room
            self._flow(line, figure.width() - 2 * _INDENT, rows if len(lines) < 4 else rows // 2)

    def _flow(self, line: list[_Words], width: int, most: int) -> None:
        metrics = QFontMetrics(self._sized(line[0]))
        x, rows = _INDENT, 1
        for words in line:
            lead = metrics.height() * bool(words.symbol)
            text = metrics.elidedText(words.text, Qt.TextElideMode.ElideRight, width - _INDENT - lead)
            if x > _INDENT and x + lead + metrics.horizontalAdvance(text) > width:
                if rows == most:
                    self._placed.append((QPoint(x, self.height), words, "…"))
                    break
                x, rows, self.height = _INDENT, rows + 1, self.height + metrics.height()
            self._placed.append((QPoint(x, self.height), words, text))
            x += lead + metrics.horizontalAdvance(text) + words.gap
        self.height += metrics.height() + 2

    def _sized(self, words: _Words) -> QFont:
        font = QFont(self._font)
        font.setPixelSize(theme.scaled(words.size))
        return font

    def paint(self, painter: QPainter, corner: QPoint) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, words, text in self._placed:
            painter.setFont(self._sized(words))
            metrics, at = painter.fontMetrics(), QPointF(corner + place)
            if words.symbol:
                size = 0.6 * metrics.height()
                spot = QTransform(size, 0, 0, size, at.x() + size / 2, at.y() + metrics.height() / 2)
                painter.fillPath(spot.map(Symbols[words.symbol]), QColor(words.colour))
                at += QPointF(metrics.height(), 0)
            painter.setPen(QColor(theme.current().ink if words.symbol else words.colour))
            painter.drawText(at + QPointF(0, metrics.ascent()), text)
        painter.restore()


def _lines(figure: QWidget) -> list[list[_Words]]:
    if isinstance(figure, EditorPlot):
        return _of_data(figure)
    if isinstance(curves := figure.parentWidget(), Curves):
        return _of_curves(curves)
    return [[_Words(figure.accessibleName(), theme.current().ink, 13)]]


def _of_data(plot: EditorPlot) -> list[list[_Words]]:
    """The equation, the key to the classes and the pinned runs, and where other features are held."""
    look, frame, canvas = theme.current(), plot.session.player.frame, plot.canvas
    sums = equation(frame.problem, frame.weights) if frame else []
    size = 15 if len(sums) == 1 else 13
    lines = [[_Words(term, look.accent, size, gap=5) for term in _terms(text)] for text in sums]
    classes = [
        _Words(shortened(canvas.experiment.target.text(level)), theme.class_colour(level), symbol=symbol)
        for level in (frame.problem.classes if frame else ())
        for symbol in [theme.class_symbol(level)]
    ]
    held = [
        f"{shortened(name)} = {shortened(column.text(value)) if column.levels else number(value)}"
        for name, value in canvas.held.items()
        for column in [canvas.experiment.data[name]]
    ]
    notes = [_Words(text, look.muted) for text in (tr("The others are held at:"), *held)] if held else []
    return [*lines, classes + _pinned(plot.session), notes]


def _of_curves(curves: Curves) -> list[list[_Words]]:
    look, session = theme.current(), curves.session
    title = curves.kind.buttons[session.view.now.curve].text()
    if frame := session.player.frame:
        title += " " + tr("at epoch {epoch}", epoch=f"{frame.epoch:,}")
    tints = look.accent, look.validation, look.ink
    values = [
        _Words(each.text(), tint) for each, tint in zip(curves.figures, tints, strict=True) if each.text()
    ]
    return [[_Words(title, look.ink, 13)], values, _pinned(session)]


def _pinned(session: Session) -> list[_Words]:
    return [_Words("— " + shortened(run.name), run.colour) for run in session.marks.now.runs]


def _terms(text: str) -> list[str]:
    """An equation, cut before each sign."""
    return re.split(r" (?=[+−] )", " ".join(text.split()))

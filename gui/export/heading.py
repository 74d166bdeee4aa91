"""The words above an exported figure. In the window they are on the controls around it."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QWidget

from engine.dataset import shortened
from engine.equation import equation_terms
from engine.text import number, tr
from gui import theme
from gui.editor.plot import EditorPlot
from gui.panels.key import Key, Mark
from gui.panels.metrics.roc import RocPlot
from gui.panels.surface.panel import SurfacePanel
from gui.panels.surface.words import projection
from gui.plots.curves import Curves
from gui.session import Session

_INDENT = 8


@dataclass(frozen=True)
class _Words:
    """Never broken across rows."""

    text: str
    colour: str
    size: int = 12
    mark: Mark | None = None  # its symbol is drawn before the text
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
            painter.drawText(at + QPointF(0, metrics.ascent()), text)
        painter.restore()


def _sized(font: QFont, size: int) -> QFont:
    font = QFont(font)
    font.setPixelSize(theme.scaled(size))
    return font


def _lines(figure: QWidget) -> list[list[_Words]]:
    if isinstance(figure, EditorPlot):
        return _of_data(figure)
    if isinstance(curves := figure.parentWidget(), Curves):
        return _of_curves(curves)
    return [[_Words(figure.accessibleName(), theme.current().ink, 13)], _key(figure), *_of_surface(figure)]


def _key(figure: QWidget) -> list[_Words]:
    """The one that is beside the figure in its panel."""
    parent = figure.parentWidget()
    keys = [each for each in parent.children() if isinstance(each, Key)] if parent else []
    title = [_Words(tr("Area (AUC)"), theme.current().muted)] * isinstance(parent, RocPlot)
    return title + [_entry(mark) for key in keys for mark in key.marks]


def _entry(mark: Mark) -> _Words:
    return _Words(shortened(mark.text), theme.current().ink, mark=mark)


def _of_surface(figure: QWidget) -> list[list[_Words]]:
    """What is held fixed, and whose the other paths are."""
    panel: QWidget | None = figure
    while panel and not isinstance(panel, SurfacePanel):
        panel = panel.parentWidget()
    if not (isinstance(panel, SurfacePanel) and panel.surveyor.picture) or panel.bar.view == "fit":
        return []
    return [_wrapped(projection(panel.surveyor.picture), figure), _pinned(panel.session)]


def _wrapped(sentence: str, figure: QWidget) -> list[_Words]:
    """In pieces that each fill a row."""
    layout, rows = QTextLayout(sentence, _sized(figure.font(), _Words.size)), []
    layout.beginLayout()
    while sentence and (row := layout.createLine()).isValid():
        row.setLineWidth(figure.width() - 4 * _INDENT)
        rows.append(sentence[row.textStart() :][: row.textLength()].strip())
    layout.endLayout()
    return [_Words(row, theme.current().muted, gap=4) for row in rows]


def _of_data(plot: EditorPlot) -> list[list[_Words]]:
    """The equation, the key to the classes and the pinned runs, and where other features are held."""
    look, frame, canvas = theme.current(), plot.session.player.frame, plot.canvas
    sums = equation_terms(frame.problem, frame.weights) if frame else []
    size = 15 if len(sums) == 1 else 13
    lines = [[_Words(" ".join(term.split()), look.accent, size, gap=5) for term in terms] for terms in sums]
    classes = [
        _entry(Mark.of_class(canvas.experiment.target.text(level), level))
        for level in (frame.problem.classes if frame else ())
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

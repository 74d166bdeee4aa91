"""A compact read-only table. It paints only the rows in sight, so it can change in every frame."""

import csv
import io
import math
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QSizePolicy, QToolTip

from engine.text.i18n import plain
from engine.text.numbers import number
from gui import widgets
from gui.style import theme

Cell = str | float | None  # a number is shown rounded and copied in full; None and NaN are "undefined"

_GAP = 9
_NARROWEST_NAME = 64
_SMALLEST_TYPE = 11


class Grid(QAbstractScrollArea):
    """The first `names` columns are left-aligned and cut to fit; the others are right-aligned.

    With `fitted` it is as tall as its rows, up to that many. With `pickable`, a click or an arrow key
    makes a row `current` and emits `picked`.
    """

    picked = Signal(int)

    def __init__(
        self, name: str, help: str = "", names: int = 1, fitted: int = 0, pickable: bool = False
    ) -> None:
        super().__init__()
        self.header: Sequence[str] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self.current = -1
        self._tips: Sequence[str] = ()
        self._names, self._fitted, self._pickable = names, fitted, pickable
        self._needs: list[int] = []  # they only grow under one header, so that columns do not jitter
        self.row_height = self.fontMetrics().height() + 3
        widgets.describe(self, name, help)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.horizontalScrollBar().setSingleStep(self.row_height)

    def show_rows(
        self, header: Sequence[str], rows: Sequence[Sequence[Cell]], tips: Sequence[str] = ()
    ) -> None:
        """`tips` explain the columns."""
        if tuple(header) != self.header or len(rows) != len(self.rows):
            self._needs = [self.fontMetrics().horizontalAdvance(title[:80]) for title in header]
        self.header, self.rows, self._tips = tuple(header), rows, tips
        self._measure()
        self.viewport().update()

    def show_current(self, row: int) -> None:
        """Mark a row, or none with -1, and scroll to it."""
        if row != self.current:
            self.current, bar = row, self.verticalScrollBar()
            if row >= 0:
                bar.setValue(min(row, max(bar.value(), row + 1 - bar.pageStep())))
            self.viewport().update()

    def text(self) -> str:
        return tab_separated(self.header, self.rows)

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text())

    def cell_rect(self, row: int, column: int) -> QRect:
        """In the viewport. The header is row -1."""
        edges = self._edges()
        line = 0 if row < 0 else row + 1 - self.verticalScrollBar().value()
        return QRect(
            edges[column], line * self.row_height, edges[column + 1] - edges[column], self.row_height
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 3 * self.row_height)

    def event(self, event: QEvent) -> bool:
        copies = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Copy)
        if copies and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._measure()
        elif isinstance(event, QHelpEvent) and (text := self._tip(event.x(), event.y())):
            QToolTip.showText(event.globalPos(), widgets.tip(text), self)
            return True
        return super().viewportEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._measure()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif self._pickable and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._pick(self.current + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pickable:
            self._pick(self._row_at(int(event.position().y())))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, edges, width = theme.current(), self._edges(), self.viewport().width()
        with QPainter(self.viewport()) as painter:
            font = self.font()
            font.setPixelSize(self._type_size())
            painter.setFont(font)
            painter.setPen(theme.colour(look.accent if self.hasFocus() else look.rule))
            painter.drawLine(0, self.row_height - 1, width, self.row_height - 1)
            painter.setPen(theme.colour(look.muted))
            self._paint_line(painter, 0, self.header, edges)
            painter.setPen(theme.colour(look.ink))
            for line, row in enumerate(self._in_sight(), 1):
                if row == self.current or row % 2:
                    shade = look.wash if row == self.current else look.grid
                    painter.fillRect(0, line * self.row_height, width, self.row_height, theme.colour(shade))
                self._paint_line(painter, line, self.rows[row], edges)

    def _paint_line(self, painter: QPainter, line: int, cells: Sequence[Cell], edges: list[int]) -> None:
        for column, cell in enumerate(cells):
            box = QRect(
                edges[column] + 3,
                line * self.row_height,
                edges[column + 1] - edges[column] - 6,
                self.row_height,
            )
            text, side = _shown(cell), Qt.AlignmentFlag.AlignRight
            if column < self._names:
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
                side = Qt.AlignmentFlag.AlignLeft
            painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)

    def _in_sight(self) -> range:
        first = self.verticalScrollBar().value()
        return range(first, min(len(self.rows), first + self.viewport().height() // self.row_height - 1))

    def _measure(self) -> None:
        down, across, port = self.verticalScrollBar(), self.horizontalScrollBar(), self.viewport()
        down.setPageStep(max(1, port.height() // self.row_height - 1))
        down.setRange(0, max(0, len(self.rows) - down.pageStep()))
        advance = self.fontMetrics().horizontalAdvance
        for row in self._in_sight():
            for column, cell in enumerate(self.rows[row]):
                self._needs[column] = max(self._needs[column], advance(_shown(cell)))
        across.setPageStep(port.width())
        across.setRange(0, max(0, sum(self._widths()) - port.width()))
        if self._fitted:
            bar = across.sizeHint().height() if across.maximum() else 0
            self.setFixedHeight((min(len(self.rows), self._fitted) + 1) * self.row_height + bar)

    def _type_size(self) -> int:
        size, name = self.fontInfo().pixelSize(), 2 * theme.scaled(_NARROWEST_NAME)
        need = sum(
            min(need, name) if column < self._names else need for column, need in enumerate(self._needs)
        )
        fitting = size * (self.viewport().width() - _GAP * len(self._needs)) // max(need, 1)
        return min(size, max(fitting, _SMALLEST_TYPE))

    def _widths(self) -> list[int]:
        """Spare room is shared out. When it is short the type shrinks, then names do, and then it scrolls."""
        shrink = self._type_size() / self.fontInfo().pixelSize()
        widths = [int(need * shrink) + _GAP for need in self._needs]
        spare = self.viewport().width() - sum(widths)
        if spare >= 0:
            return [width + spare // len(widths) for width in widths]
        for column in range(min(self._names, len(widths))):
            cut = min(-spare, max(0, widths[column] - theme.scaled(_NARROWEST_NAME * shrink)))
            widths[column] -= cut
            spare += cut
        return widths

    def _edges(self) -> list[int]:
        return list(accumulate(self._widths(), initial=-self.horizontalScrollBar().value()))

    def _row_at(self, y: int) -> int:
        return -1 if y < self.row_height else y // self.row_height - 1 + self.verticalScrollBar().value()

    def _pick(self, row: int) -> None:
        if 0 <= row < len(self.rows):
            self.show_current(row)
            self.picked.emit(row)

    def _tip(self, x: int, y: int) -> str:
        row, column = self._row_at(y), sum(edge <= x for edge in self._edges()) - 1
        cells = self._tips if row < 0 else self.rows[row] if row < len(self.rows) else ()
        cell = cells[column] if 0 <= column < len(cells) else ""
        return cell[:400] if isinstance(cell, str) else number(cell, 12)


def tab_separated(header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """For a spreadsheet."""
    out = io.StringIO()
    lines = ([_copied(cell) for cell in line] for line in (header, *rows))
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(lines)
    return out.getvalue()


def _shown(cell: Cell) -> str:
    """With trailing zeros, so that a column lines up and holds still. A whole number has none."""
    if isinstance(cell, str):
        return cell[:400]
    if cell is None or not 1e-4 <= abs(cell) < 999 or cell == round(cell):
        return number(cell)
    return f"{cell:#.4g}".replace("-", "−")


def _copied(cell: Cell) -> str:
    from engine.text.names import escape_formula

    if isinstance(cell, str):
        return escape_formula(plain(cell))
    return number(None) if cell is None or math.isnan(cell) else str(cell)

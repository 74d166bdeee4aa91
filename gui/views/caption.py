"""A few small lines of text that may change in every frame."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QTextLayout

from engine.text.i18n import sentences
from gui import widgets
from gui.style import theme

_MOST_LINES = 3


class Caption(widgets.Readout):
    """A caption makes room for its first sentence. Later ones are left to the tooltip if they do not fit."""

    def __init__(self, name: str, lines: int) -> None:
        self._sentences: list[str] = []
        self._asked = self._needed = 1  # the need only grows at one width, so that the picture holds still
        super().__init__(name, size=11)
        self.set_lines(lines)

    def say(self, *texts: str) -> None:
        self._sentences = list(filter(None, texts))
        self.setText(sentences(*self._sentences))
        self._make_room()

    def set_lines(self, count: int) -> None:
        self._asked = count
        super().set_lines(max(count, self._needed))

    def lines(self) -> list[str]:
        """The lines that are on show."""
        room = self.height() // self.fontMetrics().height()
        for count in range(len(self._sentences), 0, -1):
            if len(lines := self._wrapped(count)) <= room:
                return lines
        lines = self._wrapped(1)
        rest = "".join(lines[room - 1 :])
        return [
            *lines[: room - 1],
            self.fontMetrics().elidedText(rest, Qt.TextElideMode.ElideRight, self.width()),
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._needed = 1
            self._make_room()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        with QPainter(self) as painter:
            painter.setPen(theme.colour(theme.current().muted))
            # Line by line, since a fallback font such as a Chinese one would space them further apart.
            for place, line in enumerate(self.lines()):
                painter.drawText(0, 1 + place * metrics.height() + metrics.ascent(), line)

    def _make_room(self) -> None:
        if self.isVisible():  # until then it has no width of its own
            self._needed = max(self._needed, min(len(self._wrapped(1)), _MOST_LINES))
            self.set_lines(self._asked)

    def _wrapped(self, count: int) -> list[str]:
        text = sentences(*self._sentences[:count])
        layout, units, lines = QTextLayout(text, self.font()), text.encode("utf-16-le"), []  # as Qt counts
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            lines.append(units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le"))
        layout.endLayout()
        return lines

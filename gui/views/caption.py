"""A few small lines of text that may change in every frame."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent

from gui import widgets
from gui.style import theme


class Caption(widgets.Readout):
    """Sentences that run on from line to line. The last ones are left to the tooltip if they do not fit."""

    def __init__(self, name: str, lines: int) -> None:
        super().__init__(name, size=11)
        self._sentences: list[str] = []
        self.set_lines(lines)

    def say(self, *sentences: str) -> None:
        self._sentences = list(filter(None, sentences))
        self.setText(" ".join(self._sentences))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, flags = self.contentsRect(), Qt.TextFlag.TextWordWrap
        texts = [" ".join(self._sentences[:count]) for count in range(len(self._sentences), 0, -1)]
        height = self.fontMetrics().boundingRect
        text = next((each for each in texts if height(area, flags, each).height() <= area.height() + 4), "")
        if not text:  # not even the first one fits
            room = (area.height() // self.fontMetrics().height() - 0.1) * area.width()
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, int(room))
        with QPainter(self) as painter:
            painter.setPen(theme.colour(theme.current().muted))
            painter.drawText(area, flags | Qt.AlignmentFlag.AlignTop, text)

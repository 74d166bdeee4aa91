"""The few lines under the picture."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent

from engine.text import tr
from gui import theme, widgets


class Caption(widgets.Readout):
    """Sentences that run on from line to line. Those that do not fit are in the tooltip."""

    def __init__(self) -> None:
        super().__init__(tr("About the picture"), size=11)
        self._sentences: list[str] = []

    def tell(self, reading: str, notes: list[str], hint: str) -> None:
        """A `reading` comes first while there is one; the `hint` is for when there is room to spare."""
        self._sentences = [each for each in ([reading, *notes] if reading else [*notes, hint]) if each]
        self.setText(" ".join(self._sentences))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, flags = self.rect().adjusted(10, 0, -8, 0), Qt.TextFlag.TextWordWrap
        texts = [" ".join(self._sentences[:count]) for count in range(len(self._sentences), 0, -1)]
        height = self.fontMetrics().boundingRect
        text = next(
            (each for each in texts if height(area, flags, each).height() <= area.height() + 4), self.text()
        )
        with QPainter(self) as painter:
            painter.setPen(theme.colour(theme.current().muted))
            painter.drawText(area, flags | Qt.AlignmentFlag.AlignTop, text)

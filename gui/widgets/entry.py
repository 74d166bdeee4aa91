"""Typed values."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
)

from engine.text import Refusal, tr
from gui import theme
from gui.widgets.words import describe


class Entry(QLineEdit):
    """A typed value. It reports only what the user changed, and leaves Space to play and pause."""

    entered = Signal(str)

    def __init__(self, name: str, help: str = "", width: int = 0) -> None:
        super().__init__()
        self._shown = ""
        self.takes_spaces = False
        describe(self, name, help)
        if width:
            self.setFixedWidth(theme.scaled(width))
        self.editingFinished.connect(self._finish)

    def show_text(self, text: str) -> None:
        """What is being typed is left alone."""
        self._shown = text
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typing = self.isModified()
            if event.key() == Qt.Key.Key_Space and not (typing and self.takes_spaces):
                self._finish()
                return False
            if not typing and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y):
                return False  # undo is the document's once a value is entered
        return super().event(event)

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text().strip())
            self.show_text(self._shown)


def parse_number(text: str) -> float:
    """A number as people type it: with a decimal point or comma, or as a percentage or a fraction."""
    plain = text.replace("−", "-").replace(" ", "")
    whole, comma, rest = plain.partition(",")
    if comma and len(rest) == 3 and rest.isdigit() and whole.lstrip("+-").lstrip("0"):
        raise Refusal(tr("“{text}” could be thousands or decimals. Type it with no comma.", text=text))
    top, slash, bottom = plain.replace(",", ".").replace("%", "/100").partition("/")
    try:
        value = float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        value = float("nan")
    if not abs(value) < float("inf"):
        raise Refusal(tr("“{text}” is not a number.", text=text))
    return value

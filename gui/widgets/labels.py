"""Showing text. Whatever a user's column or class is called, it is never read as markup."""

import html

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from engine.text.i18n import tr
from gui.style import theme

Title = tuple[str, ...]  # wordings of one thing, from the fullest to the shortest


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label of plain text, whatever a column is called. Roles: muted, note, heading, title."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def is_exported(widget: QWidget) -> bool:
    """Whether the widget is being drawn for a picture, off the screen."""
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)


def instruction(widget: QWidget, text: str) -> str:
    """A text such as "Click to…", or nothing where the reader has no mouse: in a picture or a lecture."""
    return "" if is_exported(widget) or theme.presenting() else text


def tip(text: str) -> str:
    """Plain text for a tooltip, which Qt would otherwise read as markup and not wrap."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>"


def literal(text: str) -> str:
    """Plain text for a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def fitting(title: Title, metrics: QFontMetrics, room: float) -> str:
    """The fullest wording that fits. Words around a name are given up before the name is cut."""
    whole = (each for each in title if metrics.horizontalAdvance(each) <= room)
    return next(whole, "") or metrics.elidedText(title[-1], Qt.TextElideMode.ElideMiddle, int(room))


def describe(widget: QWidget, name: str, help: str = "") -> None:
    """The control gets its name for screen readers, and its tooltip."""
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(help)
    widget.setToolTip(tip(help or name))


class Readout(QWidget):
    """Text that changes in every frame. Unlike a label it never asks for a new layout; it is cut to fit."""

    def __init__(
        self, name: str, widest: str = "", size: int = 0, tint: str = "", right: bool = False
    ) -> None:
        super().__init__()
        self._text, self._tint = "", tint or theme.current().ink
        self._side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self.setAccessibleName(name)
        if size:
            self.set_size(size)
        self.set_lines(1)
        if widest:
            self.make_room_for(widest)
        else:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_size(self, size: int) -> None:
        font = self.font()
        font.setPixelSize(theme.scaled(size))
        self.setFont(font)

    def make_room_for(self, widest: str) -> None:
        self.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + 4)

    def set_lines(self, count: int) -> None:
        self.setFixedHeight(self.fontMetrics().height() * count + 2)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleDescription(text)
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tip(self._text) if self._text else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self.fontMetrics()
        lines, room = self._text.split("\n"), max(self.height() // metrics.height(), 1)
        if len(lines) > room:
            more = tr("… and {count} more: point here to see all", count=len(lines) - room + 1)
            lines[room - 1 :] = [instruction(self, more) or "…"]
        cut = [metrics.elidedText(line[:400], Qt.TextElideMode.ElideRight, self.width()) for line in lines]
        with QPainter(self) as painter:
            painter.setPen(theme.colour(self._tint))
            # Line by line, since a fallback font such as a Chinese one would space them further apart.
            top = (self.height() - len(cut) * metrics.height()) // 2
            for place, line in enumerate(cut):
                area = QRect(0, top + place * metrics.height(), self.width(), metrics.height())
                painter.drawText(
                    area, self._side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, line
                )

"""Small widgets that the whole window is made of."""

import html
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyle,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from engine.text import Refusal, tr
from gui import theme

KNOB = 14  # the width of a slider's handle
Item = QWidget | QLayout | None  # None is a stretch


def row(*items: Item, spacing: int = 6, margin: int = 0, stretch: QWidget | None = None) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margin, stretch)


def column(*items: Item, spacing: int = 6, margin: int = 0, stretch: QWidget | None = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margin, stretch)


def _fill(
    layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int, stretch: QWidget | None
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, item is stretch)
        else:
            layout.addLayout(item)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("card", True)
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    """Scrolls down when it must, and never sideways."""
    area, page = QScrollArea(), holding(layout)
    page.setObjectName("page")
    area.setWidget(page)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, whatever a column is called. Roles: muted, note, heading, title."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def tip(text: str) -> str:
    """Plain text for a tooltip, which Qt would otherwise read as markup and not wrap."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>"


def literal(text: str) -> str:
    """Plain text for a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def describe(widget: QWidget, name: str, help: str = "") -> None:
    """Name a control for screen readers, and give it its tooltip."""
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(help)
    widget.setToolTip(tip(help or name))


def tool_button(name: str, help: str = "", icon: QIcon | None = None, text: bool = False) -> QToolButton:
    button = QToolButton()
    button.setText(literal(name))
    describe(button, name, help)
    if icon:
        button.setIcon(icon)
        button.setIconSize(QSize(theme.scaled(18), theme.scaled(18)))
        if text:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


class _Combo(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change whatever passes under the mouse


def combo(name: str, items: Mapping[Any, str], help: str = "", letters: int = 6) -> QComboBox:
    """A list whose width does not depend on its items. Each key is its item's data."""
    box = _Combo()
    describe(box, name, help)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(letters)
    for key, text in items.items():
        box.addItem(text, key)
    return box


def check_box(name: str, help: str) -> QCheckBox:
    box = QCheckBox(literal(name))
    describe(box, name, help)
    return box


class Choices(QWidget):
    """A row of buttons of which one is down."""

    chosen = Signal(object)

    def __init__(self, buttons: Mapping[Any, QToolButton]) -> None:
        super().__init__()
        self.buttons = dict(buttons)
        self._group = QButtonGroup(self)
        for index, button in enumerate(buttons.values()):
            button.setCheckable(True)
            self._group.addButton(button, index)
        self._group.idClicked.connect(self._choose)
        self.setLayout(row(*buttons.values(), spacing=2))

    def show_choice(self, key: object) -> None:
        if key in self.buttons:
            self.buttons[key].setChecked(True)

    def _choose(self, index: int) -> None:
        self.chosen.emit(list(self.buttons)[index])


class Slider(QSlider):
    """Goes straight to a click, and leaves the wheel to the panel that scrolls."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            ends, along = (self.minimum(), self.maximum()), round(event.position().x()) - KNOB // 2
            self.setSliderPosition(QStyle.sliderValueFromPosition(*ends, along, self.width() - KNOB))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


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
            font = self.font()
            font.setPixelSize(theme.scaled(size))
            self.setFont(font)
        self.set_lines(1)
        if widest:
            self.make_room_for(widest)
        else:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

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
            lines[room - 1 :] = [tr("… and {count} more: point here to see all", count=len(lines) - room + 1)]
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

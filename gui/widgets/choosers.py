"""Buttons, lists and sliders."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QSlider, QStyle, QToolButton, QWidget

from gui.style import theme
from gui.widgets.entry import finish_typing
from gui.widgets.labels import describe, literal
from gui.widgets.layouts import row

KNOB = 14  # the width of a slider's handle


def tool_button(name: str, help: str = "", icon: QIcon | None = None, text: bool = False) -> QToolButton:
    button = QToolButton()
    button.setText(literal(name))
    describe(button, name, help)
    button.pressed.connect(finish_typing)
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
        """With a key that is none of the buttons', none is down."""
        if key in self.buttons:
            self.buttons[key].setChecked(True)
        elif down := self._group.checkedButton():
            self._group.setExclusive(False)
            down.setChecked(False)
            self._group.setExclusive(True)

    def _choose(self, index: int) -> None:
        self.chosen.emit(list(self.buttons)[index])


class Slider(QSlider):
    """A slider that goes straight to a click, and leaves the wheel to the panel that scrolls."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            ends, along = (
                (self.minimum(), self.maximum()),
                round(event.position().x()) - theme.scaled(KNOB) // 2,
            )
            self.setSliderPosition(
                QStyle.sliderValueFromPosition(*ends, along, self.width() - theme.scaled(KNOB))
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

"""Buttons, lists and sliders."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QMenu,
    QPushButton,
    QSlider,
    QStyle,
    QToolButton,
    QWidget,
)

from gui.style import theme
from gui.style.icons import icon as named_icon
from gui.widgets.entry import finish_typing
from gui.widgets.labels import describe, literal
from gui.widgets.layouts import row

KNOB = 14  # the width of a slider's handle


def tool_button(
    name: str, help: str = "", icon: QIcon | None = None, text: bool = False, menu: QMenu | None = None
) -> QToolButton:
    button = QToolButton()
    button.setText(literal(name))
    describe(button, name, help)
    button.pressed.connect(finish_typing)
    if icon:
        button.setIcon(icon)
        button.setIconSize(QSize(theme.scaled(18), theme.scaled(18)))
        if text:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    if menu:
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


def push_button(name: str, help: str) -> QPushButton:
    button = QPushButton(name)
    describe(button, name, help)
    return button


def section_header(title: str) -> QToolButton:
    """A heading that is checked while its section is open."""
    header = tool_button(title, icon=named_icon("chevron-right"), text=True)
    header.setProperty("role", "section")
    header.setCheckable(True)
    header.toggled.connect(lambda on: header.setIcon(named_icon("chevron-down" if on else "chevron-right")))
    return header


class Combo(QComboBox):
    """A list whose width does not depend on its items. Each key is its item's data."""

    chosen = Signal(object)  # the key that the user picked

    def __init__(self) -> None:
        super().__init__()
        self._items: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)

    def show_items(self, items: Mapping[Any, str]) -> None:
        if list(items.items()) != self._items:
            self._items = list(items.items())
            self.clear()
            for key, text in self._items:
                self.addItem(text, key)

    def show_choice(self, key: object) -> None:
        """With a key that is none of the items', the first is shown."""
        self.setCurrentIndex(max(self.findData(key), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change whatever passes under the mouse

    def _choose(self, index: int) -> None:
        self.chosen.emit(self.itemData(index))


def combo(name: str, items: Mapping[Any, str], help: str = "", letters: int = 6) -> Combo:
    box = Combo()
    describe(box, name, help)
    box.setMinimumContentsLength(letters)
    box.show_items(items)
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
            knob = theme.scaled(KNOB)
            along, span = round(event.position().x()) - knob // 2, self.width() - knob
            self.setSliderPosition(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span)
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

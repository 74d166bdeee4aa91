"""Back and forward, beside a line that says where."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.style import theme
from gui.style.icons import icon


class Pager(QWidget):
    stepped = Signal(int)

    def __init__(self, back: str, forward: str) -> None:
        super().__init__()
        self.back = widgets.tool_button(back, icon=icon("chevron-left"))
        self.forward = widgets.tool_button(forward, icon=icon("chevron-right"))
        self.where = widgets.Readout(tr("Position"), tint=theme.current().muted, right=True)
        for button in (self.back, self.forward):
            button.setStyleSheet("padding: 0")
            button.setAutoRepeat(True)
            button.clicked.connect(self._step)
        self.setLayout(widgets.row(self.where, self.back, self.forward, spacing=2))

    def show_place(self, text: str, has_earlier: bool, has_later: bool) -> None:
        self.where.setText(text)
        self.where.make_room_for(text)
        self.back.setEnabled(has_earlier)
        self.forward.setEnabled(has_later)

    @Slot()
    def _step(self) -> None:
        self.stepped.emit(1 if self.sender() is self.forward else -1)

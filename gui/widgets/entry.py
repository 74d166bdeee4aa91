"""Typed values."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from gui.style import theme
from gui.widgets.labels import describe

_Key, _Keys = Qt.Key, QKeySequence.StandardKey
_EDITING = (_Keys.SelectAll, _Keys.Copy, _Keys.Cut, _Keys.Paste)


class Entry(QLineEdit):
    """A typed value. It reports only what the user changed, and leaves Space to play and pause.

    After Enter all shortcuts are the window's again, but for a digit or a minus, which starts a new value.
    """

    entered = Signal(str)

    def __init__(self, name: str, help: str = "", width: int = 0) -> None:
        super().__init__()
        self._shown = ""
        self._committed = False  # whether the last thing done here was Enter or Space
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
            if self._committed and self.hasFocus():
                self._select_all()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.key() == _Key.Key_Space and not (self.isModified() and self.takes_spaces):
                self._commit_and_select()
            if self._leaves_to_window(event):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self._commit_and_select()
        elif event.isAccepted():
            self._committed = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._committed = False
        super().mousePressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._committed = False
        super().focusInEvent(event)
        if self._committed:
            self._select_all()

    def _leaves_to_window(self, event: QKeyEvent) -> bool:
        """A key that is not one of the window's shortcuts comes back here anyway."""
        key, typing = event.key(), self.isModified()
        if self._committed and not typing:
            return not (
                _Key.Key_0 <= key <= _Key.Key_9 or key == _Key.Key_Minus or any(map(event.matches, _EDITING))
            )
        if key in (_Key.Key_E, _Key.Key_K):  # with Ctrl, Qt has Emacs's meanings for them on Linux
            return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        return not typing and key in (_Key.Key_Z, _Key.Key_Y)  # undo is then the document's

    def _commit_and_select(self) -> None:
        self._finish()
        self._committed = True
        self._select_all()

    def _select_all(self) -> None:
        self.setSelection(len(self.text()), -len(self.text()))  # backwards, so that the start stays in view

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text().strip())
            self.show_text(self._shown)


def _is_modified(field: QWidget) -> bool:
    if isinstance(field, QPlainTextEdit):
        return field.document().isModified()
    return isinstance(field, QLineEdit) and field.isModified()


def typed_text(event: QKeyEvent) -> str:
    """What a key types. On some systems a shortcut has text too."""
    shortcut = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    return event.text() if event.text().isprintable() and not shortcut else ""


def finish_typing() -> None:
    """A half-typed field or cell is committed. Shortcuts and tool buttons do not move the focus."""
    typing: QWidget | None = QApplication.focusWidget()
    if typing and _is_modified(typing):
        typing.clearFocus()
        while typing and not typing.isVisible():  # a cell's editor has gone
            typing = typing.parentWidget()
        if typing:
            typing.setFocus()

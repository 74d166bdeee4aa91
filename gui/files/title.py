"""The window's title: the name of the work, marked while it has unsaved changes."""

from PySide6.QtCore import QEvent, QObject, Slot
from PySide6.QtWidgets import QWidget

from engine.text.i18n import retranslated, tr
from gui.state.document import Document


class Title(QObject):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        document.changed.connect(self._show)
        document.restated.connect(self._show)
        window.installEventFilter(self)
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LanguageChange:
            self._show()
        return False

    @Slot()
    def _show(self) -> None:
        name = (retranslated(self._document.title) or tr("Untitled")).replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{name}[*] – Fitscope")
        if self._window.isWindowModified() != self._document.modified:  # each call goes to the window manager
            self._window.setWindowModified(self._document.modified)

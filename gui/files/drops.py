"""Files and text that are dropped on the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class Drops(QObject):
    def __init__(self, window: QWidget, receive: Callable[[QMimeData], object]) -> None:
        super().__init__(window)
        self._receive = receive
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # entering and moving are kinds of it
            return False
        data = event.mimeData()
        if local_files(data) or (data.hasText() and not data.hasUrls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete its own
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self._receive(data)
        return True


def local_files(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]

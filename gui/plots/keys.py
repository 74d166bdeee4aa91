"""The keys that a plot takes for itself while it has the focus."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

Key = Qt.Key
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}


def claims(event: QEvent, *keys: Qt.Key) -> bool:
    """The arrows and these keys are kept from the window's shortcuts."""
    event.setAccepted(isinstance(event, QKeyEvent) and event.key() in (*ARROWS, *keys))
    return event.isAccepted()

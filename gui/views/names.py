"""The user's names, where there is little room for them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

Title = tuple[str, ...]  # wordings of one thing, from the fullest to the shortest


def fitting(title: Title, metrics: QFontMetrics, room: float) -> str:
    """Words around a name are given up before the name is cut."""
    text = next((each for each in title if metrics.horizontalAdvance(each) <= room), title[-1])
    return metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(room))


def clipped(name: str, letters: int) -> str:
    """Cut in the middle, since names that begin alike differ at their ends."""
    if len(name) <= letters:
        return name
    tail = letters // 3
    return f"{name[: letters - 1 - tail]}…{name[-tail:]}"

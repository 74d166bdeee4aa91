"""Rows, columns and cards."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from gui.style import theme

Item = QWidget | QLayout | None  # None is a stretch


def row(*items: Item, spacing: int = 6, margin: int = 0, stretch: QWidget | None = None) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margin, stretch)


def column(*items: Item, spacing: int = 6, margin: int = 0, stretch: QWidget | None = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margin, stretch)


def _fill(
    layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int, stretch: QWidget | None
) -> QBoxLayout:
    layout.setSpacing(theme.scaled(spacing))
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


def splitter(orientation: Qt.Orientation, *parts: QWidget) -> QSplitter:
    result = QSplitter(orientation, handleWidth=6, childrenCollapsible=False)
    for part in parts:
        result.addWidget(part)
    return result


def scrolling(layout: QLayout) -> QScrollArea:
    """An area that scrolls down when it must, and never sideways."""
    area, page = QScrollArea(), holding(layout)
    page.setObjectName("page")
    area.setWidget(page)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area

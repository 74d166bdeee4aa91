"""Rows, columns and cards."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from gui.style import theme

Item = QWidget | QLayout | None  # None is a stretch
Margin = int | tuple[int, int, int, int]  # or left, top, right and bottom
Stretch = Item | Mapping[Any, int]  # what takes the spare room, or each widget's share of it


def row(*items: Item, spacing: int = 6, margin: Margin = 0, stretch: Stretch = None) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margin, stretch)


def column(*items: Item, spacing: int = 6, margin: Margin = 0, stretch: Stretch = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margin, stretch)


def _fill(
    layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: Margin, stretch: Stretch
) -> QBoxLayout:
    shares: Mapping = stretch if isinstance(stretch, Mapping) else {stretch: 1}
    layout.setSpacing(theme.scaled(spacing))
    layout.setContentsMargins(*(margin if isinstance(margin, tuple) else [margin] * 4))
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, shares.get(item, 0))
        else:
            layout.addLayout(item, shares.get(item, 0))
    return layout


def ignore_size_hint(widget: QWidget) -> None:
    """The widget takes whatever room it is given, and never asks for more."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def controls(layout: QLayout) -> QWidget:
    """A view's own controls, which exported pictures and presenting mode leave out."""
    widget = holding(layout)
    widget.setProperty("controls", True)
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

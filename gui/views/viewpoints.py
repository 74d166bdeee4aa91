"""A view's part offers a zoom or a camera that is not in the view state as its property `viewpoint`."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

Viewpoints = Mapping[tuple[str, type], object]


def viewpoints(views: Mapping[str, QWidget]) -> Viewpoints:
    return {key: part.viewpoint for key, part in _parts(views).items()}


def set_viewpoints(views: Mapping[str, QWidget], seen: Viewpoints) -> None:
    """These views, which have been shown, take over from others of the same names."""
    for key, part in _parts(views).items():
        if key in seen:
            part.viewpoint = seen[key]


def _parts(views: Mapping[str, QWidget]) -> dict[tuple[str, type], Any]:
    return {
        (name, type(part)): part
        for name, view in views.items()
        for part in (view, *view.findChildren(QObject))
        if hasattr(type(part), "viewpoint")
    }

"""Menus whose items depend on the state."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.widgets.entry import finish_typing


def filled(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    """The menu is filled anew each time that it opens."""

    def refill() -> None:
        finish_typing()
        menu.clear()
        for inner in menu.findChildren(QMenu):  # which clearing leaves
            inner.deleteLater()
        fill(menu)

    menu.aboutToShow.connect(refill)
    menu.setToolTipsVisible(True)
    menu.addAction("…")  # macOS does not show an empty menu
    return menu


def add_check(menu: QMenu, text: str, checked: bool, toggle: Callable[[], object]) -> QAction:
    item = menu.addAction(text, lambda: toggle())
    item.setCheckable(True)
    item.setChecked(checked)
    return item


def key_text(keys: str) -> str:
    """The keys are written as the platform writes them: Ctrl is ⌘ on macOS."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)

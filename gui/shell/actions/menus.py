"""Menus and shortcuts, made from tables of actions."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.shell.actions.action import Action, Items
from gui.state.notices import Notices

QUIT = ("Ctrl+Q",)


def menu_bar(menus: Items, owner: QWidget, notices: Notices) -> QMenuBar:
    """The shortcuts are `owner`'s actions too, so that they work with no menu on show."""
    bar = QMenuBar()

    def add(menu: QMenu | QMenuBar, items: Items) -> None:
        for action in items:
            if action is None:
                menu.addSeparator()
            elif action.items:
                add(menu.addMenu(action.text), action.items)
            elif action.fill:
                widgets.filled(menu.addMenu(action.text), action.fill)
            elif isinstance(menu, QMenu):
                item = QAction(action.text, bar, checkable=action.checked is not None)
                item.setShortcuts([QKeySequence(keys) for keys in action.keys])
                if action.keys == QUIT:  # macOS would otherwise go by the text, which depends on the language
                    item.setMenuRole(QAction.MenuRole.QuitRole)
                item.triggered.connect(partial(_run, action, notices))
                owner.addAction(item)
                if action.listed:
                    menu.addAction(item)
                # State is read when a menu opens. While it is shut, every shortcut must stay live.
                menu.aboutToShow.connect(partial(_show_state, action, item))
                menu.aboutToHide.connect(partial(item.setEnabled, True))

    add(bar, menus)
    return bar


def _run(action: Action, notices: Notices, _checked: bool = False) -> None:
    before = notices.current
    widgets.finish_typing()
    if notices.current and notices.current is not before and notices.current.warning:
        return  # what was typed is refused, and the command's own message would hide that
    if action.run and action.enabled():
        action.run()


def _show_state(action: Action, item: QAction) -> None:
    item.setEnabled(action.enabled())
    item.setChecked(bool(action.checked and action.checked()))
    detail = widgets.literal(action.detail()) if action.detail else ""
    item.setText(tr("{command}: {detail}", command=action.text, detail=detail) if detail else action.text)

"""The menu bar, made from the tables of actions."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from engine.text.i18n import phrase, tr
from gui import widgets
from gui.files.examples import fill_examples
from gui.shell.actions.action import Action, Items
from gui.shell.actions.compare import COMPARE
from gui.shell.actions.editing import EDIT, RUN
from gui.shell.actions.export import EXPORT
from gui.shell.actions.file import DATA, FILE
from gui.shell.actions.learn import fill_learn
from gui.shell.actions.viewing import HELP, VIEW

if TYPE_CHECKING:
    from gui.shell.window import Window

_QUIT = Action(phrase("Quit"), lambda window: window.close(), ("Ctrl+Q",))

EXAMPLES = Action(phrase("Examples"), fill=fill_examples)

MENUS = (
    Action(phrase("&File"), items=(*FILE, None, *EXPORT, None, _QUIT)),
    Action(phrase("&Edit"), items=EDIT),
    Action(phrase("&Data"), items=(EXAMPLES, None, *DATA)),
    Action(phrase("&Run"), items=(*RUN, None, *COMPARE)),
    Action(phrase("&View"), items=VIEW),
    Action(phrase("&Learn"), fill=fill_learn),
    Action(phrase("&Help"), items=HELP),
)


def menu_bar(window: "Window") -> QMenuBar:
    bar = QMenuBar()
    _add(window, bar, bar, MENUS)
    return bar


def filled_menu(window: "Window", menu: QMenu, action: Action) -> QMenu:
    def refill() -> None:
        widgets.finish_typing()
        menu.clear()
        if action.fill:
            action.fill(window, menu)

    menu.aboutToShow.connect(refill)
    menu.setToolTipsVisible(True)
    menu.addAction("…")  # macOS does not show an empty menu
    return menu


def _add(window: "Window", bar: QMenuBar, menu: QMenu | QMenuBar, items: Items) -> None:
    for action in items:
        if action is None:
            menu.addSeparator()
        elif action.items:
            _add(window, bar, menu.addMenu(tr(action.text)), action.items)
        elif action.fill:
            filled_menu(window, menu.addMenu(tr(action.text)), action)
        elif isinstance(menu, QMenu):
            item = QAction(tr(action.text), bar)
            item.setShortcuts([QKeySequence(keys) for keys in action.keys])
            if action is _QUIT:  # macOS would otherwise go by the text, which depends on the language
                item.setMenuRole(QAction.MenuRole.QuitRole)
            item.setCheckable(action.checked is not None)
            item.triggered.connect(partial(_run, window, action))
            if action.listed:
                menu.addAction(item)
            else:
                window.workspace.addAction(item)
            # State is read when a menu opens. While it is shut, every shortcut must stay live.
            menu.aboutToShow.connect(partial(_show_state, window, action, item))
            menu.aboutToHide.connect(partial(item.setEnabled, True))


def _run(window: "Window", action: Action, _checked: bool = False) -> None:
    session, before = window.session, window.session.notices.current
    widgets.finish_typing()
    if session.notices.current and session.notices.current is not before and session.notices.current.warning:
        return  # what was typed is refused, and the command's own message would hide that
    if action.run and (action.enabled is None or action.enabled(window)):
        action.run(window)


def _show_state(window: "Window", action: Action, item: QAction) -> None:
    item.setEnabled(action.enabled is None or action.enabled(window))
    if action.detail:
        name, detail = tr(action.text), widgets.literal(action.detail(window))
        item.setText(tr("{command}: {detail}", command=name, detail=detail) if detail else name)
    item.setChecked(action.checked is not None and action.checked(window))

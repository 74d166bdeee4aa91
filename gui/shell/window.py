"""The main window: a session, and the widgets that show it."""

from collections.abc import Callable
from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMainWindow, QMenu, QWidget

from gui.files.examples import Examples
from gui.files.files import Files
from gui.learn.lessons import Lessons
from gui.shell.actions.menus import EXAMPLES, filled_menu, menu_bar
from gui.shell.workspace import Workspace
from gui.state import preferences
from gui.state.session import Session
from gui.style import language, theme
from gui.workers.job_queue import job_queue

ICON = Path(__file__).parents[2] / "resources" / "icon.svg"


class Window(QMainWindow):
    session: Session
    workspace: Workspace
    files: Files

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.examples = Examples(session)
        self.lessons = Lessons(session)
        job_queue().refused.connect(session.notices.warn)
        self._keyboard_focus = False
        self.setWindowIcon(QIcon(str(ICON)))
        self.resize(QGuiApplication.primaryScreen().availableSize().boundedTo(QSize(1280, 720)))
        self._build()
        self.files = Files(self)
        for name, (_, restore) in self._remembered().items():
            restore(QByteArray.fromBase64(preferences.get(name).encode()))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.rebuild)
        QApplication.instance().focusChanged.connect(self._note_focus)  # type: ignore[union-attr]

    @Slot()
    def rebuild(self) -> None:
        """Show the same session in the language and the look that are now preferred."""
        QTimer.singleShot(0, self, self._rebuild)  # not from inside a menu that is about to go

    def press_space(self) -> None:
        """Space plays, unless the user has tabbed to a control that Space works."""
        focused = self.focusWidget() if self._keyboard_focus else None
        if isinstance(focused, QAbstractButton):
            focused.click()  # animateClick would hold it down, and the key's release click it again
        elif isinstance(focused, QComboBox):
            focused.showPopup()
        else:
            self.session.player.toggle()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.quitting.may_close())
        if event.isAccepted():
            for name, (save, _) in self._remembered().items():
                preferences.put(name, save().toBase64().toStdString())

    def _build(self) -> None:
        language.apply(preferences.get("language"))
        system = "dark" if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
        theme.apply((preferences.get("appearance") or system) == "dark", preferences.get("type") == "large")
        examples = filled_menu(self, QMenu(), EXAMPLES)
        self.workspace = Workspace(self.session, self.lessons, examples)
        examples.setParent(self.workspace, examples.windowFlags())
        self.setCentralWidget(self.workspace)
        self.setMenuBar(menu_bar(self))
        self.workspace.editor.plot.setFocus()

    def _rebuild(self) -> None:
        old = self.workspace
        ranges, splits = old.editor.plot.ranges(), (old.columns.saveState(), old.side.saveState())
        old.hide()
        # On macOS every menu bar shares Quit and About, and hides them as it goes: so the old goes first.
        shiboken6.delete(self.menuBar())
        self._build()
        self.workspace.show()
        self.workspace.columns.restoreState(splits[0])
        self.workspace.side.restoreState(splits[1])
        self.workspace.editor.plot.set_ranges(*ranges)
        self.workspace.editor.invalidate()

    def _remembered(self) -> dict[str, tuple[Callable[[], QByteArray], Callable[[QByteArray], bool]]]:
        columns, side = self.workspace.columns, self.workspace.side
        return {
            "geometry": (self.saveGeometry, self.restoreGeometry),
            "columns": (columns.saveState, columns.restoreState),
            "side": (side.saveState, side.restoreState),
        }

    @Slot(QWidget, QWidget)
    def _note_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old and new and old.window() is new.window():
            passed_on = not (old.isVisible() and old.isEnabled())  # by Qt, and not by the user
            self._keyboard_focus = not passed_on and QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton

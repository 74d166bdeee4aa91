"""The main window is the composition root of the widgets: it gives each part the state that it needs."""

from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QMainWindow, QMenu, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.files.examples import Examples
from gui.files.files import Files
from gui.files.view_keeper import ViewKeeper
from gui.learn.lessons import Lessons
from gui.learn.menu import LearnMenu
from gui.shell.actions.action import Action, Items
from gui.shell.actions.arranging import fill_kept, layout_actions
from gui.shell.actions.editing import edit_actions
from gui.shell.actions.export import export_actions
from gui.shell.actions.file import data_actions, file_actions
from gui.shell.actions.menus import QUIT, menu_bar
from gui.shell.actions.model import model_actions
from gui.shell.actions.notation import notation_menu
from gui.shell.actions.running import run_actions
from gui.shell.actions.viewing import canvas_actions, preference_actions
from gui.shell.help import About, ShortcutSheet
from gui.shell.workspace import Workspace
from gui.state import preferences
from gui.state.layouts import EDITOR
from gui.state.session import Session
from gui.style import language, theme
from gui.views.viewpoints import set_viewpoints, viewpoints
from gui.workers.job_queue import job_queue

ICON = Path(__file__).parents[2] / "resources" / "icon.svg"
_FRAME = QSize(16, 40)  # room for the border and the title bar, whose size is not known in advance


class Window(QMainWindow):
    session: Session
    workspace: Workspace
    files: Files

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.examples = session.build(Examples, window=self)
        self.lessons = session.build(Lessons)
        for part in (self.lessons, session.build(ViewKeeper)):
            part.setParent(self)
        job_queue().refused.connect(session.notices.warn)
        self._keyboard_focus = False
        self._windowed: QByteArray | None = None  # while presenting, the geometry from before
        self.setWindowIcon(QIcon(str(ICON)))
        room = QGuiApplication.primaryScreen().availableSize() - _FRAME
        self.resize(room.boundedTo(QSize(1280, 720)))
        self.files = session.build(Files, window=self)
        self.learn = session.build(LearnMenu, window=self, lessons=self.lessons)
        self.files.lesson_chosen.connect(self.lessons.open)
        self.lessons.save_requested.connect(self.files.saver.save)
        self._build()
        self.restoreGeometry(QByteArray.fromBase64(preferences.get("geometry").encode()))
        session.presentation.changed.connect(self._follow_presenting)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.rebuild)
        QApplication.instance().focusChanged.connect(self._note_focus)  # type: ignore[union-attr]

    @Slot()
    def rebuild(self) -> None:
        """The same session is shown in the language and the look that are now preferred."""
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
            geometry = self._windowed or self.saveGeometry()
            preferences.put("geometry", geometry.toBase64().toStdString())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc comes here when nothing under the focus has anything to cancel."""
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.session.presentation.now.presenting:
            self.session.presentation.set(presenting=False)
        else:
            self.session.view.set(maximized="")

    @Slot()
    def _follow_presenting(self) -> None:
        presenting, full = self.session.presentation.now.presenting, Qt.WindowState.WindowFullScreen
        if presenting != (self._windowed is not None):
            self._windowed = self.saveGeometry() if presenting else None
            self.setWindowState(self.windowState() | full if presenting else self.windowState() & ~full)
            self.rebuild()

    def _build(self) -> None:
        language.apply(preferences.get("language"))
        system = "dark" if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
        presenting = self.session.presentation.now.presenting
        scale = theme.presenting_scale(self.screen().size()) if presenting else 1.0
        theme.apply((preferences.get("appearance") or system) == "dark", scale)
        examples = widgets.filled(QMenu(), self.examples.fill)
        self.workspace = self.session.build(Workspace, lessons=self.lessons, examples=examples)
        examples.setParent(self.workspace, examples.windowFlags())
        self.setCentralWidget(self.workspace)
        bar = menu_bar(self._menus(), self.workspace.panes, self.session.notices)
        self.setMenuBar(bar)
        if presenting:
            bar.hide()
            menus = QMenu(self.workspace)
            widgets.filled(menus.addMenu(tr("Controls to keep")), self._fill_kept)
            menus.addSeparator()
            menus.addActions(bar.actions())
            self.workspace.transport.menu.setMenu(menus)
        self.workspace.editor.setFocus()

    def _fill_kept(self, menu: QMenu) -> None:
        self.session.build(fill_kept, menu=menu)

    def _menus(self) -> Items:
        build, editor = self.session.build, self.workspace.editor
        exports = build(export_actions, window=self, panes=self.workspace.panes)
        file = *file_actions(self.files), None, *exports, None, Action(tr("Quit"), self.close, QUIT)
        examples = Action(tr("Examples"), fill=self.examples.fill)
        data = (
            examples,
            None,
            *data_actions(self.files),
            None,
            *build(model_actions, workspace=self.workspace),
        )
        kept = Action(tr("Controls to keep when presenting"), fill=self._fill_kept)
        view = *build(layout_actions), kept, None, *build(canvas_actions, editor=editor), None
        help = (
            Action(tr("Keyboard and mouse"), lambda: ShortcutSheet(self, self._menus()).show(), ("F1", "?")),
            Action(tr("About Fitscope"), lambda: About(self).show()),
        )
        return (
            Action(tr("&File"), items=file),
            Action(tr("&Edit"), items=build(edit_actions, editor=editor)),
            Action(tr("&Data"), items=data),
            Action(tr("&Run"), items=build(run_actions, press_space=self.press_space)),
            Action(tr("&View"), items=(*view, build(notation_menu), *preference_actions(self.rebuild))),
            Action(tr("&Learn"), fill=self.learn.fill),
            Action(tr("&Help"), items=help),
        )

    def _rebuild(self) -> None:
        old = self.workspace
        seen = viewpoints({EDITOR: old.editor} | old.panes.shown)
        old.hide()
        # On macOS every menu bar shares Quit and About, and hides them as it goes: so the old goes first.
        shiboken6.delete(self.menuBar())
        self._build()
        self.workspace.show()
        set_viewpoints({EDITOR: self.workspace.editor} | self.workspace.panes.shown, seen)

    @Slot(QWidget, QWidget)
    def _note_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old and new and old.window() is new.window():
            passed_on = not (old.isVisible() and old.isEnabled())  # by Qt, and not by the user
            self._keyboard_focus = not passed_on and QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton

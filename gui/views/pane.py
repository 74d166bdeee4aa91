"""A pane frames the editor or one view. It can fill the window, or be a window of its own."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize, Qt, Slot
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.state import layouts
from gui.state.tools import SharedTools
from gui.state.view_state import SharedPresentation, SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.registry import GROUPS, VIEWS


class Pane(QFrame):
    def __init__(self, view: SharedView, presentation: SharedPresentation, name: str = "") -> None:
        super().__init__()
        self._view, self._presentation = view, presentation
        self.name = name
        self.content: QWidget | None = None
        self.setProperty("card", True)
        self.setMinimumSize(170, 110)
        self._rows = widgets.column(None, spacing=0)
        self._rows.setStretch(0, 0)  # the spacer only holds the header up while there is no content
        self.setLayout(self._rows)

    def hold(self, content: QWidget) -> None:
        """What it held before is hidden, unless another pane has taken it."""
        if self.content and self.content is not content and self.content.parent() is self:
            self.content.hide()
        self.content = content
        if content.parent() is not self:
            widgets.ignore_size_hint(content)
            self._rows.addWidget(content, 1)
        content.show()
        if self._presentation.now.presenting:
            self._show_rows(content)

    def _show_rows(self, content: QWidget) -> None:
        """While presenting, a view's rows of controls give their room to its plot, unless it has plenty."""
        now = self._view.now
        wanted = self.isWindow() or now.maximized == self.name or "views" in now.kept
        for row in content.findChildren(QWidget):
            if row.property("controls") and row.layout():
                row.setVisible(wanted)

    @Slot()
    def toggle_maximized(self) -> None:
        if self.isWindow():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowMaximized)
        else:
            self._view.toggle_maximized(self.name)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.toggle_maximized()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        if self.isWindow() and (parent := self.parentWidget()):  # Qt stops at a window
            QCoreApplication.sendEvent(parent, event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Closing its window puts the pane back."""
        self._presentation.set(detached=self._presentation.now.detached - {self.name})


class ViewPane(Pane):
    """The header names the view and chooses another."""

    def __init__(self, view: SharedView, presentation: SharedPresentation, tool_state: SharedTools) -> None:
        super().__init__(view, presentation)
        self._tool_state = tool_state
        menu = widgets.filled(QMenu(self), self._list_views)
        self.chooser = widgets.tool_button(tr("View"), tr("Choose what this pane shows."), menu=menu)
        self.chooser.setProperty("role", "pane")
        self.split = _button(tr("Add a pane"), "plus-box-outline")
        self.maximize = _button(tr("Maximize"), "arrow-expand")
        self.dismiss = _button(tr("Close the pane"), "close")
        header = widgets.row(self.chooser, None, self.split, self.maximize, self.dismiss, spacing=0)
        self._rows.setContentsMargins(3, 2, 3, 2)
        self._rows.insertLayout(0, header)
        self._shown: tuple[str, bool] | None = None
        self.split.clicked.connect(self._split)
        self.maximize.clicked.connect(self.toggle_maximized)
        self.dismiss.clicked.connect(self._dismiss)

    def show_header(self) -> None:
        now, plain = self._view.now, self._presentation.now.presenting
        self.split.setVisible(not plain and len(now.shown) < layouts.MAX_PANES and bool(self._unshown()))
        self.dismiss.setVisible(not plain and len(now.shown) > 1)
        maximized = now.maximized == self.name
        if (self.name, maximized) != self._shown:
            self._shown, title = (self.name, maximized), tr(VIEWS[self.name].title)
            self.setAccessibleName(title)
            self.chooser.setText(f"{title} ▾")
            self.chooser.setAccessibleName(tr("View: {name}", name=title))
            self.maximize.setIcon(
                icon("arrow-collapse" if maximized else "arrow-expand", theme.current().muted)
            )
            action = tr("Restore the layout") if maximized else tr("Maximize")
            widgets.describe(
                self.maximize, action, tr("{action} (or double-click the title bar)", action=action)
            )

    def _offered(self) -> list[str]:
        return [name for name in VIEWS if name not in self._tool_state.now.hidden]

    def _unshown(self) -> list[str]:
        return [name for name in self._offered() if name not in self._view.now.shown]

    def _list_views(self, menu: QMenu) -> None:
        for group in GROUPS:
            if names := [name for name in self._offered() if VIEWS[name].group == group]:
                menu.addAction(tr(group)).setEnabled(False)
                for name in names:
                    item = widgets.add_check(
                        menu, tr(VIEWS[name].title), name == self.name, partial(self._choose, name)
                    )
                    item.setToolTip(widgets.tip(tr(VIEWS[name].help)))
                menu.addSeparator()
        text = tr("Back to the main window") if self.isWindow() else tr("Move to its own window")
        menu.addAction(text, partial(self._presentation.toggle_detached, self.name))

    def _choose(self, name: str) -> None:
        """If another pane shows that view, the two trade places."""
        now, swap = self._view.now, partial(layouts.swapped, first=self.name, second=name)
        self._presentation.set(detached=frozenset(swap(self._presentation.now.detached)))
        self._view.set(panes=tuple(map(swap, now.panes)), maximized=swap([now.maximized])[0])

    @Slot()
    def _split(self) -> None:
        self._view.arrange(layouts.split(self._view.now.panes, self.name, self._unshown()[0]))

    @Slot()
    def _dismiss(self) -> None:
        self._view.arrange(layouts.without(self._view.now.panes, self.name))


def _button(name: str, picture: str) -> QToolButton:
    button = widgets.tool_button(name, icon=icon(picture, theme.current().muted))
    button.setProperty("role", "pane")
    button.setIconSize(QSize(theme.scaled(14), theme.scaled(14)))
    return button

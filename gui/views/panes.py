"""The editor and the panes beside it, arranged as the view state says."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QSplitter, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.editor.editor import Editor
from gui.state.build import Build
from gui.state.layouts import EDITOR, MAX_COLUMNS, MAX_ROWS
from gui.state.tools import SharedTools
from gui.state.view_state import SharedPresentation, SharedView, ViewState
from gui.views.pane import Pane, ViewPane
from gui.views.registry import VIEWS, view_class
from gui.widgets.reactive import ReactiveView

_WIDTHS = {1: (61, 39), 2: (36, 32, 32)}  # of the editor and the columns, by the number of columns


class Panes(ReactiveView):
    """A view is built when it is first shown, and is then kept, hidden while no pane shows it."""

    def __init__(
        self, view: SharedView, presentation: SharedPresentation, tool_state: SharedTools, build: Build
    ) -> None:
        super().__init__(view.changed, presentation.changed, tool_state.changed)
        self._view, self._presentation, self._tool_state, self._build = view, presentation, tool_state, build
        self._views: dict[str, QWidget] = {}
        self._arranged: object = None
        self._painted = False
        self.editor, self._editor_pane = build(Editor), Pane(view, presentation, EDITOR)
        self._editor_pane.hold(self.editor)
        self._editor_pane.setAccessibleName(tr("Editor"))
        self.footer = QWidget()  # under the editor, or under everything if the editor is narrow or away
        self._middle = widgets.column(self._editor_pane, self.footer, spacing=4, stretch=self._editor_pane)
        self._grid = [[build(ViewPane) for _ in range(MAX_ROWS)] for _ in range(MAX_COLUMNS)]
        self.columns = [widgets.splitter(Qt.Orientation.Vertical, *column) for column in self._grid]
        self._editor_column = widgets.holding(self._middle)
        self._editor_column.setMinimumWidth(230)
        self.row = widgets.splitter(Qt.Orientation.Horizontal, self._editor_column, *self.columns)
        self._whole = widgets.column(self.row, spacing=4, stretch=self.row)
        self.setLayout(self._whole)
        self.footer.hide()
        for splitter in (self.row, *self.columns):
            splitter.splitterMoved.connect(self._note_sizes)

    @property
    def panes(self) -> dict[str, Pane]:
        """The panes of the layout, by the name of what each shows."""
        self.catch_up()
        return {pane.name: pane for pane in self._all() if pane.name}

    @property
    def shown(self) -> dict[str, QWidget]:
        """The editor and the views that can be seen, by name."""
        self.catch_up()
        self._fill()
        return {
            name: pane.content for name, pane in self.panes.items() if pane.content and not pane.isHidden()
        }

    def refresh(self) -> None:
        now = self._view.now
        detached = self._presentation.now.detached & {EDITOR, *now.shown}
        self._presentation.set(detached=detached)  # a view that left the layout comes back docked
        wanted = (
            now.panes,
            now.widths,
            now.heights,
            now.maximized,
            now.kept,
            detached,
            self._tool_state.now.hidden,
        )
        if wanted == self._arranged:
            return
        self._arranged = wanted
        focused = self.window().focusWidget()
        docked = {EDITOR, *now.shown} - detached
        visible = {now.maximized} & docked or docked
        for place, (splitter, column) in enumerate(zip(self.columns, self._grid, strict=True)):
            names = now.panes[place] if place < len(now.panes) else ()
            for row, pane in enumerate(column):
                pane.name = names[row] if row < len(names) else ""
                if pane.name:
                    pane.show_header()
                if pane.isWindow() and pane.name not in detached:
                    splitter.insertWidget(row, _docked(pane))
            splitter.setMinimumWidth(330 // len(now.panes))
            splitter.setVisible(bool(visible.intersection(names)))
        if self._editor_pane.isWindow() and EDITOR not in detached:
            self._middle.insertWidget(0, _docked(self._editor_pane), 1)
        self._editor_column.setVisible(EDITOR in visible)
        wide = EDITOR not in visible or (len(now.panes) > 1 and not now.maximized)
        if wide != (self.footer.parent() is self):
            (self._whole if wide else self._middle).addWidget(self.footer)
        for each in self._all():
            if each.name in detached:
                self._detach(each)
            else:
                each.setVisible(each.name in visible)
        self._resize()
        if self._painted:
            self._fill()
        if focused and (focused is self or not focused.isVisible()):  # or Qt would pick some button
            (self.editor if EDITOR in visible else self).setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:  # the first views wait for this, so that the canvas is on screen sooner
            QTimer.singleShot(0, self, self._fill)

    def _all(self) -> list[Pane]:
        return [self._editor_pane, *(pane for column in self._grid for pane in column)]

    @Slot()
    def _fill(self) -> None:
        self._painted = True
        for pane in self._all():
            if pane.name in VIEWS and not pane.isHidden():
                if pane.name not in self._views:
                    self._views[pane.name] = self._build(view_class(pane.name))
                pane.hold(self._views[pane.name])

    def _detach(self, pane: Pane) -> None:
        """The pane fills a second screen if there is a free one, and else floats over the main window."""
        pane.setWindowTitle(pane.accessibleName())
        if pane.isWindow():
            return
        taken = {each.screen() for each in (self, *self._all())}
        screen = next((each for each in QGuiApplication.screens() if each not in taken), self.screen())
        area = QRect(screen.availableGeometry())
        area.setSize(area.size() * 0.6)
        area.moveCenter(screen.availableGeometry().center())
        pane.setParent(self, Qt.WindowType.Window)
        pane.addActions(self.actions())
        pane.setScreen(screen)
        pane.setGeometry(area)
        if screen is self.screen():
            pane.show()
        elif self._presentation.now.presenting:
            pane.showFullScreen()
        else:
            pane.showMaximized()

    def _resize(self) -> None:
        widths, heights = layout_shares(self._view.now)
        _share(self.row, widths)
        for column, shares in zip(self.columns, heights, strict=False):
            _share(column, shares)

    @Slot()
    def _note_sizes(self) -> None:
        """Sizes are noted only while the whole layout is in the window."""
        panes = self._view.now.panes
        widths = tuple(self.row.sizes()[: len(panes) + 1])
        heights = tuple(
            tuple(each.sizes()[: len(names)]) for each, names in zip(self.columns, panes, strict=False)
        )
        if all(widths) and not any(pane.isWindow() for pane in self._all()):
            self._view.set(widths=widths, heights=heights)


def layout_shares(view: ViewState) -> tuple[Sequence[float], Sequence[Sequence[float]]]:
    """The widths of the editor and of each column, and the heights of each column's panes."""
    widths = view.widths if len(view.widths) == len(view.panes) + 1 else _WIDTHS[len(view.panes)]
    if list(map(len, view.heights)) == list(map(len, view.panes)):
        return widths, view.heights
    grid = len(view.panes) > 1  # whose rows should line up
    return widths, [[1 if grid else VIEWS[name].height for name in names] for names in view.panes]


def _docked(pane: Pane) -> Pane:
    pane.setWindowState(Qt.WindowState.WindowNoState)
    pane.setWindowFlags(Qt.WindowType.Widget)
    pane.activateWindow()  # now the main one, so that the keys go on working
    return pane


def _share(splitter: QSplitter, shares: Sequence[float]) -> None:
    splitter.setSizes([round(100_000 * share / sum(shares)) for share in shares])

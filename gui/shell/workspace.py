"""Where each part of the window sits."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from gui import widgets
from gui.controls.panel import Controls
from gui.files.importing.prompts import PromptBar
from gui.learn.lessons import Lessons
from gui.shell.messages import Messages
from gui.shell.toolbar import Toolbar
from gui.shell.transport import Transport
from gui.state.build import Build
from gui.state.view_state import SharedPresentation, SharedView
from gui.style import theme
from gui.views.panes import Panes
from gui.widgets.reactive import ReactiveView

if TYPE_CHECKING:
    from gui.learn.panel import LessonPanel


class Workspace(ReactiveView):
    """Entering or leaving presenting mode builds another workspace."""

    def __init__(
        self,
        view: SharedView,
        presentation: SharedPresentation,
        build: Build,
        lessons: Lessons,
        examples: QMenu,
    ) -> None:
        super().__init__(view.changed, lessons.changed)
        self._view, self._build, self._lessons = view, build, lessons
        self.presenting = presentation.now.presenting
        self.toolbar, self.controls = build(Toolbar, examples=examples), build(Controls)
        self.panes, self.transport = build(Panes), build(Transport)
        self.editor, self.prompts, self.messages = self.panes.editor, build(PromptBar), build(Messages)
        prompts = widgets.holding(widgets.column(self.prompts))
        self.panes.footer.setLayout(widgets.column(prompts, self.messages, spacing=2))
        prompts.setVisible(not self.presenting)
        self.panes.footer.show()
        self.lesson: LessonPanel | None = None
        self._left = widgets.column(self.controls)
        self._side = widgets.holding(self._left)
        self.controls.setMinimumWidth(212)
        self.columns = widgets.splitter(Qt.Orientation.Horizontal, self._side, self.panes)
        self.columns.setStretchFactor(1, 1)
        rows = widgets.column(self.toolbar, self.columns, self.transport, margin=8, stretch=self.columns)
        if self.presenting:
            from gui.controls.kept import KeptControls

            self.kept = build(KeptControls, speed=self.transport.speed)
            rows.insertWidget(2, self.kept)
        self.setLayout(rows)
        self.setMinimumSize(800, 480)  # whatever is inside, the window never outgrows a screen
        self.columns.setSizes([1, 10_000])

    def refresh(self) -> None:
        """A lesson sits above the controls, of which a lesson leaves few."""
        view, wanted = self._view.now, self._lessons.lesson is not None
        if wanted and not self.lesson:
            from gui.learn.panel import LessonPanel  # start-up is spared the readers of lessons

            self.lesson = self._build(LessonPanel, lessons=self._lessons)
            self.lesson.setMinimumSize(theme.scaled(290), 300)
            self._left.insertWidget(0, self.lesson, 1)
        elif self.lesson and not wanted:
            self.lesson.hide()
            self.lesson.deleteLater()
            self.lesson = None
            self.columns.setSizes([1, 10_000])  # the left column goes back to its least
        controls = view.controls and not self.presenting
        self.controls.setVisible(controls)
        self._side.setVisible(controls or wanted)
        self.toolbar.setVisible(not self.presenting or "toolbar" in view.kept)

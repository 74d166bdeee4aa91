"""Where each part of the window sits."""

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from gui import widgets
from gui.controls.panel import Controls
from gui.editor.editor import Editor
from gui.files.prompts import PromptBar
from gui.learn.lessons import Lessons
from gui.learn.panel import LessonPanel
from gui.shell.messages import Messages
from gui.shell.toolbar import Toolbar
from gui.shell.transport import Transport
from gui.state.build import Build
from gui.style import theme
from gui.views.curves import Curves
from gui.views.tabs import Tabs


class Workspace(QWidget):
    def __init__(self, build: Build, lessons: Lessons, examples: QMenu) -> None:
        super().__init__()
        self.toolbar, self.controls = build(Toolbar, examples=examples), build(Controls)
        self.editor, self.messages = build(Editor), build(Messages)
        self.tabs, self.curves, self.transport = build(Tabs), build(Curves), build(Transport)
        self.prompts = build(PromptBar)
        self._build, self._lessons = build, lessons
        self.lesson: LessonPanel | None = None
        self._left = widgets.column(self.controls)
        left = widgets.holding(self._left)
        self.controls.setMinimumWidth(theme.scaled(204))
        self.tabs.setMinimumSize(376, 200)
        self.side = _splitter(Qt.Orientation.Vertical, {_card(self.tabs): 390, _card(self.curves): 205})
        picture = _card(self.editor)
        middle = widgets.holding(
            widgets.column(picture, self.prompts, self.messages, spacing=4, stretch=picture)
        )
        self.columns = _splitter(Qt.Orientation.Horizontal, {left: 204, middle: 644, self.side: 404})
        for index, stretch in enumerate((0, 3, 2)):
            self.columns.setStretchFactor(index, stretch)
        parts = self.toolbar, self.columns, self.transport
        self.setLayout(widgets.column(*parts, margin=8, stretch=self.columns))
        lessons.changed.connect(self._place_lesson)
        self._place_lesson()

    @Slot()
    def _place_lesson(self) -> None:
        """A lesson sits above the controls, of which a lesson leaves few."""
        wanted = self._lessons.lesson is not None
        if wanted and not self.lesson:
            self.lesson = self._build(LessonPanel, lessons=self._lessons)
            self.lesson.setMinimumSize(theme.scaled(300), 330)
            self._left.insertWidget(0, self.lesson, 1)
        elif self.lesson and not wanted:
            self.lesson.hide()
            self.lesson.deleteLater()
            self.lesson = None
            left, middle, right = self.columns.sizes()
            self.columns.setSizes([1, left + middle, right])  # the left column goes back to its least


def _card(widget: QWidget) -> QWidget:
    return widgets.card(widgets.column(widget))


def _splitter(orientation: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=6, childrenCollapsible=False)
    for widget in sizes:
        splitter.addWidget(widget)
    splitter.setSizes(list(sizes.values()))
    return splitter

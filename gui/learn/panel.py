"""The lesson panel: the title, the student's name, one page, and the buttons that lead on."""

from itertools import pairwise

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.learn.lessons import Lessons
from gui.learn.pages import Button, EndPage, LessonPage
from gui.learn.race import Race
from gui.state.player import Player
from gui.state.view_state import SharedOverlays
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView


class LessonPanel(ReactiveView):
    page: LessonPage | EndPage

    def __init__(self, player: Player, overlays: SharedOverlays, lessons: Lessons) -> None:
        super().__init__(lessons.changed)
        self._lessons, self._player, self._overlays = lessons, player, overlays
        self._built_for: object = None
        self._offered: tuple[Button | None, Button | None] = None, None
        self._scrolls_down = False
        self.title = widgets.label(role="title", wrap=True)
        self.reset = widgets.tool_button(
            tr("Reset the step"),
            tr("Put this step’s points and settings back as they were given."),
            icon("restore"),
        )
        self.leave = widgets.tool_button(tr("Close the lesson"), icon=icon("close"))
        self.place, self.name = widgets.combo(tr("Step"), {}, tr("Go to any step."), letters=11), QLineEdit()
        widgets.describe(self.name, tr("Your name"))
        self.name.setPlaceholderText(tr("Your name"))
        self.name.setMaxLength(100)
        self.back, self.plain, self.main = QPushButton(tr("Back")), QPushButton(), QPushButton()
        self.main.setProperty("role", "primary")
        self._pages = widgets.column(None)
        self._pages.setContentsMargins(0, 6, 4, 0)
        self._scroller = widgets.scrolling(self._pages)
        top = widgets.row(self.title, self.reset, self.leave, spacing=0, stretch=self.title)
        second = widgets.row(self.place, self.name, stretch=self.name)
        second.addStretch()
        buttons = widgets.row(self.back, None, self.plain, self.main, spacing=4)
        body = widgets.column(
            top, second, self._scroller, buttons, margin=10, spacing=4, stretch=self._scroller
        )
        self.setLayout(widgets.column(widgets.card(body)))
        self.place.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for button in (self.back, self.plain, self.main):
            # They come and go, and the focus that a click gave one would jump to some other control.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.pressed.connect(widgets.finish_typing)

        self.reset.clicked.connect(lessons.reset_step)
        self.leave.clicked.connect(lessons.close)
        self.place.activated.connect(lessons.go)
        self.name.textEdited.connect(lessons.set_name)
        self.back.clicked.connect(self._go_back)
        self.plain.clicked.connect(self._act)
        self.main.clicked.connect(self._act)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._show_newest)

    def refresh(self) -> None:
        lessons, attempt = self._lessons, self._lessons.attempt
        if attempt is None:
            return
        had_focus = self.main.hasFocus()
        count = len(attempt.lesson.steps)
        place = count if lessons.ended else lessons.index
        turned = (lessons.shown, place) != self._built_for
        self._built_for, self._scrolls_down = (lessons.shown, place), not turned
        if turned:
            self._turn_page()
        self.title.setText(tr(attempt.lesson.title))
        self.name.setVisible(not attempt.lesson.has_key)
        if attempt.name != self.name.text():
            self.name.setText(attempt.name)
        self.place.clear()
        for number, step in enumerate(attempt.lesson.steps, 1):
            done = " ✓" if attempt.answer(step).right else ""
            self.place.addItem(tr("Step {step} of {count}", step=number, count=count) + done)
        self.place.addItem(tr("The end"))
        self.place.setCurrentIndex(place)
        self.back.setVisible(place > 0)
        self._offered = self.page.refresh()
        for button, offered in zip((self.plain, self.main), self._offered, strict=True):
            button.setText(offered[0] if offered else "")
            button.setVisible(offered is not None)
        if had_focus and turned and self._fields():
            self._fields()[0].setFocus()

    def _turn_page(self) -> None:
        lessons = self._lessons
        if old := getattr(self, "page", None):
            if self.name.hasFocus() or old.isAncestorOf(self.window().focusWidget()):
                self.window().setFocus()  # a field would keep Space from the transport
            old.hide()
            old.deleteLater()
        race = Race(self._player, self._overlays) if lessons.step.question.line == "race" else None
        self.page = EndPage(lessons) if lessons.ended else LessonPage(lessons, race)
        self._pages.insertWidget(0, self.page)
        self.page.show()
        above, below = (self.reset, self.leave, self.place, self.name), (self.back, self.plain, self.main)
        for first, second in pairwise((*above, *self._fields(), *below)):
            self.setTabOrder(first, second)

    def _fields(self) -> list[QWidget]:
        focusable = (each for each in self.page.findChildren(QWidget) if each.accessibleName())
        return [each for each in focusable if each.focusPolicy() != Qt.FocusPolicy.NoFocus]

    @Slot(int, int)
    def _show_newest(self, top: int, bottom: int) -> None:
        self._scroller.verticalScrollBar().setValue(bottom if self._scrolls_down else top)

    @Slot()
    def _go_back(self) -> None:
        self._lessons.go(self._lessons.index - (not self._lessons.ended))

    @Slot()
    def _act(self) -> None:
        if offered := self._offered[self.sender() is self.main]:
            offered[1]()

"""A lesson's step: predict, try, then read why."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QRadioButton, QWidget

from engine.run.history import Metric
from engine.text.i18n import tr
from engine.text.numbers import number
from gui import widgets
from gui.learn.lessons import Lessons
from gui.state.player import Player
from gui.state.view_state import SharedOverlays
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView


class Option(QWidget):
    """A radio button whose text wraps."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.button, self._words = QRadioButton(), widgets.label(text, wrap=True)
        self.button.setAccessibleName(text)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(widgets.row(self.button, self._words, spacing=2, stretch=self._words))

    def settle(self, right: bool) -> None:
        """The answer is out, so the guess can no longer be changed."""
        self.button.setEnabled(False)
        self._words.setStyleSheet(f"color: {theme.current().accent if right else theme.current().muted}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.click()


class LessonPanel(ReactiveView):
    def __init__(self, player: Player, overlays: SharedOverlays, lessons: Lessons) -> None:
        super().__init__(lessons.changed)
        self._lessons = lessons
        self._built_for: object = None
        label = widgets.label
        self.title, self.place = label(role="title", wrap=True), label(role="note")
        self.leave = widgets.tool_button(tr("Close the lesson"), icon=icon("close"))
        self.ask, self.do, self.explanation = label(wrap=True), label(wrap=True), label(wrap=True)
        self.verdict = label(role="heading", wrap=True)
        self.options: list[Option] = []
        self._choices, self._group = widgets.column(spacing=4), QButtonGroup(self)
        self.race = Race(player, overlays)
        self.demonstrate, self.explain = QPushButton(tr("Do it for me")), QPushButton(tr("Explain"))
        self.back, self.next = QPushButton(tr("Back")), QPushButton()
        self._asking = widgets.holding(
            widgets.column(label(tr("Your prediction"), "heading"), self.ask, self._choices)
        )
        self._trying = widgets.holding(widgets.column(label(tr("Try it"), "heading"), self.do, self.race))
        self._explaining = widgets.holding(widgets.column(self.verdict, self.explanation))
        page = widgets.column(self._asking, self._trying, self._explaining, None, spacing=12)
        page.setContentsMargins(0, 6, 4, 0)
        self._page = widgets.scrolling(page)
        top = widgets.row(self.title, self.leave, stretch=self.title)
        buttons = widgets.row(self.back, None, self.demonstrate, self.explain, self.next, spacing=4)
        body = widgets.column(top, self.place, self._page, buttons, margin=10, spacing=4, stretch=self._page)
        self.setLayout(widgets.column(widgets.card(body)))
        for button in (self.explain, self.next):
            button.setProperty("role", "primary")
        for button in (self.back, self.demonstrate, self.explain, self.next):
            # They come and go, and the focus that a click gave one would jump to some other control.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.pressed.connect(widgets.finish_typing)

        self.leave.clicked.connect(lessons.close)
        self._group.idClicked.connect(lessons.predict)
        self.demonstrate.clicked.connect(lessons.demonstrate)
        self.explain.clicked.connect(lessons.explain)
        self.back.clicked.connect(self._go_back)
        self.next.clicked.connect(lessons.go_on)
        self._page.verticalScrollBar().rangeChanged.connect(self._show_newest)

    def refresh(self) -> None:
        lessons, lesson = self._lessons, self._lessons.lesson
        if lesson is None:
            return
        step, guessed = lessons.step, lessons.guess is not None
        if step is not self._built_for or not guessed:
            self._built_for = step
            self._show_step()
        self.title.setText(tr(lesson.title))
        self.place.setText(tr("Step {step} of {count}", step=lessons.index + 1, count=len(lesson.steps)))
        for choice, option in enumerate(self.options, 1):
            option.button.setChecked(choice == lessons.guess)
            if lessons.explained:
                option.settle(choice == step.answer)
        right = tr(step.choices[step.answer - 1])
        self.verdict.setText(
            tr("You were right") if lessons.guess == step.answer else tr("The answer: {answer}", answer=right)
        )
        self._trying.setVisible(guessed)
        self._explaining.setVisible(lessons.explained)
        self.race.setVisible(step.line == "race")
        heir = self.next if lessons.explained else self.options[0].button
        if (self.explain if lessons.explained else self.next).hasFocus():  # it is about to go
            heir.show()
            heir.setFocus()
        self.demonstrate.setVisible(guessed and not lessons.explained and step.line != "drag")
        self.explain.setVisible(guessed and not lessons.explained)
        self.back.setVisible(lessons.index > 0)
        last = lessons.index == len(lesson.steps) - 1
        self.next.setText(tr("Finish") if last else tr("Next"))
        self.next.setVisible(lessons.explained)

    def _show_step(self) -> None:
        step = self._lessons.step
        for label, text in ((self.ask, step.ask), (self.do, step.do), (self.explanation, step.explain)):
            label.setText(tr(text))
        for option in self.options:
            self._group.removeButton(option.button)
            option.hide()
            option.deleteLater()
        self.options = [Option(tr(choice)) for choice in step.choices]
        for choice, option in enumerate(self.options, 1):
            self._group.addButton(option.button, choice)
            self._choices.addWidget(option)
            option.show()
        buttons = self.back, self.demonstrate, self.explain, self.next
        for first, second in pairwise([self.leave, *(option.button for option in self.options), *buttons]):
            self.setTabOrder(first, second)

    @Slot(int, int)
    def _show_newest(self, top: int, bottom: int) -> None:
        self._page.verticalScrollBar().setValue(top if self._lessons.guess is None else bottom)

    @Slot()
    def _go_back(self) -> None:
        self._lessons.go(self._lessons.index - 1)


class Race(ReactiveView):
    """The student's line, which is pinned, against the run."""

    def __init__(self, player: Player, overlays: SharedOverlays) -> None:
        super().__init__(player.moved, overlays.changed)
        self._player, self._overlays = player, overlays
        self.score = widgets.Readout(tr("Race"), tint=theme.current().accent)
        self.score.set_lines(2)
        self.setLayout(widgets.column(self.score))

    def refresh(self) -> None:
        frame, runs = self._player.frame, self._overlays.now.runs
        if not (frame and runs):
            self.score.setText("")
            return
        yours, losses = (
            runs[0].frame.metrics[Metric.LOSS],
            frame.history.metrics[: frame.index + 1, Metric.LOSS],
        )
        lines = [tr("You {yours}, the machine {its}", yours=number(yours), its=number(losses[-1]))]
        if losses[-1] < yours:
            lines += [
                tr("It passed you at epoch {epoch}.", epoch=frame.history.epochs[np.argmax(losses < yours)])
            ]
        self.score.setText("\n".join(lines))

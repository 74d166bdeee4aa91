"""Where a student answers: a widget for each kind of step."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QPlainTextEdit, QRadioButton, QWidget

from engine.data.lesson import Kind
from engine.lessons.quantities import goal_text
from engine.text.i18n import Refusal, sentences, tr
from engine.text.numbers import number, typed_number
from gui import widgets
from gui.learn.lessons import Lessons
from gui.style import theme


class AnswerBox(QWidget):
    """A step that is only read has nothing to answer."""

    def __init__(self, lessons: Lessons) -> None:
        super().__init__()
        self.lessons, self.question = lessons, lessons.step.question
        self.setLayout(widgets.column(*self.build(), spacing=4))

    def build(self) -> list[QWidget]:
        return []

    def refresh(self) -> None:
        """A subclass shows the answer's present state here."""

    @property
    def given(self) -> bool:
        """Whether there is enough of an answer to go on."""
        return True

    def verdict(self) -> str:
        """What is said of the answer once the student has asked."""
        return ""


class Option(QWidget):
    """A radio button whose text wraps."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.button, self.words = QRadioButton(), widgets.label(text, wrap=True)
        self.button.setAccessibleName(text)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(widgets.row(self.button, self.words, spacing=2, stretch=self.words))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.click()


class ChoiceBox(AnswerBox):
    def build(self) -> list[QWidget]:
        self.options = [Option(tr(choice)) for choice in self.question.choices]
        group = QButtonGroup(self)
        for choice, option in enumerate(self.options, 1):
            group.addButton(option.button, choice)
        group.idClicked.connect(self.lessons.choose)
        return [*self.options]

    def refresh(self) -> None:
        answer, colours = self.lessons.answer, theme.current()
        for choice, option in enumerate(self.options, 1):
            option.button.setChecked(choice == answer.choice)
            option.button.setEnabled(not answer.locked)
            stands_out = choice == (self.question.answer if answer.explained else answer.choice)
            if answer.locked:
                colour = colours.accent if answer.explained else colours.ink
                option.words.setStyleSheet(f"color: {colour if stands_out else colours.muted}")

    @property
    def given(self) -> bool:
        return 1 <= self.lessons.answer.choice <= len(self.options)

    def verdict(self) -> str:
        if self.lessons.answer.choice == self.question.answer:
            return tr("You were right")
        return tr("The answer: {answer}", answer=tr(self.question.choices[self.question.answer - 1]))


class NumberBox(AnswerBox):
    def build(self) -> list[QWidget]:
        self.field, self.note = QLineEdit(self.lessons.answer.text), widgets.label(role="note", wrap=True)
        widgets.describe(self.field, tr("Your answer"))
        self.field.setPlaceholderText(tr("A number"))
        self.field.setMaxLength(40)
        self.field.textEdited.connect(self.lessons.type_answer)  # at each key, so that a crash loses none
        self.field.returnPressed.connect(self._check)
        return [self.field, self.note]

    def refresh(self) -> None:
        assert self.question.number
        self.field.setReadOnly(self.lessons.answer.locked)
        tolerance = self.question.number.tolerance
        hint = tr("To within {tolerance}.", tolerance=number(tolerance)) if tolerance else ""
        self.note.setText((self.field.text() and self._fault()) or hint)

    @property
    def given(self) -> bool:
        return not self._fault()

    def verdict(self) -> str:
        verdict = self.lessons.verdict
        if verdict is None:
            return tr("Checking…")
        return tr("You were right") if verdict.right else tr("The answer: {answer}", answer=verdict.expected)

    def _check(self) -> None:
        assert self.lessons.lesson
        if self.given and self.lessons.lesson.has_key:
            self.lessons.explain()
            self.window().setFocus()  # so that the transport's keys work

    def _fault(self) -> str:
        try:
            typed_number(self.field.text())
        except Refusal as refusal:
            return str(refusal)
        return ""


class WrittenBox(AnswerBox):
    def build(self) -> list[QWidget]:
        self.field = QPlainTextEdit(tabChangesFocus=True)
        self.field.setPlainText(self.lessons.answer.text)
        self.field.setPlaceholderText(tr("Your answer"))
        self.field.setFixedHeight(theme.scaled(120))
        widgets.describe(self.field, tr("Your answer"))
        self.field.textChanged.connect(self._type)
        return [self.field]

    @property
    def given(self) -> bool:
        return bool(self.lessons.answer.text.strip())

    def _type(self) -> None:
        self.lessons.type_answer(self.field.toPlainText())


class GoalBox(AnswerBox):
    def build(self) -> list[QWidget]:
        assert self.question.goal
        self.status = widgets.label(role="heading", wrap=True)
        return [widgets.label(goal_text(self.question.goal), "note", wrap=True), self.status]

    def refresh(self) -> None:
        verdict = self.lessons.verdict
        reached = bool(verdict and verdict.right)
        text = sentences(
            tr("Goal reached.") if reached else tr("Not yet."), verdict.answer if verdict else ""
        )
        if text != self.status.text():
            self.status.setText(text)
            self.status.setStyleSheet(f"color: {theme.current().accent if reached else theme.current().ink}")


BOXES: dict[Kind, type[AnswerBox]] = {
    "reading": AnswerBox,
    "choice": ChoiceBox,
    "number": NumberBox,
    "written": WrittenBox,
    "goal": GoalBox,
}

"""The pages of the lesson panel: a step, and the lesson's end."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from engine.lessons.files import built_in, course_id
from engine.text.i18n import listed, sentences, tr
from gui import widgets
from gui.learn.answers import BOXES
from gui.learn.lessons import Lessons
from gui.views.step.typeset import Formulas

Button = tuple[str, Callable[[], object]]


class LessonPage(QWidget):
    """A step's page: answer, try, then read why. With no key, it shows no verdict but a goal's."""

    def __init__(self, lessons: Lessons, race: QWidget | None) -> None:
        super().__init__()
        self._lessons, self._question = lessons, lessons.step.question
        question, label = self._question, widgets.label
        self.ask, self.do = label(tr(question.ask), wrap=True), label(tr(question.do), wrap=True)
        self.math, self.box = Formulas(), BOXES[question.kind](lessons)
        self.wrong, self.reply = label(tr("Not quite"), "heading"), label(wrap=True)
        self.verdict, self.explanation = label(role="heading", wrap=True), label(wrap=True)
        if question.math:
            self.math.show_groups([("", [question.math])])
        self._predicts = bool(question.choices and question.do)
        heading = [label(tr("Your prediction"), "heading")] if self._predicts else []
        trying = widgets.column(label(tr("Try it"), "heading"), self.do, *filter(None, [race]))
        self._trying = widgets.holding(trying)
        self._explaining = widgets.holding(
            widgets.column(self.wrong, self.reply, self.verdict, self.explanation)
        )
        asking = widgets.column(*heading, self.ask, self.math, self.box)
        self.setLayout(widgets.column(asking, self._trying, self._explaining, spacing=12))

    def refresh(self) -> tuple[Button | None, Button | None]:
        """Returns the plain button and the main one that suit the step's state."""
        lessons, question, answer = self._lessons, self._question, self._lessons.answer
        assert lessons.lesson
        self.box.refresh()
        trying = bool(question.do) and (self.box.given or not self._predicts)
        self._trying.setVisible(trying)
        has_key = lessons.lesson.has_key
        reached = bool(question.goal and answer.right)
        explained = has_key and (answer.explained or reached)
        self._explaining.setVisible(explained)
        if explained:
            reply = question.replies[answer.choice - 1] if question.replies and self.box.given else ""
            # Under the right answer, a reply to a wrong choice would seem to be about the right one.
            self.reply.setText(tr(reply))
            self.wrong.setVisible(bool(reply) and not answer.right)
            self.reply.setVisible(bool(reply))
            self.explanation.setText(tr(question.explain))
            self.verdict.setText(self.box.verdict())
            self.verdict.setVisible(bool(self.verdict.text()))
        can_show = question.change or question.reveal or not lessons.step.playhead
        shows = has_key and trying and can_show and question.line != "drag" and not question.goal
        only_reveals = question.reveal and not question.change
        offer = tr("Show me") if only_reveals else tr("Do it for me")
        demonstrate = (offer, lessons.demonstrate) if shows else None
        if has_key and not explained and (question.marked or question.explain):
            explain = tr("Check") if question.number else tr("Explain"), lessons.explain
            return demonstrate, explain if self.box.given else None
        last = lessons.index == len(lessons.lesson.steps) - 1
        return demonstrate, (tr("Finish") if last else tr("Next"), partial(lessons.go, lessons.index + 1))


class EndPage(QWidget):
    """A recap and the score; or for homework, what is still to do and how to hand it in."""

    def __init__(self, lessons: Lessons) -> None:
        super().__init__()
        assert lessons.lesson
        self._lessons = lessons
        self.verdict, self.details = widgets.label(role="heading", wrap=True), widgets.label(wrap=True)
        self.recap = widgets.label(tr(lessons.lesson.recap), wrap=True)
        recap = [widgets.label(tr("Recap"), "heading"), self.recap] if lessons.lesson.recap else []
        self.setLayout(widgets.column(widgets.column(self.verdict, self.details), *recap, spacing=10))

    def refresh(self) -> tuple[Button | None, Button | None]:
        lessons, attempt = self._lessons, self._lessons.attempt
        assert attempt
        steps = [(str(place), step) for place, step in enumerate(attempt.lesson.steps, 1)]
        if not attempt.lesson.has_key:
            undone = [place for place, step in steps if not attempt.is_done(step)]
            unnamed = "" if attempt.name.strip() else tr("Type your name above.")
            self.verdict.setText(tr("Not finished yet") if undone or unnamed else tr("Ready to hand in"))
            left = tr("Steps still to do: {steps}.", steps=listed(undone)) if undone else ""
            how = tr("Save your work, and give the saved file to your teacher.")
            self.details.setText(sentences(unnamed, left, how))
            return None, (tr("Save…"), lessons.save_requested.emit)
        marked = [(place, attempt.answer(step).right) for place, step in steps if step.question.marked]
        missed = [place for place, right in marked if not right]
        score = tr("{right} of {count} right.", right=len(marked) - len(missed), count=len(marked))
        self.verdict.setText(sentences(None if missed else tr("Well done."), score) if marked else "")
        again = tr("Steps to look at again: {steps}.", steps=listed(missed)) if missed else ""
        successors = {course_id(now[1]): after for now, after in pairwise(built_in().items())}
        following = successors.get(attempt.lesson.id)
        onward = following and tr("The next lesson is “{title}”.", title=tr(following[1]))
        self.details.setText(sentences(again, onward))
        main = (tr("Next lesson"), partial(lessons.open, following[0])) if following else None
        return (tr("Start again"), lessons.restart), main or (tr("Close"), lessons.close)

"""The lesson that is open, and what the student does in it.

The attempt belongs to the document's origin. So it is saved and recovered with the experiment, and undo,
which restores experiments, never takes an answer back.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from engine.model.experiment import Pin, Project
from engine.text.i18n import plain, tr
from gui.learn import checks
from gui.state.document import Document, Origin
from gui.state.notices import Notice, Notices
from gui.state.player import END, Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView, ViewState
from gui.workers.job import Job

if TYPE_CHECKING:
    from engine.data.attempt import Answer, Attempt
    from engine.data.lesson import Lesson, Step
    from engine.lessons.judging import Verdict


class Lessons(QObject):
    changed = Signal()
    save_requested = Signal()

    def __init__(
        self, document: Document, player: Player, view: SharedView, notices: Notices, tool_state: SharedTools
    ) -> None:
        super().__init__()
        self._document, self._player, self._view = document, player, view
        self._notices, self._tool_state = notices, tool_state
        self._reading = Job(self, self._begin)
        self._judging = Job(self, self._judged, uses="tensorflow")
        self._was_open = False
        self._predicted_at: object = None  # what `_trial` was when a choice was made
        self.shown = 0  # counts the steps that have come on show
        self.ended = False  # whether the page after the last step is on show
        self.verdict: Verdict | None = None  # on this step's number or goal
        document.replaced.connect(self._follow_document)
        document.changed.connect(self._judge)
        for signal in (document.changed, player.moved, view.changed):
            signal.connect(self._lock_prediction)

    @property
    def attempt(self) -> "Attempt | None":
        return self._document.origin.attempt

    @property
    def lesson(self) -> "Lesson | None":
        return self.attempt.lesson if self.attempt else None

    @property
    def index(self) -> int:
        return self._document.project.step

    @property
    def step(self) -> "Step":
        assert self.lesson
        return self.lesson.steps[self.index]

    @property
    def answer(self) -> "Answer":
        assert self.attempt
        return self.attempt.answer(self.step)

    def open(self, path: Path) -> None:
        self._reading.submit(partial(checks.open_lesson, path))

    def review(self, hand_in: Path, step_id: str) -> None:
        """The hand-in opens as a copy, so that Save cannot change the student's file."""
        self._reading.submit(partial(checks.open_hand_in, hand_in, step_id))

    def restart(self) -> None:
        assert self.attempt
        self._begin((replace(self.attempt, answers={}, projects={}), 0))

    def reset_step(self) -> None:
        from engine.data.attempt import given

        assert self.attempt
        self._document.edit(given(self.step, self.attempt.seed), tr("Reset the step"))

    def close(self) -> None:
        """The experiment stays, with every control back."""
        document, view, epoch = self._document, self._view.now, self._player.epoch
        had_answers = document.modified and not self._in_course
        origin = Origin(kept=None, authored=bool(document.project.notes))
        document.load(replace(document.project, step=0), origin, tr("Close the lesson"))
        self._view.reset(view)
        self._player.seek(epoch)
        if had_answers:
            self._notices.notify(Notice(tr("Undo, or File > Recover, brings your unsaved work back.")))

    def go(self, index: int) -> None:
        """Shows a step as it was left, or past the last one the lesson's end."""
        assert self.attempt
        document, steps = self._document, self.attempt.lesson.steps
        if index not in (self.index, len(steps)):
            document.commit(tr("Edit"))
            document.origin.attempt = self.attempt.keeping(document.project)
            document.load(self._project(document.origin.attempt, index), document.origin, tr("Change step"))
        self.ended = index == len(steps)
        self._keep(self.attempt, answered=False)

    def set_name(self, name: str) -> None:
        assert self.attempt
        self._keep(replace(self.attempt, name=name))

    def choose(self, choice: int) -> None:
        self._await_trial()
        self._answer(choice=choice)

    def type_answer(self, text: str) -> None:
        self._answer(text=text)

    def demonstrate(self) -> None:
        """Does what the step asks. A step that opens on a finished run stays at the run's end."""
        from engine.lessons.changes import changed

        frame = self._player.frame
        trained = bool(self.step.playhead and frame and frame.ended)
        self._player.seek(END if trained else 0)
        new = changed(self._document.experiment, self.step.question.change)
        self._document.edit(new, tr("Change settings"))
        if self.step.question.choices:
            self._answer(locked=True)
        self._reveal()
        if not trained:
            self._player.play()

    def explain(self) -> None:
        question = self.step.question
        right = self.answer.choice == question.answer if question.choices else self.answer.right
        if not self.answer.locked:
            self._reveal()
        self._answer(explained=True, locked=not question.written, right=right)
        self._judge()

    @property
    def _trial(self) -> object:
        """What a student changes in trying a prediction out."""
        return self._document.experiment, self._player.epoch, self._view.now.threshold

    @Slot()
    def _await_trial(self) -> None:
        self._predicted_at = self._trial

    def _show(self, view: ViewState) -> None:
        assert self.lesson
        self._view.reset(view)
        self._tool_state.set(hidden=checks.hidden_by(self.lesson, self.step, view))

    def _reveal(self) -> None:
        if self.step.question.reveal:
            self._show(checks.revealed(self.step, self._view.now))

    @property
    def _in_course(self) -> bool:
        from engine.lessons.files import course_id

        return bool(self.lesson and self.lesson.id == course_id(self.lesson.title))

    def _first_tool(self) -> str:
        """A stray click must not add a point to the data that an answer is marked by."""
        assert self.lesson
        question = self.step.question
        if question.line == "drag":
            return "line"
        if question.goal:
            return "add" if question.goal.points else "pan"
        if self._in_course:  # whose texts quote figures of the data as it is given
            return "add" if "tools" in question.show else "pan"
        edits = (self.lesson.has_key and not question.number) or not len(self._document.experiment.data)
        return "add" if edits else "pan"

    def _answer(self, **changes: Any) -> None:
        assert self.attempt
        self._keep(self.attempt.answering(self.step, **changes))

    def _keep(self, attempt: "Attempt", answered: bool = True) -> None:
        """The course's answers are remembered by themselves. Any other lesson's are work to be saved."""
        from gui.learn.progress import remember

        self._document.origin.attempt = attempt
        if self._in_course:
            remember(attempt, 0 if self.ended else self.index, self.ended)
        elif answered:
            self._document.mark_unsaved()
        self.changed.emit()

    def _project(self, attempt: "Attempt", index: int) -> Project:
        """Notes follow the student from step to step, and from lesson to lesson."""
        step, shown = attempt.lesson.steps[index], self._document.project
        project = replace(attempt.project(step), notes=shown.notes if self.attempt else "", step=index)
        if step.question.line != "race" or project.pins:
            return project
        drawn = shown.experiment if shown.experiment.data == project.experiment.data else project.experiment
        yours = project.experiment.with_settings(start=drawn.settings.start, epochs=0)
        return replace(project, pins=(Pin(plain(tr("Your line")), yours),))

    def _begin(self, opened: "tuple[Attempt, int | None]") -> None:
        from gui.learn.progress import resumed

        attempt, index = resumed(opened[0]) if opened[1] is None else (opened[0], opened[1])
        project = self._project(attempt, index)
        origin = Origin(attempt.name or tr(attempt.lesson.title), attempt=attempt)
        if project.notes:
            origin.kept, origin.authored = None, True
            self._document.commit(tr("Edit notes"))
            # The notes move on, so this lesson's copy must not push other work out of File > Recover.
            self._document.origin.authored &= not self._in_course
        self._document.load(project, origin, tr("Load lesson"))

    @Slot()
    def _follow_document(self) -> None:
        """The step is the one whose experiment is on show, after undo too. Other data ends the lesson."""
        self._judging.cancel()
        self.shown += 1
        self.ended, self.verdict, self._predicted_at = False, None, None
        if self.lesson:
            self._show(checks.view_of(self.lesson, self.step))
            if self.answer.locked:
                self._reveal()
            self._tool_state.set(tool=self._first_tool())
            self._player.seek(self.step.playhead)
            QTimer.singleShot(0, self, self._await_trial)  # once a file's own view and playhead are back
        elif self._was_open:
            self._tool_state.set(hidden=frozenset(), tool=self._tool_state.first_tool)
        self._was_open = self.lesson is not None
        self.changed.emit()

    @Slot()
    def _lock_prediction(self) -> None:
        if not (self.attempt and self.step.question.do and self.answer.choice) or self.answer.locked:
            return
        if self._predicted_at not in (None, self._trial):
            self._answer(locked=True)
            threshold = self._view.now.threshold  # which the student may be dragging
            self._reveal()
            self._view.set(threshold=threshold)

    @Slot()
    def _judge(self) -> None:
        if not self.attempt:
            return
        question, made = self.step.question, self._document.experiment
        if question.goal or (question.number and self.answer.explained):
            work = partial(checks.judge, self.step, self.attempt.seed, self.answer, made)
            self._judging.submit(work, key=made if question.goal else self.answer.text)

    def _judged(self, verdict: "Verdict") -> None:
        self.verdict = verdict
        if verdict.right == self.answer.right:
            self.changed.emit()
        else:
            self._answer(right=verdict.right)

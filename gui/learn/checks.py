"""What only the window can check of a lesson, and the slow work of opening and judging one."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.data.files import LESSON_SUFFIX
from engine.model.experiment import Experiment
from engine.model.settings import SPECS
from engine.text.i18n import Refusal, tr
from gui.files.old_views import upgraded_controls
from gui.files.views import checked_view, panes_fault, view_fields
from gui.state.layouts import EDITOR, KEEPABLE, LAYOUTS
from gui.state.view_state import ViewState
from gui.views.registry import VIEWS

if TYPE_CHECKING:
    from engine.data.attempt import Answer, Attempt
    from engine.data.lesson import Lesson, Step
    from engine.lessons.judging import Verdict

CONTROLS = (*SPECS, "task", "features", "tools", "generator", *VIEWS)  # what a lesson may hide


def hidden_by(lesson: "Lesson", step: "Step", view: ViewState) -> frozenset[str]:
    shown = CONTROLS if lesson.show is None else upgraded_controls(lesson.show)
    hidden = frozenset(upgraded_controls(lesson.hide) | set(CONTROLS).difference(shown))
    return hidden - {*view.shown, *step.question.show}


def view_of(lesson: "Lesson", step: "Step") -> ViewState:
    """The settings that a lesson shows are also kept when it is presented."""
    from engine.data.saved import Saved

    shown = (*(lesson.show or ()), *step.question.show)
    kept = {"kept": [name for name in shown if name in SPECS]} if shown or lesson.show is not None else {}
    return checked_view(Saved(step.project, 0, kept | step.view))


def revealed(step: "Step", view: ViewState) -> ViewState:
    """The view with the step's `reveal` applied. Its options are added to those that are set."""
    from engine.data.saved import Saved

    fields = view_fields(step.question.reveal)
    shown = checked_view(Saved(step.project, 0, asdict(view) | fields))
    return replace(shown, options=view.options | shown.options)


def open_lesson(path: Path) -> "tuple[Attempt, int | None]":
    """A new attempt, with its first step; None in the course, which goes on where it was left."""
    from engine.data.attempt import Attempt
    from engine.lessons.faults import check_names, in_step
    from engine.lessons.files import built_in, opening, read_lesson

    lesson = read_lesson(path)
    with opening(path):
        check_names(upgraded_controls((*lesson.hide, *(lesson.show or ()))), CONTROLS)
        for number, step in enumerate(lesson.steps, 1):
            with in_step(number):
                check_math(step)
                check_names(step.question.show, CONTROLS)
                if path.suffix.lower() != LESSON_SUFFIX:  # which keeps its views as a saved file does
                    _check_view(step.view)
                    _check_view(step.view | step.question.reveal)
    return Attempt(lesson), None if path in built_in() else 0


def open_hand_in(path: Path, step_id: str) -> "tuple[Attempt, int]":
    from engine.data.saved import read
    from engine.lessons.files import check_lesson

    saved = read(path)
    if saved.attempt is None:
        raise Refusal(tr("This is an experiment with no answers to a lesson."))
    check_lesson(saved.attempt.lesson)
    ids = [step.id for step in saved.attempt.lesson.steps]
    return saved.attempt.keeping(saved.project), ids.index(step_id) if step_id in ids else 0


def _check_view(written: dict[str, Any]) -> None:
    """A value of the wrong kind is named, not dropped."""
    from engine.lessons.faults import check_names, converted

    check_names([str(written.get("layout", "descent"))], LAYOUTS)
    check_names(given := view_fields(written), vars(ViewState()))
    view = converted(given, ViewState)
    if fault := panes_fault(view.panes):
        raise Refusal(fault)
    check_names([view.maximized or EDITOR], (EDITOR, *view.shown))
    check_names(view.kept, (*KEEPABLE, *SPECS))


def check_math(step: "Step") -> None:
    from gui.views.step.typeset import svg

    if step.question.math:
        svg(step.question.math, 15, "black")


def judge(step: "Step", seed: int, answer: "Answer", made: Experiment) -> "Verdict":
    from engine.lessons.judging import judge, judge_goal

    return judge_goal(step, seed, made) if step.question.goal else judge(step, seed, answer, made)

"""Lesson files: the built-in course, TOML written by hand, and what the lesson editor saves."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.data import saved
from engine.data.attempt import Attempt
from engine.data.blank_canvas import blank
from engine.data.files import LESSON_SUFFIX, SAVED_SUFFIX
from engine.data.lesson import MAX_CHOICES, MAX_STEPS, Lesson, Step
from engine.lessons.changes import changed
from engine.lessons.faults import check_names, in_step
from engine.lessons.quantities import QUANTITIES
from engine.lessons.toml_file import read_toml
from engine.model.experiment import Project
from engine.text.i18n import Refusal, phrase, tr

FOLDER = Path(__file__).parents[2] / "resources" / "lessons"
PARTS = {  # of the course, by the number of the first lesson
    1: phrase("How a model learns"),
    7: phrase("Classification"),
    11: phrase("Reading a fit"),
    16: phrase("Predicting new data"),
}


@cache
def built_in() -> dict[Path, str]:
    """The course's files in order, each with its title."""
    paths = sorted(FOLDER.glob("*.toml"), key=lambda path: int(path.name.partition("-")[0]))
    return {path: tomllib.loads(path.read_text(encoding="utf-8"))["title"] for path in paths}


def course_id(title: str) -> str:
    """A teacher's copy of a lesson may keep its title, but must not pass for the course's own."""
    return f"course/{title}"


def read_lesson(path: Path, unfinished: bool = False) -> Lesson:
    """The lesson in a file, checked unless the editor wants it `unfinished`. Raises `Refusal`."""
    attempt = saved.read(path).attempt if path.suffix.lower() in (LESSON_SUFFIX, SAVED_SUFFIX) else None
    with opening(path):
        lesson = attempt.lesson if attempt else read_toml(path)
        if not unfinished:
            check_lesson(lesson)
    in_course = path.resolve().parent == FOLDER.resolve() and not unfinished
    return replace(lesson, id=course_id(lesson.title)) if in_course else lesson


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """A refusal inside this block names the file."""
    try:
        yield
    except Refusal as cause:
        raise Refusal(tr("“{name}” cannot be opened. {cause}", name=path.name, cause=cause)) from None


def write_lesson(path: Path, lesson: Lesson) -> None:
    """The file is a saved attempt that nobody has begun. Raises `Refusal`."""
    saved.write(path, saved.Saved(Project(blank()), attempt=Attempt(lesson, seed=0)))


def check_lesson(lesson: Lesson) -> None:
    if not 1 <= len(lesson.steps) <= MAX_STEPS:
        raise Refusal(tr("A lesson needs from 1 to {most} steps.", most=MAX_STEPS))
    for number, step in enumerate(lesson.steps, 1):
        with in_step(number):
            check_step(step, lesson.has_key)


def check_step(step: Step, has_key: bool = True) -> None:
    question = step.question
    choices, number, goal = question.choices, question.number, question.goal
    if not question.ask.strip():
        raise Refusal(tr("The step has no text."))
    if len(question.kinds) > 1:
        raise Refusal(tr("A step takes only one of choices, number, written and goal."))
    if choices and not (2 <= len(choices) <= MAX_CHOICES and all(map(str.strip, choices))):
        raise Refusal(tr("Give from 2 to {most} choices, and leave none empty.", most=MAX_CHOICES))
    if choices and has_key and not question.answer:
        raise Refusal(tr("Say which choice is the right answer."))
    if choices and has_key and not 1 <= question.answer <= len(choices):
        raise Refusal(tr("The answer must be the number of a choice, counted from 1."))
    if len(question.replies) not in (0, len(choices)):
        raise Refusal(tr("Give one reply for each choice, or none."))
    if number and has_key and (number.value is None) == (not number.quantity):
        raise Refusal(tr("A number needs either its right value or a quantity of the run."))
    if goal and (not goal.quantity or goal.above is goal.below is None):
        raise Refusal(tr("A goal needs a quantity, and a bound that it must be above or below."))
    check_names([each.quantity for each in (number, goal) if each and each.quantity], QUANTITIES)
    changed(step.project.experiment, question.change)

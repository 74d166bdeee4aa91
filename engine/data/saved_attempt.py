"""A lesson and a student's answers, as a saved file holds them."""

from collections.abc import Callable
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from engine.data.attempt import Answer, Attempt
from engine.data.lesson import MAX_STEPS, Epoch, Lesson, Question, Step
from engine.model.experiment import Project

P = TypeVar("P")  # a stored project


class _StoredStep(msgspec.Struct, Generic[P], forbid_unknown_fields=True):
    id: str
    question: Question
    project: P
    view: dict[str, Any] = {}
    playhead: Epoch = 0


class _Lesson(msgspec.Struct, Generic[P], forbid_unknown_fields=True):
    id: str
    title: str
    steps: Annotated[list[_StoredStep[P]], msgspec.Meta(max_length=MAX_STEPS)]
    recap: str = ""
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] | None = None
    has_key: bool = True


class StoredAttempt(msgspec.Struct, Generic[P], forbid_unknown_fields=True):
    lesson: _Lesson[P]
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
    name: str = ""
    answers: dict[str, Answer] = {}
    projects: Annotated[dict[str, P], msgspec.Meta(max_length=MAX_STEPS)] = {}
    step: Annotated[int, msgspec.Meta(ge=0)] = 0  # the one on show, counted from 0


def stored_attempt(attempt: Attempt, step: int, store: Callable[[Project], P]) -> StoredAttempt[P]:
    lesson = attempt.lesson
    steps = [
        _StoredStep(each.id, each.question, store(each.project), each.view, each.playhead)
        for each in lesson.steps
    ]
    projects = {key: store(project) for key, project in attempt.projects.items()}
    stored = _Lesson(lesson.id, lesson.title, steps, lesson.recap, lesson.hide, lesson.show, lesson.has_key)
    return StoredAttempt(stored, attempt.seed, attempt.name, dict(attempt.answers), projects, step)


def read_attempt(stored: StoredAttempt[P], read: Callable[[P], Project]) -> Attempt:
    steps = tuple(
        Step(each.id, each.question, read(each.project), each.view, each.playhead)
        for each in stored.lesson.steps
    )
    kept = stored.lesson
    lesson = Lesson(kept.id, kept.title, steps, kept.recap, kept.hide, kept.show, kept.has_key)
    projects = {key: read(project) for key, project in stored.projects.items()}
    return Attempt(lesson, stored.seed, stored.name, stored.answers, projects)

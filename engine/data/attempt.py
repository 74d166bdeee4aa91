"""One student's way through a lesson. Saved with the experiment on show, it is their hand-in."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import msgspec
import numpy as np

from engine.data.lesson import Lesson, Step, Strict
from engine.model.experiment import Experiment, Project
from engine.model.split import hash_keys

_LEFT_OUT = 5  # a student's own sample lacks one row in this many


class Answer(Strict, frozen=True):
    choice: int = 0  # counted from 1
    text: str = ""  # a number or a written answer, as it was typed
    locked: bool = False  # the result has been seen
    explained: bool = False
    right: bool | None = None  # as the window last told the student; marking never reads it


@dataclass(frozen=True)
class Attempt:
    """The mappings are by the steps' ids."""

    lesson: Lesson
    seed: int = field(default_factory=lambda: secrets.randbits(32))
    name: str = ""
    answers: Mapping[str, Answer] = field(default_factory=dict)
    projects: Mapping[str, Project] = field(default_factory=dict)  # each step's, as it was left

    def answer(self, step: Step) -> Answer:
        return self.answers.get(step.id, Answer())

    def is_done(self, step: Step) -> bool:
        answer = self.answer(step)
        return bool(step.question.kind == "reading" or answer.choice or answer.text.strip() or answer.right)

    def answering(self, step: Step, **changes: Any) -> Self:
        answer = msgspec.structs.replace(self.answer(step), **changes)
        return replace(self, answers={**self.answers, step.id: answer})

    def keeping(self, project: Project) -> Self:
        """The attempt with this project as the student's work on its step."""
        return replace(self, projects={**self.projects, self.lesson.steps[project.step].id: project})

    def changed_steps(self) -> list[Step]:
        """The steps whose experiments the student has changed."""
        return [each for each in self.lesson.steps if self.project(each).experiment != given(each, self.seed)]

    def project(self, step: Step) -> Project:
        """The student's work on a step, or else what the step begins with."""
        return self.projects.get(step.id) or replace(step.project, experiment=given(step, self.seed))


def given(step: Step, seed: int) -> Experiment:
    """The experiment that a step hands to the student with this seed."""
    experiment = step.project.experiment
    if not step.question.own_seed:
        return experiment
    data = experiment.data
    # Hashes, since NumPy's random streams may differ between the student's version and the teacher's.
    order = np.argsort(hash_keys(data.keys, seed ^ 1))  # not the seed that splits the rows
    return experiment.with_data(data.without(order[: len(data) // _LEFT_OUT])).with_settings(seed=seed)

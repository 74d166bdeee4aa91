"""Whether one answer is right. Every figure is computed afresh, from the lesson that is given."""

import time
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from itertools import chain

from engine.data.attempt import Answer, given
from engine.data.lesson import Goal, Step
from engine.lessons.changes import broken_rule, changed
from engine.lessons.quantities import goal_values, value_at
from engine.model.checkpoints import checking
from engine.model.experiment import Experiment
from engine.model.limits import MAX_MARKING_SECONDS
from engine.model.problem import Problem
from engine.text.i18n import Refusal, tr
from engine.text.numbers import number, typed_number


@dataclass(frozen=True)
class Verdict:
    right: bool | None = None  # None where there is no answer, or only a teacher can mark it
    answer: str = ""  # what the student gave
    expected: str = ""


class TooSlow(Refusal):
    """A run was given up, so it is neither right nor wrong."""


def _time_limit() -> AbstractContextManager[None]:
    """The clock starts at the first checkpoint, when TensorFlow has been loaded."""
    began = cache(time.monotonic)

    def check() -> None:
        if began() + MAX_MARKING_SECONDS < time.monotonic():
            raise TooSlow(
                tr(
                    "The run takes over {count} seconds. Use fewer epochs or terms.",
                    count=MAX_MARKING_SECONDS,
                )
            )

    return checking(check)


def judge(step: Step, seed: int, answer: Answer, made: Experiment | None) -> Verdict:
    """The verdict on an answer to a step with its key. `made` is the student's experiment, if any."""
    question = step.question
    if question.kind == "choice" and 1 <= answer.choice <= len(question.choices):
        chosen, right = (tr(question.choices[each - 1]) for each in (answer.choice, question.answer))
        return Verdict(answer.choice == question.answer, chosen, right)
    if question.number and answer.text.strip():
        expected = right_number(step, seed)
        return Verdict(
            _is_near(answer.text, expected, question.number.tolerance), answer.text, number(expected)
        )
    if question.goal and made and made != given(step, seed):
        return judge_goal(step, seed, made)
    return Verdict(None, answer.text if question.written else "")


def right_number(step: Step, seed: int) -> float:
    """The right answer, from the step's experiment, so that the student's own trials cannot move it."""
    wanted = step.question.number
    assert wanted
    if wanted.value is not None:
        return wanted.value
    with _time_limit():
        return value_at(wanted, Problem(changed(given(step, seed), step.question.change)), wanted.epoch)


def judge_goal(step: Step, seed: int, made: Experiment) -> Verdict:
    goal = step.question.goal
    assert goal
    if broken := broken_rule(step.question, given(step, seed), made):
        return Verdict(False, broken)
    try:
        with _time_limit():
            values = goal_values(goal, Problem(made))
            last = next(values)
            name, value = next((each for each in chain([last], values) if _meets(goal, each[1])), last)
    except TooSlow as refusal:
        return Verdict(None, str(refusal))
    except Refusal as refusal:
        return Verdict(False, str(refusal))
    return Verdict(_meets(goal, value), tr("{name}: {value}", name=name, value=number(value)))


def _is_near(text: str, expected: float, tolerance: float) -> bool:
    try:
        # The margin forgives binary rounding at the very edge, as of 0.4 against 0.3 ± 0.1.
        return abs(typed_number(text) - expected) <= tolerance + 1e-12 * abs(expected)
    except Refusal:
        return False


def _meets(goal: Goal, value: float) -> bool:
    return (goal.above is None or value > goal.above) and (goal.below is None or value < goal.below)

"""What the lesson editor says of a step: its fault, or else what the app makes of it."""

from contextlib import suppress

from engine.data.attempt import given
from engine.data.lesson import Step
from engine.lessons.files import check_step
from engine.lessons.judging import judge_goal, right_number
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.text.i18n import Refusal, listed, sentences, tr
from engine.text.numbers import number
from gui.learn.checks import check_math


def trial(step: Step, on_screen: Experiment) -> str:
    """A sentence on the step's right answer or its goal. Raises `Refusal` for a fault."""
    check_step(step)
    check_math(step)
    question = step.question
    if question.number and question.own_seed:
        values = listed([number(right_number(step, seed)) for seed in range(3)])
        return tr("The right answers for three students: {values}.", values=values)
    if question.number:
        return tr("The answer: {answer}", answer=number(right_number(step, 0)))
    if not question.goal:
        return ""
    if (start := judge_goal(step, 0, given(step, 0))).right:
        raise Refusal(sentences(tr("The goal is met before the student does anything."), start.answer))
    if question.own_seed or on_screen == step.project.experiment:
        return sentences(tr("If nothing is changed:"), start.answer)
    now = judge_goal(step, 0, on_screen)
    met = tr("What is on screen meets the goal.") if now.right else tr("What is on screen misses the goal.")
    return sentences(met, now.answer)


def term_names(step: Step) -> list[str]:
    with suppress(Refusal):  # as with an empty canvas
        return list(Problem(step.project.experiment).terms.names)
    return []

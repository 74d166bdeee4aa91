"""A hand-in's part of the HTML report: each question with the student's answer."""

from collections.abc import Mapping

from engine.data.attempt import Attempt
from engine.data.lesson import Step
from engine.export.report import Block, Image, ReportSection
from engine.lessons.judging import judge_goal
from engine.lessons.quantities import goal_text
from engine.text.i18n import sentences, tr


def answer_sections(attempt: Attempt, figures: Mapping[str, Image]) -> list[ReportSection]:
    """`figures` show the experiments that the student changed, by the steps' ids. No key is given away."""
    sections = [
        ReportSection(tr(attempt.lesson.title), [attempt.name and tr("Name: {name}", name=attempt.name)])
    ]
    for place, step in enumerate(attempt.lesson.steps, 1):
        figure = [figures[step.id]] if step.id in figures else []
        blocks: list[Block] = [tr(step.question.ask), *_answer(attempt, step), *figure]
        sections.append(ReportSection(tr("Step {step}", step=place), blocks))
    return sections


def _answer(attempt: Attempt, step: Step) -> list[str]:
    question, answer = step.question, attempt.answer(step)
    if question.goal:
        verdict = judge_goal(step, attempt.seed, attempt.project(step).experiment)
        status = tr("Goal reached.") if verdict.right else tr("Not yet.")
        return [goal_text(question.goal), sentences(status, verdict.answer)]
    if question.kind == "reading":
        return []
    has_chosen = 1 <= answer.choice <= len(question.choices)
    text = tr(question.choices[answer.choice - 1]) if has_chosen else answer.text
    return [tr("Answer: {answer}", answer=text) if text.strip() else tr("No answer was given.")]

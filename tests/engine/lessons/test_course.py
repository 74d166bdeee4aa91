"""The course as a whole, and that what each step's text claims really happens."""

from collections import Counter

import pytest

from engine.data.attempt import given
from engine.lessons.files import PARTS, built_in, read_lesson
from engine.lessons.judging import judge_goal, right_number
from gui.style.language import FOLDER
from tests.engine.lessons.claims import CLAIMS, Run
from tests.translations import translations

LESSONS = [read_lesson(path) for path in built_in()]
STEPS = {(n, k): step for n, lesson in enumerate(LESSONS, 1) for k, step in enumerate(lesson.steps, 1)}
CHOICES = [step.question for step in STEPS.values() if step.question.choices]


def test_every_lesson_is_whole_and_has_its_claims_checked():
    assert len(LESSONS) >= max(PARTS) >= 16
    assert all(3 <= len(lesson.steps) <= 5 and lesson.recap for lesson in LESSONS)
    assert all(step.question.explain for step in STEPS.values())
    assert set(STEPS) == set(CLAIMS)
    for question in CHOICES:
        wrong = [reply for place, reply in enumerate(question.replies, 1) if place != question.answer]
        assert len(set(filter(None, wrong))) == len(question.choices) - 1, question.ask


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_neither_place_nor_length_gives_the_right_choice_away(language):
    texts = translations(FOLDER / f"fitscope_{language}.ts") if language != "en" else None
    assert max(Counter(question.answer for question in CHOICES).values()) <= 0.4 * len(CHOICES)
    for pick, most in ((max, 1 / 3), (min, 0.4)):
        score = 0
        for question in CHOICES:
            lengths = [len(texts[choice] if texts else choice) for choice in question.choices]
            score += (lengths[question.answer - 1] == pick(lengths)) / lengths.count(pick(lengths))
        assert 0.2 <= score / len(CHOICES) <= most, pick


@pytest.mark.parametrize(("lesson", "place"), CLAIMS)
def test_a_steps_claims_hold(lesson, place):
    """A goal's check returns the runs that reach it, and a number's returns the right value."""
    step = STEPS[lesson, place]
    question, before = step.question, Run(given(step, 0))
    result = CLAIMS[lesson, place](before, before.but(**question.change))
    if question.goal:
        assert not judge_goal(step, 0, before.experiment).right
        assert result and all(judge_goal(step, 0, run.experiment).right for run in result)
    elif question.number:
        assert result == pytest.approx(right_number(step, 0), abs=question.number.tolerance / 4)

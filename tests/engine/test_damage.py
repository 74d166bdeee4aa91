"""Damaged or extreme input gives a result or a refusal, and soon."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.data import saved
from engine.data.lesson import Goal
from engine.lessons import judging
from engine.lessons.files import read_lesson
from engine.model.experiment import Pin, Project
from engine.text.i18n import Refusal
from engine.text.tables import aligned, printable
from tests.engine.damage import AWKWARD, Readers

SEEDS = {"formula": 400, "csv": 30, "workbook": 6, "saved": 150, "toml": 20, "lesson_file": 60, "hand_in": 60}


@pytest.fixture(scope="module")
def readers(tmp_path_factory):
    return Readers(tmp_path_factory.mktemp("damaged"))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("kind", SEEDS)
def test_damage_is_read_or_refused(readers, kind):
    read = 0
    for seed in range(SEEDS[kind]):
        with suppress(Refusal):
            getattr(readers, f"read_{kind}")(Random(seed))
            read += 1
    assert read


@pytest.mark.parametrize(
    ("quantity", "settings"),
    [("loss", {"epochs": 10_000_000, "batch_size": 1}), ("exact_weight", {"degree": 9, "l1": 1e-9})],
)
def test_an_endless_run_is_left_unmarked(readers, monkeypatch, quantity, settings):
    monkeypatch.setattr(judging, "MAX_MARKING_SECONDS", 1e-5)
    step, goal = readers.lesson.steps[0], Goal(quantity=quantity, below=0, settings="model")
    step = replace(step, question=type(step.question)(ask="?", goal=goal))
    verdict = judging.judge_goal(step, 0, step.project.experiment.with_settings(**settings))
    assert verdict.right is None and "takes over" in verdict.answer


def test_a_small_file_cannot_ask_for_endless_work(readers, tmp_path):
    path, experiment = tmp_path / "a.fitscope", readers.experiment
    saved.write(path, saved.Saved(Project(experiment, (Pin("", experiment),) * 50)))
    with pytest.raises(Refusal, match="pins"):
        saved.read(path)
    step = '[[step]]\nask = "?"\ndata = {{ generator = "line", count = 2_600_000, seed = {} }}\n'
    for text, cause in (
        ("".join(map(step.format, range(50))), "Step 2.*rows"),
        (step.format("9" * 5000), "digits"),
    ):
        (path := tmp_path / "a.toml").write_text(f'title = "T"\n{text}')
        with pytest.raises(Refusal, match=cause):
            read_lesson(path)


def test_a_name_keeps_to_its_own_line_of_a_table():
    text = "\n".join(aligned([[printable(name), "1"] for name in AWKWARD]))
    assert len(text.splitlines()) == len(AWKWARD) and len(text) < 3000 + 110 * len(AWKWARD)

"""Homework from the teacher's file to the table of marks."""

import csv
from dataclasses import replace

import numpy as np
import pytest

from engine.cli.command import run_command
from engine.cli.mark import mark
from engine.data import saved
from engine.data.attempt import Answer, Attempt, given
from engine.lessons.files import read_lesson, write_lesson
from engine.lessons.judging import judge, judge_goal
from engine.model.experiment import Project
from engine.model.settings import Start
from engine.text.i18n import Refusal

HOMEWORK = """
title = "Week 1"
recap = "SECRET recap"
data = { generator = "line", count = 30 }
[[step]]
ask = "Read this."
[[step]]
ask = "Which?"
choices = ["a", "b"]
answer = 2
replies = ["SECRET no", "SECRET yes"]
explain = "SECRET because"
[[step]]
ask = "The slope?"
own_seed = true
number = { quantity = "exact_weight", tolerance = 0.002 }
[[step]]
ask = "Get the loss down."
settings = { learning_rate = 0.001, start = [0, 0] }
goal = { quantity = "loss", below = 0.5, within = 20 }
[[step]]
ask = "Make the slope negative."
goal = { quantity = "exact_weight", below = 0, points = 1, settings = "none" }
[[step]]
ask = "Why?"
written = true
[[step]]
ask = "What share?"
number = { value = 0.8765, tolerance = 0.1 }
"""


@pytest.fixture
def teachers(tmp_path):
    (path := tmp_path / "week.toml").write_text(HOMEWORK)
    return path


def slope(experiment):
    return np.polyfit(experiment.features[0].values, experiment.target.values, 1)[0]


def pulled_down(experiment, count=1):
    rows = np.argsort(experiment.features[0].values)[-count:]
    return experiment.with_data(experiment.data.changed(rows, {experiment.roles.target: -200.0}))


def hand_in(path, lesson, name, seed, answers=(), experiments=()):
    projects = {key: Project(experiment) for key, experiment in dict(experiments).items()}
    attempt = Attempt(lesson.students_copy(), seed, name, dict(answers), projects)
    saved.write(path, saved.Saved(lesson.steps[0].project, attempt=attempt))


def test_a_class_is_marked_into_one_table_and_bad_files_get_their_own_rows(teachers, tmp_path, capsys):
    lesson, folder = read_lesson(teachers), tmp_path / "class"
    (folder / "deeper").mkdir(parents=True)
    start, line = (lesson.steps[at].project.experiment for at in (3, 4))
    own = f"{slope(given(lesson.steps[2], 11)):.3f}"
    right = {
        "2": Answer(2),
        "3": Answer(text=own),
        "6": Answer(text='=1+1, "so"\n因为'),
        "7": Answer(text="88%"),
    }
    made = {"4": start.with_settings(learning_rate=0.3), "5": pulled_down(line)}
    hand_in(folder / "a.fitscope", lesson, "Right", 11, right, made)
    # The first student's number is not this one's, and a claim to be right counts for nothing.
    wrong = {
        "2": Answer(1, right=True),
        "3": Answer(text=own),
        "4": Answer(right=True),
        "7": Answer(text="?"),
    }
    made = {"4": start.with_settings(learning_rate=0.002), "5": pulled_down(line, 2)}
    hand_in(folder / "deeper" / "b.FITSCOPE", lesson, "Wrong", 12, wrong, made)
    hand_in(folder / "c.fitscope", lesson, "Half", 13, {"2": Answer(2)})
    hand_in(folder / "d.fitscope", replace(lesson, id="other", title="Week 2"), "Other", 14)
    (folder / "e.fitscope").write_bytes((folder / "a.fitscope").read_bytes()[:500])
    saved.write(folder / "f.fitscope", saved.Saved(Project(line)))

    assert run_command(lambda: mark([str(teachers), str(folder), "--export", str(tmp_path / "m.csv")])) == 0
    with (tmp_path / "m.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    marks = [[row["Name"], row["Score of 5"], *(row[f"Step {k}"] for k in (2, 3, 4, 5, 7))] for row in rows]
    assert marks[:3] == [
        ["Half", "1", "1", "", "", "", ""],
        ["Right", "5", "1", "1", "1", "1", "1"],
        ["Wrong", "0", "0", "0", "0", "0", "0"],
    ]
    assert rows[1]["Answer 6"] == '\'=1+1, "so"\n因为'
    assert rows[2]["Answer 5"] == "Points changed: 2. This step allows 1."
    for row, cause in zip(rows[3:], ("damaged", "no answers", "another lesson, “Week 2”"), strict=True):
        assert cause in row["Note"] and row["Score of 5"] == ""
    assert len(capsys.readouterr().out.splitlines()) == 7


def test_a_copied_file_is_noted(teachers, tmp_path):
    for name in "ab":
        hand_in(tmp_path / f"{name}.fitscope", read_lesson(teachers), name, 5)
    assert "same file as b.fitscope" in mark([str(teachers), str(tmp_path / "*.fitscope")])[0]


def test_the_students_copy_holds_no_key_and_cannot_mark(teachers, tmp_path):
    lesson, path = read_lesson(teachers), tmp_path / "copy.fitlesson"
    write_lesson(path, lesson)
    assert read_lesson(path) == lesson
    write_lesson(path, lesson.students_copy())
    text = path.read_text()
    assert not any(secret in text for secret in ("SECRET", '"answer":', "0.8765", '"change"'))
    assert text.count("exact_weight") == 1  # the goal's, which the student must see
    with pytest.raises(Refusal, match="no answer key"):
        mark([str(path), str(path)])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"start": Start((1.0, 0.8))}, "Starting weights"),
        ({"loss": "mae"}, "Loss"),
        ({"degree": 9}, "Degree"),
    ],
)
def test_a_goal_cannot_be_met_by_changing_the_problem(teachers, change, cause):
    step = read_lesson(teachers).steps[3]
    verdict = judge_goal(step, 0, step.project.experiment.with_settings(learning_rate=0.3, **change))
    assert verdict.right is False and cause in verdict.answer


def test_a_goals_epoch_limit_is_exact(teachers):
    """Gradient descent on the standardized line is worked here by hand."""
    step = read_lesson(teachers).steps[3]
    experiment = step.project.experiment
    x, y = experiment.features[0].values, experiment.target.values
    terms, outcomes = np.column_stack([np.ones(30), (x - x.mean()) / x.std()]), set()
    for rate in np.linspace(0.04, 0.09, 11):
        weights = np.zeros(2)
        for _ in range(20):
            weights -= rate * 2 * terms.T @ (terms @ weights - y) / 30
        outcomes.add(met := np.mean((terms @ weights - y) ** 2) < 0.5)
        assert judge_goal(step, 0, experiment.with_settings(learning_rate=float(rate))).right == met
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("text", "right"), [("0.9765", True), ("0,8", True), ("7/8", True), ("0.9766", False)]
)
def test_a_number_is_read_as_students_type_it(teachers, text, right):
    assert judge(read_lesson(teachers).steps[6], 0, Answer(text=text), None).right is right


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("answer = 2", 'answer = "b"', "Step 2: “answer” must be a whole number."),
        ("answer = 2", "answer = 3", "Step 2: The answer must be the number of a choice"),
        ("choices", "chioces", "Step 2: “chioces” is unknown. Did you mean “choices”?"),
        ('ask = "Why?"', "", "Step 6: “ask” is missing."),
        ('"Why?"', '"Why?', "Step 6: Line 25 cannot be read."),
        ("within = 20", "withn = 20", "Step 4: “goal” takes no “withn”."),
        ("within = 20", "within = 0", "Step 4: “goal.within” has a value that is not allowed there."),
        ('"loss", below', '"__import__(1)", below', "Step 4: “__import__(1)” is not one of"),
        (", below = 0.5", "", "Step 4: A goal needs a quantity, and a bound"),
        ("written = true", 'written = true\nchoices = ["a", "b"]', "Step 6: A step takes only one of"),
        ("value = 0.8765, ", "", "Step 7: A number needs either"),
    ],
)
def test_a_fault_is_said_in_a_teachers_words_with_its_step(teachers, old, new, cause):
    teachers.write_text(HOMEWORK.replace(old, new))
    with pytest.raises(Refusal) as refusal:
        read_lesson(teachers)
    assert cause in str(refusal.value)

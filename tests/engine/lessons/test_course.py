"""What each lesson's text claims must really happen."""

from functools import cache

import numpy as np
import pytest

from engine.analysis.diagnoses import diagnose
from engine.analysis.metrics import metrics
from engine.lessons.changes import changed
from engine.lessons.files import built_in, read_lesson
from engine.model.problem import Problem
from engine.run.history import Metric
from engine.text.i18n import Refusal
from engine.training.trainer import train

CLAIMS = {}


class Run:
    def __init__(self, experiment):
        self.experiment, self.frame = experiment, train(Problem(experiment))
        self.x, self.y = experiment.features[0].values, experiment.target.values
        self.history, self.status = self.frame.history, self.frame.history.status
        self.path = self.frame.problem.in_data_units(self.history.weights)[..., 0]
        self.weights, self.loss = self.path[-1], self.frame.metrics[Metric.LOSS]
        self.best = np.polyfit(self.x, self.y, 1)[::-1]
        self.misses = self.y - self.weights[0] - self.weights[1] * self.x

    @property
    def distances(self):
        """From the least-squares line at each epoch, as the root mean square gap over the points."""
        return np.sqrt(np.mean(((self.path - self.best) @ [self.x**0, self.x]) ** 2, axis=1))

    def with_y(self, row, change):
        data = self.experiment.data.changed([row], {self.experiment.roles.target: self.y[row] + change})
        return Run(self.experiment.with_data(data))


def claim(lesson, step):
    def register(check):
        CLAIMS[lesson, step] = check
        return check

    return register


@claim(1, 1)
def _(before, after):
    assert before.history.metrics[0, 0] == pytest.approx(np.mean((before.y - 4) ** 2))
    assert before.loss < 0.8


@claim(1, 2)
def _(before, after):
    assert before.loss == pytest.approx(np.mean((before.y - before.best @ [before.x**0, before.x]) ** 2))
    assert round(before.loss, 2) == 0.67


@claim(1, 3)
def _(before, after):
    assert (before.x.mean(), before.y.mean(), before.y[before.x == 5]) == (5, 5, 5.5)
    assert before.weights @ [1, 5] == pytest.approx(5, abs=1e-4)


@claim(2, 1)
def _(before, after):
    assert 1 - before.distances[-1] / before.distances[0] == pytest.approx(1 / 3, abs=0.02)
    assert 1 - before.distances[1] / before.distances[0] == pytest.approx(0.004)


@claim(2, 2)
def _(before, after):
    assert after.distances[1] < 1e-12


@claim(2, 3)
def _(before, after):
    sides = np.sign(after.path[:, 1] - after.best[1])
    assert (sides[1:] == -sides[:-1]).all()
    assert (np.diff(after.distances) < 0).all()
    assert after.distances[-1] < 1e-3


@claim(2, 4)
def _(before, after):
    assert after.frame.plan.stable_below == pytest.approx(1)
    assert (np.diff(after.distances) > 0).all()
    assert after.status == "diverged"


@claim(3, 1)
def _(before, after):
    np.testing.assert_allclose(after.weights, before.weights, rtol=1e-3)
    assert after.frame.epoch > 10 * before.frame.epoch


@claim(3, 2)
def _(before, after):
    assert before.status == "diverged"
    assert before.frame.plan.stable_below < 1e-6


@claim(3, 3)
def _(before, after):
    assert (after.status, round(after.weights[1], 2)) == ("converged", 0.49)


@claim(4, 1)
def _(before, after):
    assert len(before.x) == 100
    assert after.distances[-1] < before.distances[-1] / 10


@claim(4, 2)
def _(before, after):
    assert before.distances[-1] < 1e-9
    assert after.distances[-50:].mean() > 0.2


@claim(4, 3)
def _(before, after):
    assert after.distances[-10:].max() < 0.01


@claim(5, 1)
def _(before, after):
    assert before.distances[-1] > 1
    assert after.distances[-1] < before.distances[-1] / 50


@claim(5, 2)
def _(before, after):
    assert (after.path[:, 1] > after.best[1] + 0.1).any()
    assert after.distances[-1] > 3 * before.distances[-1]


@claim(5, 3)
def _(before, after):
    intercept, slope = np.abs(before.frame.problem.objective.gradient(before.history.weights[0])[:, 0])
    assert slope > 4 * intercept
    np.testing.assert_allclose(np.abs(before.path[1] - before.path[0]), 0.1, rtol=1e-4)
    assert before.distances[-1] < 0.05


@claim(6, 1)
def _(before, after):
    assert before.weights @ [1, before.x.min()] < 0 < 1 < before.weights @ [1, before.x.max()]
    assert (after.experiment.roles.features, after.experiment.roles.model) == (("x",), "logistic")
    assert after.status == "converged"


@claim(6, 2)
def _(before, after):
    assert set(before.history.metrics[:, Metric.SCORE]) == {0.5}
    assert np.abs(before.weights - before.path[0]).max() < 0.01


@claim(6, 3)
def _(before, after):
    assert after.frame.metrics[Metric.SCORE] > 0.95


def errors(run):
    return metrics(run.frame.problem, run.frame.weights).figures["rmse"], run.frame.metrics[
        Metric.VALIDATION_LOSS
    ]


@claim(7, 1)
def _(before, after):
    assert errors(after)[0] < errors(before)[0]
    assert errors(after)[1] > 3 * errors(before)[1]


@claim(7, 2)
def _(before, after):
    assert errors(after)[0] > errors(before)[0]
    assert errors(after)[1] < errors(before)[1] / 3
    assert diagnose(before.frame) and not diagnose(after.frame)
    assert errors(Run(after.experiment.with_settings(l2=10)))[1] > 2 * errors(after)[1]


@claim(7, 3)
def _(before, after):
    assert np.count_nonzero(before.frame.weights[1:]) == 10
    assert np.count_nonzero(after.frame.weights[1:]) < 5


@claim(8, 1)
def _(before, after):
    assert np.polyfit(before.x[3:], before.y[3:], 1)[0] == pytest.approx(0.7, abs=0.05)
    assert before.weights[1] < 0.5
    assert np.sum(before.misses[:3] ** 2) > np.sum(before.misses[3:] ** 2)


@claim(8, 2)
def _(before, after):
    assert after.weights[1] > 0.6
    np.testing.assert_allclose(after.with_y(0, -20).weights, after.weights, rtol=1e-3)


@claim(8, 3)
def _(before, after):
    lone = before.x.argmax()
    assert before.misses[lone] == pytest.approx(0, abs=1e-3)
    assert (before.with_y(lone, 1).weights - before.weights) @ [1, 19] == pytest.approx(1, abs=1e-3)


@cache
def lessons():
    return [read_lesson(path) for path in built_in()]


def test_there_are_eight_lessons_and_every_step_has_its_claims_checked():
    steps = {(number, k + 1) for number, lesson in enumerate(lessons(), 1) for k in range(len(lesson.steps))}
    assert len(lessons()) == 8
    assert steps == set(CLAIMS)


@pytest.mark.parametrize(("lesson", "step"), CLAIMS)
def test_a_steps_claims_hold(lesson, step):
    found = lessons()[lesson - 1].steps[step - 1]
    experiment, change = found.project.experiment, found.question.change
    CLAIMS[lesson, step](Run(experiment), Run(changed(experiment, change)))


OWN = """
title = "Mine"
[[step]]
data = { file = "marks.csv", target = "mark" }
settings = { epochs = 7 }
ask = "?"
choices = ["a", "b"]
answer = 1
do = "!"
explain = "."
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "class").mkdir()
    for folder in (tmp_path, tmp_path / "class"):
        (folder / "marks.csv").write_text("mark,hours\n50,1.5\n60,2\n80,5\n")
    return tmp_path / "class" / "mine.toml"


def test_a_teachers_lesson_reads_a_table_beside_it_also_as_notepad_saves_it(own):
    own.write_text(OWN, encoding="utf-8-sig", newline="\r\n")
    experiment = read_lesson(own).steps[0].project.experiment
    assert (experiment.target.values.tolist(), experiment.settings.epochs) == ([50, 60, 80], 7)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("epochs = 7", "epoch = 7", "Step 1: “epoch” is unknown. Did you mean “epochs”"),
        ("epochs = 7", "epochs = -7", "Epochs must be from"),
        ("epochs = 7", 'epochs = "many"', "epochs"),
        ("answer = 1", "answer = 3", "number of a choice"),
        ("explain", "explian", "explian"),
        ('"Mine"', "Mine", "Line 2"),
        ("marks.csv", "../marks.csv", "own folder"),
        ("marks.csv", "absent.csv", "no file"),
        ('file = "marks.csv"', 'generator = "spiral"', "moons"),
    ],
)
def test_a_fault_in_a_lesson_is_named(own, old, new, cause):
    own.write_text(OWN.replace(old, new))
    with pytest.raises(Refusal, match=cause):
        read_lesson(own)

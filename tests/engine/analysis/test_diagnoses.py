from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.diagnoses import diagnose
from engine.analysis.solvers.optimum import optimum
from engine.model.dataset import Column
from engine.model.problem import Problem
from engine.model.settings import Start
from engine.run.history import History, Metric, Recorder
from engine.training.trainer import train
from tests.engine.drawn import drawn, experiment_of

_RANDOM = np.random.default_rng(0)
X = _RANDOM.normal(size=(60, 2))
NOISE = _RANDOM.normal(size=60)
Y = X @ [1, -2] + NOISE
LABELS = Y + NOISE > 0
SKEWED = X * [1, 1000] + [50, 0]
WAVE = np.linspace(-1, 1, 24), np.sin(3 * np.linspace(-1, 1, 24)) + 0.3 * NOISE[:24]

# The code, words of the sentence, and the experiment.
FAULTS = [
    ("diverged", "overshoots", experiment_of(X, Y, learning_rate=3)),
    ("diverged", "overshoots", experiment_of(X, Y, learning_rate=3, epochs=100)),
    ("diverged", "scale", experiment_of(X * 100, Y, learning_rate=0.1, standardize=False)),
    ("diverged", "scale", experiment_of(SKEWED, Y, learning_rate=3, standardize=False)),
    ("diverged", "penalty", experiment_of(X, Y, learning_rate=0.1, l2=100)),
    ("diverged", "starting weights", experiment_of(X, Y, start=Start((1e200, 0, 0)))),
    ("oscillating", "oscillate", experiment_of(X, LABELS, "logistic", learning_rate=40, epochs=500)),
    ("oscillating", "oscillate", experiment_of(X, Y, learning_rate=0.3, batch_size=1, epochs=300)),
    ("crawling", "badly scaled", experiment_of(SKEWED, Y, standardize=False)),
    ("crawling", "badly scaled", experiment_of(SKEWED, LABELS, "logistic", standardize=False, epochs=1000)),
    ("unfinished", "limit", experiment_of(X, Y, learning_rate=1e-6)),
    ("unfinished", "limit", experiment_of(X, Y, schedule="exponential", half_life=1)),
    ("unfinished", "limit", experiment_of(X, Y + 5000 * X[:, 0], loss="mae", schedule="constant")),
    ("separable", "no training point is misclassified", experiment_of(X, X[:, 0] > 0, "logistic")),
    (
        "separable",
        "whose “x2” is “1” is in class “1”",
        experiment_of([[1, 0], [2, 0], [2, 0], [3, 1]], [0, 0, 1, 1], "logistic"),
    ),
    ("separable", "at least in part", experiment_of(X, np.where(X[:, 0] > 1, 2, LABELS), "logistic")),
    ("collinear", "“x2” is collinear", experiment_of(np.outer(X[:, 0], [1, 2.54]) + 7, Y)),
    ("collinear", "“x2” is nearly", experiment_of(np.outer(X[:, 0], [1, 2.54]).round(2), Y)),
    ("collinear", "“x1³” is collinear", experiment_of(np.digitize(X[:, 0], [0, 1]), Y, degree=3)),
    ("constant-feature", "“x2”", experiment_of(np.c_[X[:, 0], 1e12 + 1e-4 * LABELS], Y)),
    ("too-few-points", "11 terms", experiment_of([2, 25], [1, 8], degree=10)),
    ("too-few-points", "3 terms", experiment_of(X[:2], Y[:2])),
    ("too-few-points", "held out", experiment_of(X[:5], [0, 0, 1, 0, 0], "logistic", test=0.6, l2=0.1)),
    ("overfitting", "held-out", experiment_of(*WAVE, degree=10, validation=0.4, optimizer="newton")),
]


def under_way(frame, count):
    """The run as it was known after `count` epochs."""
    whole = frame.history
    history = History(whole.epochs[:count], whole.weights[:count], whole.metrics[:count], "running")
    return replace(frame, history=history, index=len(history) - 1)


@pytest.mark.parametrize(("code", "words", "experiment"), FAULTS, ids=[each[0] for each in FAULTS])
def test_it_fires_and_its_fix_works(code, words, experiment):
    sick = train(Problem(experiment))
    [found] = diagnose(sick)
    assert found.code == code
    assert words in found.text
    assert found.fix_label
    fixed = train(Problem(found.fix(experiment)))
    assert diagnose(fixed) == []
    assert optimum(fixed.problem).weights is not None
    assert fixed.metrics[Metric.LOSS] == pytest.approx(optimum(fixed.problem).loss, rel=0.05, abs=1e-6)
    if code == "overfitting":
        assert fixed.metrics[Metric.VALIDATION_LOSS] < 0.6 * sick.metrics[Metric.VALIDATION_LOSS]


@pytest.mark.parametrize("classes", [0, 2])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"standardize": False},
        {"epochs": 3},
        {"batch_size": 1, "epochs": 300},
        {"optimizer": "momentum"},
        {"optimizer": "adam"},
        {"optimizer": "adam", "learning_rate": 0.1, "epochs": 2000},
        {"degree": 2, "validation": 0.3},
    ],
    ids=str,
)
def test_healthy_runs_show_none_at_any_time(classes, settings):
    for seed in range(3):
        x, y = drawn(seed, classes, rows=60, features=2)
        frame = train(
            Problem(experiment_of(x, y, "logistic" if classes else "linear", seed=seed, **settings))
        )
        assert diagnose(frame) == []
        for count in 1, 2, 10, 100, 201, 1000:
            assert diagnose(under_way(frame, count)) == []


@pytest.mark.parametrize(
    "experiment",
    [
        experiment_of(X * 1e-12, Y),
        experiment_of(X + 1e9, Y),
        experiment_of(X[:3], Y[:3]),
        experiment_of(np.c_[X[:, 0], np.ones(60)], Y, intercept=False),
    ],
)
def test_unusual_but_sound_data_shows_none(experiment):
    assert diagnose(train(Problem(experiment))) == []


@pytest.mark.parametrize("fault", [6, 8])
def test_a_bad_descent_is_named_before_it_ends(fault):
    code, _, experiment = FAULTS[fault]
    assert [each.code for each in diagnose(under_way(train(Problem(experiment), 400), 400))] == [code]


def test_a_run_that_settles_far_from_the_optimum_is_not_passed_as_healthy():
    far = experiment_of(np.vstack([X, [1e10, 0]]), np.append(LABELS, 1), "logistic", optimizer="newton")
    frame = train(Problem(far))
    assert frame.history.status == "finished"
    assert [each.code for each in diagnose(frame)] == ["rounding"]


def test_thinning_does_not_hide_an_oscillation():
    frame = train(Problem(FAULTS[6][2].with_settings(epochs=20_000)))
    thinned = Recorder(frame.problem.shape, budget=100_000).add(frame.history)
    assert len(thinned) < 2000
    assert [each.code for each in diagnose(replace(frame, history=thinned, index=0))] == ["oscillating"]


def test_the_most_important_comes_first_and_a_lone_feature_cannot_be_left_out():
    found = diagnose(train(Problem(experiment_of([3, 3, 3], [1, 2, 6], learning_rate=5))))
    assert [(each.code, each.fix is None) for each in found] == [
        ("diverged", False),
        ("constant-feature", True),
    ]


def test_classes_are_not_called_separable_beside_misclassified_points():
    labels = X[:, 0] > 0
    frame = train(Problem(experiment_of(X, labels, "logistic", start=Start((0, -1, 1)))), 2000)
    seen = set()
    for index in 0, 1, 2, 5, 20, len(frame.history) - 1:
        at = replace(frame, index=index)
        weights = frame.problem.in_data_units(at.weights)[:, 0]
        right = ((weights[0] + X @ weights[1:] > 0) == labels).all()
        assert ("separable" in [each.code for each in diagnose(at)]) == right
        seen.add(right)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        (
            np.where(np.arange(60) % 3 == 0, 1, NOISE > 0),
            "Every training point whose “x2” is “north” is in class “1”",
        ),
        (
            np.where(np.arange(60) % 3 == 2, NOISE > 0, np.digitize(NOISE, [-0.5, 0.5])),
            "“west” is in class “2”",
        ),
    ],
)
def test_a_level_that_lacks_a_class_is_named(labels, words):
    experiment = experiment_of(X, labels, "logistic")
    region = Column("x2", np.arange(60.0) % 3, ("north", "south", "west"))
    frame = train(Problem(experiment.with_data(experiment.data.with_column(region))), 50)
    [found] = [each for each in diagnose(frame) if each.code == "separable"]
    assert words in found.text

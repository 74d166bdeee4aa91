"""Each member of an ensemble takes the steps that it would take alone."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from engine.model.problem import Problem
from engine.model.stack import Stack
from engine.training import ensemble, runtime
from engine.training.ensemble import Ensemble
from engine.training.planner import plan
from engine.training.trainer import train
from tests.problems import drawn

PLAIN = {"learning_rate": 0.05, "epochs": 20, "l2": 0.02}


def check(kind, sizes, features=2, changes=({},), **settings):
    """Samples of these sizes, each with its own rows and row weights, under each change of the settings."""
    random, problems = np.random.default_rng(0), []
    for draw, rows in enumerate(sizes):
        experiment = drawn(kind, rows, features, draw, **PLAIN | settings).experiment
        given = random.uniform(0.5, 2, rows)
        problems.append([Problem(experiment.with_settings(**change), given) for change in changes])
    firsts = [each[0] for each in problems]
    stack, starts = Stack.of([each.sample() for each in firsts]), np.array([each.start for each in firsts])
    together = Ensemble(firsts[0], stack, starts, [plan(each) for each in problems[0]]).weights(20)
    alone = [[train(problem).weights for problem in each] for each in problems]
    assert_allclose(together.swapaxes(0, 1), alone, rtol=1e-7, atol=1e-9)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("mse", {"l1": 0.05, "optimizer": "momentum", "schedule": "inverse", "half_life": 5}),
        ("half-mse", {"degree": 9, "features": 1, "decorrelate": True, "l2": 0}),
        ("mae", {"optimizer": "adagrad", "features": 18}),
        ("huber", {"optimizer": "nesterov", "batch_size": 7}),
        ("cross-entropy", {"optimizer": "adam", "degree": 2, "decorrelate": True, "l1": 0.01}),
        ("squared", {"optimizer": "rmsprop", "batch_size": 9, "even_batches": True, "shuffle": False}),
        ("softmax", {"decorrelate": True}),
        ("softmax", {"optimizer": "newton", "l1": 0.02, "learning_rate": 0.3}),
    ],
    ids=lambda each: each if isinstance(each, str) else each.get("optimizer", "sgd"),
)
def test_members_with_their_own_rows_equal_runs_alone(kind, settings):
    check(kind, [40, 41, 40], **settings)


def test_members_may_differ_in_any_setting():
    changes = [{}, {"learning_rate": 0.2, "momentum": 0.5}, {"l1": 0.1, "l2": 0}, {"huber_delta": 0.2}]
    changes += [{"batch_size": 9}, {"batch_size": 5, "schedule": "step", "half_life": 4}]
    check("huber", [40] * 9, changes=changes, optimizer="nesterov", batch_size=7)


@pytest.mark.parametrize(
    ("copies", "pairs"), [(0, 1), (10**9, 1), (10**9, 4)], ids=["each alone", "a few", "side by side"]
)
def test_large_samples(copies, pairs, monkeypatch):
    monkeypatch.setattr(ensemble, "_COPIED_CELLS", copies)
    changes = [{}, {"l2": 1}, {"batch_size": 900}, {"batch_size": 700}]
    check("cross-entropy", [5000, 5003] * pairs, changes=changes)


@pytest.mark.parametrize(("kind", "optimizer"), [("softmax", "newton"), ("huber", "adam")])
def test_large_samples_that_just_fit_a_table(kind, optimizer):
    check(kind, [2**17 - 9] * 2, optimizer=optimizer, decorrelate=True)


def test_an_ensemble_trains_without_xla(monkeypatch):
    monkeypatch.setattr(runtime, "xla_works", lambda: False)
    check("cross-entropy", [9, 10], optimizer="newton")


def test_any_epoch_can_be_asked_for_within_the_budget():
    problem = drawn("mse", 30, optimizer="momentum", learning_rate=0.01, epochs=300)
    plans = [replace(plan(problem), rate=rate) for rate in np.linspace(0.01, 0.02, 1500)]
    runs = Ensemble(problem, Stack.of([problem.sample()]), problem.start[None], plans, budget=400_000)
    wanted = train(problem).history.weights
    last = runs.weights(300)
    for epoch in *range(0, 301, 20), 299, 0, 150, 151, 7:
        assert_allclose(runs.weights(epoch)[0, 0], wanted[epoch], rtol=1e-9)
    assert_array_equal(runs.weights(300), last)
    assert len(runs._groups[0][1]._checkpoints) * 2 * last.nbytes <= 400_000


def test_decorrelated_updates_of_single_rows_can_be_cancelled_within_a_few_epochs():
    problem = drawn("mse", 120, 99, batch_size=1, decorrelate=True, epochs=200)
    runs = Ensemble(problem, Stack.of([problem.sample()]), problem.start[None], [plan(problem)] * 32)
    assert next(runs.advance(200)) * 200 <= 5

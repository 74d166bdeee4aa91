"""With the rate and the epochs automatic, a run ends at the optimum."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from engine.analysis.diagnoses import diagnose
from engine.analysis.solvers.optimum import optimum
from engine.data.examples import EXAMPLES
from engine.data.generators import GENERATORS
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.run.history import Metric
from engine.training.planner import plan
from engine.training.trainer import train
from tests.problems import drawn, problem_of

KINDS = ("mse", "mae", "cross-entropy", "huber", "softmax", "half-mse")


def classroom(random, kind, **settings):
    """One feature that is even, bell-shaped or skewed, on any scale, with little or much noise."""
    rows = int(random.integers(60, 300) if kind in ("cross-entropy", "softmax") else random.integers(14, 200))
    x = [random.uniform(-2, 2, rows), random.normal(size=rows), random.lognormal(0, 0.5, rows)][
        random.integers(3)
    ]
    signal = np.sin(2 * x) + x
    shown = (x[:, None] + random.choice([0, 100])) * 10 ** random.uniform(-2, 3)
    if kind == "softmax":
        return problem_of(
            shown, np.digitize(signal + random.logistic(size=rows), [0, 1.5]), "logistic", **settings
        )
    if kind == "cross-entropy":
        y = 2 * (signal - np.median(signal)) + random.logistic(size=rows) > 0
        return problem_of(shown, y, "logistic", **settings)
    y = signal + random.standard_t(4, rows) * 10 ** random.uniform(-2.5, 0)
    return problem_of(shown, y * 10 ** random.uniform(-2, 4), loss=kind, **settings)


def changed(problem, **changes):
    return Problem(problem.experiment.with_settings(**changes))


def gap(frame):
    return frame.metrics[Metric.LOSS] / optimum(frame.problem).loss - 1


@pytest.mark.parametrize("case", range(28))
def test_an_automatic_run_ends_at_the_optimum(case):
    """Each case compiles a program or two, and draws several problems for them."""
    random, optimizer, kind = np.random.default_rng(case), list(OPTIMIZERS)[case % 7], KINDS[case % 6]
    batched = case // 7 % 2 and optimizer != "newton"
    degree = int(random.choice([1, 3, 5] if kind in ("cross-entropy", "softmax") else [1, 4, 7, 10]))
    l1 = case % 5 == 0
    tried = 0
    for _ in range(5):
        problem = classroom(
            random, kind, optimizer=optimizer, degree=degree, seed=int(random.integers(99)),
            batch_size=(1 if case % 4 == 0 else int(random.integers(2, 14))) if batched else None,
            l1=l1 * 10 ** random.uniform(-6, -2), l2=(random.random() < 0.3) * 10 ** random.uniform(-6, -1),
        )  # fmt: skip
        if optimum(problem).loss is None:
            continue
        frame, tried = train(problem), tried + 1
        noisy = batched or optimizer == "rmsprop" or kind in ("mae", "huber")
        assert -1e-6 < gap(frame) < (0.02 if noisy else 1e-4)
        assert frame.epoch >= 30 or optimizer == "newton"
        assert not {"unfinished", "oscillating", "diverged"} & {each.code for each in diagnose(frame)}
    assert tried >= 3


@pytest.mark.parametrize("name", ["blobs", "circles", "xor"])
def test_classes_that_are_all_but_separable_reach_their_far_optimum(name):
    frame = train(Problem(GENERATORS[name].make().with_settings(degree=4, l2=0.0)))
    assert gap(frame) < 1e-4


def wiggle(**settings):
    x = np.random.default_rng(1).lognormal(0, 0.6, 65)
    return problem_of(x[:, None], np.sin(3 * x) + np.cos(40 * x) / 9, **{"degree": 10} | settings)


def test_twelve_points_at_degree_nine_end_at_the_least_squares_fit():
    x = np.linspace(0, 1, 12)
    y = np.sin(6 * x) + np.cos(50 * x) / 9
    frame = train(problem_of(x[:, None], y, degree=9))
    expected = np.polynomial.Polynomial.fit(x, y, 9)(x)
    assert frame.history.status == "converged"
    assert_allclose(frame.problem.sample().matrix @ frame.weights[:, 0], expected, atol=1e-5)


def test_decorrelating_keeps_the_lassos_exact_zeros():
    frame = train(wiggle(l1=0.003))
    assert frame.plan.settings.decorrelate and (frame.weights == 0).any()
    assert_array_equal(frame.weights == 0, optimum(frame.problem).weights == 0)


@pytest.mark.parametrize("settings", [{}, {"optimizer": "rmsprop", "batch_size": 8}])
def test_leaving_auto_keeps_the_run(settings):
    automatic = train(wiggle(**settings))
    typed = train(changed(automatic.problem, **automatic.plan.with_rate(automatic.plan.rate)))
    assert typed.problem.settings.learning_rate
    assert_array_equal(typed.history.weights, automatic.history.weights)


@pytest.mark.parametrize("settings", [{"learning_rate": 0.05}, {"standardize": False}])
def test_a_typed_rate_and_raw_features_get_no_help(settings):
    assert plan(wiggle(optimizer="rmsprop", batch_size=8, **settings)).adjustments == {}


def test_a_last_batch_of_one_row_does_not_cut_the_rate():
    whole, ragged = (plan(drawn("mse", rows, 1, batch_size=32)).rate for rows in (96, 97))
    assert ragged > 0.7 * whole


@pytest.mark.parametrize(
    "settings",
    [
        {"learning_rate": 0.05},
        {"learning_rate": 0.003, "optimizer": "rmsprop"},
        {"schedule": "constant", "decorrelate": False, "optimizer": "rmsprop"},
        {"standardize": False, "degree": 4, "batch_size": 8},
    ],
)
def test_a_run_that_falls_short_says_so_and_its_fix_works(settings):
    frame = train(wiggle(**settings))
    assert gap(frame) > 0.02 and frame.history.status == "finished"
    fixed = train(Problem(diagnose(frame)[0].fix(frame.problem.experiment)))
    assert gap(fixed) < 0.02 and not diagnose(fixed)


@pytest.mark.parametrize("rate", [None, 1.0])
def test_newton_is_called_converged_only_at_the_optimum(rate):
    engel = EXAMPLES["engel"].make().with_settings(degree=10, loss="mse", optimizer="newton")
    frame = train(Problem(engel.with_settings(learning_rate=rate)))
    assert (frame.history.status == "converged") == (gap(frame) < 1e-6) == (rate is None)


def test_a_fitted_start_is_not_used_once_its_rows_are_held_out():
    whole = drawn("mse", 40)
    best = optimum(whole).weights
    jumped = changed(whole, start=whole.as_start(best))
    assert_allclose(jumped.start, best)
    held = changed(jumped, test=0.3, epochs=0)
    assert_array_equal(held.start, changed(held, start=None).start)
    assert [each.code for each in diagnose(train(held))] == ["seen-start"]

    again = changed(held, start=held.as_start(optimum(held).weights))
    assert_allclose(again.start, optimum(held).weights)
    for leak in ({"seed": 1}, {"test": 0.4}, {"validation": 0.2}):
        assert changed(again, **leak).has_seen_held_out(again.settings.start)
    typed = replace(again.settings.start, held_out=None)
    assert not changed(again, test=0.4).has_seen_held_out(typed)

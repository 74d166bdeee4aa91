import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.model.optimizers import OPTIMIZERS
from engine.run.history import Metric
from engine.training.planner import EPOCH_CAP, plan
from engine.training.trainer import train
from tests.problems import drawn, problem_of


def plane(scale, **settings):
    random = np.random.default_rng(2)
    x = random.standard_normal((90, 2)) @ [[1, 0.6], [0, 1]] * [1e-4, 1e5] + [0, 3e6]
    y = (x @ [2e4, -1e-5] + random.standard_normal(90)) * scale
    problem = problem_of(x, y, **{"loss": "mse"} | settings)
    return problem, np.linalg.lstsq(problem.sample().matrix, y[:, None])[0]


@pytest.mark.parametrize("scale", [1e-12, 1e-3, 1, 1e12])
@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_the_automatic_rate_settles_at_any_scale(optimizer, scale):
    problem, best = plane(scale, optimizer=optimizer)
    frame = train(problem)
    assert frame.history.status == "converged"
    assert frame.epoch >= 30 or optimizer == "newton"
    assert_allclose(frame.weights / scale, best / scale, atol=1e-5)


@pytest.mark.parametrize("offset", [1e5, -1e7])
@pytest.mark.parametrize(
    "settings", [{}, {"optimizer": "adam"}, {"optimizer": "newton"}, {"loss": "huber"}, {"batch_size": 44}]
)
def test_an_offset_in_the_targets_does_not_change_the_descent(settings, offset):
    x, noise = np.random.default_rng(4).standard_normal((2, 90, 2)) * 3
    y = x @ [2, -1] + noise[:, 0] + offset - offset
    near, far = (train(problem_of(x, y + each, **settings)) for each in (0, offset))
    assert far.history.status == near.history.status
    assert_allclose(far.weights[1:], near.weights[1:], rtol=1e-6)
    assert far.weights[0, 0] == pytest.approx(near.weights[0, 0] + offset, rel=1e-15, abs=1e-5)


@pytest.mark.parametrize("scale", [1e-12, 1, 1e12])
@pytest.mark.parametrize(
    "settings", [{"loss": "mae"}, {"loss": "huber"}, {"batch_size": 1}, {"batch_size": 44}]
)
def test_corners_and_batches_end_near_the_optimum(settings, scale):
    problem, least_squares = plane(scale, **settings)
    frame = train(problem)
    assert frame.history.status != "diverged"
    assert frame.metrics[Metric.LOSS] < 1.02 * problem.objective(least_squares)


@pytest.mark.parametrize("optimizer", ["sgd", "newton"])
@pytest.mark.parametrize("draw", range(4))
def test_separable_classes_are_separated_and_never_called_converged(optimizer, draw):
    x = np.random.default_rng(draw).random((60, 2))
    frame = train(problem_of(x, x.sum(axis=1) < 1, "logistic", optimizer=optimizer))
    assert (frame.history.status, frame.metrics[Metric.SCORE]) == ("finished", 1)


@pytest.mark.parametrize(("factor", "status"), [(0.999, "converged"), (1.001, "diverged")])
def test_the_stability_limit_is_exact_for_least_squares(factor, status):
    settings = {"l2": 0.3, "standardize": False}
    limit = plan(drawn("mse", 30, **settings)).stable_below
    assert train(drawn("mse", 30, learning_rate=factor * limit, **settings)).history.status == status


@pytest.mark.parametrize("settings", [{"optimizer": "adam"}, {"batch_size": 4}, {"loss": "mae"}])
def test_there_is_no_stability_limit_where_it_means_nothing(settings):
    assert plan(plane(1, **settings)[0]).stable_below is None


def test_epochs_alone_run_in_full_and_a_tolerance_stops_early():
    assert train(drawn("mse", 30, epochs=3000)).epoch == 3000
    loose, tight = (train(drawn("mse", 30, epochs=3000, tolerance=each)) for each in (1e-2, 1e-9))
    assert loose.history.status == tight.history.status == "converged"
    assert 0 < loose.epoch < tight.epoch < 3000
    assert plan(drawn("mse", 30)).limit == EPOCH_CAP

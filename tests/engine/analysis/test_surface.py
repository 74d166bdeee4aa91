"""Planes, windows and the loss over them, against losses that are written out here."""

import numpy as np
import pytest
from scipy.special import expit, huber, logsumexp

from engine.analysis.solvers.optimum import optimum
from engine.analysis.surface.grid import PlaneObjective, some_rows, stages, surface
from engine.analysis.surface.plane import Plane
from engine.analysis.surface.plane_choice import Choice, PlaneChooser
from engine.analysis.surface.trajectory import expected_trajectory, subsample
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.model.softmax_weights import sum_to_zero
from engine.run.history import History

ROW_LOSSES = {
    "mse": lambda z, y: (z[:, 0] - y) ** 2,
    "half-mse": lambda z, y: (z[:, 0] - y) ** 2 / 2,
    "mae": lambda z, y: np.abs(z[:, 0] - y),
    "huber": lambda z, y: huber(1.0, z[:, 0] - y),
    "cross-entropy": lambda z, y: np.logaddexp(0, np.where(y, -z[:, 0], z[:, 0])),
    "squared": lambda z, y: (expit(z[:, 0]) - y) ** 2,
    "softmax": lambda z, y: logsumexp(z, axis=1) - z[np.arange(len(y)), y.astype(int)],
}


def problem_of(x, y, classes=0, **settings):
    names = tuple(f"x{k}" for k in range(x.shape[1]))
    target = Column("y", y.astype(float), tuple("ABC"[:classes]) or None)
    data = Dataset.of(*map(Column, names, x.T.copy()), target)
    roles = Roles("logistic" if classes else "linear", "y", names)
    return Problem(Experiment(data, roles, Settings(**settings)))


def case(loss, rows=60, features=2, **settings):
    """A problem, and its objective as a function of the weights."""
    random = np.random.default_rng(3)
    x = random.normal(3, 2, (rows, features))
    y = x @ np.linspace(1, -0.5, features) + random.normal(0, 1.5, rows)
    classes = {"softmax": 3, "cross-entropy": 2, "squared": 2}.get(loss, 0)
    if classes:
        y = np.searchsorted(np.quantile(y, np.arange(1, classes) / classes), y)
    problem = problem_of(x, y, classes, loss=None if loss == "softmax" else loss, **settings)
    columns = (x - x.mean(axis=0)) / x.std(axis=0) if settings.get("standardize", True) else x

    def objective(weights):
        penalty = settings.get("l1", 0) * np.abs(weights[1:]) + settings.get("l2", 0) / 2 * weights[1:] ** 2
        return ROW_LOSSES[loss](weights[0] + columns @ weights[1:], y).mean() + penalty.sum()

    return problem, objective


def grid_of(problem, plane, ranges, stage=-1):
    rows, side = stages(problem)[stage]
    work = surface(PlaneObjective(problem, plane, rows), ranges, side)
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


def history_of(weights, losses=None):
    figures = np.ones((len(weights), 4))
    figures[:, 0] = 1 if losses is None else losses
    return History(np.arange(len(weights)), weights, figures, "running")


@pytest.mark.parametrize("settings", [{}, {"standardize": False, "l1": 0.2, "l2": 0.3}])
@pytest.mark.parametrize("loss", ROW_LOSSES)
def test_the_first_axis_runs_across_and_the_other_weights_are_held(loss, settings):
    problem, objective = case(loss, **settings)
    anchor = np.random.default_rng(0).normal(size=problem.shape)
    pair = anchor.size - 1, 0
    plane = Plane.of_weights(problem, anchor, pair, trained=True)
    grid = grid_of(problem, plane, ((-2, 3), (-1, 0.5)))
    values = grid.resampled(5, 3)
    for row, up in enumerate(np.linspace(-1, 0.5, 3)):
        for column, across in enumerate(np.linspace(-2, 3, 5)):
            weights = plane.weights((across, up))
            assert (np.delete(weights - anchor, pair) == 0).all()
            assert sum_to_zero(problem, weights).flat[list(pair)] == pytest.approx((across, up))
            assert values[row, column] == pytest.approx(objective(weights), rel=1e-9)
    assert grid.rows is None


@pytest.mark.parametrize(("loss", "error"), [("mse", 1e-12), ("cross-entropy", 1e-5), ("softmax", 1e-5)])
def test_values_between_the_grid_points_of_a_slanted_plane(loss, error):
    problem, objective = case(loss, features=4)
    plane = Plane.principal(problem, np.random.default_rng(1).normal(size=(5, *problem.shape)))
    values = grid_of(problem, plane, ((-4, 4), (-3, 3))).resampled(8, 8)
    positions = np.dstack(np.meshgrid(np.linspace(-4, 4, 8), np.linspace(-3, 3, 8))).reshape(-1, 2)
    np.testing.assert_allclose(values.ravel(), [*map(objective, plane.weights(positions))], rtol=error)


@pytest.mark.parametrize(("loss", "stage"), [("mse", 0), ("huber", 0), ("huber", 1)])
def test_a_sample_keeps_the_bottom_in_its_true_place(loss, stage):
    problem, objective = case(loss, rows=60_000, features=1)
    best = optimum(problem).weights
    ranges = tuple((at - 2, at + 2) for at in best[:, 0])
    grid = grid_of(problem, Plane.of_weights(problem, best, (0, 1), trained=True), ranges, stage)
    values = grid.resampled(401, 401)
    assert np.unravel_index(values.argmin(), values.shape) == (200, 200)
    assert values.min() == pytest.approx(objective(best), rel=1e-9)
    error = 2 / np.sqrt(grid.rows) if grid.rows else 1e-9  # two standard errors of a mean
    assert values[0, -1] == pytest.approx(objective(best + np.array([[2], [-2]])), rel=error)
    assert (grid.rows is None) == (loss == "mse")


@pytest.mark.parametrize("stage", [0, -1])
def test_the_long_valley_of_separable_classes_has_no_false_pit(stage):
    x = np.linspace(-2, 2, 18)[:, None]
    problem = problem_of(x, x[:, 0] > 0, 2, standardize=False)
    plane = Plane.of_weights(problem, np.zeros((2, 1)), (1, 0), trained=True)
    slope, bias = np.meshgrid(np.linspace(-4, 70, 129), np.linspace(-6, 6, 129))
    true = np.logaddexp(0, -np.sign(x.T) * (bias[..., None] + slope[..., None] * x.T)).mean(axis=-1)
    np.testing.assert_allclose(grid_of(problem, plane, ((-4, 70), (-6, 6)), stage).fine, true, rtol=0.4)


def test_a_rare_class_is_sampled_and_weighed_for_what_it_is():
    y = np.arange(20_000) % 4000 == 0
    rows, shares = some_rows(problem_of(np.arange(20_000.0)[:, None], y, 2), 100)
    assert y[rows].sum() == 5
    assert (shares[y[rows]].sum(), shares.sum()) == pytest.approx((5 / 20_000, 1))


def test_a_flat_path_lies_in_its_plane():
    random, turns = np.random.default_rng(4), np.linspace(0, 2, 30)[:, None]
    path = (np.hstack([np.cos(turns), turns**2]) @ random.normal(size=(2, 7)) + 5)[..., None]
    problem, _ = case("mse", features=6, standardize=False)
    plane = Plane.principal(problem, path)
    np.testing.assert_allclose(plane.weights(plane.project(path)), path, atol=1e-9)
    assert plane.share(problem, path) == pytest.approx(1)


@pytest.mark.parametrize("length", [0, 1])
@pytest.mark.parametrize(("loss", "features"), [("mse", 3), ("softmax", 1), ("mse", 299)])
def test_a_straight_or_still_path_has_a_plane_too(loss, features, length):
    problem, _ = case(loss, features=features)
    path = np.linspace(0, length, 5)[:, None, None] * np.random.default_rng(5).normal(size=problem.shape)
    axes = Plane.principal(problem, path).axes.reshape(2, -1)
    np.testing.assert_allclose(axes @ axes.T, np.eye(2), atol=1e-9)


@pytest.mark.parametrize("pair", [(0, 1), (1, 5), None])
def test_what_softmax_ignores_does_not_move_a_projection(pair):
    path, (problem, _) = np.random.default_rng(6).normal(size=(6, 3, 3)), case("softmax")
    plane = Plane.of_weights(problem, path[-1], pair, False) if pair else Plane.principal(problem, path)
    shifted = plane.weights([1.5, -2]) + np.array([[3], [-1], [7]])
    np.testing.assert_allclose(plane.project(shifted), [1.5, -2])


@pytest.mark.parametrize(("first", "trained"), [(0, False), (1990, True)])
def test_the_equations_weights_are_shown_unless_their_rings_are_too_thin_to_see(first, trained):
    x = first + np.linspace(0, 30, 20)[:, None]
    problem = problem_of(x, np.sin(x[:, 0]) + x[:, 0])
    best = optimum(problem)
    path = expected_trajectory(problem, None, best.weights, best.loss)
    assert PlaneChooser(problem, Choice(), path, True, problem.start, 1.5).choose().plane.trained == trained


def test_row_weights_shape_the_surface_as_repeated_rows_do():
    random = np.random.default_rng(7)
    x, counts = random.normal(size=(30, 1)), random.integers(1, 4, 30)
    for y, classes in (x[:, 0] + random.normal(size=30), 0), (x[:, 0] > random.normal(size=30), 2):
        weighted = Problem(problem_of(x, y, classes).experiment, row_weights=counts.astype(float))
        repeated = problem_of(x.repeat(counts, axis=0), y.repeat(counts), classes)
        ours, theirs = (
            grid_of(each, Plane.of_weights(each, np.zeros((2, 1)), (0, 1), False), ((-2, 3), (-1, 1)), 0)
            for each in (weighted, repeated)
        )
        np.testing.assert_allclose(ours.values, theirs.values)


def test_a_subsample_is_small_and_stays_as_a_run_grows():
    history = history_of(np.zeros((1_000_001, 2, 1)))
    early, late = subsample(history, 5000), subsample(history, 1_000_000)
    assert len(late) < 1000 and (late[0], late[-1]) == (0, 1_000_000)
    assert early[:-1].tolist() == late[: len(early) - 1].tolist()
    assert subsample(history, 3).tolist() == [0, 1, 2, 3]


def test_an_expected_trajectory_leaves_out_what_blew_up():
    problem, _ = case("mse", features=1)
    weights = problem.start * 10.0 ** np.arange(40)[:, None, None]
    path = expected_trajectory(problem, history_of(weights, 100.0 ** np.arange(40)), None, None)
    assert len(path.weights) == 2


def test_with_no_optimum_the_trajectory_ends_at_a_fit_that_separates():
    x = np.linspace(100, 110, 20)[:, None]
    problem = problem_of(x, x[:, 0] > 104, 2, standardize=False)
    assert optimum(problem).obstacle == "separable"
    intercept, weight = expected_trajectory(problem, None, None, None).weights[-1, :, 0]
    assert weight > 0 and 103 < -intercept / weight < 105

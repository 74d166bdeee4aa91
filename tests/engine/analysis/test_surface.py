"""Planes, windows and the loss over them, against losses that are written out here."""

import numpy as np
import pytest
from scipy.special import expit, huber, logsumexp

from engine.analysis.solvers.optimum import optimum
from engine.analysis.surface.grid import PlaneObjective, downhill, landscape, some_rows, stages, surface
from engine.analysis.surface.plane import Plane, landmarks
from engine.analysis.surface.plane_choice import Viewport, path_plane, route, usual_pair
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Roles
from engine.model.problem import Problem
from engine.model.settings import Settings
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
    grid = grid_of(problem, Plane.of_pair(anchor, pair), ((-2, 3), (-1, 0.5)))
    values = grid.resampled(5, 3)
    for row, up in enumerate(np.linspace(-1, 0.5, 3)):
        for column, across in enumerate(np.linspace(-2, 3, 5)):
            weights = anchor.copy()
            weights.flat[list(pair)] = across, up
            assert values[row, column] == pytest.approx(objective(weights), rel=1e-9)
    assert grid.rows is None


@pytest.mark.parametrize(("loss", "error"), [("mse", 1e-12), ("cross-entropy", 1e-5), ("softmax", 1e-5)])
def test_values_between_the_grid_points_of_a_slanted_plane(loss, error):
    problem, objective = case(loss, features=4)
    plane = Plane.of_path(np.random.default_rng(1).normal(size=(5, *problem.shape)))
    values = grid_of(problem, plane, ((-4, 4), (-3, 3))).resampled(8, 8)
    spots = np.dstack(np.meshgrid(np.linspace(-4, 4, 8), np.linspace(-3, 3, 8))).reshape(-1, 2)
    np.testing.assert_allclose(values.ravel(), [*map(objective, plane.weights(spots))], rtol=error)


@pytest.mark.parametrize(("loss", "stage"), [("mse", 0), ("huber", 0), ("huber", 1)])
def test_a_sample_keeps_the_bottom_in_its_true_place(loss, stage):
    problem, objective = case(loss, rows=60_000, features=1)
    best = optimum(problem).weights
    ranges = tuple((at - 2, at + 2) for at in best[:, 0])
    grid = grid_of(problem, Plane.of_pair(best, (0, 1)), ranges, stage)
    values = grid.resampled(401, 401)
    assert np.unravel_index(values.argmin(), values.shape) == (200, 200)
    assert values.min() == pytest.approx(objective(best), rel=1e-9)
    error = 2 / np.sqrt(grid.rows) if grid.rows else 1e-9  # two standard errors of a mean
    assert values[0, -1] == pytest.approx(objective(best + np.array([[2], [-2]])), rel=error)
    assert (grid.rows is None) == (loss == "mse")


def test_a_rare_class_is_sampled_and_weighed_for_what_it_is():
    y = np.arange(20_000) % 4000 == 0
    rows, shares = some_rows(problem_of(np.arange(20_000.0)[:, None], y, 2), 100)
    assert y[rows].sum() == 5
    assert (shares[y[rows]].sum(), shares.sum()) == pytest.approx((5 / 20_000, 1))


@pytest.mark.parametrize("loss", ["mse", "squared", "softmax"])
def test_downhill_is_against_the_numerical_gradient(loss):
    problem, objective = case(loss, l1=0.1, l2=0.2)
    weights = np.random.default_rng(2).normal(size=problem.shape)
    nudges = 1e-6 * np.eye(weights.size).reshape(-1, *weights.shape)
    slopes = [(objective(weights + each) - objective(weights - each)) / 2e-6 for each in nudges]
    np.testing.assert_allclose(-downhill(problem, weights).ravel(), slopes, atol=1e-7)


def test_nothing_is_downhill_from_a_lasso_corner():
    problem, _ = case("mse", l1=3.0)
    best = optimum(problem).weights
    assert (best == 0).any()
    np.testing.assert_allclose(downhill(problem, best), 0, atol=1e-8)


def test_a_flat_path_lies_in_its_plane():
    random, turns = np.random.default_rng(4), np.linspace(0, 2, 30)[:, None]
    path = (np.hstack([np.cos(turns), turns**2]) @ random.normal(size=(2, 7)) + 5)[..., None]
    plane = Plane.of_path(path)
    np.testing.assert_allclose(plane.weights(plane.project(path)), path, atol=1e-9)
    assert plane.share(path) == pytest.approx(1)
    assert Plane.of_pair(path[-1], (0, 1)).share(path) < 0.8


@pytest.mark.parametrize("length", [0, 1])
@pytest.mark.parametrize("shape", [(4, 1), (1, 3), (300, 10)])
def test_a_straight_or_still_path_has_a_plane_too(shape, length):
    path = np.linspace(0, length, 5)[:, None, None] * np.random.default_rng(5).normal(size=shape)
    axes = Plane.of_path(path).axes.reshape(2, -1)
    np.testing.assert_allclose(axes @ axes.T, np.eye(2), atol=1e-9)


@pytest.mark.parametrize("pair", [(0, 1), (1, 5), None])
def test_what_softmax_ignores_does_not_move_a_projection(pair):
    path = np.random.default_rng(6).normal(size=(6, 3, 3))
    plane = Plane.of_pair(path[-1], pair) if pair else Plane.of_path(path)
    shifted = plane.weights([1.5, -2]) + np.array([[3], [-1], [7]])
    np.testing.assert_allclose(plane.project(shifted), [1.5, -2])


def test_the_plane_is_known_before_the_run_and_kept_as_it_grows():
    problem, _ = case("mse", standardize=False)
    best, weights = optimum(problem).weights, [problem.start]
    for _ in range(3000):
        weights.append(weights[-1] - 0.02 * problem.objective.gradient(weights[-1]))
    first = path_plane(problem, route(problem, None, best))
    np.testing.assert_allclose(first.weights(first.project(np.array(weights[:2]))), weights[:2], atol=1e-9)
    early, whole = (route(problem, history_of(np.array(weights[:last])), best) for last in (300, None))
    fitted = path_plane(problem, early)
    assert fitted.share(whole) > first.share(whole) > 0.9
    assert path_plane(problem, whole, fitted) is fitted
    poor = Plane.of_path(np.array([best + np.array([[1], [1], [0]]), best]))
    assert path_plane(problem, whole, poor).share(whole) > poor.share(whole) + 0.03


def test_three_hundred_terms_on_few_rows_have_a_plane_and_a_window():
    problem, objective = case("mse", features=299)
    path = route(problem, None, optimum(problem).weights)
    plane = path_plane(problem, path)
    window = Viewport.around(problem, plane, plane.project(path), aspect=1.4)
    assert objective(plane.anchor) < 1e-6 * objective(problem.start) and window.holds(plane.project(path))
    corner = plane.weights(np.subtract(window.centre, window.half))
    assert grid_of(problem, plane, window.ranges).values[0, 0] == pytest.approx(objective(corner))


def test_landmarks_are_few_and_stay_as_a_run_grows():
    history = history_of(np.zeros((1_000_001, 2, 1)))
    early, late = landmarks(history, 5000), landmarks(history, 1_000_000)
    assert len(late) < 1000 and (late[0], late[-1]) == (0, 1_000_000)
    assert early[:-1].tolist() == late[: len(early) - 1].tolist()
    assert landmarks(history, 3).tolist() == [0, 1, 2, 3]


def test_a_route_leaves_out_what_blew_up():
    problem, _ = case("mse", features=1)
    weights = problem.start * 10.0 ** np.arange(40)[:, None, None]
    path = route(problem, history_of(weights, 100.0 ** np.arange(40)), optimum(problem).weights)
    assert len(path) == 2


def test_with_no_optimum_the_route_ends_at_a_fit_that_separates():
    x = np.linspace(100, 110, 20)[:, None]
    problem = problem_of(x, x[:, 0] > 104, 2, standardize=False)
    assert optimum(problem).obstacle == "separable"
    intercept, weight = route(problem, None, None)[-1, :, 0]
    assert weight > 0 and 103 < -intercept / weight < 105


@pytest.mark.parametrize(("scale", "even"), [(1, True), (1e6, False), (1e-12, False)])
def test_scales_are_equal_where_that_can_be_read(scale, even):
    x = np.linspace(0, 10, 30)[:, None]
    problem = problem_of(x * scale, np.sin(x[:, 0]) + x[:, 0], standardize=False)
    path = route(problem, None, optimum(problem).weights)
    plane = Plane.of_pair(path[-1], usual_pair(problem))
    window = Viewport.around(problem, plane, plane.project(path), aspect=1.5)
    assert window.holds(plane.project(path), 0.9)
    assert (window.half[0] == pytest.approx(1.5 * window.half[1], abs=0)) == even


def test_only_what_shapes_the_loss_changes_the_landscape():
    problem, _ = case("mse")

    def changes(**settings):
        return landscape(Problem(problem.experiment.with_settings(**settings))) != landscape(problem)

    assert not changes(learning_rate=0.1, optimizer="adam", epochs=5, seed=4, batch_size=3)
    shaping = {
        "l1": 1,
        "l2": 1,
        "loss": "mae",
        "test": 0.2,
        "validation": 0.2,
        "degree": 2,
        "standardize": False,
    }
    assert all(changes(**{name: value}) for name, value in shaping.items())

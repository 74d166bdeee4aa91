import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.linear_model import ElasticNet, LinearRegression, LogisticRegression, QuantileRegressor, Ridge
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from engine.analysis.inference import standard_errors
from engine.analysis.solvers.optimum import optimum
from tests.engine.drawn import drawn, problem_of

seeds = pytest.mark.parametrize("seed", range(4))


def weights_of(fitted, intercept=True):
    slopes = np.atleast_2d(fitted.coef_).T
    return np.vstack([np.atleast_1d(fitted.intercept_), slopes]) if intercept else slopes


def crossed(seed, x):
    """Settings that cross standardizing with the intercept, and the columns then trained on."""
    standardize, intercept = bool(seed & 1), bool(seed & 2)
    if standardize:
        x = StandardScaler().fit_transform(x) if intercept else x / np.sqrt((x**2).mean(axis=0))
    return {"standardize": standardize, "intercept": intercept}, x


def assert_minimum(problem):
    """No slope is left that an L1 penalty does not hold."""
    best = optimum(problem)
    slopes, charges = problem.objective.gradient(best.weights), problem.settings.l1 * problem.penalized
    held = np.maximum(np.abs(slopes) - charges, 0)
    assert_allclose(np.where(best.weights == 0, held, slopes + charges * np.sign(best.weights)), 0, atol=1e-7)
    assert best.loss == pytest.approx(problem.objective(best.weights))


@seeds
def test_least_squares(seed):
    x, y = drawn(seed)
    settings, _ = crossed(seed, x)
    terms = PolynomialFeatures(2, include_bias=False).fit_transform(x)
    fitted = LinearRegression(fit_intercept=settings["intercept"]).fit(terms, y)
    problem = problem_of(x, y, degree=2, **settings)
    best = optimum(problem)
    assert_allclose(best.data_weights, weights_of(fitted, settings["intercept"]), rtol=1e-7)
    assert_allclose(problem.sample().matrix @ best.weights[:, 0], fitted.predict(terms), atol=1e-8)
    assert best.loss == pytest.approx(np.mean((fitted.predict(terms) - y) ** 2))


@seeds
@pytest.mark.parametrize(("l1", "l2"), [(0, 0.3), (0.2, 0), (0.1, 0.2)])
def test_ridge_lasso_and_elastic_net(seed, l1, l2):
    x, y = drawn(seed, features=8)
    settings, trained = crossed(seed, x)
    peer = (
        ElasticNet(l1 + l2, l1_ratio=l1 / (l1 + l2), tol=1e-14, max_iter=10**5) if l1 else Ridge(l2 * len(y))
    )
    wanted = weights_of(
        peer.set_params(fit_intercept=settings["intercept"]).fit(trained, y), settings["intercept"]
    )
    found = optimum(problem_of(x, y, loss="half-mse", l1=l1, l2=l2, **settings)).weights
    assert_allclose(found, wanted, rtol=1e-6)  # with no absolute tolerance, zeros must be exact


@seeds
@pytest.mark.parametrize("classes", [2, 3, 4])
@pytest.mark.parametrize("l2", [0, 0.05])
def test_logistic_and_softmax(seed, classes, l2):
    x, y = drawn(seed, classes)
    settings, trained = crossed(seed, x)
    strength = 1 / (l2 * len(y)) if l2 else np.inf
    peer = LogisticRegression(
        C=strength, fit_intercept=settings["intercept"], solver="newton-cholesky", tol=1e-12
    )
    wanted = weights_of(peer.fit(trained, y), settings["intercept"])
    wanted -= (classes > 2) * wanted.mean(axis=1, keepdims=True)
    assert_allclose(optimum(problem_of(x, y, "logistic", l2=l2, **settings)).weights, wanted, atol=1e-7)


@pytest.mark.parametrize("classes", [2, 3])
def test_logistic_lasso(classes):
    x, y = drawn(1, classes, features=6)
    peer = LogisticRegression(C=1 / (0.03 * len(y)), l1_ratio=1, solver="saga", tol=1e-11, max_iter=10**4)
    wanted = weights_of(peer.set_params(random_state=0).fit(StandardScaler().fit_transform(x), y))
    assert (wanted == 0).any()
    assert_allclose(optimum(problem_of(x, y, "logistic", l1=0.03)).weights, wanted, rtol=1e-5)


@seeds
@pytest.mark.parametrize("l1", [0, 0.07])
def test_mae(seed, l1):
    x, y = drawn(seed, rows=151, features=5)
    settings, trained = crossed(seed, x)
    fitted = QuantileRegressor(alpha=l1 / 2, fit_intercept=settings["intercept"]).fit(trained, y)
    found = optimum(problem_of(x, y, loss="mae", l1=l1, **settings)).weights
    assert_allclose(found, weights_of(fitted, settings["intercept"]), rtol=1e-6)


def test_mae_on_many_rows_solves_the_whole_linear_program():
    x, y = drawn(0, rows=9001, features=2)
    dual = linprog(-y, A_eq=np.vstack([np.ones(len(y)), x.T]), b_eq=np.zeros(3), bounds=(-1, 1))
    best = optimum(problem_of(x, y, loss="mae"))
    assert_allclose(best.data_weights[:, 0], -dual.eqlin.marginals, rtol=1e-7)
    assert best.loss == pytest.approx(-dual.fun / len(y), rel=1e-10)


@seeds
def test_mae_with_ridge_is_the_limit_of_huber(seed):
    x, y = drawn(seed, rows=151)
    rounded = problem_of(x, y, loss="huber", huber_delta=1e-4, l2=0.3e-4)
    assert_minimum(rounded)
    assert_allclose(
        optimum(problem_of(x, y, loss="mae", l2=0.3)).weights, optimum(rounded).weights, atol=1e-3
    )


@seeds
@pytest.mark.parametrize("delta", [0.01, 2])
@pytest.mark.parametrize("penalized", [False, True])
def test_huber(seed, delta, penalized):
    x, y = drawn(seed, rows=201)
    penalties = {"l1": 0.05 * delta, "l2": 0.01} if penalized else {}
    assert_minimum(problem_of(x, y, loss="huber", huber_delta=delta, **penalties, **crossed(seed, x)[0]))


@pytest.mark.parametrize("classes", [0, 2, 3])
@pytest.mark.parametrize("penalty", [{}, {"l1": 0.01}])
def test_many_rows(classes, penalty):
    assert_minimum(problem_of(*drawn(2, classes, 30_011, 3), "logistic" if classes else "linear", **penalty))


@pytest.mark.parametrize("standardize", [True, False])
def test_high_powers_far_from_the_origin_keep_their_digits(standardize):
    x, y = np.arange(30, 71), np.random.default_rng(0).integers(100, size=41)
    powers = np.array([[Fraction(int(each)) ** power for power in range(11)] for each in x])
    system = powers.T @ np.column_stack([powers, y.astype(object)])
    for pivot in range(11):  # the normal equations, in exact fractions
        row = system[pivot] / system[pivot, pivot]
        system -= np.outer(system[:, pivot], row)
        system[pivot] = row
    found = optimum(problem_of(x, y, degree=10, standardize=standardize)).data_weights
    assert_allclose(found[:, 0], system[:, -1].astype(float), rtol=1e-10)


def test_separable_exactly_when_a_linear_program_finds_a_direction():
    verdicts = []
    for seed in range(120):
        random = np.random.default_rng(seed)
        x = random.integers(4, size=(random.integers(9, 40), 2)).astype(float)  # a grid has many ties
        noisy = x @ random.normal(size=2) + 0.5 * random.normal(size=len(x))
        classes = 2 + seed % 2
        y = noisy.argsort().argsort() * classes // len(x)
        each = np.eye(classes)
        margins = np.array(
            [np.kron(each[own] - other, [1, *row]) for row, own in zip(x, y, strict=True) for other in each]
        )
        gain = -linprog(-margins.sum(axis=0), -margins, np.zeros(len(margins)), bounds=(-1, 1)).fun
        verdicts.append(gain > 1e-6)
        assert optimum(problem_of(x, y, "logistic")).obstacle == ("separable" if verdicts[-1] else None)
    assert 30 < sum(verdicts) < 90


def test_a_far_point_or_a_hair_of_overlap_is_not_separation():
    for x, y in ([0, 1, 2, 3, 4, 1e6], [0, 1, 0, 1, 1, 1]), ([0, 1, 2.000001, 2, 3, 4], [0, 0, 0, 1, 1, 1]):
        assert_minimum(problem_of(x, y, "logistic"))


def with_far_row(seed, classes, features, distance, label, **settings):
    """Overlapping classes that rise with every feature, alone and with one more row far up them all."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(200, features))
    y = np.digitize(2 * x.sum(axis=1) + random.logistic(size=200), np.linspace(-1, 1, classes - 1))
    both = np.vstack([x, np.full(features, distance)]), np.append(y, label)
    return problem_of(x, y, "logistic", **settings), problem_of(*both, "logistic", **settings)


@pytest.mark.parametrize("distance", [1e3, 1e5])
@pytest.mark.parametrize(("classes", "features"), [(2, 1), (2, 3), (3, 2)])
def test_a_far_row_on_its_own_side_changes_nothing(classes, features, distance):
    alone, both = with_far_row(0, classes, features, distance, classes - 1)
    assert_allclose(optimum(both).data_weights, optimum(alone).data_weights, atol=1e-5)
    assert_allclose(standard_errors(both), standard_errors(alone), rtol=1e-5)
    assert optimum(both).loss == pytest.approx(both.objective(optimum(both).weights))


@pytest.mark.parametrize("distance", [1e2, 1e3, 1e5, 1e7, 1e9, 1e12, 1e30])
@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize("settings", [{}, {"degree": 3}, {"l1": 0.01, "standardize": False}], ids=str)
def test_a_far_row_gives_the_optimum_or_is_blamed_on_rounding(settings, label, distance):
    alone, both = with_far_row(1, 2, 1, distance, label, **settings)
    best = optimum(both)
    assert best.obstacle is None or (best.obstacle == "rounding" and distance**both.settings.degree > 1e6)
    if best.obstacle is None:
        rival = alone.basis.conversion(both.basis) @ optimum(alone).weights
        assert best.loss <= both.objective(rival) + 1e-6


@pytest.mark.parametrize("settings", [{}, {"l1": 0.1}, {"loss": "mae"}, {"loss": "huber"}], ids=str)
def test_an_offset_in_the_targets_moves_only_the_intercept(settings):
    x, y = drawn(3, rows=151, features=2)
    y = y + 1e8 - 1e8
    near, far = (optimum(problem_of(x, y + offset, **settings)) for offset in (0, 1e8))
    assert_allclose(far.weights[1:], near.weights[1:], rtol=1e-6)
    assert far.weights[0, 0] - 1e8 == pytest.approx(near.weights[0, 0], abs=1e-3)
    assert far.loss == pytest.approx(near.loss, rel=1e-6)


@pytest.mark.parametrize(("classes", "loss"), [(0, "mse"), (0, "mae"), (0, "huber"), (2, None), (3, None)])
def test_an_offset_in_raw_features_leaves_a_lasso_as_it_is(classes, loss):
    x, y = drawn(1, classes, rows=151, features=5)
    x = x + 1e12 - 1e12
    settings = {"model": "logistic" if classes else "linear", "loss": loss, "l1": 0.1, "standardize": False}
    near, far = (optimum(problem_of(x + offset, y, **settings)) for offset in (0, 1e12))
    assert (near.weights == 0).any()
    assert_allclose(far.weights[1:], near.weights[1:], rtol=1e-6)
    intercepts = near.weights[0] - 1e12 * near.weights[1:].sum(axis=0)
    assert_allclose(far.weights[0], intercepts - (classes > 2) * intercepts.mean(), rtol=1e-6)


TWINS = [[1, 10], [2, 20], [3, 30], [4, 40], [6, 60]], [2, 4, 5, 9, 11]


@pytest.mark.parametrize(
    ("obstacle", "data", "settings"),
    [
        ("separable", ([1, 2, 2, 3], [0, 0, 1, 1]), {"model": "logistic"}),
        ("separable", ([1, 2, 3, 4], [0, 0, 1, 1]), {"model": "logistic", "loss": "squared"}),
        ("separable", (np.eye(8) * 1e4 + np.arange(8)[:, None], [0, 1] * 4), {"model": "logistic"}),
        (None, ([1, 2, 3, 5], [7, 7, 7, 7]), {"loss": "mae", "l1": 0.1}),
        ("non-convex", ([1, 2, 3, 4], [0, 1, 0, 1]), {"model": "logistic", "loss": "squared"}),
        ("collinear", TWINS, {}),
        ("collinear", TWINS, {"loss": "mae"}),
        ("collinear", ([0.3, 0.1 + 0.2, 0.3], [1, 2, 6]), {}),
        ("collinear", ([0, 0, 0], [1, 2, 6]), {"intercept": False}),
        ("collinear", (np.array(TWINS[0]) / 7 + 1e9, TWINS[1]), {}),
        ("too-few-points", ([2, 25], [1, 8]), {"degree": 10}),
        ("flat", TWINS, {"l1": 0.1}),
        ("flat", ([0, 0, 1, 1], [0, 1, 0, 1]), {"loss": "mae"}),
        ("flat", ([0, 0, 1, 1], [0, 9, 0, 9]), {"loss": "huber"}),
        ("flat", ([0, 0, 1, 1], [0, 1, 0, 1]), {"loss": "mae", "l2": 1}),
        ("flat", drawn(0, 4, features=1), {"model": "logistic", "l1": 1e-4}),
        (None, TWINS, {"l2": 0.1}),
        (None, TWINS, {"l1": 100}),
        (None, TWINS, {"l1": 0.1, "standardize": False}),
        (None, ([0, 0, 0], [1, 2, 6]), {"intercept": False, "l1": 0.1}),
        (None, ([1, 2, 3, 4], [0, 0, 1, 1]), {"model": "logistic", "l1": 0.01}),
        (None, ([1, 2, 3, 4], [3, 5, 7, 9]), {"loss": "mae"}),
    ],
)
def test_weights_are_given_only_for_a_single_optimum(obstacle, data, settings):
    best = optimum(problem_of(*data, **settings))
    assert best.obstacle == obstacle
    assert (best.weights is None) == (best.data_weights is None) == bool(best.reason) == bool(obstacle)


def test_threads_share_one_result_which_goes_with_its_problem():
    problem = problem_of(*drawn(0, 3), "logistic")
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(optimum, [problem] * 8))
    assert len(set(map(id, results))) == 1
    result = weakref.ref(results[0])
    gc.disable()
    try:
        del problem, results
        assert result() is None
    finally:
        gc.enable()

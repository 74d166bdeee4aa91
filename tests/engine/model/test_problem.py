"""From an experiment to a problem: the split, the terms and the basis."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.preprocessing import PolynomialFeatures

from engine.analysis.inference import standard_errors
from engine.analysis.influence import influence
from engine.analysis.solvers.optimum import optimum
from engine.model.dataset import Column
from engine.model.problem import Problem
from engine.model.settings import Start
from engine.model.split import Split, split
from engine.resampling.samples import Samples
from engine.text.i18n import Refusal
from engine.training.planner import plan
from tests.engine.drawn import drawn, experiment_of, problem_of

intercepts = pytest.mark.parametrize("intercept", [True, False])


def test_shares_are_of_the_usable_rows_and_then_of_the_rest():
    x = np.append(np.arange(1000), [np.nan] * 7)
    assert np.bincount(split(experiment_of(x, x, test=0.2, validation=0.3))).tolist() == [560, 240, 200, 7]


def test_one_more_point_barely_moves_the_split_and_a_new_seed_deals_it_anew():
    experiment = experiment_of(*drawn(0, features=1), test=0.2, validation=0.3)
    assert np.mean(split(experiment) != split(experiment.with_settings(seed=1))) > 0.3
    for _ in range(50):
        before, experiment = (
            split(experiment),
            experiment.with_data(experiment.data.added(1, {"x1": 0, "y": 0})),
        )
        assert np.count_nonzero(split(experiment)[:-1] != before) <= 2


@intercepts
def test_terms_are_in_scikit_learns_order(intercept):
    x, y = drawn(0, features=3)
    problem = problem_of(x, y, degree=3, standardize=False, intercept=intercept)
    assert_allclose(problem.sample().matrix, PolynomialFeatures(3, include_bias=intercept).fit_transform(x))
    assert problem.terms.names[intercept + 10] == "x1²·x2"


def test_a_category_has_an_indicator_for_each_level_in_use_after_the_first():
    experiment = experiment_of([[1, 0], [2, 0], [3, 0], [4, 0]], [1, 2, 4, 3], degree=2, standardize=False)
    group = Column("x2", np.array([1.0, 2, 3, 2]), ("unused", "a", "b", "c"))
    problem = Problem(experiment.with_data(experiment.data.with_column(group)))
    assert problem.terms.names == ("intercept", "x1", "x2[b]", "x2[c]", "x1²", "x1·x2[b]", "x1·x2[c]")
    assert problem.sample().matrix[2].tolist() == [1, 3, 0, 1, 9, 0, 3]


@pytest.mark.parametrize(("pair", "intercept"), [((0, 1), True), ((1, 2), True), ((0, 5), False)])
def test_a_two_valued_column_is_not_squared_and_a_start_that_squares_it_is_the_same_fit(pair, intercept):
    random = np.random.default_rng(0)
    x = np.column_stack([random.choice(pair, 40), random.normal(size=40), random.choice(pair, 40)])
    origin = (0.4, 0.1, 0.7) if intercept else ()
    squared = PolynomialFeatures(4, include_bias=intercept).fit_transform(x - (origin or 0))
    weights = random.normal(size=(squared.shape[1], 3))
    start = Start(tuple(weights.ravel(order="F")), origin)
    problem = problem_of(x, np.arange(40) % 3, "logistic", degree=4, intercept=intercept, start=start)
    assert problem.terms.names[intercept + 3 :][:4] == ("x1·x2", "x1·x3", "x2²", "x2·x3")
    assert len(problem.terms) == np.linalg.matrix_rank(squared)
    assert_allclose(problem.sample().matrix @ problem.start, squared @ weights, atol=1e-8)
    raw = problem.terms.expand(x) @ problem.in_data_units(problem.start)
    assert_allclose(raw, squared @ weights, atol=1e-8)


def test_the_limit_of_terms_counts_the_intercept():
    x, y = drawn(0, features=300)
    assert len(problem_of(x, y, intercept=False).terms) == 300
    with pytest.raises(Refusal, match="more than 300 terms"):
        problem_of(x, y)


@intercepts
def test_standardized_terms_predict_what_the_weights_in_data_units_do(intercept):
    x, y = drawn(1, features=2)
    problem = problem_of(x, y, degree=4, intercept=intercept)
    matrix = problem.sample().matrix
    assert_allclose((matrix**2).mean(axis=0), 1)
    if intercept:
        assert_allclose(matrix[:, 1:].mean(axis=0), 0, atol=1e-12)
    wanted = PolynomialFeatures(4, include_bias=intercept).fit_transform(x) @ problem.in_data_units(
        problem.start
    )
    assert_allclose(matrix @ problem.start, wanted, atol=1e-9)
    assert_allclose(problem.scores({"x1": x[:, 0], "x2": x[:, 1]}, problem.start), wanted, atol=1e-9)


@intercepts
@pytest.mark.parametrize("classes", [0, 2, 3])
def test_a_start_is_the_same_fit_in_either_basis(intercept, classes):
    experiment = experiment_of(
        *drawn(2, classes), "logistic" if classes else "linear", degree=2, intercept=intercept
    )
    problem = Problem(experiment)
    wanted = problem.sample().matrix @ problem.start
    for start in None, problem.as_start(problem.start):
        raw = Problem(experiment.with_settings(standardize=False, start=start, seed=int(bool(start))))
        assert_allclose(raw.sample().matrix @ raw.start, wanted, atol=1e-9)


def test_a_start_is_in_data_units_one_class_after_another():
    problem = problem_of(*drawn(0, 3, features=1), "logistic", start=Start((1, 2, 3, 4, 5, 6)))
    assert_allclose(problem.in_data_units(problem.start), [[1, 3, 5], [2, 4, 6]])


@pytest.mark.parametrize("classes", [0, 2, 3])
def test_the_gradient_is_the_objectives_slope(classes):
    problem = problem_of(*drawn(0, classes), "logistic" if classes else "linear", l2=0.3)
    step = 1e-6 * np.random.default_rng(0).normal(size=problem.shape)
    rise = (problem.objective(problem.start + step) - problem.objective(problem.start - step)) / 2
    assert np.vdot(problem.objective.gradient(problem.start), step) == pytest.approx(rise, rel=1e-6)


@pytest.mark.parametrize("classes", [0, 2])
def test_nothing_fitted_sees_held_out_rows(classes):
    def fitted(problem):
        arrays = problem.basis.to_data, problem.start, optimum(problem).weights, standard_errors(problem)
        more = (
            influence(problem).cooks,
            [*Samples(problem, "bootstrap", 2).fits()][-1].weights,
            [plan(problem).rate],
        )
        return np.concatenate([np.ravel(each) for each in (*arrays, *more)])

    x, y = drawn(0, classes, features=2)
    settings = {"model": "logistic" if classes else "linear", "degree": 2, "validation": 0.3, "test": 0.2}
    problem = problem_of(x, y, **settings)
    held = problem.splits != Split.TRAIN
    x[held], y[held] = 1000 * x[held] + 5, 1 - y[held]
    assert_array_equal(fitted(problem_of(x, y, **settings)), fitted(problem))


@pytest.mark.parametrize(
    ("words", "data", "settings"),
    [
        ("One point", ([1, np.nan], [1, 2]), {}),
        ("missing value", ([1, np.nan], [np.nan, 2]), {}),
        ("hold out fewer", ([1, 2, 3], [1, 2, 3]), {"test": 0.9}),
        ("another class", ([1, 2], [1, 1]), {"model": "logistic"}),
        ("11 classes", (range(11), range(11)), {"model": "logistic"}),
        ("for a logistic model", ([1, 2], [1, 2]), {"loss": "squared"}),
        ("must be cross-entropy", ([1, 2, 3], [1, 2, 3]), {"model": "logistic", "loss": "squared"}),
        ("300 terms", drawn(0, features=30), {"degree": 10}),
        ("Subtract a constant", ([1, 2], [1e12, 1e12 + 1]), {}),
        ("too large", ([1, np.inf], [1, 2]), {}),
        ("too large", ([1, 1e60], [1, 2]), {"degree": 2}),
    ],
)
def test_refusals(words, data, settings):
    with pytest.raises(Refusal, match=words):
        problem_of(*data, **settings)


def test_no_feature_is_refused():
    experiment = experiment_of([1, 2], [1, 2])
    with pytest.raises(Refusal, match="at least one feature"):
        Problem(experiment.with_roles(replace(experiment.roles, terms=())))

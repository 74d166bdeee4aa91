"""Cross-validated sweeps, against scikit-learn on the same folds."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.impute import SimpleImputer
from sklearn.linear_model import ElasticNet, LinearRegression, LogisticRegression, QuantileRegressor, Ridge
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from engine.analysis.solvers.optima import Optima
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from engine.model.split import Split
from engine.resampling import fitting, folds
from engine.resampling.sweeps import CrossValidation
from engine.text.i18n import Refusal
from engine.training.trainer import train
from tests.engine.drawn import drawn, experiment_of, problem_of


def swept(problem, name, values=None, scheme=5, epoch=None):
    return list(CrossValidation(problem, name, values, scheme).results(epoch))[-1]


def splits(sweep):
    for fold in range(len(sweep.folds)):
        held = sweep.folds.validation_rows(fold)
        yield np.setdiff1d(sweep.folds.rows, held), held


def scaled(degree, *more):
    powers = PolynomialFeatures(degree, include_bias=False)
    return make_pipeline(SimpleImputer(), StandardScaler(), powers, StandardScaler(), *more)


def logistic(l1, l2, rows):
    solver = "saga" if l1 else "newton-cholesky"
    strength = 1 / ((l1 + l2) * rows) if l1 + l2 else np.inf
    return LogisticRegression(
        C=strength, l1_ratio=float(bool(l1)), solver=solver, tol=1e-11, max_iter=10**4, random_state=0
    )


@pytest.mark.parametrize(
    ("name", "values", "classes", "settings", "peer"),
    [
        ("l2", [0.01, 1, 0.1], 0, {}, lambda l2, rows: scaled(1, Ridge(l2 * rows / 2))),
        (
            "l2",
            [0, 0.1],
            0,
            {"degree": 3, "validation": 0.2},
            lambda l2, rows: scaled(3, Ridge(l2 * rows / 2)),
        ),
        ("l2", [0.1], 0, {"impute": "mean"}, lambda l2, rows: scaled(1, Ridge(l2 * rows / 2))),
        (
            "l2",
            [0.1],
            0,
            {"standardize": False, "intercept": False},
            lambda l2, rows: Ridge(l2 * rows / 2, fit_intercept=False),
        ),
        (
            "l1",
            [0.5, 0.003, 0.05],
            0,
            {"degree": 3},
            lambda l1, _: scaled(3, ElasticNet(l1 / 2, l1_ratio=1, tol=1e-13, max_iter=10**5)),
        ),
        ("l1", [0.2], 0, {"l2": 0.2}, lambda *_: scaled(1, ElasticNet(0.2, tol=1e-13))),
        ("l1", [0.05], 0, {"loss": "mae"}, lambda l1, _: scaled(1, QuantileRegressor(alpha=l1 / 2))),
        ("degree", [1, 6], 0, {}, lambda degree, _: scaled(degree, LinearRegression())),
        ("degree", [1, 2], 2, {}, lambda degree, rows: scaled(degree, logistic(0, 0, rows))),
        ("l2", [0.001, 0.1], 2, {"degree": 2}, lambda l2, rows: scaled(2, logistic(0, l2, rows))),
        ("l2", [0, 0.1], 3, {}, lambda l2, rows: scaled(1, logistic(0, l2, rows))),
        ("l1", [0.02, 0.05], 2, {}, lambda l1, rows: scaled(1, logistic(l1, 0, rows))),
        ("l1", [0.03], 3, {}, lambda l1, rows: scaled(1, logistic(l1, 0, rows))),
    ],
)
def test_every_fold_is_scikit_learns_fit(name, values, classes, settings, peer, monkeypatch):
    if "loss" not in settings:
        monkeypatch.delattr(Optima, "_alone")  # the batched methods must do all of it
    x, y = drawn(1, classes, rows=151, features=2)
    if "impute" in settings:
        x[::9, 0] = np.nan
    problem = problem_of(x, y, "logistic" if classes else "linear", test=0.1, **settings)
    sweep = swept(problem, name, values, 4)

    def losses(fitted, rows):
        if classes:
            return log_loss(y[rows], fitted.predict_proba(x[rows]))
        return np.mean(np.abs(fitted.predict(x[rows]) - y[rows]) ** (1 if "loss" in settings else 2))

    for place, value in enumerate(values):
        fits = [(peer(value, len(rows)).fit(x[rows], y[rows]), rows, held) for rows, held in splits(sweep)]
        assert_allclose(sweep.fold_training[place], [losses(fit, rows) for fit, rows, _ in fits], rtol=1e-6)
        wanted = np.array([losses(fit, held) for fit, _, held in fits])
        assert_allclose(sweep.fold_validation[place], wanted, rtol=1e-6)
        assert sweep.validation[place] == pytest.approx(
            np.average(wanted, weights=[len(each[2]) for each in fits])
        )
        assert sweep.standard_error[place] == pytest.approx(wanted.std(ddof=1) / 2, rel=0.01)
        adopted = Problem(problem.experiment.with_settings(**sweep.changes(place)))
        assert_allclose(sweep.weights[place], optimum(adopted).weights, rtol=1e-6)  # so zeros are exact
        if not classes:
            ours = sweep.problems[place].scores(
                {"x1": x[1:9, 0], "x2": x[1:9, 1]}, sweep.fold_weights[place][0]
            )
            assert_allclose(ours[:, 0], fits[0][0].predict(x[1:9]), rtol=1e-5)


@pytest.mark.parametrize("settings", [{"l1": 1e-4}, {"l2": 1e-9}, {}], ids=str)
@pytest.mark.parametrize("classes", [0, 2])
def test_high_degrees_keep_their_digits(classes, settings):
    x, y = drawn(2, classes, rows=400, features=1)
    problem = problem_of(
        np.tanh((x - x.mean()) / x.std()) + 50, y, "logistic" if classes else "linear", **settings
    )
    sweep = swept(problem, "degree", [14])
    alone = sweep.problems[0]
    assert_allclose(
        *(alone.sample().matrix @ each for each in (sweep.weights[0], optimum(alone).weights)), atol=1e-5
    )


def test_folds_are_stratified_leave_test_rows_alone_and_survive_an_edit():
    x, y = drawn(0, 3, rows=200, features=2)
    problem = problem_of(x, y, "logistic", test=0.2, validation=0.1)
    sweep, test = swept(problem, "l2", [0.1], 7), problem.rows(Split.TEST)
    held = [rows for _, rows in splits(sweep)]
    assert sorted(np.concatenate([*held, test])) == list(range(200))
    assert np.ptp([np.bincount(y[rows]) for rows in held], axis=0).max() == np.ptp(list(map(len, held))) == 1
    x[test], y[test] = 1000 * x[test], 0
    spoiled = swept(problem_of(x, y, "logistic", test=0.2, validation=0.1), "l2", [0.1], 7)
    assert_array_equal(spoiled.fold_validation, sweep.fold_validation)
    before, after = (folds.Folds.of(problem_of(x[:rows], x[:rows, 0]), 5) for rows in (199, 200))
    assert sum(len(np.setdiff1d(*pair)) for pair in zip(before.held_out, after.held_out, strict=True)) < 5


def test_leave_one_out_with_row_weights_fills_in_by_chunks(monkeypatch):
    monkeypatch.setattr(folds, "CHUNK_CELLS", 1)
    monkeypatch.setattr(fitting, "REPORT_SECONDS", -1)
    x, y = drawn(0, rows=35, features=2)
    experiment = experiment_of(x, y)
    given = np.random.default_rng(0).uniform(0.5, 3, 35)
    *earlier, sweep = CrossValidation(Problem(experiment, given), "degree", [1, 2], "loo").results()
    assert [each.progress for each in earlier] == sorted(each.progress for each in earlier)
    assert np.isnan(earlier[0].validation).all()
    assert any(each.done.tolist() == [True, False] for each in earlier)
    matrix = np.column_stack([np.ones(35), x]) * np.sqrt(given)[:, None]
    hat = matrix @ np.linalg.pinv(matrix)
    press = ((np.eye(35) - hat) @ (y * np.sqrt(given)) / (1 - hat.diagonal())) ** 2
    assert sweep.validation[0] == pytest.approx(press.sum() / given.sum())


def test_the_hold_out_has_the_standard_error_of_its_rows():
    x, y = drawn(0, features=1)
    problem = problem_of(x, y, validation=0.3)
    sweep, rows, held = (
        swept(problem, "degree", [3], "hold-out"),
        problem.rows(Split.TRAIN),
        problem.rows(Split.VALIDATION),
    )
    squares = (np.polynomial.Polynomial.fit(x[rows, 0], y[rows], 3)(x[held, 0]) - y[held]) ** 2
    assert_allclose(
        [*sweep.validation, *sweep.standard_error], [squares.mean(), squares.std(ddof=1) / len(held) ** 0.5]
    )


@pytest.mark.parametrize("epoch", [None, 2000])
def test_a_learning_curve_trains_on_so_many_rows(epoch):
    x, y = drawn(0, rows=100, features=2)
    sweep = swept(problem_of(x, y, l2=0.1), "size", [10, 80], epoch=epoch)
    for place, size in enumerate([10, 80]):
        held = sweep.folds.validation_rows(0)
        rows = np.array([row for row in sweep.folds._learning_order if row not in held][:size])
        fitted = scaled(1, Ridge(0.05 * size)).fit(x[rows], y[rows])
        assert sweep.fold_validation[place, 0] == pytest.approx(
            np.mean((fitted.predict(x[held]) - y[held]) ** 2)
        )


@pytest.mark.parametrize(
    ("name", "values"),
    [("epochs", [30, 0, 4]), ("learning_rate", [0.01, 0.3]), ("batch_size", [8, 500]), ("l2", [0, 1])],
)
def test_a_fold_that_is_trained_equals_its_run_alone(name, values):
    experiment = experiment_of(*drawn(0, 2, rows=62, features=2), "logistic", learning_rate=0.1, epochs=9)
    sweep = swept(Problem(experiment), name, values, 3, epoch=9)
    parts = np.isin(np.arange(62), sweep.folds.validation_rows(2)).astype(np.int8)
    for place in range(len(values)):
        adopted = experiment.with_settings(**sweep.changes(place))
        fold = Problem(adopted, splits=parts)
        assert sweep.fold_validation[place, 2] == pytest.approx(
            fold.mean_loss(train(fold).weights, Split.VALIDATION)
        )
        assert_allclose(sweep.weights[place], train(Problem(adopted)).weights)


def test_the_simplest_model_within_one_standard_error_is_chosen():
    random = np.random.default_rng(3)
    x = random.uniform(-2, 2, 80)
    problem = problem_of(x, x**3 - 2 * x + random.normal(size=80))
    degrees, lasso = (
        swept(problem, "degree"),
        swept(Problem(problem.experiment.with_settings(degree=8)), "l1"),
    )
    assert degrees.changes(degrees.one_standard_error) == {"degree": 3}
    assert lasso.values[lasso.one_standard_error] > lasso.values[lasso.least]
    assert not lasso.weights[-1][1:].any() and lasso.weights[-8][1:].any()


def test_gaps_say_why_and_a_category_that_a_fold_lacks_makes_none():
    sweep = swept(problem_of(*drawn(0, rows=8, features=1)), "degree")
    assert np.isfinite(sweep.validation).tolist() == [True] * 5 + [False] * 5
    assert "fold" in sweep.note
    separable = swept(problem_of(range(10), [0] * 5 + [1] * 5, "logistic"), "l2", [0, 0.1])
    assert "separable" in separable.note and separable.least == 1
    x, y = drawn(0, rows=30, features=2)
    x[:, 1] = np.arange(30) == 0
    assert np.isfinite(swept(problem_of(x, y), "l2", [0]).validation)
    assert swept(problem_of(x, y), "learning_rate", [0.1, 1e9]).validation[1] == np.inf


@pytest.mark.parametrize(
    ("words", "request_"),
    [
        ("too few for 31 folds", ("l2", None, 31)),
        ("no validation rows", ("l2", None, "hold-out")),
        ("from 2 to 24 rows", ("size", [25])),
        ("must be from 0", ("l1", [-1])),
    ],
)
def test_refusals(words, request_):
    with pytest.raises(Refusal, match=words):
        CrossValidation(problem_of(*drawn(0, rows=30)), *request_)


def test_a_model_with_no_features_has_no_degrees():
    experiment = experiment_of(*drawn(0), degree=0)
    with pytest.raises(Refusal, match="feature"):
        CrossValidation(Problem(experiment.with_roles(experiment.roles.with_features(()))), "degree")

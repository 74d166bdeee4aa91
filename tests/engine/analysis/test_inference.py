import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import stats

from engine.analysis.inference import (
    bands,
    coefficients,
    covariance,
    ellipse_radius,
    standard_errors,
    why_no_inference,
)
from engine.analysis.influence import influence, why_no_influence
from tests.engine.drawn import drawn, problem_of

seeds = pytest.mark.parametrize("seed", range(6))


def fitted_both(seed, classes, **more):
    """Our problem and statsmodels' fit, with the intercept, scaling and loss varied by the seed."""
    x, y = drawn(seed, classes)
    settings = {"intercept": seed % 3 > 0, "standardize": bool(seed % 2)} | more
    columns = sm.add_constant(x) if settings["intercept"] else x
    if not classes:
        return problem_of(x, y, loss=("mse", "half-mse")[seed // 3], **settings), sm.OLS(y, columns).fit()
    model = sm.GLM(y, columns, sm.families.Binomial()) if classes == 2 else sm.MNLogit(y, columns)
    return problem_of(x, y, "logistic", **settings), model.fit(tol=1e-14, disp=False)


@seeds
@pytest.mark.parametrize("classes", [0, 2, 3, 5])
def test_coefficient_table(seed, classes):
    problem, peer = fitted_both(seed, classes)
    table = coefficients(problem)
    ours = [[row.estimate, row.standard_error, row.p_value, row.low, row.high] for row in table]
    theirs = [each.T.ravel() for each in (peer.params, peer.bse, peer.pvalues)]
    assert_allclose(ours, np.column_stack([*theirs, peer.conf_int().reshape(-1, 2)]), rtol=1e-5)
    assert [row.odds_ratio for row in table] == [
        pytest.approx(np.exp(each)) if classes else None for each in theirs[0]
    ]
    assert (table[-1].term, table[-1].of_class) == (
        problem.terms.names[-1],
        str(classes - 1) if classes > 2 else None,
    )
    if classes <= 2:
        assert_allclose(standard_errors(problem)[:, 0], peer.bse, rtol=1e-6)


@seeds
@pytest.mark.parametrize("classes", [0, 2, 3])
def test_covariance_is_of_the_trained_weights(seed, classes):
    problem, peer = fitted_both(seed, classes)
    terms, outputs = problem.shape
    own = covariance(problem).reshape(terms, outputs, terms, outputs)
    contrasts = np.eye(outputs)[1:] - np.eye(outputs)[0] if outputs > 1 else np.eye(1)
    to_data = problem.basis.to_data
    converted = np.einsum("ia,kb,abcd,jc,ld->kilj", to_data, contrasts, own, to_data, contrasts)
    assert_allclose(converted.reshape(peer.cov_params().shape), peer.cov_params(), rtol=1e-5)


def test_ellipse_radius():
    problem, peer = fitted_both(1, 0)
    assert ellipse_radius(problem) ** 2 == pytest.approx(2 * stats.f.ppf(0.95, 2, peer.df_resid))
    assert ellipse_radius(fitted_both(1, 2)[0]) ** 2 == pytest.approx(stats.chi2.ppf(0.95, 2))


@seeds
@pytest.mark.parametrize("classes", [0, 2])
def test_bands(seed, classes):
    problem, peer = fitted_both(seed, classes)
    names = problem.experiment.roles.features
    at = np.random.default_rng(seed).normal(size=(7, len(names))) * 5
    theirs = peer.get_prediction(sm.add_constant(at) if problem.terms.intercept else at)
    ours = bands(problem, dict(zip(names, at.T, strict=True)))
    assert_allclose(ours.fit, theirs.predicted_mean, rtol=1e-6)
    assert_allclose(ours.confidence.T, theirs.conf_int(), rtol=1e-5)
    if classes:
        assert ours.prediction is None
    else:
        assert_allclose(ours.prediction.T, theirs.conf_int(obs=True))


@pytest.mark.parametrize(
    ("word", "data", "settings"),
    [
        ("penalty", drawn(0), {"l2": 0.1}),
        ("penalty", drawn(0, 2), {"model": "logistic", "l1": 0.01}),
        ("cross-entropy only", drawn(0), {"loss": "huber"}),
        ("valleys", drawn(0, 2), {"model": "logistic", "loss": "squared"}),
        ("separable", ([1, 2, 3], [0, 1, 1]), {"model": "logistic"}),
        ("every point", ([1, 2], [3, 7]), {}),
        ("every point", ([2019, 2020, 2021, 2022], [40, 43, 46, 49]), {}),
    ],
)
def test_no_inference_where_it_is_not_valid(word, data, settings):
    problem = problem_of(*data, **settings)
    assert word in why_no_inference(problem)
    for function in (coefficients, standard_errors, covariance, ellipse_radius):
        assert function(problem) is None
    assert bands(problem, dict.fromkeys(problem.experiment.roles.features, 0)) is None


@seeds
@pytest.mark.parametrize("classes", [0, 2])
def test_influence(seed, classes):
    problem, peer = fitted_both(seed, classes)
    ours, theirs = influence(problem), peer.get_influence()
    assert_allclose(ours.leverage, theirs.hat_matrix_diag, rtol=1e-6)
    assert_allclose(ours.cooks, theirs.cooks_distance[0], rtol=1e-6)


def test_ridge_leverage_is_its_hat_matrix():
    x, y = drawn(0)
    columns = sm.add_constant(x)
    ridge = np.diag([0] + [0.5 * len(y)] * x.shape[1])
    hat = columns @ np.linalg.solve(columns.T @ columns + ridge, columns.T)
    assert_allclose(influence(problem_of(x, y, l2=1.0, standardize=False)).leverage, hat.diagonal())


def test_influence_where_it_is_undefined():
    found = influence(problem_of([0, 0, np.nan, 0, 1], [1, 2, 3, 4, 9]))
    assert found.rows.tolist() == [0, 1, 3, 4]
    assert np.isnan(found.cooks).tolist() == [False, False, False, True]
    assert np.isnan(influence(problem_of([1, 2, 3], [2, 4, 6])).cooks).all()
    for problem in problem_of(*drawn(0, 3), "logistic"), problem_of(*drawn(0), loss="mae"):
        assert influence(problem) is None
        assert why_no_influence(problem)

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import expit

from engine.analysis.correlations import correlations
from engine.analysis.influence import influence
from engine.analysis.residuals import loess, normal_quantiles, residuals, standardized
from engine.analysis.solvers.optimum import optimum
from engine.model.problem import Problem
from engine.model.settings import SPECS
from tests.engine.frames import FRAME, dataset, ours, theirs, typed


def at_optimum(problem, kind, **options):
    return residuals(problem, optimum(problem).weights, kind, **options)


def test_weighted_least_squares():
    problem, peer = ours("wls", "a + g"), theirs("wls", "a + g")
    plain = sm.OLS(peer.model.wendog, peer.model.wexog).fit().get_influence()
    found = at_optimum(problem, "response")
    assert_allclose([found.fitted, found.values], [peer.fittedvalues, peer.wresid])
    assert_allclose(standardized(problem, found, "response", True), plain.resid_studentized_internal)
    assert_allclose(influence(problem).cooks, plain.cooks_distance[0])
    assert_allclose(np.sort(normal_quantiles(found.values)), sm.ProbPlot(found.values).theoretical_quantiles)


@pytest.mark.parametrize("model", ["logit", "trials", "proportions"])
def test_logistic_residuals(model):
    problem, peer = ours(model, "a + g"), theirs(model, "a + g")
    assert_allclose(at_optimum(problem, "deviance").values, peer.resid_deviance, atol=1e-7)
    assert_allclose(at_optimum(problem, "pearson").values, peer.resid_pearson, atol=1e-7)
    assert_allclose(influence(problem).cooks, peer.get_influence().cooks_distance[0], rtol=1e-5)


@pytest.mark.parametrize("form", ["rows", "counts", "trials", "classes"])
def test_quantile_residuals_are_normal_only_if_the_model_is_right(form):
    random = np.random.default_rng(1)
    frame = FRAME.sample(4000, replace=True, random_state=1).assign(a=random.integers(-4, 5, 4000))
    chance = expit(frame.a**2 / 2 - 3)
    frame = frame.assign(hit=random.binomial(1, chance), k=random.binomial(frame.n, chance))
    frame["kind"] = np.where(frame.hit, 2, random.integers(2, size=4000))
    if form == "counts":
        frame = frame.groupby(["a", "hit"]).size().reset_index(name="w")
    target = {"trials": "k", "classes": "kind"}.get(form, "hit")
    options = {"counts": {"weights": "w"}, "trials": {"trials": "n"}}.get(form, {})
    for terms, right in (("I(a^2)", True), ("a", False)):
        problem = typed(f"{target} ~ {terms}", dataset(frame), model="logistic", **options)
        found = at_optimum(problem, "quantile", output=problem.outputs - 1)
        inner = found.values[np.abs(frame.a.to_numpy()[found.rows]) < 2]
        assert len(found.rows) == 4000 and (stats.kstest(inner, "norm").pvalue > 0.01) == right


def test_quantile_residuals_take_the_largest_seed():
    problem = Problem(ours("logit", "a + g").experiment.with_settings(seed=SPECS["seed"].high))
    assert stats.kstest(at_optimum(problem, "quantile").values, "norm").pvalue > 0.01


def test_a_counted_row_sways_the_fit_as_all_its_copies_do():
    peer = smf.glm("hit ~ a", FRAME, family=sm.families.Binomial(), var_weights=FRAME.w).fit(tol=1e-13)
    assert_allclose(influence(ours("counts", "a")).cooks, peer.get_influence().cooks_distance[0], rtol=1e-5)


def test_the_trend_is_lowess():
    x, y = FRAME.a.to_numpy(), FRAME.y.to_numpy()
    assert_allclose(loess(x, y, x), sm.nonparametric.lowess(y, x, 0.6, it=0, return_sorted=False), rtol=1e-6)


def test_correlations_use_the_rows_that_have_both_values():
    frame = FRAME[["a", "b", "y"]].assign(a=FRAME.a[20:], b=1e9 + FRAME.b[:100], flat=0.1, empty=np.nan)
    assert_allclose(correlations(dataset(frame).columns), frame.corr(), atol=1e-7)
    repeated = frame.loc[frame.index.repeat(FRAME.w)]
    assert_allclose(correlations(dataset(frame).columns, FRAME.w.to_numpy(float)), repeated.corr(), atol=1e-7)

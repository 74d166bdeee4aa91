"""The summary against statsmodels, its sentences against predictions, and its formats."""

import csv
import io
import re
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from scipy import stats

from engine.analysis.dependence import variance_inflation
from engine.analysis.goodness_of_fit import goodness_of_fit
from engine.analysis.interpretation import explain_coefficient, explain_fit, explain_test
from engine.analysis.solvers.optimum import optimum
from engine.analysis.summary import summarize
from engine.export import summary as formats
from engine.model.problem import Problem
from tests.engine.frames import FRAME, MODELS, dataset, ours, theirs, typed

models = pytest.mark.parametrize("model", MODELS)


@models
@pytest.mark.parametrize("terms", ["a * g + b", "a", "a + b - 1", "g + a - 1"])
def test_figures_agree_with_statsmodels(model, terms):
    problem, peer = ours(model, terms), theirs(model, terms)
    expected = {"log_likelihood": peer.llf, "aic": peer.aic, "df_residual": peer.df_resid}
    if model in ("ols", "wls"):
        expected |= {
            "bic": peer.bic,
            "residual_se": peer.scale**0.5,
            "f": peer.fvalue,
            "f_p_value": peer.f_pvalue,
        }
        expected |= {"r2": peer.rsquared, "adjusted_r2": peer.rsquared_adj, "df_model": peer.df_model}
        expected |= {"ss_model": peer.ess, "ss_residual": peer.ssr, "ss_total": peer.ess + peer.ssr}
    elif model == "softmax":
        expected |= {"bic": peer.bic, "pseudo_r2": peer.prsquared, "deviance": -2 * peer.llf}
        expected |= {} if terms == "a + b - 1" else {"lr": peer.llr, "lr_p_value": peer.llr_pvalue}
    else:
        expected |= {"bic": peer.bic_llf, "deviance": peer.deviance, "null_deviance": peer.null_deviance}
        expected["pseudo_r2"] = peer.pseudo_rsquared("mcf")
    figures = goodness_of_fit(problem)
    assert {key: figures[key] for key in expected} == approx(expected, rel=1e-6)
    columns = summarize(problem).coefficients.columns
    interval = np.asarray(peer.conf_int())
    expected = {"estimate": peer.params, "standard_error": peer.bse, "statistic": peer.tvalues}
    expected |= {"p_value": peer.pvalues, "low": interval[:, 0], "high": interval[:, 1]}
    if problem.classes:
        expected |= {"odds_ratio": np.exp(peer.params), "odds_high": np.exp(interval[:, 1])}
    for key, values in expected.items():
        assert_allclose(np.sort(columns[key]), np.sort(values, axis=None), rtol=1e-5, err_msg=key)


def test_r_and_vif():
    assert goodness_of_fit(typed("y ~ I(-a)"))["r"] == approx(stats.pearsonr(-FRAME.a, FRAME.y)[0])
    assert "r" not in goodness_of_fit(typed("y ~ a + b"))
    plain = np.column_stack([FRAME.a, FRAME.b, FRAME.a * FRAME.b])
    for model, weights in (("ols", None), ("counts", FRAME.w)):
        covariance = np.cov(plain.T, fweights=weights)
        expected = np.linalg.inv(covariance).diagonal() * covariance.diagonal()
        assert_allclose(variance_inflation(ours(model, "a * b")), expected)
    assert variance_inflation(typed("y ~ a + I(2 * a)")) is None


@models
def test_joint_and_nested_tests(model):
    large, small = ours(model, "a * g + b"), ours(model, "I(2 * a + 1) + b")  # nested, under other names
    peer, fewer = theirs(model, "a * g + b"), theirs(model, "a + b")
    tests = {test.subject: test for test in summarize(large, pins=[("small", small)]).hypotheses}
    names = np.array(peer.model.exog_names * (2 if model == "softmax" else 1))
    for subject, pattern in (("g", r"g\["), ("a × g", r"a:g\["), ("a", "^a")):
        rows = np.eye(len(names))[[bool(re.search(pattern, name)) for name in names]]
        wald = peer.wald_test(rows, scalar=True)
        assert (tests[subject].statistic, tests[subject].p_value) == approx(
            (wald.statistic, wald.pvalue), rel=1e-5
        )
    if large.classes:
        ratio, df = 2 * (peer.llf - fewer.llf), fewer.df_resid - peer.df_resid
        expected = ratio, stats.chi2.sf(ratio, df), df
    else:
        expected = peer.compare_f_test(fewer)
    for test in (tests["small"], summarize(small, pins=[("large", large)]).hypotheses[-1]):
        assert (test.statistic, test.p_value, test.df) == approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("words", "pin"),
    [
        ("Neither model", lambda: typed("y ~ log(b)")),
        ("Neither model", lambda: typed("y ~ a", dataset(FRAME.assign(a=FRAME.a.where(FRAME.index > 0, 5))))),
        ("other rows: 149, against 150", lambda: typed("y ~ a", dataset(FRAME.assign(a=FRAME.a[1:])))),
        ("other target values", lambda: typed("log(y) ~ a")),
        ("other row weights", lambda: ours("wls", "a")),
        ("penalty", lambda: Problem(typed("y ~ a").experiment.with_settings(l2=0.1))),
    ],
)
def test_no_test_against_a_model_that_is_not_nested(words, pin):
    summary = summarize(typed("y ~ a + b"), pins=[("pin", pin())])
    assert [test.kind for test in summary.hypotheses] == ["overall"] and words in summary.notes[-1]


def test_a_high_degree_is_still_seen_to_be_nested():
    high, low = (Problem(typed("y ~ b").experiment.with_settings(degree=degree)) for degree in (15, 14))
    fits = (np.polynomial.Legendre.fit(FRAME.b, FRAME.y, degree)(FRAME.b) for degree in (15, 14))
    more, fewer = (np.sum((fit - FRAME.y) ** 2) for fit in fits)
    test = summarize(high, pins=[("low", low)]).hypotheses[-1]
    assert (test.kind, test.statistic) == ("smaller", approx((fewer - more) / more * 134, rel=1e-4))


def _score(problem, **features):
    return problem.scores({"a": 3, "b": 40, "g": 0} | features, optimum(problem).weights)[0, 0]


@pytest.mark.parametrize(
    ("formula", "term", "key", "words", "figure"),
    [
        ("y ~ a + b", "a", "estimate", "“a” were 1 higher.*higher. The other", lambda f: f(a=4) - f()),
        ("y ~ a * b", "a", "estimate", "holds where “b” is 0", lambda f: f(a=4, b=0) - f(b=0)),
        ("y ~ a * g", "a", "estimate", "holds where “g” is “p”", lambda f: f(a=4) - f()),
        ("y ~ a * g", "g[r]", "estimate", "“r” rather than “p”.*“a” is 0", lambda f: f(a=0, g=2) - f(a=0)),
        ("y ~ a * g", "a·g[q]", "estimate", "effect of “a”", lambda f: f(a=4, g=1) - f(g=1) - f(a=4) + f()),
        ("y ~ a + g", "intercept", "estimate", "“a” is 0, “g” is “p”", lambda f: f(a=0)),
        ("y ~ log10(a)", "log10(a)", "estimate", "1% higher", lambda f: f(a=3.03) - f()),
        ("log(y) ~ a", "a", "estimate", "“y” would be .* times", lambda f: np.exp(f(a=4) - f())),
        (
            "log(y) ~ log(a)",
            "log(a)",
            "estimate",
            "1% higher.*times",
            lambda f: 100 * np.expm1(f(a=3.03) - f()),
        ),
        ("y ~ a + I(a^2)", "a²", "estimate", "in other terms too", lambda f: (f(a=4) + f(a=2)) / 2 - f()),
        ("hit ~ a + g", "a", "estimate", "log-odds of “hit” = “1”", lambda f: f(a=4) - f()),
        ("hit ~ a + g", "g[q]", "odds_ratio", "the odds of", lambda f: np.exp(f(g=1) - f())),
        ("hit ~ log10(a)", "log10(a)", "odds_ratio", "10 times", lambda f: np.exp(f(a=30) - f())),
        (
            "hit ~ a * g",
            "a·g[q]",
            "odds_ratio",
            "odds ratio of “a”",
            lambda f: np.exp(f(a=4, g=1) - f(g=1) - f(a=4) + f()),
        ),
    ],
)
def test_a_sentence_gives_the_change_that_the_model_predicts(formula, term, key, words, figure):
    problem = typed(formula, model="logistic" if formula.startswith("hit") else "linear")
    summary = summarize(problem)
    text = explain_coefficient(summary, summary.coefficients.labels.index(term), key)
    expected = figure(lambda **features: _score(problem, **features))
    assert re.search(words, text), text
    said = [float(each) for each in re.findall(r"[0-9]+\.[0-9]+", text)]
    assert any(each == approx(abs(expected), rel=3e-3) for each in said), text
    assert (expected < 0) == bool(re.search("lower|be −", text)), text


@models
def test_every_figure_has_its_sentence(model):
    problem = ours(model, "a * g + log(b)")
    summary = summarize(problem, [("small", ours(model, "a"))]).with_trained(problem.start)
    table = summary.coefficients
    texts = [explain_fit(summary, row) for row in range(len(summary.figures))]
    texts += [explain_test(summary, row) for row in range(len(summary.hypotheses))]
    for key, field in table.fields.items():
        texts += [explain_coefficient(summary, row, key) for row, text in enumerate(field.texts) if text]
    assert all(text.endswith(".") and "{" not in text for text in texts)


def test_formats_round_and_keep_awkward_names_as_text():
    name = '=1|<b>&_%\\x,"\n'
    experiment = typed("y ~ a + b").experiment
    column = replace(experiment.data["a"], name=name)
    roles = experiment.roles.renamed("a", name)
    summary = summarize(Problem(replace(experiment, data=experiment.data.with_column(column), roles=roles)))
    peer = theirs("ols", "a + b")
    slope = f"{peer.params['a']:#.4g}"
    assert re.search(f"=1\\|<b>.* {slope} .* < 0.0001", formats.as_text(summary))
    assert f'| =1\\|\\<b>\\&\\_%\\\\x,"  | {slope} |' in formats.as_markdown(summary)
    assert ">=1|&lt;b&gt;&amp;_%\\x,&quot; </td>" in formats.as_html(summary)
    latex = formats.as_latex(summary)
    assert r"{=1$|$$<$b$>$\&\_\%\textbackslash{}x," in latex and latex.isascii()
    (row,) = [row for row in csv.reader(io.StringIO(formats.as_csv(summary))) if row[:1] == ["'" + name]]
    assert row[1] == slope and float(row[4]) == approx(peer.pvalues["a"], rel=5e-3)

"""The pictures that explain a loss, and the highlight that links them."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from sklearn.metrics import log_loss
from statsmodels.stats.proportion import proportion_confint

from engine.analysis.likelihood import fitted_noise
from engine.model.problem import Problem
from gui.editor.captions import Captions
from gui.editor.fit_layers import Fit
from gui.editor.likelihood_layers import BinnedProportions, NoiseBells
from gui.style import theme
from tests.gui.editor.test_canvases import vertices
from tests.gui.editor.test_pictures import at_optimum
from tests.gui.statistics_data import cloud, scores_at_playhead


def test_the_likelihood_is_statsmodels_with_weights_and_laplaces_for_absolute_error():
    experiment, x, y = cloud()
    row_weights = np.arange(1.0, 61)
    fit = sm.WLS(y, sm.add_constant(x), row_weights).fit()
    problem = Problem(experiment.with_settings(standardize=False), row_weights)
    assert fitted_noise(problem, fit.params[:, None]).log_likelihood == pytest.approx(fit.llf, 1e-9)
    problem = Problem(experiment.with_settings(standardize=False, loss="mae"))
    wanted = stats.laplace.logpdf(fit.resid, scale=np.abs(fit.resid).mean()).sum()
    assert fitted_noise(problem, fit.params[:, None]).log_likelihood == pytest.approx(wanted, 1e-9)


def test_each_of_a_few_points_has_a_bell_as_wide_there_as_its_density(app):
    experiment, x, y = cloud(6)
    at_optimum(app, experiment)
    app.menu("View", "Noise bells and likelihood")
    app.settle()
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    assert f"{fit.llf:.4g}".replace("-", "−") in app.layer(Captions).text
    ends = vertices(app.layer(NoiseBells).likelihoods)[0]
    widths, densities = np.abs(ends[1::2] - ends[0::2]), stats.norm.pdf(fit.resid, scale=fit.resid.std())
    np.testing.assert_allclose(widths / widths.sum(), densities / densities.sum(), 0.01)


def test_proportions_are_binned_and_the_log_odds_axis_straightens_the_sigmoid(app):
    experiment, x, y = cloud(36, classes=2)
    at_optimum(app, experiment)
    app.menu("View", "Binned proportions")
    ((dots, bars),) = app.layer(BinnedProportions).series.values()
    counts, successes = (stats.binned_statistic(x[:, 0], y, kind, 4).statistic for kind in ("count", "sum"))
    np.testing.assert_allclose(dots.getData()[1], successes / counts)
    wanted = np.column_stack(proportion_confint(successes, counts, method="wilson")).ravel()
    np.testing.assert_allclose(vertices(bars)[1], wanted, atol=1e-12)
    app.menu("View", "Axes", "Log-odds axis")
    along, height = vertices(app.layer(Fit).line)
    intercept, slope = sm.Logit(y, sm.add_constant(x)).fit(disp=0).params
    np.testing.assert_allclose(height, intercept + slope * along, atol=1e-6)


@pytest.mark.parametrize(("classes", "loss"), [(0, "mse"), (0, "huber"), (2, None), (3, None)])
def test_the_points_ride_the_curve_of_their_loss(app, classes, loss):
    experiment, x, y = cloud(classes=classes, loss=loss)
    app.load(experiment)
    view, scores = app.view("point-loss"), scores_at_playhead(app, x)
    along, losses = np.hstack([dots.getData() for dots in view.dots.values()])
    if classes:
        odds = np.exp(scores if classes > 2 else np.hstack([0 * scores, scores]))
        mean = log_loss(y, odds / odds.sum(axis=1, keepdims=True))
    else:
        size = np.abs(y - scores[:, 0])
        np.testing.assert_allclose(along, y - scores[:, 0])
        mean = np.mean(size**2 if loss == "mse" else np.where(size < 1, size**2 / 2, size - 0.5))
    assert [losses.mean(), *view.mean.getData()[1]] == pytest.approx([mean] * 3)
    curve = vertices(view.curves[theme.current().accent])
    np.testing.assert_allclose(np.interp(along, *curve), losses, atol=losses.max() / 1000)
    assert len(view.curves) == (1 if classes == 3 else 3)


def test_a_point_that_is_hovered_or_selected_in_one_view_is_lit_in_the_other(app):
    experiment, x, y = cloud(12)
    app.load(experiment)
    view, editor = app.view("point-loss"), app.workspace.editor
    residuals = y - scores_at_playhead(app, x)[:, 0]
    row = np.abs(residuals).argmax()
    app.mouse("hover", residuals[row], residuals[row] ** 2, plot=view.plot)
    np.testing.assert_allclose(editor.highlighter.hovered.getData(), [x[row], [y[row]]])
    app.mouse("hover", x[3, 0], y[3])
    np.testing.assert_allclose(view.highlighter.hovered.getData()[0], [residuals[3]])
    app.key("S")
    app.click(x[5, 0], y[5])
    np.testing.assert_allclose(view.highlighter.selected.getData()[0], [residuals[5]])

"""The Sweep view, against NumPy and scikit-learn on the folds that it shows."""

import threading

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from engine.data.generators import GENERATORS
from engine.model.dataset import Column
from engine.resampling import fitting, sweeps
from gui.editor.fit_layers import OverlayFits
from gui.files.old_views import upgraded
from gui.style import theme
from gui.views import many_runs
from tests.gui.driver import RIGHT
from tests.gui.statistics_data import cloud


def cubic(**settings):
    experiment, x, y = cloud(**settings)
    y = y + 0.3 * (x[:, 0] - 5) ** 3
    return experiment.with_data(experiment.data.with_column(Column("y", y))), x[:, 0], y


def sweep_of(app, experiment, axis=None):
    app.load(experiment)
    view = app.view("sweep")
    if axis:
        view.bar.axis.setCurrentIndex(view.bar.axis.findText(axis))
        view.bar.axis.activated.emit(view.bar.axis.currentIndex())
        app.settle()
    return view


def drawn(view, colour):
    x, y = view.plot.lines[colour, 1.75, False].getData()
    return x, 10**y


def spot(view, place):
    return view.scale.x[place], np.mean(view.plot.ranges()[1])


def folds_of(view, rows):
    folds = view.result.sweep.folds
    return [np.isin(np.arange(rows), folds.validation_rows(k)) for k in range(len(folds))]


def fit_on_canvas(app):
    lines = app.layer(OverlayFits).lines
    return [line.getData() for style, line in lines.items() if style[0] == theme.current().validation]


def test_degrees_are_cross_validated_shown_on_the_canvas_and_adopted(app):
    experiment, x, y = cubic()
    view, fit = sweep_of(app, experiment), np.polynomial.Polynomial.fit
    folds = folds_of(view, 60)
    errors = np.array(
        [[np.mean((fit(x[~out], y[~out], d)(x) - y)[out] ** 2) for out in folds] for d in range(1, 11)]
    )
    mean, error = errors.mean(axis=1), errors.std(axis=1, ddof=1) / np.sqrt(5)
    np.testing.assert_allclose(drawn(view, theme.current().validation)[1][:7], mean[:7], rtol=1e-6)
    assert np.flatnonzero(mean <= (mean + error)[mean.argmin()])[0] + 1 == 3
    assert view.adopt.text() == "Use degree 3"

    app.mouse("hover", *spot(view, 1), plot=view.plot)
    ((across, up),) = fit_on_canvas(app)
    np.testing.assert_allclose(up, fit(x, y, 2)(across), atol=1e-6)
    assert f"validation {mean[1]:.3g}" in view.caption.text()
    result = view.result
    app.click(*spot(view, 6), RIGHT, view.plot)
    assert app.experiment.settings.degree == 1
    app.drag(spot(view, 3), spot(view, 6), plot=view.plot)
    app.key("Right")
    app.settle()
    assert app.experiment.settings.degree == 8 and view.result is result
    view.plot.hovered.emit(None)
    app.press(view.adopt)
    assert app.experiment.settings.degree == 3 and not view.adopt.isEnabled() and not fit_on_canvas(app)

    app.press(view.bar.folds)
    app.key("Up")
    app.settle()
    ((across, up),) = fit_on_canvas(app)
    np.testing.assert_allclose(up, fit(x[~folds[1]], y[~folds[1]], 3)(across), atol=1e-6)
    assert set(app.session.highlight.lit) == set(experiment.data.keys[folds[1]])
    for degree in (8, 7, 1):
        app.key("Ctrl+Z")
        assert app.experiment.settings.degree == degree
    app.view("summary")
    assert not fit_on_canvas(app) and app.session.overlays.now.lit is None


def test_ridge_follows_a_point_in_the_courses_notation(app):
    experiment, x, y = cloud(features=3)
    view = sweep_of(app, experiment)
    app.session.view.set_option("notation.penalty", "sum")
    app.choose(view.bar.more, "10-fold")
    y = np.r_[40, y[1:]]
    app.document.edit(experiment.with_data(experiment.data.changed([0], {"y": 40.0})), "Move")
    app.settle()
    across, losses = drawn(view, theme.current().validation)
    alpha, squares = 10 ** across[28], []  # RSS + λ Σw² on all 60 rows, so a fold's 54 get their share
    for out in folds_of(view, 60):
        ridge = make_pipeline(StandardScaler(), Ridge(alpha * 54 / 60)).fit(x[~out], y[~out])
        squares += list((ridge.predict(x[out]) - y[out]) ** 2)
    assert losses[28] == pytest.approx(np.mean(squares))
    app.click(*spot(view, 28), plot=view.plot)
    app.settle()
    assert float(app.field("l2").entry.text()) == pytest.approx(alpha, rel=1e-3)
    app.session.view.set_option("notation.penalty", "C")
    app.settle()
    before = app.experiment.settings.l2
    app.key("Right")
    assert app.experiment.settings.l2 < before and view.adopt.text().startswith("Use C = ")


def test_lasso_paths_are_named_and_end_where_scikit_learns_do(app):
    experiment, x, y = cloud(features=3, l1=0.01)
    view = sweep_of(app, experiment)
    app.pick(view.bar.plot, "Paths")
    app.settle()
    scaled = StandardScaler().fit_transform(x)
    paths = np.array([Lasso(each / 2, tol=1e-12).fit(scaled, y).coef_ for each in view.result.values]).T
    colours = {text: colour for _, text, colour in view.plot.labels.placed}
    for name, path in zip(("x1", "x2", "x3"), paths, strict=True):
        np.testing.assert_allclose(view.plot.lines[colours[name], 1.5, False].yData, path, atol=1e-6)
        assert view.plot.dots[colours[name]].getData()[0] == view.scale.x[np.flatnonzero(path)[-1] + 1]


def test_rates_show_where_they_diverge_and_old_files_open_on_them(app):
    experiment = cloud(epochs=50, learning_rate=0.01)[0]
    old = upgraded({"panel": "compare", "options": {"compare.part": "sweep", "compare.epochs": 1000}})
    app.session.view.set(options=old["options"])
    view = sweep_of(app, experiment)
    assert view.result.epoch == 1000
    lost, rates = 10 ** view.plot.crosses.getData()[0], view.result.values
    np.testing.assert_allclose(lost, rates[rates > 1])  # standardized, the curvature is 2
    assert {"stability limit", "diverged"} <= {text for _, text, _ in view.plot.labels.placed}
    app.mouse("press", *spot(view, 5), plot=view.plot)
    assert app.experiment.settings.learning_rate == rates[5]
    app.key("Ctrl+Z")
    undone = app.experiment
    app.mouse("move", *spot(view, 9), plot=view.plot)
    app.mouse("release", *spot(view, 9), plot=view.plot)
    assert app.experiment is undone


def test_early_stopping_and_the_playhead_agree_with_the_run_itself(app):
    view = sweep_of(app, cubic(degree=6, validation=0.4, learning_rate=0.02)[0], "Epochs")
    app.choose(view.bar.more, "Hold-out")
    app.settle()
    place = view.result.recommended
    promised = view.result.sweep.validation[place]
    app.press(view.adopt)
    app.settle()
    frame = app.player.frame
    assert frame.ended and frame.epoch == view.result.values[place] < 1000
    assert frame.problem.mean_loss(frame.weights, 1) == pytest.approx(promised)

    app.pick(view.bar.axis, "Degree")
    app.choose(view.bar.more, "At the playhead")
    app.player.seek(2)
    app.settle()
    frame = app.player.frame
    assert drawn(view, theme.current().accent)[1][5] == pytest.approx(frame.problem.mean_loss(frame.weights))


def test_batch_sizes_are_adopted_and_training_sizes_only_shown(app):
    view = sweep_of(app, cloud(epochs=20)[0], "Batch size")
    app.click(*spot(view, 3), plot=view.plot)
    chosen = app.experiment
    assert chosen.settings.batch_size == 8
    view = sweep_of(app, chosen, "Training size")
    app.click(*spot(view, 3), plot=view.plot)
    assert app.experiment is chosen and view.result.values[-1] == 48 and not view.adopt.isVisible()


def test_a_slow_sweep_fills_in_and_can_be_cancelled(app, monkeypatch):
    record, go = sweeps._record, threading.Event()

    def slowly(sweep, *more):
        assert sweep.done.sum() < 3 or go.wait(20)
        record(sweep, *more)

    monkeypatch.setattr(sweeps, "_record", slowly)
    monkeypatch.setattr(fitting, "REPORT_SECONDS", -1)
    monkeypatch.setattr(many_runs, "_WHOLE_SECONDS", -1)
    app.load(cubic()[0])
    app.session.view.show("sweep")
    app.redraw()
    view = app.panes.shown["sweep"]
    app.wait(lambda: view.result and view.result.sweep.done.sum() == 3)
    assert "30%" in view.caption.text() and not view.adopt.isVisible()
    app.press(view.cancel)
    go.set()
    app.settle()
    assert np.isfinite(drawn(view, theme.current().accent)[1]).sum() == 3
    assert view.caption.text() == "Cancelled at 30%."
    app.press(view.cancel)
    app.settle()
    assert view.adopt.isVisible() and not view.cancel.isVisible()


def test_few_points_and_exact_ones(app):
    view = sweep_of(app, cloud(2)[0])
    assert "more points" in view.hint.text() and view.bar.isVisible()
    app.load(cloud(4)[0])
    assert len(view.result.sweep.folds) == 4 and view.result.recommended is not None
    experiment, x, _ = cloud()
    app.load(experiment.with_data(experiment.data.with_column(Column("y", 0.1 + 0.3 * x[:, 0] ** 2))))
    assert view.adopt.text() == "Use degree 2"
    app.load(GENERATORS["line"].make(20, noise=0))  # every degree's loss is rounding error
    assert view.adopt.text() == "Use degree 1"


def test_bias_and_variance_against_degree(app):
    view = sweep_of(app, cloud()[0])
    app.pick(view.bar.plot, "Bias–variance")
    app.settle()
    assert "true function" in view.hint.text()
    app.load(GENERATORS["sine"].make(60, noise=0.6))
    look, x = theme.current(), app.experiment.data["x"].values
    truth, degrees = 5 + 2.5 * np.sin(0.9 * x), np.arange(1, 11)
    bias, variance = (view.plot.lines[each, 1.75, False].yData for each in (look.classes[4], look.accent))
    missed = [np.mean((np.polynomial.Polynomial.fit(x, truth, each)(x) - truth) ** 2) for each in degrees]
    np.testing.assert_allclose(bias, missed, atol=0.003)
    np.testing.assert_allclose(variance, 0.6**2 * (degrees + 1) / 60, rtol=0.2)  # σ² p / n
    assert view.adopt.text() == f"Use degree {np.argmin(missed + 0.6**2 * degrees / 60) + 1}"

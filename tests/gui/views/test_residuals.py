"""The Residuals and Correlations views, and their links to the editor and the table."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from engine.model.dataset import Column, Dataset
from gui.plots.row_scatter import RowPoints
from gui.style import theme
from tests.gui.driver import LEFT
from tests.gui.statistics_data import cloud, scores_at_playhead, seek


def drawn(plot):
    """All the points on a scatter, from left to right."""
    return sorted(point for dots in plot.dots.values() for point in zip(*dots.getData(), strict=True))


def pick(app, combo, text):
    app.pick(combo, text)
    app.settle()


def test_each_plot_agrees_with_statsmodels(app):
    experiment, x, y = cloud(40, 2, test=0.25)
    app.load(experiment)
    view, train = app.view("residuals"), app.player.problem.splits == 0
    fit = sm.OLS(y[train], sm.add_constant(x[train])).fit()
    fitted, found = fit.predict(sm.add_constant(x)), fit.get_influence()
    standard, probabilities = found.resid_studentized_internal, sm.ProbPlot(found.resid_studentized_internal)
    for title, across, up in (
        ("Normal Q-Q", probabilities.theoretical_quantiles, probabilities.sample_quantiles),
        ("Scale-location", fit.fittedvalues, np.abs(standard) ** 0.5),
        ("Leverage", found.hat_matrix_diag, standard),
        ("Residuals vs", fitted, y - fitted),
    ):
        pick(app, view.choice, title)
        np.testing.assert_allclose(drawn(view.plot), sorted(zip(across, up, strict=True)), err_msg=title)
        if title == "Leverage":
            h, r = (each[~np.isnan(each)].reshape(6, -1) for each in view.contours.getData())
            np.testing.assert_allclose((r**2 * h / (1 - h) / 3)[::2, -1], [4 / 30, 0.5, 1])
            assert view.labels[0].toPlainText() == str(
                np.flatnonzero(train)[found.cooks_distance[0].argmax()] + 1
            )
    pick(app, view.x_axis, "x2")
    app.choose(view.more, "Of the fit at this epoch")
    seek(app, 3)
    now = y - scores_at_playhead(app, x)[:, 0]
    np.testing.assert_allclose(drawn(view.plot), sorted(zip(x[:, 1], now, strict=True)))
    pick(app, view.choice, "Histogram")
    assert view.bars.opts["height"].tolist() == np.histogram(now[train], 6)[0].tolist()


def test_logistic_residuals_and_a_fit_with_no_optimum(app):
    experiment, x, y = cloud(classes=2)
    app.load(experiment)
    view, fit = app.view("residuals"), sm.Logit(y, sm.add_constant(x)).fit(disp=0)
    assert view.plot.left.labelText == "quantile residual"
    app.choose(view.more, "Deviance residual")
    app.settle()
    np.testing.assert_allclose(drawn(view.plot), sorted(zip(fit.fittedvalues, fit.resid_dev, strict=True)))
    app.document.edit(experiment.with_data(experiment.data.changed(range(60), {"y": x[:, 0] > 5})), "Edit")
    app.settle()
    assert view.caption.text().startswith("At this epoch.") and len(drawn(view.plot)) == 60
    pick(app, view.choice, "Leverage")
    assert "separable" in view.reason.text() and view.choice.isVisible() and not view.plot.isVisible()


def test_a_dragged_outlier_turns_red_and_the_colours_go_with_the_plot(app):
    experiment, x, y = cloud(20)
    app.load(experiment)
    view, row = app.view("residuals"), int(x.argmax())
    pick(app, view.choice, "Leverage")
    place = x[row, 0], y.min()
    app.mouse("press", x[row, 0], y[row])
    app.mouse("move", *place)
    app.settle()
    assert view.labels[0].toPlainText() == str(row + 1) and min(up for _, up in drawn(view.plot)) < -3
    app.mouse("release", *place)
    app.settle()
    assert app.colour_at(*place).tolist() == list(QColor(theme.heat_colour(1)).getRgb()[:3])
    app.view("summary")
    assert app.session.overlays.now.tints is None


def test_a_point_is_lit_in_every_view(app):
    app.session.view.set(panes=(("residuals", "table"),))
    app.load(cloud(5000, epochs=5)[0])
    plot, grid = app.view("residuals").plot, app.view("table").grid
    points, highlight = plot.points, app.session.highlight
    top = int(points.y.argmax())
    app.mouse("hover", points.x[top], points.y[top], plot=plot)
    assert highlight.hovered == top and plot.hover_label.toPlainText() == f"row {top + 1}"
    assert grid.hovered_row == top and grid.viewport().rect().intersects(
        grid.visualRect(grid.rows.index(top, 0))
    )
    app.drag((np.median(points.x), 0), (points.x.max() + 0.01, points.y.max() + 0.01), plot=plot)
    inside = np.flatnonzero((points.x > np.median(points.x)) & (points.y > 0))
    assert len(np.setxor1d(highlight.selected, inside)) < 3  # all that are in the box, drawn or not
    row = int(np.setdiff1d(range(5000), points.drawn)[0])
    grid.go_to(row, 0)
    QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(grid.rows.index(row, 0)).center())
    assert np.ravel(plot.highlighter.selected.getData()).tolist() == [points.x[row], points.y[row]]


def test_a_cell_of_the_correlation_matrix_opens_its_scatter(app):
    experiment, x, y = cloud(features=2)
    unused = np.where(y > y.min(), y**2, np.nan)
    words = Column("name", np.arange(60.0) % 3, ("a", "b", "c"))
    app.load(experiment.with_data(experiment.data.with_column(words).with_column(Column("unused", unused))))
    view = app.view("correlations")
    expected, cells = pd.DataFrame(np.column_stack([y, x, unused])).corr(), view.matrix.cells
    assert cells.names == ["y", "x1", "x2", "unused"] and cells.values == pytest.approx(expected.to_numpy())
    QTest.mouseClick(view.matrix.viewport(), LEFT, pos=view.matrix.visualRect(cells.index(0, 2)).center())
    app.settle()
    np.testing.assert_allclose(drawn(view.plot), sorted(zip(x[:, 1], y, strict=True)))
    assert view.reading.text().replace("−", "-") == f"r = {expected[0][2]:#.4g}"
    app.press(view.back)
    app.settle()
    assert view.matrix.isVisible() and not view.plot.isVisible()


def test_the_extremes_of_a_large_table_are_drawn_without_a_gap():
    x, y = np.random.default_rng(0).normal(size=(2, 1_000_000))
    points = RowPoints.of(Dataset.of(Column("x", x)), np.arange(len(x)), x, y)
    drawn = np.sort(x[points.drawn])
    assert drawn[[0, -1]].tolist() == [x.min(), x.max()]
    assert np.diff(drawn[np.abs(drawn) < 4.2]).max() < 0.15

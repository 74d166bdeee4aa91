from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QTextDocument, QTextTable
from PySide6.QtWidgets import QApplication, QFileDialog, QToolTip
from sklearn.linear_model import Lasso
from sklearn.preprocessing import scale

from engine.data.table.formula import with_formula
from engine.model.dataset import Column
from engine.model.roles import Roles
from engine.run.history import Metric
from tests.engine.frames import ours, theirs
from tests.gui.statistics_data import cloud, copied, scores_at_playhead, seek


def tooltip(grid, row, title):
    """What appears when the mouse rests on a cell."""
    place = grid.cell_rect(row, grid.header.index(title)).center()
    event = QHelpEvent(QEvent.Type.ToolTip, place, grid.viewport().mapToGlobal(place))
    QApplication.sendEvent(grid.viewport(), event)
    text = QToolTip.text()
    QToolTip.hideText()
    return text


@pytest.mark.parametrize(("classes", "model"), [(0, sm.OLS), (2, sm.Logit), (3, sm.MNLogit)])
def test_one_table_and_the_forest_plot_agree_with_statsmodels(app, classes, model):
    experiment, x, y = cloud(60, 2, classes, test=0.2)
    app.load(experiment)
    view, train = app.view("summary"), app.player.problem.splits == 0
    seek(app, 2)
    fit = model(y[train], sm.add_constant(x[train])).fit(**({"disp": 0} if classes else {}))
    table, interval = copied(app, view.coefficients), np.reshape(fit.conf_int(), (-1, 2))
    expected = {"Estimate": fit.params, "Std. error": fit.bse, "z" if classes else "t": fit.tvalues}
    of = "Est. " if classes else ""
    expected |= {"p-value": fit.pvalues, f"{of}2.5%": interval[:, 0], f"{of}97.5%": interval[:, 1]}
    if classes:
        expected |= {"Odds ratio": np.exp(fit.params), "OR 2.5%": np.exp(interval[:, 0])}
        expected |= {"OR 97.5%": np.exp(interval[:, 1])}
    assert set(table) == {"Term", "This epoch", "VIF", *expected}
    for title, values in expected.items():
        np.testing.assert_allclose(table[title], values.ravel(order="F"), rtol=1e-7, err_msg=title)
    scores = scores_at_playhead(app, x)
    scores = scores[:, 1:] - scores[:, :1] if classes > 2 else scores
    np.testing.assert_allclose(sm.add_constant(x) @ np.reshape(table["This epoch"], (-1, 3)).T, scores)
    assert {name.text(): value.text() for name, value in view.figures.pairs}["AIC"] == f"{fit.aic:.2f}"
    ends = interval.reshape(-1, 3, 2)[:, 1:] * x[train].std(axis=0)[:, None] / (np.log(10) if classes else 1)
    drawn = view.forest.intervals.getData()[0]
    np.testing.assert_allclose(drawn[~np.isnan(drawn)].reshape(-1, 2), ends.reshape(-1, 2))


def test_a_narrow_pane_leaves_out_columns_and_does_not_scroll_sideways(app):
    app.load(cloud(features=2, classes=2)[0])
    view = app.view("summary")
    grid = view.coefficients
    assert grid.header[-1] == "…" and not grid.horizontalScrollBar().maximum()
    assert "VIF" in tooltip(grid, 1, "…") and "probability of" in tooltip(grid, 1, "p-value")
    forest = view.forest.plot.viewport()
    assert forest.visibleRegion().boundingRect() == forest.rect()
    app.press(app.panes.panes["summary"].maximize)
    app.settle()
    assert list(grid.header) == list(copied(app, grid))[1:]


def test_the_distance_and_the_jump(app):
    experiment, x, y = cloud()
    app.load(experiment)
    view, fit = app.view("summary"), sm.OLS(y, sm.add_constant(x)).fit()
    excess = np.mean((y - scores_at_playhead(app, x)[:, 0]) ** 2) - fit.ssr / len(y)
    assert f"loss is {excess:.3g} above" in view.distance.text()
    assert f"“x1” were 1 higher, the predicted “y” would be {fit.params[1]:.4g}" in tooltip(
        view.coefficients, 1, "Estimate"
    )
    losses = app.train().history.metrics[:, Metric.LOSS]
    seek(app, int(np.argmax(losses < (1 + 1e-7) * fit.ssr / len(y))))
    assert view.distance.text().startswith("The run is very close to the optimum.")
    app.press(view.jump)
    app.settle()
    np.testing.assert_allclose(copied(app, view.coefficients)["This epoch"], fit.params)
    assert view.distance.text().startswith("The run is at the optimum.")


def test_a_pinned_nested_model_is_tested_until_the_rows_differ(app):
    app.load(ours("ols", "a").experiment.with_settings(epochs=5))
    view = app.view("summary")
    app.session.pins.pin()
    app.document.edit(with_formula(app.experiment, "y ~ a + g"), "Edit")
    app.settle()
    f, p, _ = theirs("ols", "a + g").compare_f_test(theirs("ols", "a"))
    table = copied(app, view.tests)
    assert table["Value"][1:] == pytest.approx([f, f]) and table["Joint test of"][2].startswith("against")
    assert f"probability of {p:.3g}"[:18] in tooltip(view.tests, 2, "p-value")
    app.document.edit(app.experiment.with_data(app.experiment.data.without([0])), "Edit")
    app.settle()
    assert len(view.tests.rows) == 2 and "other rows: 150, against 149" in view.notes.text()


def test_nothing_is_invented_where_it_is_not_valid(app):
    experiment, x, _ = cloud(classes=2, l2=0.1)
    app.load(experiment)
    view = app.view("summary")
    assert list(copied(app, view.coefficients)) == ["Term", "This epoch", "Estimate", "Odds ratio"]
    assert "penalty" in view.notes.text() and not (view.figures.isVisible() or view.tests.isVisible())
    separable = experiment.data.with_column(replace(experiment.target, values=1.0 * (x[:, 0] > 5)))
    app.document.edit(experiment.with_data(separable).with_settings(l2=0.0), "Edit")
    app.settle()
    assert list(copied(app, view.coefficients)) == ["Term", "This epoch"]
    assert "separable" in view.notes.text() and not view.jump.isEnabled()


def test_copying_for_word_and_saving(app, tmp_path):
    experiment, x, y = cloud()
    name = "=A1<b>名"
    data = experiment.data.with_column(Column(name, x[:, 0]))
    app.load(replace(experiment, data=data, roles=Roles("linear", "y", (name,))))
    view, slope = app.view("summary"), f"{sm.OLS(y, sm.add_constant(x)).fit().params[1]:#.4g}"
    assert copied(app, view.coefficients)["Term"] == ["intercept", "'" + name]
    app.choose(view.share, "Copy as HTML (for Word)")
    document = QTextDocument()
    document.setHtml(QApplication.clipboard().mimeData().html())
    table = next(each for each in document.rootFrame().childFrames() if isinstance(each, QTextTable))
    assert [table.cellAt(2, k).firstCursorPosition().block().text() for k in (0, 1)] == [name, slope]
    QApplication.clipboard().clear()
    app.choose(view.share, "Save as CSV…")
    dialog, path = view.findChild(QFileDialog), tmp_path / "summary.csv"
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    app.settle()
    assert f'"\'{name}","{slope}"' in path.read_text("utf-8-sig") and "summary.csv" in app.message


def test_the_lassos_zeros_stand_out(app):
    experiment, x, y = cloud(features=6, l1=0.2)
    app.load(experiment)
    view = app.view("summary")
    app.press(view.plot_only)
    assert view.forest.legend.entries[-1].text == "exactly 0: 0 of 6"
    app.train()
    lasso = Lasso(alpha=0.1, tol=1e-12).fit(scale(x), y).coef_
    zeros = np.flatnonzero(lasso == 0)
    assert 0 < len(zeros) < 6 and view.forest.legend.entries[-1].text == f"exactly 0: {len(zeros)} of 6"
    assert view.forest.zeros.getData()[1].tolist() == (-zeros).tolist()
    np.testing.assert_allclose(view.forest.bars.getData()[0][1::3], lasso, atol=1e-4)


def test_every_one_of_many_weights_can_be_reached(app):
    app.session.view.set_option("summary.plot_only", True)
    app.load(cloud(features=4, degree=4, l2=0.1)[0])
    plot = app.view("summary").forest.plot
    while plot.scroller.value() < plot.scroller.maximum():
        before = plot.scroller.value()
        app.wheel(0, -2, -100, plot)
        assert plot.scroller.value() > before
    assert plot.left.named_ticks[-1] == (-68, "x4⁴")

import re
from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtGui import QColor, QTextLayout
from PySide6.QtWidgets import QApplication
from sklearn.linear_model import Lasso
from sklearn.preprocessing import scale

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Roles
from gui.style import theme
from tests.gui.statistics_data import cloud, copied, open_part, scores_at_playhead, seek


@pytest.mark.parametrize(("classes", "model"), [(0, sm.OLS), (2, sm.Logit), (3, sm.MNLogit)])
def test_the_copied_table_agrees_with_statsmodels(app, classes, model):
    experiment, x, y = cloud(60, 2, classes, test=0.2)
    app.load(experiment)
    view, train = open_part(app, "summary", "table"), app.player.problem.splits == 0
    seek(app, 2)
    fit = model(y[train], sm.add_constant(x[train])).fit(**({"disp": 0} if classes else {}))
    table, interval = copied(app, view.inference), np.reshape(fit.conf_int(), (-1, 2))
    expected = {"Optimum": fit.params, "Std. error": fit.bse, "p-value": fit.pvalues}
    expected |= {"95% from": interval[:, 0], "95% to": interval[:, 1]}
    expected |= {"Odds ratio": np.exp(fit.params)} if classes else {}
    assert set(table) == {"Term", "This epoch", *expected}
    for title, values in expected.items():
        np.testing.assert_allclose(table[title], values.ravel(order="F"), rtol=1e-7, err_msg=title)
    scores = scores_at_playhead(app, x)
    scores = scores[:, 1:] - scores[:, :1] if classes > 2 else scores
    np.testing.assert_allclose(sm.add_constant(x) @ np.reshape(table["This epoch"], (-1, 3)).T, scores)
    assert table["Term"][-1] == ("C: x2" if classes > 2 else "x2")


def test_the_distance_and_the_jump(app):
    experiment, x, y = cloud()
    app.load(experiment)
    view, fit = open_part(app, "summary", "table"), sm.OLS(y, sm.add_constant(x)).fit()
    excess = np.mean((y - scores_at_playhead(app, x)[:, 0]) ** 2) - fit.ssr / len(y)
    assert f"loss is {excess:.3g} above" in view.distance.text()
    app.press(view.jump)
    app.settle()
    np.testing.assert_allclose(copied(app, view.estimates)["This epoch"], fit.params)
    assert view.distance.text() == "The run is at the optimum."
    app.key("Ctrl+Z")
    app.settle()
    assert f"loss is {excess:.3g} above" in view.distance.text()


def test_nothing_is_invented_where_it_is_not_valid(app):
    experiment, x, _ = cloud(classes=2, l2=0.1)
    app.load(experiment)
    view = open_part(app, "summary", "table")
    assert list(copied(app, view.estimates)) == ["Term", "This epoch", "Optimum", "Odds ratio"]
    assert "penalty" in view.note.text() and view.jump.isVisible() and not view.inference.isVisible()
    separable = experiment.data.with_column(replace(experiment.target, values=1.0 * (x[:, 0] > 5)))
    app.document.edit(experiment.with_data(separable).with_settings(l2=0.0), "Edit")
    app.settle()
    assert list(copied(app, view.estimates)) == ["Term", "This epoch"]
    assert "separable" in view.note.text() and not view.jump.isVisible() and not view.distance.text()


def test_a_wide_panel_has_one_table_and_names_stay_text(app):
    experiment, x, _ = cloud()
    name = '=A1\t"<b>"'
    data = experiment.data.with_column(Column(name, x[:, 0]))
    app.load(replace(experiment, data=data, roles=Roles("linear", "y", (name,))))
    view = open_part(app, "summary", "table")
    assert copied(app, view.estimates)["Term"] == ["intercept", "'" + name]
    whole = QApplication.clipboard().text()
    app.window.resize(1800, 720)
    app.session.view.set(widths=(700, 860))
    app.wait(lambda: not view.inference.isVisible())
    assert "p-value" in view.estimates.header
    QApplication.clipboard().clear()
    app.press(view.copy)
    assert QApplication.clipboard().text() == whole


def test_bars_show_the_lassos_zeros(app):
    experiment, x, y = cloud(features=6, l1=0.2)
    app.load(experiment)
    view = open_part(app, "summary", "bars")
    assert view.count.text() == "Exactly zero: 0 of 6"
    app.train()
    lasso = Lasso(alpha=0.1, tol=1e-12).fit(scale(x), y).coef_
    zeros = np.flatnonzero(lasso == 0)
    assert 0 < len(zeros) < 6 and view.count.text() == f"Exactly zero: {len(zeros)} of 6"
    assert view.zeros.getData()[1].tolist() == (-zeros).tolist()
    ((bars, _),) = view.bars.values()
    np.testing.assert_allclose(bars.opts["width"], np.abs(lasso), atol=1e-4)
    paper = np.array(QColor(theme.current().paper).getRgb()[:3])
    assert (app.colour_at(0.6 * lasso[0], -0.1, view.plot) != paper).any()
    assert (app.colour_at(-0.6 * lasso[0], -0.1, view.plot) == paper).all()


def test_every_one_of_many_bars_can_be_reached(app):
    app.load(cloud(features=4, degree=4, l2=0.1)[0])
    view = open_part(app, "summary", "bars")
    app.wheel(0, -2, -100, view.plot)
    while view.plot.scroller.value() < view.plot.scroller.maximum():
        before = view.plot.scroller.value()
        app.wheel(0, -2, -100, view.plot)
        assert view.plot.scroller.value() > before
    app.settle()
    assert view.plot.left._tickLevels[0][-1] == (-68, "x4⁴")


def test_a_p_value_is_never_0(app):
    app.load(cloud(3000)[0])
    assert copied(app, open_part(app, "summary", "table").estimates)["p-value"][1] == "< 1e−300"


def test_right_to_left_names_leave_the_equation_in_order(app):
    _, x, y = cloud(features=2)
    data = Dataset.of(Column("גובה", x[:, 0].copy()), Column("وزن", x[:, 1].copy()), Column("תוצאה", y))
    app.load(Experiment(data, Roles("linear", "תוצאה", data.names[:2])))
    text = app.workspace.editor.equation.text()
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(word.start() + 1)[0] for word in re.finditer(r"[\w.]{2,}", text)]
    assert len(places) == 6 and places == sorted(places)

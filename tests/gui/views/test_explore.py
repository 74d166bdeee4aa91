import numpy as np
import statsmodels.api as sm

from engine.data.blank_canvas import cleared
from engine.model.dataset import Column
from engine.model.limits import MAX_DEGREE
from gui.editor.fit_layers import OverlayFits
from gui.style import theme
from tests.gui.statistics_data import cloud, copied, open_part


def test_the_fan_is_as_wide_as_the_robust_standard_errors_say(app):
    experiment, x, y = cloud(100)
    app.load(experiment)
    view, fit = app.view("samples"), sm.OLS(y, sm.add_constant(x)).fit(cov_type="HC0")
    table = copied(app, view.grid)
    np.testing.assert_allclose(table["Optimum"], fit.params)
    np.testing.assert_allclose(table["Bootstrap SE"], fit.bse, rtol=0.2)  # three standard errors of 100 draws
    (fan,) = [
        line for style, line in app.layer(OverlayFits).lines.items() if style[0] == theme.current().accent
    ]
    across, up = (np.append(values, np.nan).reshape(-1, 3) for values in fan.getData())
    slopes = (up[:, 1] - up[:, 0]) / (across[:, 1] - across[:, 0])
    assert len(np.unique(slopes)) == 36 and abs(slopes.mean() - fit.params[1]) < fit.bse[1] / 2
    app.document.edit(cleared(experiment), "Clear")
    app.settle()
    assert view.hint.isVisible() and not app.session.overlays.now.overlay_fits["bootstrap"]
    app.document.stack.undo()
    app.settle()
    assert app.session.overlays.now.overlay_fits["bootstrap"]
    app.view("summary")
    assert not app.session.overlays.now.overlay_fits["bootstrap"]


def test_errors_by_degree_and_adopting_one(app):
    experiment, x, y = cloud(validation=0.3)
    x = x[:, 0]
    y = y + 0.3 * (x - 5) ** 3
    app.load(experiment.with_data(experiment.data.with_column(Column("y", y))))
    view, train = open_part(app, "sweep", "degree"), app.player.problem.splits == 0
    fits = [np.polynomial.Polynomial.fit(x[train], y[train], degree) for degree in range(1, MAX_DEGREE + 1)]
    expected = np.array([[np.mean((fit(x) - y)[rows] ** 2) for fit in fits] for rows in (train, ~train)])
    for line, errors in zip(view.lines, expected, strict=True):
        shown = np.log10(errors) < view.plot.ranges()[1][1]
        assert shown[:5].all()
        np.testing.assert_allclose(10 ** line.getData()[1][shown], errors[shown], rtol=1e-6)
    result = view.result
    app.click(7.2, np.log10(expected[0, 0]), plot=view.plot)
    app.settle()
    assert app.experiment.settings.degree == 7 and view.result is result
    assert view.legend.entries[0].text == f"training {expected[0, 6]:.3g}"
    view.plot.setFocus()
    app.key("Up")
    assert app.experiment.settings.degree == 8
    app.settle()
    app.press(view.adopt)
    assert app.experiment.settings.degree == expected[1].argmin() + 1
    app.key("Ctrl+Z")
    assert app.experiment.settings.degree == 8


def test_the_degree_plot_says_what_it_holds_out_and_when_it_cannot(app):
    app.load(cloud(8)[0])
    view = open_part(app, "sweep", "degree")
    assert "30%" in view.note.text() and "Degree 6: There is no single optimum" in view.note.text()
    app.load(cloud(2)[0])
    assert view.hint.isVisible() and not view.body.isVisible()

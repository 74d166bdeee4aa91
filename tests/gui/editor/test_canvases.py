"""Click, train, and check what is drawn against the weights and against independent fits."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtGui import QColor

from engine.data.examples import EXAMPLES
from engine.data.generators import GENERATORS
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from engine.model.settings import Settings, Start
from gui.editor.fit_layers import Fit, OverlayFits, ResidualLayer
from gui.editor.point_layers import Data, Misclassified
from gui.style import theme

BLUE = [(1, 2), (2, 5), (3, 1.5), (4, 4), (6.5, 6), (2.5, 7)]
ORANGE = [(8, 8), (7, 4), (6, 8.5), (9, 6), (3.5, 3), (8.5, 2.5)]


def weights(app):
    frame = app.player.frame
    return frame.problem.in_data_units(frame.weights).squeeze()


def vertices(line):
    x, y = line.getData()
    drawn = np.isfinite(x + y)
    assert drawn.sum() >= 2
    return x[drawn], y[drawn]


def design(app):
    return sm.add_constant(np.column_stack([column.values for column in app.experiment.features]))


def play_to_the_end(app):
    app.player.set_speed(10_000)
    app.key("Space")
    app.wait(lambda: app.player.frame and app.player.frame.ended)
    app.settle()
    assert app.player.frame.history.status == "converged"


def channels(name):
    return np.array(QColor(name).getRgb()[:3])


def leans_to(pixel):
    """The class whose tint a pixel has."""
    tint = pixel - channels(theme.current().paper)
    tints = [channels(theme.class_colour(level)) - channels(theme.current().paper) for level in range(3)]
    return np.argmax([tint @ each / np.linalg.norm(each) for each in tints])


def click_classes(app):
    for key, places in (("1", BLUE), ("2", ORANGE)):
        app.key(key)
        for place in places:
            app.click(*(place if app.plot.canvas.planar else (place[0], 0.5)))


def test_regression_on_one_feature(app):
    for place in [(1, 2), (3, 4.5), (6, 5), (8, 8.5), (9, 7)]:
        app.click(*place)
    play_to_the_end(app)
    b, w = weights(app)
    np.testing.assert_allclose([b, w], sm.OLS(app.experiment.target.values, design(app)).fit().params, 1e-4)
    x, y = vertices(app.layer(Fit).line)
    np.testing.assert_allclose(y, b + w * x)
    width, height = app.plot.pixel_size()
    on_line = 5 - width / 2, b + 5 * w + height / 2  # rounds to the pixel that holds the place
    assert np.abs(app.colour_at(*on_line) - channels(theme.current().accent)).max() < 30
    assert app.workspace.editor.equation.text() == f"ŷ = {w:#.4g} x + {b:#.4g}"

    app.mouse("hover", 4, 9)
    assert f"{b + 4 * w:.4g}" in app.workspace.editor.prediction.text()

    app.menu("View", "Residuals as squares")
    x, y = vertices(app.layer(ResidualLayer).segments)
    np.testing.assert_allclose(y[0::2], app.experiment.target.values)
    np.testing.assert_allclose(y[1::2], b + w * x[1::2])
    squares, (across, up) = app.layer(ResidualLayer).squares.opts, app.plot.pixel_size()
    np.testing.assert_allclose(squares["width"] / across, np.abs(y[0::2] - y[1::2]) / up)


def test_regression_on_two_features(app):
    toolbar = app.workspace.toolbar
    app.press(toolbar.features.buttons[2])
    for value, places in (("0", [(1, 1), (2, 8)]), ("4", [(5, 3), (4, 6)]), ("10", [(9, 2), (8, 9)])):
        app.type(toolbar.value, value)
        for place in places:
            app.click(*place)
    assert app.experiment.target.values.tolist() == [0, 0, 4, 4, 10, 10]
    play_to_the_end(app)
    b, w1, w2 = weights(app)
    np.testing.assert_allclose(
        [b, w1, w2], sm.OLS(app.experiment.target.values, design(app)).fit().params, 1e-3
    )
    x, y = vertices(app.layer(Fit).levels)
    assert set(np.round((b + w1 * x + w2 * y) * 0.6, 6)) == {1, 2, 3, 4, 5}
    # The scale runs from dark purple to bright yellow, under the points as on them.
    assert app.colour_at(9.3, 5)[1] > app.colour_at(0.5, 5)[1] + 60
    assert np.abs(app.colour_at(9, 2) - theme.value_colours()[-1]).max() < 10


def test_classification_on_one_feature(app):
    app.press(app.workspace.toolbar.model.buttons["logistic"])
    app.press(app.workspace.toolbar.features.buttons[1])
    click_classes(app)
    play_to_the_end(app)
    b, w = weights(app)
    exact = sm.Logit(app.experiment.target.values, design(app)).fit(disp=0).params
    np.testing.assert_allclose([b, w], exact, 1e-3)
    x, y = vertices(app.layer(Fit).line)
    np.testing.assert_allclose(y, 1 / (1 + np.exp(-b - w * x)))
    np.testing.assert_allclose(vertices(app.layer(Fit).crossing)[0], -b / w)
    heights = {key[0]: set(scatter.getData()[1]) for key, scatter in app.layer(Data).scatters.items()}
    assert heights == {theme.class_colour(0): {0}, theme.class_colour(1): {1}}


def test_classification_on_two_features(app):
    app.press(app.workspace.toolbar.model.buttons["logistic"])
    click_classes(app)
    play_to_the_end(app)
    b, w1, w2 = weights(app)
    exact = sm.Logit(app.experiment.target.values, design(app)).fit(disp=0)
    np.testing.assert_allclose([b, w1, w2], exact.params, 2e-3)
    x, y = vertices(app.layer(Fit).line)
    np.testing.assert_allclose(b + w1 * x + w2 * y, 0, atol=1e-9)
    assert (leans_to(app.colour_at(0.7, 3.3)), leans_to(app.colour_at(9.3, 7.3))) == (0, 1)
    wrong = (exact.predict() > 0.5) != app.experiment.target.values
    assert wrong.any()
    np.testing.assert_array_equal(app.layer(Misclassified).rings.getData()[0], design(app)[wrong, 1])
    app.mouse("hover", 9, 9)
    assert f"P(B) = {1 / (1 + np.exp(-b - 9 * w1 - 9 * w2)):.3f}" in app.workspace.editor.prediction.text()


@pytest.mark.parametrize(("start", "axis"), [((-4, 1, 0), 0), ((-4, 0, 1), 1)])
def test_upright_and_level_boundaries_are_drawn_and_shaded_the_right_way_round(app, start, axis):
    app.load(GENERATORS["blobs"].make(6).with_settings(start=Start(start)))
    drawn = vertices(app.layer(Fit).line)
    np.testing.assert_allclose(drawn[axis], 4)
    assert np.ptp(drawn[1 - axis]) == pytest.approx(np.ptp(app.plot.ranges()[1 - axis]))
    app.plot.set_ranges((-20, 30), (-20, 30))
    app.plot.range_changed.emit()
    app.settle()
    above, below = [(25, -15), (-15, 25)][:: 1 - 2 * axis]
    assert (leans_to(app.colour_at(*above)), leans_to(app.colour_at(*below))) == (1, 0)


def test_a_curved_boundary_lies_where_the_probability_is_the_threshold(app):
    app.load(GENERATORS["circles"].make())
    app.train()
    app.session.view.set(threshold=0.8)
    app.settle()
    x, y = vertices(app.layer(Fit).line)
    scores = np.column_stack([x**0, x, y, x * x, x * y, y * y]) @ weights(app)
    np.testing.assert_allclose(1 / (1 + np.exp(-scores)), 0.8, atol=0.01)


def test_softmax_regions_have_their_classes_colours(app):
    app.load(EXAMPLES["penguins"].make())
    app.train()
    assert [leans_to(app.colour_at(*at)) for at in [(32, 19), (56, 21.7), (48, 12.8)]] == [0, 1, 2]
    x, y = vertices(app.layer(Fit).line)
    best = np.sort(np.column_stack([x**0, x, y]) @ weights(app))
    assert np.quantile(best[:, -1] - best[:, -2], 0.95) < 1e-6


def test_the_optimum_is_dashed_beside_the_untrained_fit_and_can_be_jumped_to(app):
    app.load(GENERATORS["line"].make())
    b, w = sm.OLS(app.experiment.target.values, design(app)).fit().params
    (dashed,) = app.layer(OverlayFits).lines.values()
    x, y = vertices(dashed)
    np.testing.assert_allclose(y, b + w * x)
    app.key("J")
    app.settle()
    np.testing.assert_allclose(weights(app), [b, w])


def test_held_out_points_are_hollow(app):
    app.load(GENERATORS["line"].make(50))
    app.type(app.field("test").entry, "20%")
    app.type(app.field("validation").entry, "0,25")
    app.settle()
    assert {key[2]: len(each.data) for key, each in app.layer(Data).scatters.items()} == {False: 30, True: 20}


def test_other_features_are_held_where_the_user_puts_them(app):
    random = np.random.default_rng(0)
    columns = [Column(name, random.uniform(0, 10, 30)) for name in "abct"]
    roles, start = Roles("linear", "t", ("a", "b", "c")), Start((1, 0.1, 0.2, 0.3))
    app.load(Experiment(Dataset.of(*columns), roles, Settings(start=start)))
    bar = app.workspace.editor.axes_bar
    app.pick(bar.picture, "Slice")
    app.pick(bar.x_axis, "a")
    app.pick(bar.y_axis, "the prediction")
    app.settle()
    app.type(bar.held["b"].entry, "5")
    app.type(bar.held["c"].entry, "10")
    app.settle()
    x, y = vertices(app.layer(Fit).line)
    np.testing.assert_allclose(y, 1 + 0.1 * x + 0.2 * 5 + 0.3 * 10)


def test_a_long_equation_folds_to_a_line_that_opens(app):
    app.load(GENERATORS["moons"].make().with_settings(degree=10))
    equation = app.workspace.editor.equation
    folded = equation.lines.text()
    assert folded.startswith("P(class = B) = σ(") and folded.endswith(" + …") and "\n" not in folded
    app.press(equation.opener)
    text = equation.lines.text()
    assert text.split() == equation.text().split() and equation.height() > 3 * equation.opener.height()
    assert len(re.findall(r" [+−] ", re.sub(r"\(\S+ [+−] [\d.]+\)", "x", text))) == 65  # outside (x − c)

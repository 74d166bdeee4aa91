"""The Surface panel, worked with the mouse and the keys."""

import threading

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy.stats import spearmanr, zscore
from sklearn.linear_model import Lasso, Ridge

from engine.analysis.notation import Notation
from engine.analysis.surface.plane_choice import penalty_region
from engine.data.blank_canvas import cleared
from engine.data.generators import GENERATORS
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from engine.model.settings import Start
from gui.state.view_state import OtherRun
from gui.style import theme
from gui.views.surface import controller as surface_controller
from gui.views.surface.labels import axis_titles
from tests.gui.driver import LEFT, RIGHT
from tests.gui.surfaces import Surfer

LINE = GENERATORS["line"].make(40)
RAW = LINE.with_settings(standardize=False, epochs=40)
BLOBS = GENERATORS["blobs"].make(40, noise=1).with_settings(epochs=60)
X, Y = LINE.data["x"].values, LINE.data["y"].values


@pytest.fixture
def app(app):
    surfer = Surfer(app.window)
    surfer.surface.controller._rest.setInterval(10)  # every test waits for it several times
    return surfer


def mse(intercept, weight):
    return np.mean((intercept + weight * X - Y) ** 2)


def position(app, across, up):
    """The place at these shares of the picture's width and height."""
    (left, right), (low, high) = app.surface.plot.ranges()
    return left + across * (right - left), low + up * (high - low)


def is_painted(app, place, colour):
    return np.abs(app.colour_at(*place, plot=app.surface.plot) - theme.channels(colour)).max() < 50


def test_it_invites_until_there_is_something_to_fit_and_after_clearing(app):
    panel = app.surface
    assert panel.hint.isVisible() and not panel.plot.isVisible()
    app.click(2, 3)
    app.click(7, 6)
    app.settle()
    assert panel.plot.isVisible() and app.scene.picture.bottom[1] == pytest.approx(0, abs=1e-20)
    app.document.edit(cleared(app.experiment), "Clear")
    app.settle()
    assert panel.hint.isVisible() and app.scene is None
    app.key("Ctrl+Z")
    app.settle()
    assert panel.plot.isVisible() and app.scene


@pytest.mark.parametrize("model", ["linear", "logistic"])
def test_pixels_are_darker_where_an_independent_loss_is_higher(app, model):
    labels = ((Y > 5.5) ^ (np.arange(40) % 7 == 0)).astype(float)
    loss = mse
    if model == "logistic":
        data = Dataset.of(Column("x", X), Column("c", labels, ("A", "B")))
        app.load(Experiment(data, Roles(model, "c", ("x",)), RAW.settings))

        def loss(intercept, weight):
            return np.logaddexp(0, (1 - 2 * labels) * (intercept + weight * X)).mean()
    else:
        app.load(RAW)
    plot, picture = app.surface.plot, app.scene.picture
    places = [
        position(app, across, up)
        for across in np.linspace(0.05, 0.95, 9)
        for up in np.linspace(0.15, 0.85, 9)
    ]
    image = plot.viewport().grab().toImage()
    around = [QPoint(x, y) for x in (-3, 0, 3) for y in (-3, 0, 3)]  # as lines and their labels are darker
    pixels = [plot.to_pixel(*place).toPoint() for place in places]
    darkness = [-np.median([image.pixelColor(at + each).lightness() for each in around]) for at in pixels]
    assert spearmanr(darkness, [loss(*place) for place in places]).statistic > 0.85
    corners = [loss(*position(app, across, up)) for across in (0, 1) for up in (0, 1)]
    assert picture.contours.levels[-1] == pytest.approx(max(corners), rel=1e-5)
    assert picture.contours.levels[0] == pytest.approx(picture.bottom[1], rel=0.01)
    assert (plot.bottom.labelText, plot.left.labelText) == ("b: intercept", "w₁: weight of x")


def test_the_path_stops_at_the_playhead_and_the_arrow_crosses_the_contours(app):
    app.load(LINE.with_settings(learning_rate=0.05, epochs=40))
    app.press(app.surface.bar.trained)
    app.train()
    app.player.seek(3)
    app.settle()
    unit, plot, look = (X - X.mean()) / X.std(), app.surface.plot, theme.current()
    steps = [app.player.problem.start[:, 0]]
    for _ in range(12):
        misses = steps[-1][0] + steps[-1][1] * unit - Y
        steps.append(steps[-1] - 0.05 * 2 * np.array([misses.mean(), (misses * unit).mean()]))
    np.testing.assert_allclose(app.scene.path.positions, steps[:4])
    assert is_painted(app, (steps[1] + steps[2]) / 2, look.accent)
    assert not is_painted(app, steps[12], look.accent)
    assert is_painted(app, np.polyfit(unit, Y, 1)[::-1], look.ink)
    way = (steps[4] - steps[3]) / np.hypot(*(steps[4] - steps[3]))
    assert plot.pixel_size()[0] == pytest.approx(plot.pixel_size()[1], rel=0.01)
    assert is_painted(app, steps[3] + 42 * plot.pixel_size()[0] * way, look.validation)


def test_the_map_has_the_equations_weights_and_as_trained_the_valley_is_a_bowl(app):
    def unevenness():
        """Of the loss around a circle on the screen."""
        picture, turns = app.scene.picture, np.linspace(0, np.pi, 36)[:, None]
        circle = 30 * np.hstack([np.cos(turns), np.sin(turns)]) * app.surface.plot.pixel_size()
        rises = picture.section.values(picture.plane.centre + circle) - picture.bottom[1]
        return rises.max() / rises.min()

    app.load(RAW)
    assert unevenness() > 8 and not app.surface.bar.trained.isVisible()
    app.session.document.change_settings(standardize=True)
    app.settle()
    assert unevenness() > 8 and is_painted(app, np.polyfit(X, Y, 1)[::-1], theme.current().ink)
    contours = app.scene.picture.contours
    assert len(contours.labels) >= 4
    for label in contours.labels:
        assert float(label.text) == pytest.approx(mse(*label.position), rel=0.02)  # half a pixel
    app.press(app.surface.bar.trained)
    app.settle()
    assert unevenness() < 1.03
    assert app.surface.plot.left.labelText.startswith("w₁: ")


@pytest.mark.parametrize("experiment", [RAW, BLOBS, BLOBS.with_settings(standardize=False)])
def test_dragging_bends_the_path_over_a_still_picture_in_one_undo_step(app, experiment):
    app.load(experiment)
    app.train()
    plot, steps = app.surface.plot, app.document.stack.count()
    ranges, plane = plot.ranges(), app.scene.picture.plane
    app.mouse("press", *position(app, 0.3, 0.3), plot=plot)
    for place in (position(app, 0.2, 0.8), position(app, 0.9, 0.7)):
        app.mouse("move", *place, plot=plot)
        app.settle()
        np.testing.assert_allclose(app.scene.path.positions[0], place, atol=plot.pixel_size()[0])
        np.testing.assert_allclose(app.player.frame.history.weights[0], plane.weights(place), atol=1e-9)
        assert app.player.frame.ended
        assert (plot.ranges(), app.scene.picture.plane) == (ranges, plane)
    app.mouse("release", *place, plot=plot)
    app.settle()
    assert app.scene.picture.plane is plane and app.document.stack.count() == steps + 1
    app.key("Ctrl+Z")
    app.settle()
    assert app.experiment.settings.start is None
    np.testing.assert_allclose(
        app.scene.path.positions[0], plane.project(app.player.problem.start), atol=0.03 * np.ptp(ranges[0])
    )


def test_keys_move_the_start_and_escape_drops_a_drag(app):
    app.load(RAW.with_settings(start=Start((4.0, 1.0))))
    plot = app.surface.plot
    plot.setFocus()
    for key in ("Right", "Right", "Down"):
        app.key(key)
    width, height = plot.pixel_size()
    placed = app.experiment.settings.start
    assert placed.weights == pytest.approx((4 + 20 * width, 1 - 10 * height))
    assert app.player.playhead == 0
    app.mouse("press", *position(app, 0.2, 0.2), plot=plot)
    assert app.experiment.settings.start != placed
    app.key("Escape")
    app.mouse("move", *position(app, 0.3, 0.3), plot=plot)
    assert app.experiment.settings.start == placed


def test_hovering_shows_that_fit_on_the_data_until_the_mouse_or_the_panel_goes(app):
    app.load(RAW)
    plot = app.surface.plot
    app.mouse("hover", 3.0, 0.2, plot=plot)
    app.settle()
    assert f"Here, loss L = {mse(3.0, 0.2):.4g}." in app.surface.caption.text()
    red, _, blue = app.colour_at(9, 3 + 0.2 * 9)
    assert red - blue > 60  # orange
    QApplication.sendEvent(plot, QEvent(QEvent.Type.Leave))
    assert not app.session.overlays.now.overlay_fits["surface"] and "Here" not in app.surface.caption.text()
    app.mouse("hover", 3.0, 0.2, plot=plot)
    app.session.view.set(panes=(("table", "curve"),))
    app.wait(lambda: not plot.isVisible())
    assert not app.session.overlays.now.overlay_fits["surface"]


def test_the_picture_follows_a_dragged_point(app):
    app.load(RAW)
    app.drag((X[0], Y[0]), (2.0, 8.0))
    app.settle()
    x, y = (app.experiment.data[name].values for name in "xy")
    assert (x[0], y[0]) == pytest.approx((2, 8))
    assert is_painted(app, np.polyfit(x, y, 1)[::-1], theme.current().ink)
    intercept, weight = position(app, 0, 0)
    assert app.scene.picture.surface.values[0, 0] == pytest.approx(np.mean((intercept + weight * x - y) ** 2))


def test_the_axes_can_be_chosen(app):
    app.load(BLOBS)
    fit = sm.Logit(BLOBS.target.values, sm.add_constant(np.c_[*(each.values for each in BLOBS.features)]))
    best, plot = fit.fit(disp=0).params, app.surface.plot
    assert app.scene.picture.bottom[0] == pytest.approx(best[1:])
    app.choose("Y axis", "intercept")
    assert app.scene.picture.bottom[0] == pytest.approx(best[[1, 0]])
    app.choose("Principal plane of the path")
    assert plot.bottom.labelText.startswith("Direction 1") and plot.left.labelText.startswith("Direction 2")
    app.session.view.set(options={"surface.across": 99, "surface.up": -1.5, "surface.view": 3})
    app.settle()
    assert app.scene.picture.plane.places == (1, 2)


def test_the_tangent_touches_the_loss_against_one_weight_and_follows_the_run(app):
    app.load(LINE.with_settings(learning_rate=0.05))
    app.press(app.surface.bar.views.buttons["tangent"])
    plot, look = app.surface.plot, theme.current()
    for epoch in (0, 4):
        app.player.seek(epoch)
        app.settle()
        intercept, weight = app.player.problem.in_data_units(app.player.frame.weights)[:, 0]
        loss, slope = mse(intercept, weight), 2 * np.mean((intercept + weight * X - Y) * X)
        step = 25 / np.hypot(*np.divide((1, slope), plot.pixel_size()))
        assert is_painted(app, (weight, loss), look.accent)
        assert is_painted(app, (weight + step, loss + slope * step), look.validation)
        left = plot.ranges()[0][0]
        assert app.scene.picture.surface.values[0, 0] == pytest.approx(mse(intercept, left))
    app.drag((weight, loss), (weight + 0.2, loss), plot=plot)
    app.settle()
    assert app.scene.path.losses == pytest.approx([mse(intercept, weight + 0.2)])


@pytest.mark.parametrize(("name", "power"), [("l2", 2), ("l1", 1)])
def test_the_unpenalized_contour_touches_the_circle_or_the_diamond(app, name, power):
    z = X + 0.6 * Y + np.cos(np.arange(40))
    data = LINE.data.with_column(Column("z", z))
    app.load(Experiment(data, Roles("linear", "z", ("x", "y"))).with_settings(**{name: 1.5}))
    assert "penalty" in axis_titles(app.scene.picture, Notation())[2][0]
    app.press(app.surface.bar.views.buttons["penalty"])
    app.settle()
    unit, picture = zscore(np.c_[X, Y]), app.scene.picture
    best = (Ridge(1.5 * 40 / 2) if name == "l2" else Lasso(1.5 / 2, tol=1e-12)).fit(unit, z).coef_
    region = penalty_region(picture.problem, picture.plane, np.zeros(2))
    np.testing.assert_allclose(np.linalg.norm(region, power, axis=1), np.linalg.norm(best, power), rtol=1e-5)
    touching = picture.contours.touching[~np.isnan(picture.contours.touching[:, 0])]
    losses = [np.var(z - unit @ each) for each in touching]
    np.testing.assert_allclose(losses, np.var(z - unit @ best), rtol=0.01)
    assert is_painted(app, best, theme.current().ink) and is_painted(app, -best, theme.current().validation)


def test_with_batches_each_update_is_drawn_lit_and_stepped_to(app):
    app.load(RAW.with_settings(batch_size=16, learning_rate=0.004, start=Start((0, 0))))
    weights, transport = [np.zeros(2)], app.workspace.transport
    app.press(transport.update_back)
    for count in (16, 16, 8, 16):
        app.settle()
        rows = app.session.highlight.lit
        assert len(rows) == count
        errors = weights[-1][0] + weights[-1][1] * X[rows] - Y[rows]
        weights.append(weights[-1] - 0.008 * np.array([errors.mean(), errors @ X[rows] / count]))
        app.press(transport.update_forward) if count == 8 else app.key(">")
        app.settle()
        np.testing.assert_allclose(app.scene.path.positions, weights, atol=1e-12)
        assert app.player.frame.metrics[0] == pytest.approx(mse(*weights[-1]))
    assert (transport.epoch.text(), transport.status.text()) == ("epoch 1", "batch 2 of 3")
    app.key(".")
    app.settle()
    assert (app.player.frame.epoch, len(app.scene.path.positions), len(app.session.highlight.lit)) == (
        2,
        7,
        0,
    )


def test_the_picture_holds_still_while_a_run_plays(app):
    app.load(BLOBS.with_settings(standardize=False, epochs=200))
    seen = set()

    def ended():
        seen.add((app.surface.plot.ranges(), app.scene.picture.plane))
        return not app.player.playing

    app.player.set_speed(1000)
    app.player.play()
    app.wait(ended)
    assert len(seen) == 1 and app.player.frame.epoch == 200


def test_the_ellipse_is_the_joint_confidence_region(app):
    app.load(RAW)
    app.choose("95% confidence ellipse")
    fit = sm.OLS(Y, sm.add_constant(X)).fit()
    for place in app.scene.picture.known.ellipse[::12]:
        assert fit.f_test((np.eye(2), place)).pvalue == pytest.approx(0.05)
    app.session.document.change_settings(l2=0.1)
    app.settle()
    assert app.scene.picture.known.ellipse is None and "penalty" in app.surface.caption.text()


def test_other_runs_are_converted_or_left_out(app):
    runs = []
    for experiment in (LINE.with_settings(epochs=3), LINE.with_settings(epochs=3, degree=2)):
        app.load(experiment)
        runs.append(OtherRun("pin", "#009e73", app.train()))
    app.load(RAW)
    app.session.overlays.set(runs=tuple(runs))
    app.settle()
    (trail,) = app.scene.others
    intercept, weight = runs[0].frame.weights[:, 0]
    end = intercept - weight * X.mean() / X.std(), weight / X.std()
    np.testing.assert_allclose(trail.positions[-1], end)
    assert is_painted(app, end, "#009e73")


def test_zooming_and_panning_last_until_the_view_is_fitted_again(app):
    app.load(RAW)
    plot = app.surface.plot
    before, place = plot.ranges(), position(app, 0.25, 0.5)
    app.wheel(*place, 3, plot=plot)
    app.settle()
    assert np.ptp(plot.ranges()[0]) < 0.7 * np.ptp(before[0])
    assert position(app, 0.25, 0.5) == pytest.approx(place)
    app.drag(place, position(app, 0.75, 0.5), RIGHT, plot, steps=1)
    app.settle()
    assert position(app, 0.75, 0.5) == pytest.approx(place)
    assert app.scene.picture.surface.values[0, 0] == pytest.approx(mse(*position(app, 0, 0)))
    app.choose("Fit the view")
    np.testing.assert_allclose(plot.ranges(), before)
    assert app.experiment.settings.start is None


def test_a_diverging_run_does_not_take_the_view_with_it(app):
    app.load(RAW.with_settings(learning_rate=1.0, epochs=400))
    before = app.surface.plot.ranges()
    assert app.train().history.status == "diverged"
    app.surface.grab()
    assert app.surface.plot.ranges() == before


def test_one_weight_gives_a_curve(app):
    app.load(RAW.with_settings(intercept=False))
    plot, best = app.surface.plot, X @ Y / (X @ X)
    assert plot.left.labelText == "loss L" and is_painted(app, (best, mse(0, best)), theme.current().ink)
    across, up = position(app, 0.8, 0.5)
    app.drag(position(app, 0.5, 0.5), (across, up), plot=plot)
    assert app.experiment.settings.start.weights == pytest.approx((across,))


@pytest.mark.parametrize("kind", ["separable", "squared", "softmax", "constant", "huge"])
def test_awkward_problems_have_a_picture_around_the_run(app, kind):
    bands = Column("class", np.digitize(X + Y, [7, 13]).astype(float), ("A", "B", "<b>C"))
    app.load(
        {
            "separable": GENERATORS["blobs"].make(40, noise=0.1),
            "squared": BLOBS.with_settings(loss="squared"),
            "softmax": BLOBS.with_data(LINE.data.with_column(bands)).with_settings(l2=0.01),
            "constant": LINE.with_data(LINE.data.with_column(Column("x", np.full(40, 0.1)))),
            "huge": RAW.with_data(LINE.data.with_column(Column("x", X * 1e12))),
        }[kind].with_settings(epochs=60)
    )
    app.train()
    picture = app.scene.picture
    assert picture.sharp and picture.window.holds(app.scene.path.positions)
    assert (
        np.isfinite(picture.surface.values).all() and picture.contours.levels[0] < picture.contours.levels[-1]
    )
    assert picture.known.obstacle in app.surface.caption.text()
    app.press(app.surface.bar.views.buttons["3d"])
    app.settle()
    assert not app.canvas.grab().isNull()


def test_the_landscape_turns_and_marks_the_optimum_at_its_bottom(app):
    app.load(LINE)
    handle = app.window.winId()
    app.press(app.surface.bar.views.buttons["3d"])
    app.settle()
    solid, (centre, half) = (
        app.canvas,
        np.array([app.scene.picture.window.centre, app.scene.picture.window.half]),
    )
    bottom = np.append((np.polyfit(X, Y, 1)[::-1] - centre) / half, -1)

    def star():
        place = QPoint(*np.rint(solid.camera.pixels(bottom)).astype(int).tolist())
        assert solid.grab().toImage().pixelColor(place) == QColor(theme.current().ink)
        return place

    first, camera = star(), solid.camera
    QTest.mousePress(solid, LEFT, pos=QPoint(100, 100))
    QTest.mouseMove(solid, QPoint(180, 120))
    QTest.mouseRelease(solid, LEFT, pos=QPoint(180, 120))
    assert star() != first and solid.camera.tilt == camera.tilt + 10
    solid.setFocus(Qt.FocusReason.TabFocusReason)
    app.key("Up")
    assert solid.camera.tilt == camera.tilt + 4
    assert app.window.winId() == handle


@pytest.mark.parametrize("start", [(1e200, 0), (1e150, 1e150), (1e200, 0, 0)])
def test_a_start_too_wild_to_score_still_paints_in_3d(app, start):
    shape = "line" if len(start) == 2 else "blobs"
    app.load(GENERATORS[shape].make(12).with_settings(start=Start(start), l2=1e9))
    app.session.view.set_option("surface.view", "3d")
    app.settle()
    solid = app.first_view.view_3d
    assert solid.scene
    assert not solid.grab().isNull()


def test_a_setting_that_is_put_back_before_its_picture_comes_leaves_no_picture(app, monkeypatch):
    monkeypatch.setattr(surface_controller, "_QUICK_TO_SOLVE", 0)
    app.load(RAW)
    session, seen, gates = app.session, [], (threading.Event(), threading.Event())
    for owner, name, gate in (
        (surface_controller, "pictures", gates[0]),
        (session.training, "solve", gates[1]),
    ):
        work = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, work=work, gate=gate: gate.wait(30) and work(*given))
    session.training.solution = None  # as after a slow solve, so that the next is left to a job
    controller = app.surface.controller
    controller.changed.connect(lambda: seen.append(controller.picture.problem.settings.l2))
    session.document.change_settings(l2=5.0)
    app.wait(lambda: app.player.problem.settings.l2)
    session.document.change_settings(l2=0.0)
    app.wait(lambda: not app.player.problem.settings.l2)
    gates[0].set()
    app.wait(lambda: not (controller._job.busy or controller._job.running))
    gates[1].set()
    app.settle()
    assert set(seen) == {0}


def test_the_zoom_and_the_camera_outlast_a_change_of_theme(app):
    app.load(GENERATORS["line"].make(20))
    whole = app.surface.controller.window.ranges
    app.wheel(*app.scene.path.positions[0], 2, plot=app.surface.plot)
    app.press(app.surface.bar.views.buttons["3d"])
    app.settle()
    app.surface.view_3d.setFocus()
    app.key("Left")
    old, zoomed, angles = app.surface, app.surface.controller.window.ranges, app.surface.view_3d.viewpoint
    assert zoomed != whole and angles != app.surface.view_3d.scene.angles
    app.menu("View", "Appearance", "Dark")
    app.wait(lambda: app.surface is not old)
    app.settle()
    assert (app.surface.controller.window.ranges, app.surface.view_3d.viewpoint) == (zoomed, angles)
    assert app.scene.picture.request.look is theme.current()

"""With more features than axes, and with derived terms, the picture must agree with the numbers."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from PySide6.QtGui import QColor

from engine.data.generators import GENERATORS
from engine.data.saved import Saved
from engine.data.table.formula import with_formula
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Project
from engine.model.roles import Roles
from gui.editor.fan_layer import FanLayer
from gui.editor.fit_layers import Fit, ResidualLayer, Shading
from gui.editor.point_layers import Data, Misclassified
from gui.files.views import checked_view
from gui.state.view_state import Fan
from gui.style import theme
from tests.gui.editor.test_canvases import vertices
from tests.gui.statistics_data import cloud, scores_at_playhead, seek

PUBLIC = Path(__file__).parents[3].parent / "shared" / "reference" / "public"


def experiment_of(table, formula):
    columns = []
    for name, values in table.items():
        codes, levels = pd.factorize(values, sort=True)
        numeric = pd.api.types.is_numeric_dtype(values)
        columns.append(
            Column(name, values.to_numpy(float))
            if numeric
            else Column(name, np.where(codes < 0, np.nan, codes), tuple(levels))
        )
    data = Dataset.of(*columns)
    return with_formula(Experiment(data, Roles("linear", data.names[0], data.names[1:2])), formula)


def houses():
    random = np.random.default_rng(2)
    table = pd.DataFrame({"age": random.uniform(1, 9, 60), "size": random.uniform(1, 9, 60)})
    table["district"] = np.resize(["east", "north", "west"], 60)
    slopes = np.resize([0.2, 0.3, 0.4], 60)
    table["price"] = np.exp(slopes * table["size"] - 0.05 * table["age"] + random.normal(0, 0.1, 60))
    return table


def at_optimum(app, experiment, **view):
    app.load(experiment)
    app.key("J")
    app.session.view.set(**view)
    app.settle()


def share_on_own_side(app):
    """From the drawn geometry alone: a point is on its side if no boundary parts it from its class's tint."""
    points, problem = app.plot.points, app.player.problem
    x, y = app.layer(Fit).crossing.getData() if problem.outputs == 1 else app.layer(Fit).line.getData()
    if problem.outputs != 3:
        assert np.nanmax(x) - np.nanmin(x) < 1e-9
        right = points.x > np.nanmean(x)
        return np.mean(right == (points.targets == problem.classes[1]) if problem.outputs == 1 else right)
    image, grid = app.layer(Shading).image.image, app.workspace.editor.scene.grid
    paper = theme.channels(theme.current().paper)
    tints = np.array([theme.channels(theme.class_colour(level)) - paper for level in problem.classes])
    on_side, (start, end) = [], (np.column_stack([x, y])[part] for part in (slice(-1), slice(1, None)))
    for place, level in zip(np.column_stack([points.x, points.y]), points.targets, strict=True):
        own = tints[problem.classes.index(level)]
        row, column = np.unravel_index(
            np.linalg.norm(image - paper - 0.34 * own, axis=2).argmin(), image.shape[:2]
        )
        deepest = np.array([grid.x[column], grid.y[row]])
        cuts = (_turn(place, deepest, start) * _turn(place, deepest, end) < 0) & (
            _turn(start, end, place) * _turn(start, end, deepest) < 0
        )
        on_side.append(not cuts.any())
    return np.mean(on_side)


def _turn(a, b, c):
    return (b - a)[..., 0] * (c - a)[..., 1] - (b - a)[..., 1] * (c - a)[..., 0]


@pytest.mark.parametrize("classes", [2, 3, 5])
def test_the_share_of_points_on_their_own_side_is_the_accuracy_all_through_a_run(app, classes):
    experiment, x, y = cloud(150, features=5, classes=classes, epochs=40, learning_rate=0.5)
    app.load(experiment)
    app.session.view.set(threshold=0.7)
    for epoch in (3, 40):
        seek(app, epoch)
        scores = scores_at_playhead(app, x)
        decided = scores[:, 0] > np.log(0.7 / 0.3) if classes == 2 else scores.argmax(axis=1)
        assert len(app.plot.points.x) == 150
        assert share_on_own_side(app) == pytest.approx(np.mean(decided == y))
    assert (classes == 2) == ("threshold 0.7" in app.workspace.editor.legend.accessibleDescription())


@pytest.mark.skipif(not PUBLIC.exists(), reason="the public data is not here")
@pytest.mark.parametrize(
    ("name", "formula"),
    [
        ("iris.csv", "species ~ ."),
        ("penguins.csv", "sex ~ species + bill_depth_mm + body_mass_g"),
        ("titanic_train.csv", "I(Survived == 1) ~ Pclass + Sex + Age + Fare"),
    ],
)
def test_public_data_looks_as_accurate_as_it_is(app, name, formula):
    app.load(experiment_of(pd.read_csv(PUBLIC / name), formula).with_settings(epochs=200))
    accuracy = app.train().metrics[1]
    assert accuracy > 0.75 and share_on_own_side(app) == pytest.approx(accuracy)


def test_partial_residuals_keep_the_true_residuals_and_can_be_dragged(app):
    table = houses().assign(rooms=np.arange(60.0) % 7).drop(columns="district")
    at_optimum(app, experiment_of(table, "price ~ age + size + rooms"), residuals="segments")
    fit = smf.ols("price ~ age + size + rooms", table).fit()
    assert app.plot.canvas.x.title == "size"
    x, y = vertices(app.layer(ResidualLayer).segments)
    np.testing.assert_allclose(y[0::2] - y[1::2], fit.resid, atol=1e-9)
    np.testing.assert_allclose(np.interp(x[1::2], *vertices(app.layer(Fit).line)), y[1::2])
    row = fit.resid.argmax()
    start = x[2 * row], y[2 * row]
    app.drag(start, (start[0] - 2, start[1] - 3))
    data = app.experiment.data
    assert data["size"].values[row] == pytest.approx(table["size"][row] - 2, abs=0.03)
    assert data["price"].values[row] == pytest.approx(table["price"][row] - 3, abs=0.1)
    assert data["age"].values[row] == table["age"][row]


def test_a_diverged_fit_leaves_the_points_at_their_own_values(app):
    experiment, _, y = cloud(features=3, learning_rate=50)
    app.load(experiment)
    assert app.train().history.status == "diverged"
    np.testing.assert_array_equal(app.plot.points.y, y)
    assert np.ptp(vertices(app.layer(Fit).line)[0]) < app.plot.pixel_size()[0]


def test_a_score_takes_no_new_point_and_offers_the_slice(app):
    app.load(cloud(features=4, classes=2)[0])
    app.click(app.plot.points.x.mean(), 0.5)
    assert len(app.experiment.data) == 60
    app.press(app.workspace.messages.button)
    app.click(5, 5)
    assert len(app.experiment.data) == 61 and app.plot.canvas.planar


def test_each_level_has_its_curve_in_the_targets_units_and_log_axes_straighten_them(app):
    table, formula = houses(), "log(price) ~ log(size) * district + I(age^2)"
    at_optimum(app, experiment_of(table, formula), picture="slice", axes=("size",), held={"age": 3.0})
    fit = smf.ols("np.log(price) ~ np.log(size) * district + I(age**2)", table).fit()
    for level, district in enumerate(("east", "north", "west")):
        x, y = vertices(app.layer(Fit).curves[theme.class_colour(level)])
        wanted = np.exp(fit.predict(pd.DataFrame({"size": x, "age": 3.0, "district": district})))
        np.testing.assert_allclose(y, wanted, 1e-7)
    np.testing.assert_array_equal(app.plot.points.y, table["price"])
    for axis in "xy":
        app.menu("View", "Axes", f"Logarithmic {axis} axis")
    x, y = vertices(app.layer(Fit).curves[theme.class_colour(0)])
    np.testing.assert_allclose(np.diff(y) / np.diff(x), fit.params["np.log(size)"], 1e-6)
    app.click(np.log10(2), np.log10(20))
    assert [app.experiment.data[name].values[-1] for name in ("size", "price")] == pytest.approx(
        [2, 20], 0.02
    )


def test_a_curve_stops_at_its_domain_and_the_mean_is_a_level_line(app):
    table = pd.DataFrame({"x": [-2.0, 1, 2, 4, 8], "y": [5.0, 1, 2, 2.5, 4]})
    at_optimum(app, experiment_of(table, "y ~ log(x)"))
    assert 0 < vertices(app.layer(Fit).line)[0].min() < 0.1
    assert {key[2]: len(each.data) for key, each in app.layer(Data).scatters.items()} == {False: 4, True: 1}
    at_optimum(app, experiment_of(table, "y ~ 1"))
    np.testing.assert_allclose(vertices(app.layer(Fit).line)[1], 2.9)
    np.testing.assert_array_equal(app.plot.points.x, table["x"])


def test_successes_out_of_trials_are_proportions_sized_by_their_trials(app):
    dose, dead, tested = np.array([[1.0, 2, 3, 4], [1, 10, 6, 9], [10, 40, 10, 10]])
    data = Dataset.of(Column("dose", dose), Column("dead", dead), Column("tested", tested))
    at_optimum(app, Experiment.of(data, Roles("logistic", "dead", ("dose",), trials="tested")))
    np.testing.assert_allclose(app.plot.points.y, dead / tested)
    small, large = sorted(app.layer(Data).scatters.values(), key=lambda each: each.opts["size"])
    assert large.getData()[0].tolist() == [2] and large.opts["size"] / small.opts["size"] == pytest.approx(
        2, 0.1
    )
    app.drag((2, 0.25), (2, 0.5))
    assert app.experiment.target.values.tolist() == [1, 20, 6, 9]


def test_the_positive_class_is_on_top_and_the_rest_are_one(app):
    experiment, x, y = cloud(80, classes=3)
    at_optimum(app, experiment.with_roles(replace(experiment.roles, positive="A")))
    np.testing.assert_array_equal(app.plot.points.y, y == 0)
    wrong = (scores_at_playhead(app, x)[:, 0] > 0) != (y == 0)
    np.testing.assert_array_equal(app.layer(Misclassified).rings.getData()[0], x[wrong, 0])


def test_points_that_coincide_are_larger_and_categories_are_jittered(app):
    table = pd.DataFrame({"x": [1.0, 1, 1, 1, 2, 3], "g": list("aabbab"), "y": [1.0, 1, 1, 1, 3, 2]})
    app.load(experiment_of(table, "y ~ x"))
    sizes = {each.opts["size"]: each.getData()[0].tolist() for each in app.layer(Data).scatters.values()}
    assert [sizes[size] for size in sorted(sizes)] == [[2, 3], [1, 1, 1, 1]]
    app.load(experiment_of(table, "y ~ g"))
    assert len(set(app.plot.points.x)) == 6 and np.round(app.plot.points.x).tolist() == [0, 0, 1, 1, 0, 1]


@pytest.mark.parametrize(("features", "classes"), [(1, 0), (4, 0), (2, 2), (4, 2), (4, 3), (4, 5)])
def test_a_fan_of_copies_of_the_fit_lies_on_the_fit_in_every_picture(app, features, classes):
    app.load(cloud(features=features, classes=classes)[0])
    frame = app.player.frame
    app.session.overlays.set(fan=Fan(frame.problem, np.array([frame.weights] * 50), fresh=False))
    app.settle()
    drawn = np.column_stack(vertices(app.layer(FanLayer).lines)) / app.plot.pixel_size()
    line = np.column_stack(app.layer(Fit).line.getData()) / app.plot.pixel_size()
    start, along = line[:-1], np.diff(line, axis=0)
    offsets = np.unique(drawn.round(6), axis=0)[:, None] - start
    shares = np.clip((offsets * along).sum(axis=2) / ((along**2).sum(axis=1) + 1e-12), 0, 1)
    distances = np.nanmin(np.linalg.norm(offsets - shares[..., None] * along, axis=2), axis=1)
    assert len(drawn) >= 100 and np.quantile(distances, 0.8) < 1.5


def test_four_lists_take_two_rows_where_one_would_cut_them(app):
    table = pd.DataFrame({"x": [1.0, 2, 3, 4, 5, 6], "g": list("aabbab"), "y": [1.0, 2, 1, 4, 3, 2]})
    app.load(experiment_of(table, "y ~ x + g"))
    app.key("F7")
    app.settle()
    bar = app.workspace.editor.axes_bar
    for box in (bar.picture, bar.x_axis, bar.y_axis, bar.lines):
        assert box.isVisible() and box.width() > box.fontMetrics().horizontalAdvance(box.currentText()) + 20


def test_a_fan_of_curved_boundaries_lies_where_each_score_is_zero(app):
    at_optimum(app, GENERATORS["circles"].make().with_settings(l2=0.01))
    frame = app.player.frame
    shifts = np.array([-0.5, 0.5])
    weights = frame.weights + shifts[:, None, None] * np.eye(*frame.weights.shape)
    app.session.overlays.set(fan=Fan(frame.problem, weights, fresh=False))
    app.settle()
    x, y = vertices(app.layer(FanLayer).lines)
    scores = frame.problem.scores({"x": x, "y": y}, frame.weights)[:, 0]
    np.testing.assert_allclose(np.abs(scores), 0.5, atol=0.03)
    assert scores.min() < 0 < scores.max()


def test_the_plane_in_3d_takes_the_plots_place_and_follows_the_playhead(app):
    app.load(cloud(features=2, epochs=100)[0])
    editor = app.workspace.editor
    app.pick(editor.axes_bar.picture, "3D")
    assert editor.view_3d.isVisible() and not app.plot.isVisible()

    def gaps():
        fit, frame = editor.view_3d.scene, app.player.frame
        return fit.places[:, 2] - fit.surface(frame.problem, frame.weights, fit.places[:, :2])[:, 2]

    before = gaps()
    seek(app, 100)
    _, x, y = cloud(features=2)
    residuals = y - scores_at_playhead(app, x)[:, 0]
    np.testing.assert_allclose(gaps() * np.ptp(editor.view_3d.scene.ranges[2]) / 2, residuals, atol=1e-9)
    assert gaps().std() < before.std() / 2
    at = editor.view_3d.camera.pixels(editor.view_3d.scene.places)
    image = editor.view_3d.grab().toImage()
    assert any(image.pixelColor(*map(int, each)) == QColor(theme.current().point) for each in at)


def test_a_version_1_file_keeps_its_slice():
    experiment = experiment_of(houses(), "price ~ district + age + size")
    view = checked_view(Saved(Project(experiment), 0, {"axes": [], "held": {}, "options": {}}))
    assert (view.picture, view.axes, view.held) == ("slice", ("age", "size"), {"district": 0})
    assert checked_view(Saved(Project(experiment), 0, {})).picture == "auto"

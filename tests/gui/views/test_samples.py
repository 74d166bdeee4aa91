import numpy as np
import statsmodels.api as sm
from PySide6.QtCore import QSize

from engine.data.blank_canvas import cleared
from engine.data.generators import GENERATORS
from engine.resampling import samples
from gui.editor.fan_layer import FanLayer, crossings
from gui.editor.truth_layer import TrueFunction
from gui.export.offscreen import Source, still
from gui.export.picture import Picture
from gui.files.old_views import upgraded
from gui.style import theme
from gui.views import many_runs
from gui.workers.job import jobs_of
from tests.gui.statistics_data import cloud, copied
from tests.problems import drawn


def opened(app, experiment, **options):
    app.load(experiment)
    app.session.view.set(options={f"samples.{name}": value for name, value in options.items()})
    return app.view("samples")


def parts(view):
    return [size for _, size, _ in view.plot.figure.labels]


def test_version_ones_bootstrap_is_as_wide_as_the_robust_standard_errors_say(app):
    experiment, x, y = cloud(100)
    app.load(experiment)
    app.session.view.set(
        options=upgraded({"panel": "explore", "options": {"explore.part": "bootstrap"}})["options"]
    )
    view, fit = app.view("samples"), sm.OLS(y, sm.add_constant(x)).fit(cov_type="HC0")
    table = copied(app, view.grid)
    np.testing.assert_allclose(table["Optimum"], fit.params)
    np.testing.assert_allclose(table["Bootstrap SE"], fit.bse, rtol=0.2)  # three standard errors of 100 draws
    app.document.edit(cleared(experiment), "Clear")
    app.settle()
    assert view.hint.isVisible() and not app.layer(FanLayer).image.isVisible()
    app.document.stack.undo()
    app.settle()
    assert app.layer(FanLayer).image.isVisible()
    app.view("summary")
    app.click(5, 5)
    assert not app.layer(FanLayer).image.isVisible() and not any(job.busy for job in jobs_of(view))


def test_a_thousand_fits_start_as_one_and_fan_out_about_the_truth(app):
    view = opened(app, GENERATORS["line"].make(30, 0.5), kind="targets")
    app.pick(view.bar.count, "1,000")
    app.settle()
    bias, variance, *_ = parts(view)
    assert bias > 0.5 and variance == 0
    app.train()
    np.testing.assert_allclose(parts(view), [0, 0.25 * 2 / 30, 0.25, 0.25 * 32 / 30], atol=0.002)  # σ²p/n
    for line in (app.layer(FanLayer).mean, app.layer(TrueFunction).line):
        np.testing.assert_allclose(line.yData, 1.5 + 0.7 * line.xData, atol=0.03)
    app.type(app.workspace.editor.population_bar.noise.entry, "2")
    app.settle()
    np.testing.assert_allclose(parts(view)[1:3], [4 * 2 / 30, 4], rtol=0.1)
    inside, outside = (app.colour_at(0.2, 1.64 + up) for up in (-0.4, 5))
    assert inside[1] < outside[1] - 30
    app.pick(view.bar.plot, "Intervals")
    app.settle()
    hits = int(view.caption.text().split(" of 1,000")[0].split()[-1])
    assert 930 < hits < 970 and "true value 0.7" in view.legend.accessibleDescription()


def test_a_weight_past_the_last_is_the_last(app):
    """A softmax has more weights than it lists."""
    view = opened(app, drawn("softmax", 60, 2).experiment, kind="bootstrap", weight=8, count=10)
    assert view.result.options.weight == len(view.result.spread.names) - 1 == view.bar.weight.currentIndex()


def test_a_permutation_p_value_is_near_the_t_tests(app):
    experiment = GENERATORS["line"].make(25, 8.0, seed=2)
    view = opened(app, experiment, count=1000)
    app.pick(view.bar.kind, "Permutations")
    app.choose(view.bar.more, "At the optimum")
    app.settle()
    expected = sm.OLS(experiment.target.values, sm.add_constant(experiment.data["x"].values)).fit().pvalues[1]
    assert (
        0.02 < expected < 0.9
        and abs(float(view.caption.text().split("p = ")[1].split(",")[0]) - expected) < 0.06
    )
    assert not app.layer(TrueFunction).shown


def test_a_single_sample_shows_the_points_that_its_line_fits(app):
    view = opened(app, GENERATORS["curve"].make(20), count=1, playhead=False, kind="rows")
    layer, seen = app.layer(FanLayer), set()
    for _ in range(2):
        x, y = layer.points[0].getData()
        np.testing.assert_allclose(layer.lines.yData, np.polyval(np.polyfit(x, y, 3), layer.lines.xData))
        seen.add(x[0])
        app.press(view.bar.again)
        app.settle()
    assert len(seen) == 2


def test_fresh_samples_of_clicked_points_ask_for_a_truth(app):
    view = opened(app, cloud(40)[0], kind="rows")
    app.press(view.state_truth)
    app.train()
    app.press(app.workspace.editor.population_bar.adopt)
    app.settle()
    bias, variance, noise, _ = parts(view)
    assert bias < variance / 10 and abs(variance / noise - 2 / 40) < 0.02


def test_slow_work_fills_in_and_can_be_cancelled(app, monkeypatch):
    monkeypatch.setattr(samples, "CHUNK_CELLS", 1)
    monkeypatch.setattr(many_runs, "_WHOLE_SECONDS", 0)
    view = opened(app, GENERATORS["blobs"].make(2000), count=1, playhead=False)
    app.session.view.set_option("samples.count", 1000)
    app.wait(view.cancel.isVisible)
    app.press(view.cancel)
    app.settle()
    fitted = len(app.session.overlays.now.fan.weights)
    assert "Cancelled" in view.caption.text() and 0 < fitted < 1000
    assert f"Samples with fresh noise: {fitted}." in view.caption.text()


def test_the_editors_picture_has_the_fan(app):
    opened(app, GENERATORS["blobs"].make(40, 1.0), count=10, playhead=False)
    steps, drawings = (
        still(Source(app.document.project, app.session.view.now, 0), Picture(("editor",), QSize(500, 400))),
        [],
    )

    def advance():
        try:
            next(steps)
        except StopIteration as end:
            drawings.append(end.value)
        return drawings

    app.wait(advance)
    assert {(theme.class_colour(2), False), (theme.class_colour(4), False)} <= set(drawings[0].strokes)


def test_crossings_count_each_curve_in_every_cell_that_it_passes():
    heights = np.array([[0.5, 2.5, 2.5], [1.5, 1.5, 9.0], [np.nan, 0.5, -4.0]])
    assert crossings(heights, (0, 4), 4).T.tolist() == [[1, 2, 1, 0], [1, 1, 2, 1]]

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine.data.generators import GENERATORS
from gui.editor.truth_layer import TrueFunction

SINE = GENERATORS["sine"]


def test_points_follow_the_bar_in_one_undo_step_and_keep_a_hand_edit(app):
    bar = app.workspace.editor.population_bar
    assert bar.height() == 0
    app.load(SINE.make(30).with_settings(degree=4))
    app.type(bar.count.entry, "37")
    app.settle()
    app.type(bar.seed.entry, "5")
    app.settle()
    assert app.experiment == SINE.make(37, seed=5).with_settings(degree=4)
    app.click(5, 7.5)
    before, slider, seen = app.experiment, bar.noise.slider, set()
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() // 2, 5))
    for x in (slider.width(), 0):
        QTest.mouseMove(slider, QPoint(x, 5))
        app.settle()
        seen.add(app.experiment.population.noise)
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton)
    app.settle()
    x, y = (app.experiment.data[name].values for name in "xy")
    np.testing.assert_allclose(y[:37], 5 + 2.5 * np.sin(0.9 * x[:37]))
    assert seen == {0, 3} and y[37] == before.data["y"].values[37]
    app.plot.setFocus()
    app.key("Ctrl+Z")
    assert app.experiment == before


def test_the_truth_is_drawn_on_request_and_can_be_typed_or_taken_from_the_fit(app):
    for point in ((1, 2), (4, 3), (6, 6), (9, 7)):
        app.click(*point)
    app.menu("View", "True function")
    bar, line, data = app.workspace.editor.population_bar, app.layer(TrueFunction).line, app.experiment.data
    app.type(bar.function, "2 + sine(x)")
    app.settle()
    assert "sin" in app.message and app.experiment.population is None
    app.type(bar.function, "5 + sin(x)")
    app.settle()
    np.testing.assert_allclose(line.yData, 5 + np.sin(line.xData))
    assert app.experiment.data is data and bar.noise.isVisible() and not bar.count.isVisible()
    app.train()
    app.press(bar.adopt)
    app.settle()
    best = np.polyfit(data["x"].values, data["y"].values, 1)
    np.testing.assert_allclose(line.yData, np.polyval(best, line.xData), atol=0.02)
    app.press(bar.truth)
    assert not bar.function.isVisible() and not app.layer(TrueFunction).shown


def test_the_true_boundary_of_the_blobs_is_halfway_between_their_centres(app):
    app.load(GENERATORS["blobs"].make())
    app.press(app.workspace.editor.population_bar.truth)
    line = app.layer(TrueFunction).line
    assert len(line.xData) > 10
    np.testing.assert_allclose(3 * (line.xData - 5) + 2.4 * (line.yData - 5), 0, atol=1e-6)

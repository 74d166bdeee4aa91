"""What a newcomer meets: the first hints, the examples, and controls that say what they do."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.data.generators import GENERATORS
from gui.plots.items import Dots, marker_style
from tests.gui.driver import LEFT, NONE, PLAIN
from tests.gui.statistics_data import cloud


def test_the_two_lines_are_explained_until_the_first_run(app):
    for place in ((1, 2), (4, 4), (8, 9)):
        app.click(*place)
    app.wait(lambda: "dashed line" in app.message)
    app.train()
    old = app.workspace
    app.menu("View", "Appearance", "Dark")
    app.wait(lambda: app.workspace is not old)
    app.key("R")
    app.settle()
    assert app.message.startswith("Click to add a point")


def test_what_acts_on_points_comes_with_the_first_of_them(app):
    toolbar = app.workspace.toolbar

    def tools():
        return [name for name, button in toolbar.tools.buttons.items() if button.isVisible()]

    assert tools() == ["add", "brush"] and not toolbar.layouts.isVisible() and not app.message
    app.click(3, 3)
    app.key("Ctrl+Z")
    assert len(tools()) == 6 and toolbar.layouts.isVisible()
    app.press(toolbar.model.buttons["logistic"])
    assert toolbar.classes.isVisible() and toolbar.new_class.isVisible()
    app.key("H")
    assert not toolbar.classes.isVisible() and not toolbar.new_class.isVisible()


def test_scrolling_past_a_list_does_not_change_it(app):
    box, turn = app.field("optimizer").box, QPoint(0, -120)
    at = QPointF(box.rect().center())
    QApplication.sendEvent(box, QWheelEvent(at, at, QPoint(), turn, NONE, PLAIN, Qt.NoScrollPhase, False))
    assert app.experiment.settings.optimizer == "sgd"


def test_a_section_that_opens_below_the_window_is_scrolled_into_view(app):
    sections = app.workspace.controls.sections
    for name in ("model", "advanced"):
        app.press(sections[name].header)
        app.settle()
    assert all(
        not each.visibleRegion().isEmpty()
        for each in sections["advanced"].body.fields.values()
        if each.isVisible()
    )


def test_figures_say_what_they_include(app):
    app.load(GENERATORS["blobs"].make())
    app.session.document.change_settings(l2=0.1)
    app.session.view.set(threshold=0.9)
    app.train()
    assert app.workspace.transport.figures.text().startswith("loss + penalty")
    assert "accuracy at 0.5" in app.workspace.transport.figures.text()


def test_a_diverging_pin_does_not_flatten_the_curves(app):
    app.load(GENERATORS["line"].make().with_settings(learning_rate=1.2, epochs=50))
    app.key("P")
    app.session.document.change_settings(learning_rate=0.1)
    start = app.train().history.metrics[0, 0]
    assert app.session.overlays.now.runs[0].frame.metrics[0] > 1e9
    assert start < app.curves.plot.ranges()[1][1] < 2 * start


def test_a_click_on_a_button_that_is_about_to_go_spoils_nothing(app):
    app.load(GENERATORS["blobs"].make())
    toolbar = app.workspace.toolbar
    app.press(toolbar.new_class)
    app.key("Ctrl+A")
    app.document.stack.undo()
    before = app.experiment
    QTest.mouseClick(toolbar.classes.buttons[2], LEFT)
    assert app.experiment is before
    app.window.examples.generate(GENERATORS["line"])
    QTest.mouseClick(toolbar.new_class, LEFT)
    assert app.experiment == GENERATORS["line"].make()


def test_the_line_tool_waits_for_a_fit_that_is_a_line(app):
    app.load(GENERATORS["line"].make().with_settings(intercept=False))
    app.session.document.change_settings(intercept=True)
    app.session.tool_state.set(tool="line")
    QTest.keyClick(app.plot, Qt.Key_Return)
    assert app.experiment.settings.start is None
    app.settle()
    app.key("Return")
    assert len(app.experiment.settings.start.weights) == 2


def test_space_works_a_control_that_was_tabbed_to_just_once(app):
    box = app.field("learning_rate").auto
    app.field("learning_rate").slider.setFocus()
    app.key("Tab")
    assert box.hasFocus()
    clicks = []
    box.toggled.connect(clicks.append)
    app.key("Space")
    assert clicks == [False] and not box.isDown()


def test_a_logarithmic_axis_has_round_ticks_at_their_true_places(app):
    axis = app.curves.plot.left
    axis.setLogMode(True)
    random = np.random.default_rng(0)
    for low, span, size in zip(
        random.uniform(-9, 9, 300),
        10 ** random.uniform(-3, 2, 300),
        random.uniform(60, 400, 300),
        strict=True,
    ):
        ((step, places),) = axis.tickValues(low, low + span, size)
        labels = [float(text.replace("−", "-")) for text in axis.tickStrings(places, 1, step)]
        assert len(set(labels)) == len(labels) >= 2
        np.testing.assert_allclose(labels, 10.0 ** np.array(places), rtol=1e-12)


def test_a_scatter_that_empties_is_wiped_from_the_screen(app):
    app.load(GENERATORS["line"].make())
    plot = app.curves.plot
    dots = plot.add(Dots())
    painted = []
    plot.scene().changed.connect(painted.append)
    for places in ([0.5], []):
        app.settle()
        painted.clear()
        dots.draw(np.array(places), np.array(places), size=8, **marker_style("#ff0000"))
        app.wait(lambda: painted, 5)


def test_a_picture_that_takes_no_points_does_not_ask_for_them(app):
    app.load(cloud(features=3, classes=2)[0])
    app.train()
    assert app.plot.canvas.projected and not app.message
    app.click(0, 0.5)
    app.press(app.workspace.messages.button)
    app.settle()
    app.session.notices.clear()
    app.wait(lambda: app.message.startswith("Click to add a point"), seconds=5)

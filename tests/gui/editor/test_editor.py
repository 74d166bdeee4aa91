"""Placing and changing points with the mouse and the keyboard."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from engine.data.generators import GENERATORS
from gui.editor.point_layers import Data
from tests.gui.driver import RIGHT

POINTS = [(1, 2), (3, 4.5), (6, 5), (8, 8.5)]


@pytest.fixture
def app(open_window):
    """Editing needs no TensorFlow, so here it is never loaded."""
    return open_window(tensorflow=False)


@pytest.fixture
def four(app):
    for place in POINTS:
        app.click(*place)
    return app


def places(app):
    return np.column_stack([app.experiment.data["x"].values, app.experiment.data["y"].values])


def drawn(app):
    found = [np.column_stack(scatter.getData()) for scatter in app.layer(Data).scatters.values()]
    return sorted(map(tuple, np.concatenate([np.empty((0, 2)), *found])))


def test_clicks_add_points_where_they_land_before_tensorflow_has_loaded(four):
    np.testing.assert_allclose(places(four), POINTS, atol=0.03)
    np.testing.assert_allclose(drawn(four), POINTS, atol=0.03)
    four.wait(lambda: "TensorFlow is starting" in four.message)


def test_a_drag_moves_one_point_and_is_one_undo_step(four):
    before = four.experiment
    four.drag((3, 4.5), (4, 7))
    np.testing.assert_allclose(places(four), [(1, 2), (4, 7), (6, 5), (8, 8.5)], atol=0.03)
    after = four.experiment
    four.key("Ctrl+Z")
    assert four.experiment == before
    np.testing.assert_allclose(drawn(four), POINTS, atol=0.03)
    four.key("Ctrl+Y")
    assert four.experiment == after


def test_undo_in_the_middle_of_a_drag_ends_it(four):
    before = four.experiment
    four.mouse("press", 3, 4.5)
    four.mouse("move", 4, 7)
    four.key("Ctrl+Z")
    four.mouse("move", 5, 9)
    four.mouse("release", 5, 9)
    assert four.experiment == before


def test_escape_cancels_a_drag(four):
    before, steps = four.experiment, four.document.stack.count()
    four.mouse("press", 3, 4.5)
    four.mouse("move", 4, 7)
    four.key("Esc")
    four.mouse("release", 4, 7)
    assert (four.experiment, four.document.stack.count()) == (before, steps)


def test_right_click_and_the_eraser_remove_points(four):
    four.click(3, 4.5, RIGHT)
    four.click(5, 1, RIGHT)
    np.testing.assert_allclose(places(four)[:, 0], [1, 6, 8], atol=0.03)
    four.press(four.workspace.toolbar.tools.buttons["erase"])
    four.drag((6, 5), (8, 8.5))
    np.testing.assert_allclose(drawn(four), [(1, 2)], atol=0.03)
    four.key("Ctrl+Z")
    assert len(four.experiment.data) == 3


def test_the_brush_sprays_along_the_stroke_in_one_step(app):
    app.key("B")
    app.drag((2, 2), (8, 8), steps=20)
    x, y = places(app).T
    assert len(x) > 40
    assert np.abs(x - y).max() < 2
    app.key("Ctrl+Z")
    assert drawn(app) == []


def test_a_boxed_selection_moves_relabels_and_deletes_together(four):
    four.press(four.workspace.toolbar.model.buttons["logistic"])
    four.key("S")
    four.drag((0.5, 1), (4, 5.5))
    assert len(four.workspace.editor.highlighter.selected.data) == 2
    four.drag((1, 2), (2, 2))
    np.testing.assert_allclose(places(four)[:, 0], [2, 4, 6, 8], atol=0.03)
    four.drag((7, 8), (9, 9), modifiers=Qt.KeyboardModifier.ShiftModifier)
    four.press(four.workspace.toolbar.classes.buttons[1])
    assert four.experiment.target.values.tolist() == [1, 1, 0, 1]
    four.plot.setFocus()
    four.key("Del")
    np.testing.assert_allclose(drawn(four), [(6, 5)], atol=0.03)


def test_switching_through_all_four_canvases_loses_no_point(four):
    toolbar, before = four.workspace.toolbar, four.experiment
    seen = set()
    for choices, key in [
        (toolbar.features, 2),
        (toolbar.model, "logistic"),
        (toolbar.features, 1),
        (toolbar.model, "linear"),
        (toolbar.features, 1),
    ]:
        four.press(choices.buttons[key])
        seen.add((four.experiment.roles.model, len(four.experiment.features)))
        assert len(drawn(four)) == 4
    assert len(seen) == 4
    assert (four.experiment.data, four.experiment.roles) == (before.data, before.roles)


def test_pan_zoom_and_fit_change_the_view_and_not_the_points(four):
    before = four.experiment
    four.drag((5, 9), (3, 8), steps=2)
    assert four.plot.ranges()[0][0] > 0.5
    under = four.plot.to_pixel(6, 5)
    four.wheel(6, 5, 3)
    assert (four.plot.to_pixel(6, 5) - under).manhattanLength() < 1
    assert np.ptp(four.plot.ranges()[0]) < 7
    four.key("F")
    (left, right), (low, high) = four.plot.ranges()
    assert 0 < left < 1 and 8 < right < 9 and 1 < low < 2 and 8.5 < high < 9.5
    assert four.experiment is before


def test_clear_can_be_undone(four):
    four.menu("Edit", "Clear points")
    assert drawn(four) == []
    four.menu("Edit", "Undo: Clear points")
    assert len(drawn(four)) == 4


def test_points_can_be_placed_moved_and_removed_from_the_keyboard(app):
    for key in ("Return", "Right", "Right", "Right", "Up", "Up", "Return"):
        app.key(key)
    (x0, y0), (x1, y1) = places(app)
    assert (x0, y0) == pytest.approx((5, 5), abs=0.03)
    assert x1 > x0 and y1 > y0
    app.key("Shift+Down")
    assert places(app)[1, 1] < y1
    app.key("Del")
    np.testing.assert_allclose(places(app), [(x0, y0)])


def test_too_few_points_or_one_class_get_a_helpful_line(app):
    app.click(2, 2)
    app.wait(lambda: "One point is not enough" in app.message)
    app.click(4, 5)
    app.press(app.workspace.toolbar.model.buttons["logistic"])
    app.wait(lambda: "another class" in app.message)


def test_classes_differ_in_shape_and_colour_and_more_can_be_added(app):
    app.press(app.workspace.toolbar.model.buttons["logistic"])
    app.click(2, 2)
    app.key("2")
    app.click(5, 5)
    app.press(app.workspace.toolbar.new_class)
    app.click(8, 8)
    assert app.experiment.target.values.tolist() == [0, 1, 2]
    colours, symbols, *_ = zip(*app.layer(Data).scatters, strict=True)
    assert len(set(colours)) == len(set(symbols)) == 3


def test_a_large_table_is_drawn_as_a_sample_but_edited_whole(app):
    app.document.load(type(app.document.project)(GENERATORS["line"].make(50_000)), "", "Load")
    app.wait(lambda: len(drawn(app)) > 0)
    assert len(drawn(app)) <= 3000
    app.click(1, 8)
    app.key("F")
    assert any(abs(x - 1) < 0.03 and abs(y - 8) < 0.03 for x, y in drawn(app))
    app.key("S")
    (_, _), (low, high) = app.plot.ranges()
    app.drag((-0.5, low + 0.01), (5, high - 0.01))
    app.key("Del")
    assert places(app)[:, 0].min() > 4.99

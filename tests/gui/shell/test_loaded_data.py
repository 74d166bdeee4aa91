"""Loaded data is safe from stray clicks, and a starting guess is not taken for a result."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engine.data.saved import Saved, write
from engine.model.experiment import Project
from tests.gui.driver import RIGHT
from tests.gui.filing import answer, back_to, drop, give_name, houses, shown, untrained, values

X, Y = [1, 2, 3, 4, 5], [2, 5, 5, 9, 10]


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "t.csv").write_text(
        "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))
    )
    return path


@pytest.mark.parametrize("source", ["table", "saved", "example"])
def test_no_stray_click_or_key_changes_loaded_data(open_window, table, source):
    app = untrained(open_window)
    if source == "example":
        app.menu("Data", "Examples", "Data sets", "Anscombe I: a line is right")
    elif source == "saved":
        write(path := table.with_suffix(".fitscope"), Saved(Project(houses())))
        drop(app, path)
    else:
        drop(app, table)
    app.settle()
    loaded, point = app.experiment, (app.plot.points.x[2], app.plot.points.y[2])
    app.click(*point)
    app.click(*point, RIGHT)
    app.drag(point, (point[0] * 1.02, point[1] * 1.02))
    app.plot.place_cross(app.plot.to_pixel(*point))
    app.key("Return", "Del", "Shift+Up")
    assert app.experiment is loaded and not app.workspace.toolbar.changes.revert.isVisible()
    app.key("Ctrl+N")
    app.click(3, 3)
    assert len(app.experiment.data) == 1
    app.key("Ctrl+Z", "Ctrl+Z")
    app.click(*point)
    assert app.experiment == loaded


def test_edits_are_counted_even_after_a_relaunch_and_one_click_reverts_them(open_window, table):
    first = untrained(open_window)
    drop(first, table)
    first.key("A")
    first.click(2, 8)
    first.click(5, 10, RIGHT)
    first.drag((3, 5), (3, 7))
    first.type(first.field("epochs").entry, "7")
    first.settle()
    counted = "Rows: 1 added · 1 deleted · 1 changed"
    assert first.workspace.toolbar.changes.count.text() == counted and first.window.close()
    app = untrained(open_window)
    app.window.files.start(None)
    app.settle()
    bar = app.workspace.toolbar.changes
    assert (bar.count.text(), app.session.tool_state.now.tool, app.document.project.pins) == (
        counted,
        "pan",
        (),
    )
    app.press(bar.revert)
    app.settle()
    assert (values(app, "x"), values(app, "y"), app.experiment.settings.epochs) == (X, Y, 7)
    assert not bar.revert.isVisible() and not bar.count.text()
    app.key("Ctrl+Z")
    app.settle()
    assert bar.count.text() == counted


def exported(app, path):
    app.wait(lambda: shown(app, QFileDialog))
    give_name(app, path)
    app.wait(path.exists)
    return np.loadtxt(path, delimiter=",", skiprows=1, usecols=3)


def test_a_table_trains_and_an_untrained_model_is_exported_only_on_request(app, table):
    fitted = np.polyval(np.polyfit(X, Y, 1), X)
    drop(app, table)
    app.wait(lambda: app.player.frame and app.player.frame.epoch > 0)
    app.key("R")
    app.settle()
    assert app.workspace.transport.status.text() == "starting guess"
    assert "starting guess" in app.workspace.editor.prediction.text()
    for choice, trained in (("Export as it is", False), ("Train, then export", True)):
        app.menu("File", "Export", "Predictions as CSV…")
        assert "not trained" in shown(app, QMessageBox).text()
        answer(app, choice)
        assert np.allclose(exported(app, table.with_stem(str(trained))), fitted, atol=0.02) == trained
    app.key("Space")
    app.wait(lambda: app.player.frame.epoch > 0)
    app.menu("File", "Export", "Keras model…")
    assert "still training" in shown(app, QMessageBox).text()
    answer(app, "Cancel")
    assert not shown(app, QFileDialog)


def test_an_export_waits_for_the_run_of_what_was_being_typed(app, table):
    drop(app, table)
    app.train()
    back_to(app)
    grid = app.view("table").grid
    grid.setFocus()
    grid.go_to(0, 1)
    QTest.keyClick(grid, Qt.Key.Key_7)
    app.menu("File", "Export", "Predictions as CSV…")
    fitted = np.polyval(np.polyfit(X, [7, *Y[1:]], 1), X)
    assert exported(app, table.with_stem("out")) == pytest.approx(fitted, abs=0.02)

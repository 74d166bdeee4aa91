"""Commands see what is half typed, and a field gives the keys back after Enter."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.data.generators import GENERATORS
from engine.data.saved import read
from engine.model.experiment import Project
from gui.export.dialog import PictureDialog
from tests.gui.driver import LEFT
from tests.gui.filing import houses, save_as, shown, untrained


def keys(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)


def start_typing(app, entry, text):
    QTest.mouseClick(entry, LEFT)
    entry.setFocus()
    app.key("Ctrl+A")
    keys(text)


def start_cell(app, text):
    grid = app.view("table").grid
    QTest.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(grid.rows.index(0, 0)).center())
    grid.setFocus()
    keys(text)
    return grid


@pytest.fixture
def saved(open_window, tmp_path):
    app = untrained(open_window)
    app.load(houses())
    save_as(app, path := tmp_path / "houses.fitscope")

    def experiment():
        app.settle()
        return read(path).project.experiment

    return app, experiment


def test_save_includes_the_cell_the_name_or_the_setting_being_typed(saved):
    app, in_file = saved
    grid = start_cell(app, "55")
    app.key("Ctrl+S")
    assert in_file().data["area"].values[0] == 55 and grid.hasFocus()
    grid.horizontalHeader().sectionDoubleClicked.emit(0)
    keys("size")
    app.key("Ctrl+S")
    assert in_file().roles.features[0] == "size"
    start_typing(app, app.field("epochs").entry, "12")
    app.menu("File", "Save")
    assert in_file().settings.epochs == 12 and not app.window.isWindowModified()


def test_save_does_not_hide_that_a_cell_was_refused(saved):
    app, in_file = saved
    start_cell(app, "5x")
    app.key("Ctrl+S")
    assert in_file() == houses() and "“5x” is not a number" in app.message


@pytest.mark.parametrize("other", [houses, lambda: GENERATORS["line"].make(12)], ids=["alike", "unlike"])
def test_a_half_typed_cell_does_not_reach_data_that_has_just_arrived(app, other):
    app.load(houses())
    start_cell(app, "55")
    app.document.load(arrived := Project(other()), "", "Load")
    app.plot.setFocus()  # before the table has redrawn
    app.settle()
    assert app.document.project == arrived


def test_a_button_sees_what_is_typed(app):
    app.load(houses())
    start_typing(app, app.field("epochs").entry, "12")
    app.press(app.workspace.transport.end)
    app.settle()
    assert app.player.frame.epoch == 12


def test_after_enter_the_keys_are_the_windows(app):
    app.load(houses())
    entry = app.field("learning_rate").entry
    start_typing(app, entry, ".05")
    app.key("Return")
    app.settle()
    keys("..p")
    app.settle()
    assert (app.player.frame.epoch, len(app.document.project.pins), entry.text()) == (2, 1, "0.05")
    app.menu("View", "Zoom in")
    entry.clearFocus()  # as the menu bar and dialogs borrow the focus
    entry.setFocus()
    keys("r")
    assert app.player.playhead == 0
    keys("2.5e-2")
    app.key("Return")
    assert app.experiment.settings.learning_rate == 0.025
    start_typing(app, entry, ".01")
    app.key("Return", "Ctrl+E")
    assert app.experiment.settings.learning_rate == 0.01
    app.wait(lambda: shown(app, PictureDialog))

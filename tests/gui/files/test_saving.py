import errno
import os
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engine.data import saved
from engine.model.experiment import Project
from gui.files.notes import Notes
from gui.state.player import END
from gui.state.view_state import ViewState
from tests.gui.filing import answer, back_to, drop, give_name, houses, listed, save_as, shown, untrained


@pytest.fixture
def app(open_window):
    return untrained(open_window)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.fitscope"


@pytest.fixture
def named(app, path):
    """A file of two points, with a third that is not saved."""
    app.click(2, 3)
    app.click(6, 7)
    save_as(app, path)
    app.click(8, 5)
    return app


def points(path):
    return len(saved.read(path).project.experiment.data)


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)


def test_opening_gives_the_same_run_at_the_same_epoch(open_window, path):
    app = open_window()
    app.load(houses().with_settings(batch_size=2, seed=7, epochs=50))
    app.session.view.set(axes=("rooms",), held={"area": 65.5}, residuals="squares", options={"a.b": 2})
    app.player.seek(13)
    app.settle()
    app.key("Ctrl+S")
    give_name(app, path.with_suffix(""))
    assert app.document.origin.path == path and app.window.windowTitle().startswith("mine.fitscope")

    other = open_window()
    other.menu("File", "Open recent", "mine.fitscope")
    other.settle()
    assert other.document.project == app.document.project and other.session.view.now == app.session.view.now
    assert other.player.frame.epoch == 13
    assert np.array_equal(other.player.frame.weights, app.player.frame.weights)
    assert not other.window.isWindowModified()


def test_the_mark_follows_edits_undo_and_save(named, path):
    assert named.window.isWindowModified()
    named.key("Ctrl+Z")
    assert not named.window.isWindowModified()
    named.key("Ctrl+Y")
    named.key("Ctrl+S")
    named.key("Ctrl+S")
    assert shown(named, QFileDialog) is None
    assert points(path) == 3 and not named.window.isWindowModified() and "Saved" in named.message


def test_an_example_is_never_saved_over_the_file_that_it_replaced(named, path):
    named.player.seek(4)
    named.load(houses())
    assert named.document.origin.path is None and not named.window.isWindowModified()
    named.key("Ctrl+S")
    shown(named, QFileDialog).reject()
    back_to(named)
    assert points(path) == 2
    named.key("Ctrl+Z")
    named.settle()
    assert named.document.origin.path == path and named.window.isWindowModified()
    assert len(named.experiment.data) == 3 and named.player.playhead == 4


def test_what_another_window_saved_is_not_overwritten(named, path):
    saved.write(path, saved.Saved(Project(houses())))
    named.key("Ctrl+S")
    named.settle()
    assert "not overwritten" in named.message and points(path) == 6 and named.window.isWindowModified()


def test_a_table_is_never_saved_over(app, tmp_path):
    table = tmp_path / "t.csv"
    table.write_text("x,y\n1,2\n2,4\n3,7\n")
    drop(app, table)
    app.key("Ctrl+S")
    assert shown(app, QFileDialog).selectedFiles() == [str(tmp_path / "t.fitscope")]
    give_name(app, tmp_path / "new.csv")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["new.csv.fitscope", "t.csv"]


def test_a_view_that_does_not_fit_is_dropped_piece_by_piece(app, path):
    view = {
        "picture": "cubist",
        "axes": ["area", "gone"],
        "held": {"town": 2, "rooms": 4, "gone": 1},
        "threshold": 7,
        "residuals": "stars",
        "optimum": False,
        "options": {"huge": 1e300, "fine": "yes"},
        "sections": 3,
        "future": 1,
    }
    saved.write(path, saved.Saved(Project(houses()), 2**31 - 1, view))
    drop(app, path)
    assert app.session.view.now == ViewState(held={"rooms": 4}, optimum=False, options={"fine": "yes"})
    assert app.player.playhead == END


def test_a_damaged_or_newer_file_is_left_alone(named, path):
    whole, other = path.read_bytes(), path.with_stem("other")
    for content, cause in (
        (whole[:-40], "damaged"),
        (whole.replace(b'"version":2', b'"version":9'), "newer"),
    ):
        other.write_bytes(content)
        drop(named, other)
        assert cause in named.message and other.read_bytes() == content
        assert named.document.origin.path == path and len(named.experiment.data) == 3


def test_a_failed_save_loses_nothing_even_on_quitting(named, path, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        named.key("Ctrl+Q")
        answer(named, "Save")
        assert "disk is full" in named.message and named.window.isVisible()
    assert points(path) == 2 and named.window.isWindowModified()
    back_to(named)
    named.press(named.workspace.messages.button)
    give_name(named, path.with_stem("elsewhere"))
    assert points(path.with_stem("elsewhere")) == 3 and named.window.isVisible()


@pytest.mark.parametrize(
    ("choice", "kept", "stays"), [("Save", 3, False), ("Don’t save", 2, False), ("Cancel", 2, True)]
)
def test_quitting_asks_about_a_named_file_with_changes(named, path, choice, kept, stays):
    named.key("Ctrl+Q")
    assert "mine.fitscope" in shown(named, QMessageBox).text()
    answer(named, choice)
    assert (points(path), named.window.isVisible()) == (kept, stays)
    assert stays or not [*named.window.files.recovery.store.waiting()]


def test_a_save_that_crashes_calls_off_the_quit(named, path, monkeypatch, qtbot):
    with monkeypatch.context() as patch, qtbot.captureExceptions() as errors:
        patch.setattr("gui.files.saving._write", lambda *_: 1 / 0)
        named.key("Ctrl+Q")
        answer(named, "Save")
    assert [kind for kind, *_ in errors] == [ZeroDivisionError]
    back_to(named)
    named.key("Ctrl+S")
    named.settle()
    assert points(path) == 3 and named.window.isVisible()


def test_quitting_waits_for_a_save(named, path):
    named.window.files.saver.save()
    assert not named.window.close()
    named.wait(lambda: not named.window.isVisible())
    assert points(path) == 3


def test_notes_are_undoable_saved_and_shown_on_opening(app, path):
    app.key("Ctrl+Shift+N")
    notes = shown(app, Notes)
    app.wait(notes.isActiveWindow)
    QTest.keyClicks(notes.text, "<b>rate 1 diverges")
    back_to(app)
    assert app.document.project == replace(app.document.project, notes="<b>rate 1 diverges")
    app.key("Ctrl+Z")
    assert notes.text.toPlainText() == app.document.project.notes == ""
    app.key("Ctrl+Y")
    notes.close()
    save_as(app, path)
    app.key("Ctrl+N")
    assert app.document.project.notes == "" and shown(app, Notes) is None and not listed(app, "Recover")
    drop(app, path)
    assert shown(app, Notes).text.toPlainText() == "<b>rate 1 diverges"

"""Clearing, quitting and failing in the middle of an import or an export."""

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pandas as pd
import pytest
from PySide6.QtCore import QMetaObject
from PySide6.QtWidgets import QApplication

from engine.data.atomic import replacing
from gui.state.export import Export
from tests.gui.filing import untrained

MAIN = Path(__file__).parents[3] / "main.py"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.fixture
def app(open_window):
    return untrained(open_window)


def slow_export(app, path, error=None):
    """Returns what lets it end, once it is half written."""
    begun, release = threading.Event(), threading.Event()

    def write():
        with replacing(path) as draft:
            begun.set()
            draft.write_text("new")
            while not release.wait(0.005):
                yield 0.5
            if error:
                raise error

    Export(app.document, app.session.notices, path).write(write)
    app.wait(begun.is_set)
    return release


def leave_the_event_loop():
    """What the app does just before its process ends, with no event delivered afterwards."""
    assert QMetaObject.invokeMethod(QApplication.instance(), "aboutToQuit")


def test_quitting_waits_for_every_export_even_of_a_cleared_canvas(app, tmp_path):
    first, second = (slow_export(app, tmp_path / name) for name in ("a.csv", "b.csv"))
    app.key("Ctrl+N")
    app.key("Ctrl+Q")
    assert app.message == "Fitscope will close when the export is done."
    first.set()
    app.wait(lambda: len(app.session.findChildren(Export)) == 1)
    app.redraw()
    assert app.window.isVisible()
    second.set()
    app.wait(app.window.isHidden)
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"a.csv": "new", "b.csv": "new"}


def test_quitting_twice_gives_an_export_up_and_leaves_the_old_file(app, tmp_path):
    (path := tmp_path / "a.csv").write_text("old")
    slow_export(app, path)
    app.key("Ctrl+Q")
    app.key("Ctrl+Q")
    assert app.window.isHidden()
    time.sleep(0.05)  # steps that are not delivered pile up
    leave_the_event_loop()
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_an_export_that_fails_keeps_the_window_open_to_say_so(app, tmp_path):
    release = slow_export(app, tmp_path / "a.csv", OSError(28, "No space left on device"))
    app.key("Ctrl+Q")
    release.set()
    app.settle()
    assert app.window.isVisible() and "the disk is full" in app.message and not any(tmp_path.iterdir())


def test_an_export_that_crashes_does_not_hold_quitting_up(app, tmp_path, qtbot):
    with qtbot.captureExceptions() as caught:
        slow_export(app, tmp_path / "a.csv", ZeroDivisionError()).set()
        app.settle()
    app.key("Ctrl+Q")
    assert [each[0] for each in caught] == [ZeroDivisionError] and app.window.isHidden()


@pytest.mark.parametrize("quitting", [True, False])
def test_a_workbook_s_process_ends_with_the_wish_for_it(app, tmp_path, monkeypatch, quitting):
    started, start = [], subprocess.Popen

    def stuck(command, **options):
        started.append(start([sys.executable, "-c", "import time; time.sleep(30)"], **options))
        return started[0]

    pd.DataFrame({"x": [1, 2], "y": [3, 4]}).to_excel(tmp_path / "t.xlsx")
    monkeypatch.setattr(subprocess, "Popen", stuck)
    app.window.files.open(tmp_path / "t.xlsx")
    app.wait(lambda: started)
    leave_the_event_loop() if quitting else app.key("Ctrl+N")
    assert started[0].wait(10) != 0


@posix
def test_a_terminated_command_leaves_no_half_written_file(tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,3\n3,5\n")
    stop_while_writing = (
        "import os, runpy, signal; os.fsync = lambda _: signal.raise_signal(signal.SIGTERM);"
        f"runpy.run_path({str(MAIN)!r}, run_name='__main__')"
    )
    words = ["train", "t.csv", "--epochs", "1", "--export", "points.csv"]
    run = subprocess.run(
        [sys.executable, "-c", stop_while_writing, *words], cwd=tmp_path, capture_output=True
    )
    assert (run.returncode, run.stderr) == (128 + signal.SIGTERM, b"")
    assert [each.name for each in tmp_path.iterdir()] == ["t.csv"]


def test_the_command_is_refused_in_one_line_without_tensorflow(tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,3\n3,5\n")
    (tmp_path / "tensorflow.py").write_text("raise ImportError('a library\\nis missing')")
    run = subprocess.run(
        [sys.executable, MAIN, "train", "t.csv", "--export", "m.keras"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (2, "TensorFlow could not be loaded: a library is missing\n")
    assert not any(tmp_path.glob("*.keras"))

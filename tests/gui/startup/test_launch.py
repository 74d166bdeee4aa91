"""How the process starts and ends, on any platform."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from gui.shell import window
from tests.gui.filing import save_as, untrained

ROOT = Path(__file__).parents[3]

# Runs `fitscope` with `act(app)` called once the window is up.
APP = """
import os, signal, sys
import main
from gui.startup import application
from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from tests.gui import filing
from tests.gui.driver import Driver
home = os.environ["XDG_DATA_HOME"]
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
QStandardPaths.writableLocation = lambda _: home
from gui.state.tensorflow_loader import TensorFlowLoader
TensorFlowLoader.load = lambda _: None
{act}
def start(start=application.start):
    qt, window = start()
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, lambda: act(Driver(window))))
    return qt, window
application.start = start
sys.exit(main.main())
"""


def python(*words, **variables):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, timeout=100)


@pytest.mark.parametrize("asking", [False, True])
def test_a_terminated_window_keeps_changes_to_a_file_and_waits_for_no_answer(open_window, tmp_path, asking):
    first = untrained(open_window)
    first.click(2, 2)
    save_as(first, path := tmp_path / "work.fitscope")
    first.wait(path.exists)
    before = path.read_bytes()
    act = f"""
def act(app):
    app.wait(lambda: len(app.experiment.data))
    app.session.document.change_settings(degree=3)
    assert not ({asking} and app.window.close())
    signal.raise_signal(signal.SIGTERM)
"""
    done = python("-c", APP.format(act=act), path)
    assert (done.returncode, path.read_bytes()) == (128 + signal.SIGTERM, before)
    second = untrained(open_window)
    second.window.files.start(None)
    second.settle()
    assert (second.document.origin.path, second.experiment.settings.degree) == (path, 3)


def test_with_no_console_the_window_opens_and_quits():
    act = "sys.stdout = sys.stderr = None\ndef act(app): app.window.close()"
    assert python("-c", APP.format(act=act)).returncode == 0


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a test has no clipboard outside its process")
def test_what_was_copied_outlives_the_window():
    qt = "from PySide6.QtGui import QGuiApplication as Qt\n"
    act = qt + f"def act(app): Qt.clipboard().setText('{os.getpid()}'); app.window.close()"
    assert python("-c", APP.format(act=act), QT_QPA_PLATFORM="windows").returncode == 0
    pasted = python("-c", qt + "print(Qt([]).clipboard().text())", QT_QPA_PLATFORM="windows")
    assert int(pasted.stdout) == os.getpid()


def test_the_command_s_pictures_have_fonts():
    code = (
        "from gui.startup.headless import Pictures; Pictures().check('')\n"
        "from PySide6.QtGui import QFontDatabase, QGuiApplication\n"
        "qt = QGuiApplication([]); print(len(QFontDatabase.families()))"
    )
    assert int(python("-c", code, QT_QPA_FONTDIR="").stdout) > 0


def test_the_old_menus_are_gone_before_the_new_are_made(open_window, monkeypatch):
    app, bars, make = untrained(open_window), [], window.menu_bar
    monkeypatch.setattr(
        window, "menu_bar", lambda *given: bars.append(app.window.findChildren(QMenuBar)) or make(*given)
    )
    app.key("F5")
    app.wait(lambda: bars)
    roles = [each.menuRole() for each in app.window.menuBar().findChildren(QAction)]
    assert bars == [[]] and roles.count(QAction.MenuRole.QuitRole) == 1


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    (path := tmp_path / "t.csv").write_text("面积,y\n1,5\n2,3\n3,2\n", "utf-8")
    report = python("main.py", "train", path, PYTHONIOENCODING="cp1252").stdout.decode()
    assert "−" in report and "面积" in report and "?" not in report
    refusal = python("main.py", "train", path, "--target", "价格", PYTHONIOENCODING="cp1252").stderr
    assert "价格" in refusal.decode()


def test_an_internal_error_is_not_reported_as_divergence(tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError('damaged')")
    done = python("main.py", "train", "resources/examples/line.csv", PYTHONPATH=str(tmp_path))
    assert done.returncode == 70 and b"ImportError: damaged" in done.stderr


def test_the_window_opens_without_the_modules_that_only_later_work_needs():
    done = python("-c", "import sys, gui.startup.application; print(*sys.modules)")
    loaded = set(done.stdout.decode().split())
    assert "gui.shell.window" in loaded
    later = "tensorflow", "scipy", "pandas", "msgspec", "contourpy", "engine.analysis.solvers.optimum"
    assert not loaded.intersection(later)

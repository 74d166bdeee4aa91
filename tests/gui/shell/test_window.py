"""The window as a whole: its looks, its errors, and starting and quitting for real."""

import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from engine.data.generators import GENERATORS
from engine.model.settings import SPECS
from gui.shell.help import ShortcutSheet
from gui.startup import system_libraries
from gui.startup.errors import ErrorReporter
from gui.style import theme
from gui.views.registry import VIEWS
from gui.workers.job import Job

ROOT = Path(__file__).parents[3]


def test_the_editor_covers_the_centre_and_everything_fits_1280_by_720(app):
    app.load(GENERATORS["blobs"].make())
    for name in VIEWS:
        app.view(name)
        assert app.window.size().toTuple() == (1280, 720)
    assert app.plot.isAncestorOf(app.window.childAt(640, 360))


def test_a_section_opens_to_show_its_controls(app):
    section = app.workspace.controls.sections["holdout"]
    app.press(section.header)
    entry = section.body.fields["test"].entry
    assert app.window.childAt(entry.mapTo(app.window, entry.rect().center())) is entry


def test_every_control_has_a_name_for_screen_readers(app):
    app.load(GENERATORS["blobs"].make())
    for name in SPECS:
        app.field(name)
    for name in VIEWS:
        app.view(name)
    kinds = QAbstractButton, QAbstractSlider, QComboBox, QLineEdit, QAbstractItemView
    inner = QComboBox, QAbstractItemView
    controls = [
        widget
        for widget in app.workspace.findChildren(QWidget)
        if isinstance(widget, kinds)
        and not isinstance(widget, (QScrollBar, QHeaderView))
        and not isinstance(widget.parent(), inner)
        and widget.window() is app.window
        and not widget.objectName().startswith("Scroll")
    ]
    assert len(controls) > 50
    nameless = [each for each in controls if not (each.accessibleName() or getattr(each, "text", str)())]
    assert [each for each in nameless if each.isVisibleTo(each.parentWidget())] == []


def test_changing_the_look_keeps_the_work_the_playhead_and_the_view(app):
    app.load(GENERATORS["line"].make())
    app.player.seek(7)
    app.wheel(5, 5, 2)
    experiment, ranges, old = app.experiment, app.plot.ranges(), app.workspace
    app.menu("View", "Appearance", "Dark")
    app.wait(lambda: app.workspace is not old)
    app.settle()
    assert app.colour_at(2.7, 7.7).max() < 50
    assert (app.experiment, app.player.frame.epoch, app.plot.ranges()) == (experiment, 7, ranges)

    app.key(".")
    app.settle()
    assert app.workspace.transport.epoch.text() == "epoch 8"


def test_the_shortcut_sheet_lists_the_menus_keys(open_window):
    app = open_window(tensorflow=False)
    app.key("F1")
    texts = [label.text().strip() for label in app.window.findChild(ShortcutSheet).findChildren(QLabel)]
    assert texts[texts.index("Space") + 1] == "Play or pause"
    assert texts[texts.index("Ctrl+Q") + 1] == "Quit"


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("where", ["window", "job", "thread"])
def test_an_unexpected_error_becomes_a_message_to_copy_and_the_app_goes_on(app, monkeypatch, where):
    def fail(*_):
        raise ZeroDivisionError("surprise")

    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    ErrorReporter(app.session.notices).install()
    app.load(GENERATORS["line"].make())
    if where == "job":
        Job(app.window).submit(fail)
    elif where == "thread":
        threading.Thread(target=fail).start()
    else:
        app.workspace.transport.restart.clicked.connect(fail)
        app.press(app.workspace.transport.restart)
    app.wait(lambda: "ZeroDivisionError: surprise" in app.message)
    app.press(app.workspace.messages.button)
    assert "in fail" in QGuiApplication.clipboard().text()
    assert app.train().history.status == "converged"


FAULTY_TABLE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from gui.startup.launch import launch
from gui.views.table.model import Rows
from gui.state.tensorflow_loader import TensorFlowLoader

def open_the_table(loader):
    session = loader.parent()

    def leave():
        if session.notices.current and session.notices.current.warning:
            print(session.notices.current.text)
            QApplication.exit()

    session.view.set(panes=(("table", "curve"),))
    QTimer(session, interval=20, timeout=leave).start()

TensorFlowLoader.load = open_the_table
Rows.shown = lambda rows, index: ()[0]
launch(["resources/examples/line.csv"])
"""


def test_an_error_while_a_table_is_painted_does_not_crash_the_process():
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LANG": "C", "LANGUAGE": "en"}
    command = [sys.executable, "-c", FAULTY_TABLE]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0
    assert "your work is safe. IndexError" in done.stdout
    assert "Decoy" not in done.stderr


def test_without_tensorflow_points_can_still_be_placed_and_the_cause_is_named(open_window, monkeypatch):
    from engine.training import runtime

    monkeypatch.setattr(runtime, "_start", runtime._start.__wrapped__)
    monkeypatch.setitem(sys.modules, "tensorflow", None)
    app = open_window(tensorflow=False)
    app.session.tensorflow.load()
    app.click(1, 1)
    app.click(2, 3)
    app.wait(lambda: "TensorFlow could not be loaded" in app.message and app.session.analysis.solution)
    app.key("Space")
    assert len(app.experiment.data) == 2
    assert not app.player.playing


def test_missing_libraries_get_the_command_that_installs_them(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    libraries = [
        "libEGL.so.1",
        "libglib-2.0.so.0",
        "libxcb-cursor.so.0",
        "libxkbcommon-x11.so.0",
        "libdbus-1.so.3",
    ]
    wanted = "sudo apt-get install libegl1 libglib2.0-0 libxcb-cursor0 libxkbcommon-x11-0 libdbus-1-3"
    assert system_libraries.install_command(libraries) == wanted


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_the_app_says_so():
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    done = subprocess.run([sys.executable, ROOT / "main.py"], env=bare, capture_output=True, text=True)
    assert (done.returncode, "no display" in done.stderr) == (2, True)


class RealWindow:
    """The app in a process of its own on an X server, worked from outside with xdotool."""

    def __init__(self, display):
        self.environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": "1"}
        command = [os.environ.get("FITSCOPE_WINDOW_PYTHON", sys.executable), ROOT / "main.py"]
        self.process = subprocess.Popen(command, env=self.environment, stderr=subprocess.PIPE, text=True)
        window = self.do("search", "--sync", "--onlyvisible", "--name", "Fitscope").split()[0]
        self.do("windowfocus", "--sync", window)

    def do(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def shows_accent(self, x, y):
        from PIL import ImageGrab

        patch = ImageGrab.grab((x - 3, y - 3, x + 4, y + 4), xdisplay=self.environment["DISPLAY"])
        return tuple(bytes.fromhex(theme.LIGHT.accent[1:])) in [colour for _, colour in patch.getcolors()]

    def quit(self):
        self.do("key", "ctrl+q")
        assert (self.process.communicate(timeout=30)[1], self.process.returncode) == ("", 0)


@pytest.fixture
def real_window():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            window = RealWindow(":" + server.stdout.readline().strip())
            yield window
            window.process.kill()
        finally:
            server.terminate()


def test_in_a_real_window_clicks_and_space_fit_a_line_and_nothing_is_logged(real_window):
    for x, y in ((350, 500), (450, 420), (750, 180)):
        real_window.do("mousemove", x, y, "click", 1)
    real_window.do("key", "space")
    deadline = time.monotonic() + 90
    while not (real_window.shows_accent(400, 460) and real_window.shows_accent(700, 220)):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    real_window.quit()


def test_in_a_real_window_quitting_while_tensorflow_loads_is_clean(real_window):
    real_window.quit()

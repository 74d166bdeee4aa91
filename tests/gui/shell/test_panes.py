"""Panes, layouts and presenting mode, worked with the mouse and the keyboard."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtTest import QTest

from engine.data.generators import GENERATORS
from gui.controls.fields import Field
from gui.editor.fit_layers import Fit
from gui.plots.items import Line
from gui.plots.plot import Plot
from gui.shell.help import ShortcutSheet
from gui.state import preferences
from gui.state.layouts import LAYOUTS
from gui.style import language, theme
from gui.views.registry import VIEWS
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job
from tests.gui.driver import LEFT
from tests.gui.filing import untrained
from tests.gui.statistics_data import cloud


@pytest.fixture(autouse=True)
def plain_afterwards(qapp):
    yield
    language.apply("en")
    theme.apply(dark=False)


def on_screen(app):
    return {name for name, widget in app.panes.shown.items() if widget.isVisible()}


def double_click(app, widget, place):
    QTest.mouseClick(widget, LEFT, pos=place)
    QTest.mouseDClick(widget, LEFT, pos=place)
    QTest.mouseRelease(widget, LEFT, pos=place)
    app.redraw()


def test_panes_are_added_swapped_and_closed_from_one_to_four(open_window):
    app = untrained(open_window)
    for _ in range(2):
        app.press(app.panes.panes["surface"].split)
    assert app.session.view.now.panes == (("surface", "curve"), ("step", "runs"))
    assert not app.panes.panes["surface"].split.isVisible()
    surface, corner = app.panes.shown["surface"], app.panes.panes["runs"].mapTo(app.window, QPoint(20, 60))
    app.choose(app.panes.panes["runs"].chooser, "Loss surface")
    assert app.session.view.now.panes == (("runs", "curve"), ("step", "surface"))
    assert surface is app.window.childAt(corner) or surface.isAncestorOf(app.window.childAt(corner))
    assert on_screen(app) == {"editor", "surface", "curve", "step", "runs"}
    for name in ("runs", "curve", "surface"):
        app.press(app.panes.panes[name].dismiss)
    assert on_screen(app) == {"editor", "step"} and not surface.isVisible()
    assert not app.panes.panes["step"].dismiss.isVisible()
    app.press(app.workspace.toolbar.layouts.buttons["descent"])
    assert on_screen(app) == {"editor", "surface", "curve"} and app.panes.shown["surface"] is surface


def test_a_double_click_or_a_key_maximizes_unless_it_adds_points(open_window):
    app, middle = untrained(open_window), QPoint(200, 200)
    everything, size = on_screen(app), app.plot.size()
    double_click(app, app.plot.viewport(), middle)
    assert len(app.experiment.data) > 1 and on_screen(app) == everything
    app.key("H")
    double_click(app, app.plot.viewport(), middle)
    assert on_screen(app) == {"editor"}
    app.key("Esc")
    assert (on_screen(app), app.plot.size()) == (everything, size)

    double_click(app, app.panes.panes["curve"], QPoint(200, 10))
    app.key("C")
    assert on_screen(app) == {"curve"} and app.curves.width() > 0.97 * app.window.width()
    assert app.workspace.messages.isVisible()
    app.key("Ctrl+1")
    assert on_screen(app) == {"surface"}
    app.key("Ctrl+1", "C")
    assert (on_screen(app), app.plot.size()) == (everything, size)


def test_a_pane_in_its_own_window_follows_the_run_and_the_keys(app):
    app.load(GENERATORS["line"].make(20))
    pane, curves = app.panes.panes["curve"], app.curves
    app.choose(pane.chooser, "Move to its own window")
    app.wait(pane.isActiveWindow)
    app.key(".", ".")
    app.settle()
    assert curves.window() is pane and curves.lines[0].getData()[0][-1] == 2
    app.choose(pane.chooser, "Step")
    assert app.panes.shown["step"].window() is pane and not curves.isVisible()
    pane.close()
    app.redraw()
    assert app.panes.shown["step"].window() is app.window and "step" in on_screen(app)


def test_hidden_views_cost_nothing(app, monkeypatch):
    app.load(GENERATORS["line"].make(20).with_settings(epochs=20))
    hidden = [app.view(name) for name in VIEWS]
    app.plot.setFocus()
    app.key("Ctrl+0")
    app.settle()
    workers = []

    def spy(kind, method):
        real = getattr(kind, method)
        monkeypatch.setattr(kind, method, lambda self, *a, **k: workers.append(self) or real(self, *a, **k))

    for kind, method in ((Job, "submit"), (ReactiveView, "catch_up")):
        spy(kind, method)
    app.drag((app.plot.points.x[0], app.plot.points.y[0]), (5, 5))
    app.type(app.field("learning_rate").entry, "0.02")
    app.train()
    assert app.workspace.editor in workers
    inside = {
        each for view in hidden for each in (view, *view.findChildren(Job), *view.findChildren(ReactiveView))
    }
    assert inside & set(workers) == set()


def test_presenting_enlarges_the_plots_and_keeps_only_what_the_teacher_chooses(app):
    app.load(GENERATORS["line"].make(20))
    width, size = app.layer(Fit).line.opts["pen"].widthF(), app.window.size()
    app.present(QSize(1366, 768))
    workspace = app.workspace
    assert app.layer(Fit).line.opts["pen"].widthF() > 1.8 * width
    assert workspace.fontMetrics().height() >= 19
    assert app.panes.width() * app.panes.height() > 0.83 * 1366 * 768
    assert not any(each.isVisible() for each in (app.window.menuBar(), workspace.toolbar, workspace.controls))

    def kept():
        return {field.name for field in app.workspace.findChildren(Field) if field.isVisible()}

    assert kept() == {"learning_rate"}
    app.choose(workspace.transport.menu, "Controls to keep", "Optimizer")
    app.choose(workspace.transport.menu, "Controls to keep", "Learning rate")
    assert kept() == {"optimizer"}
    app.pick(workspace.kept.fields["optimizer"].box, "Adam")
    app.plot.setFocus()
    app.key(".")
    app.settle()
    assert (app.player.frame.epoch, app.experiment.settings.optimizer) == (1, "adam")
    app.key("Esc")
    app.wait(lambda: app.workspace is not workspace)
    assert app.layer(Fit).line.opts["pen"].widthF() == width and app.window.menuBar().isVisible()
    assert app.window.minimumSizeHint().boundedTo(size) == app.window.minimumSizeHint()


def test_no_view_draws_a_thin_line_while_presenting(app):
    app.load(GENERATORS["line"].make(20).with_settings(epochs=20))
    app.train()
    app.present(QSize(1920, 1080))
    widths = {
        (name, item.opts["pen"].widthF())
        for name in VIEWS
        for plot in app.view(name).findChildren(Plot)
        for item in plot.scene().items()
        if isinstance(item, Line) and item.opts["pen"].style() != Qt.PenStyle.NoPen
    }
    assert len(widths) > 8 and {name for name, width in widths if width < 2} == set()


@pytest.mark.parametrize("spoken", ["en", "zh_CN"])
def test_ten_classes_fit_a_small_screen_in_every_layout(open_window, spoken):
    preferences.put("language", spoken)
    app, screen = open_window(), QSize(1024, 600)
    app.load(cloud(80, features=2, classes=10, epochs=5)[0])
    app.click(5, 5)  # so that the toolbar is at its fullest
    app.session.view.set(kept=("toolbar", "learning_rate", "l2"))
    app.window.resize(screen)
    for presenting in (False, True):
        if presenting:
            app.present(screen)
        for name in LAYOUTS:
            app.press(app.workspace.toolbar.layouts.buttons[name])
            app.settle()
            workspace = app.workspace
            assert app.window.size() == screen
            assert (
                workspace.layout().minimumSize().boundedTo(workspace.size())
                == workspace.layout().minimumSize()
            )
            assert workspace.toolbar.sizeHint().width() <= workspace.toolbar.width()
            assert workspace.transport.timeline.width() > 100
            heights = [plot.height() for plot in app.panes.findChildren(Plot) if plot.isVisible()]
            assert min(heights) > 90, (name, presenting)
    app.key("F1")
    assert app.window.screen().geometry().contains(app.window.findChild(ShortcutSheet).rect())


SECOND_SCREEN = """
from gui.startup.application import start
from tests.gui.driver import Driver
_, window = start()
window.show()
app = Driver(window)
app.wait(window.isActiveWindow)
app.menu("View", "Move to its own window", "Loss surface")
app.key("F5")
app.wait(lambda: app.workspace.presenting)
app.redraw()
pane = app.panes.panes["surface"]
print(window.geometry().getRect(), pane.geometry().getRect(), pane.isFullScreen(), flush=True)
__import__("os")._exit(0)
"""


def test_a_pane_is_presented_on_the_second_screen(tmp_path):
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1024, "height": 600},
        {"name": "hall", "x": 1024, "y": 0, "width": 3840, "height": 2160},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    root = Path(__file__).parents[3]
    variables = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "LANGUAGE": "en",
        "PYTHONPATH": str(root),
    }
    command = [sys.executable, "-c", SECOND_SCREEN]
    printed = subprocess.check_output(
        command, cwd=tmp_path, env=os.environ | variables, text=True, timeout=60
    )
    assert printed.strip() == "(0, 0, 1024, 600) (1024, 0, 3840, 2160) True"

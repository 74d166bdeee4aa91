"""A seeded state machine uses the window at random, often without waiting for the last action's results.

For a long run that reports on the way:
FITSCOPE_ACTIONS=100000 ./run test -n 0 -s tests/gui/shell/test_random_use.py
"""

import os
import re
import threading
from functools import partial
from pathlib import Path

import numpy as np
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QPushButton,
    QRadioButton,
    QSlider,
    QTableView,
    QToolButton,
    QWidget,
)

from engine.analysis.equation import equation
from engine.data.generators import GENERATORS
from engine.lessons.files import built_in
from engine.model.problem import Problem
from engine.text.i18n import Refusal
from engine.training.trainer import train
from gui import widgets
from gui.editor.canvas import Canvas
from gui.editor.fit_layers import Fit
from gui.editor.many_features import fitted_canvas
from gui.editor.point_layers import Data
from gui.files.views import panes_fault
from gui.startup.errors import survive_errors
from gui.startup.gc_timer import GcTimer
from gui.views.registry import VIEWS
from gui.widgets.grid import Grid
from gui.workers.job_queue import job_queue
from tests.gui.driver import LEFT, RIGHT
from tests.gui.filing import drop, save_as

ACTIONS = int(os.environ.get("FITSCOPE_ACTIONS", "1000"))
STEPS = 80  # in one history, which ends by undoing everything

TABLES = {
    "marks.csv": "hours;sleep;age;group;passed\n"
    + "".join(
        f"{k % 7},5;{5 + k % 4};{18 + k * k % 5};{'abc'[k % 3]};{'yes' if k % 5 < 2 else 'no'}\n"
        for k in range(23)
    ),
    "tiny.csv": "x,y\n1e-12,3e12\n2e-12,5e12\n2e-12,5e12\n4e-12,NA\n5e-12,8e12\n",
    "flat.csv": "<b>x,=y\n1e12,1\n1e12,2\n1e12,4\n",
    "stray.csv": "x,y\n1,2\n2,inf\n3,oops\n4,5\n5,7\n",
}
TYPED = {
    "learning_rate": ["", "0.01", "0.3", "5", "1e30", "x"],
    "epochs": ["0", "3", "40", "200"],
    "batch_size": ["", "", "1", "8"],
    "degree": ["1", "1", "2", "4"],
    "l2": ["0", "0.1", "1e9"],
    "l1": ["0", "0.05"],
    "validation": ["0", "0.3", "0.95"],
    "test": ["0", "0.2"],
    "start": ["", "1, 2", "1e200, 0, 0"],
    "seed": ["0", "7"],
}
KEYS = "Space Space . , R End J N Ctrl+Return F + - D Q O P A A B S E L H 1 2 3"
KEYS += " Ctrl+A Del Esc Up Shift+Left Return F6 F7 F8"
shares = st.integers(1, 99).map(lambda percent: percent / 100)
places = st.tuples(shares, shares)
some = st.integers(0, 999)


def bursts(actions):
    """Quicker than the window can answer."""
    return st.lists(actions, min_size=1, max_size=3) | st.lists(actions, min_size=12, max_size=30)


def first_point_and_totals(table):
    """Step lists as many points as it has room for, and that depends on what it showed before."""
    rows = table.splitlines()
    return rows[:2] + [row for row in rows[2:] if not re.match(r"[\d,]+( more)?\t", row)]


class Use(RuleBasedStateMachine):
    app = folder = errors = None
    actions = reports = 0

    def __init__(self):
        super().__init__()
        self.app.document.stack.clear()
        self.start = self.app.document.project

    def at(self, place, plot=None):
        ranges = (plot or self.app.plot).ranges()
        return tuple(low + share * (high - low) for share, (low, high) in zip(place, ranges, strict=True))

    def near_a_point(self, index, otherwise):
        points = self.app.plot.points
        return (
            (points.x[index % len(points.x)], points.y[index % len(points.x)]) if len(points.x) else otherwise
        )

    def press_one(self, buttons, index):
        if usable := [button for button in buttons if button.isVisible() and button.isEnabled()]:
            self.app.press(usable[index % len(usable)])

    @rule(spots=bursts(places))
    def click(self, spots):
        Use.actions += len(spots) - 1
        for place in spots:
            self.app.send("press", *self.at(place))
            self.app.send("release", *self.at(place))
        self.app.redraw()

    @rule(index=some, place=places, button=st.sampled_from([LEFT, LEFT, RIGHT]))
    def drag(self, index, place, button):
        self.app.drag(self.near_a_point(index, self.at((0.5, 0.5))), self.at(place), button, steps=2)

    @rule(
        index=some,
        place=places,
        key=st.sampled_from(["Ctrl+Z", "Ctrl+L", "Ctrl+N", "Space", "2", "Del", "P"]),
    )
    def press_a_key_in_the_middle_of_a_drag(self, index, place, key):
        self.app.send("press", *self.near_a_point(index, self.at((0.5, 0.5))))
        self.app.send("move", *self.at(place))
        self.app.key(key)
        self.app.send("move", *self.at(place[::-1]))
        self.app.mouse("release", *self.at(place))

    @rule(keys=bursts(st.sampled_from(KEYS.split())))
    def press_keys(self, keys):
        Use.actions += len(keys) - 1
        self.app.plot.setFocus()
        self.app.key(*keys)

    @rule(keys=bursts(st.sampled_from(["Ctrl+Z", "Ctrl+Y"])))
    def undo_or_redo(self, keys):
        self.press_keys(keys)

    @rule(index=some)
    def use_the_toolbar(self, index):
        toolbar = self.app.workspace.toolbar
        self.press_one(
            [*toolbar.model.buttons.values(), *toolbar.features.buttons.values(), toolbar.new_class], index
        )

    @rule(name=st.sampled_from(list(TYPED)), index=some)
    def type_a_setting(self, name, index):
        self.app.type(self.app.field(name).entry, TYPED[name][index % len(TYPED[name])])

    @rule(name=st.sampled_from(["optimizer", "loss", "schedule", "standardize", "intercept"]), index=some)
    def choose_a_setting(self, name, index):
        box = self.app.field(name).box
        if name in ("standardize", "intercept"):
            self.app.press(box)
        elif (wanted := index % box.count()) != box.currentIndex():
            self.app.pick(box, box.itemText(box.currentIndex() + np.sign(wanted - box.currentIndex())))

    @rule(name=st.sampled_from(list(VIEWS)), index=some)
    def choose_a_view(self, name, index):
        panes = self.app.session.view.now.shown
        self.app.choose(self.app.panes.panes[panes[index % len(panes)]].chooser, VIEWS[name].title)
        switches = self.app.panes.shown[name].findChildren(widgets.Choices)
        self.press_one([button for each in switches for button in each.findChildren(QToolButton)], index)

    @rule(index=some)
    def use_a_view(self, index):
        controls = [
            each
            for each in self.some_view(index).findChildren(QWidget)
            if isinstance(each, (QCheckBox, QPushButton, QComboBox, QSlider, QTableView)) and each.isVisible()
        ]
        if not controls:
            return
        control = controls[index % len(controls)]
        if isinstance(control, QAbstractButton):
            self.press_one([control], 0)
            self.close_dialogs()
        else:
            control.setFocus()
            self.app.key(["Down", "Up", "PgDown"][index // 7 % 3])

    @rule(index=some)
    def add_or_close_a_pane(self, index):
        panes = [pane for name, pane in self.app.panes.panes.items() if name != "editor"]
        self.press_one([button for pane in panes for button in (pane.split, pane.split, pane.dismiss)], index)

    @rule(
        index=some, keys=bursts(st.sampled_from([*KEYS.split(), "C", "Ctrl+Z", "Ctrl+1", "Ctrl+4"])), how=some
    )
    def rearrange_for_a_while(self, index, keys, how):
        """The keys are pressed with a pane maximized or in its own window, and sometimes while presenting."""
        app = self.app
        names, presentation = list(app.panes.panes), app.session.presentation
        if how % 2:
            presentation.toggle_detached(names[index % len(names)])
        else:
            app.key(f"Ctrl+{index % len(names)}")
        if how % 8 < 2:
            self.set_presenting(True)
            app.session.view.set(kept=tuple(TYPED)[index % 7 :])
        app.redraw()
        app.key(*(key for key in keys if key not in ("Return", "Up", "Shift+Left", "Esc")))
        self.compare_views()
        presentation.set(detached=frozenset())
        self.set_presenting(False)
        app.session.view.set(maximized="", controls=True)
        self.close_dialogs()

    def set_presenting(self, presenting):
        if self.app.workspace.presenting != presenting:
            self.app.key("F5")
            self.app.wait(lambda: self.app.workspace.presenting == presenting)

    def some_view(self, index):
        names = self.app.session.view.now.shown
        return self.app.panes.shown[names[index % len(names)]]

    @rule(index=some, place=places, end=places)
    def drag_in_a_view(self, index, place, end):
        plot = getattr(self.some_view(index), "plot", None)
        if plot and plot.isVisible():
            self.app.drag(self.at(place, plot), self.at(end, plot), plot=plot, steps=2)

    @rule()
    def take_the_offered_fix(self):
        if self.app.workspace.messages.shown.warning:
            self.press_one([self.app.workspace.messages.button], 0)

    @rule(name=st.sampled_from([*GENERATORS, *TABLES, "saved.fitscope"]))
    def bring_data(self, name):
        if name in GENERATORS:
            self.app.window.examples.generate(GENERATORS[name])
        else:
            drop(self.app, self.folder / name)
            self.app.wait(lambda: job_queue().idle)
            self.close_dialogs()

    @rule(chance=some)
    def look(self, chance):
        if chance % 16 == 7:
            self.reopen()
        elif chance % 4 == 1:
            self.compare()
        elif chance % 16 == 3:
            self.dip_into_a_lesson(chance // 16)

    def dip_into_a_lesson(self, index):
        app = self.app
        app.window.lessons.open([*built_in()][index % len(built_in())])
        app.wait(lambda: app.workspace.lesson)
        app.redraw()
        panel = app.workspace.lesson
        for _ in range(index // 8 + 1):
            for button in (*panel.page.findChildren(QRadioButton)[:1], panel.plain, panel.main, panel.main):
                self.press_one([button] if app.workspace.lesson else [], 0)
            if not app.workspace.lesson:
                return
        self.compare()
        app.press(panel.leave)

    def close_dialogs(self):
        for dialog in self.app.window.findChildren(QDialog):
            dialog.reject()
        self.app.window.activateWindow()
        self.app.wait(self.app.window.isActiveWindow)

    def rest(self):
        app = self.app
        app.wait(lambda: job_queue().idle)
        app.player.seek(min(app.player.frame.epoch if app.player.frame else 0, 200))
        app.settle()

    def reopen(self):
        app, path = self.app, self.folder / "saved.fitscope"
        self.rest()
        path.unlink(missing_ok=True)
        project, epoch = app.document.project, app.player.frame and app.player.frame.epoch
        save_as(app, path)
        self.close_dialogs()
        drop(app, path)
        app.settle()
        assert app.document.project is not project
        assert (app.document.project, app.player.frame and app.player.frame.epoch) == (project, epoch)

    def compare(self):
        """Every view against a fresh computation of the experiment."""
        self.rest()
        app, workspace = self.app, self.app.workspace
        experiment, canvas, frame = app.experiment, app.plot.canvas, app.player.frame
        if canvas.picture == "3d":  # the plot is behind it, and is not drawn
            app.session.view.set(picture="auto")
            self.compare()
            return
        drawn = np.concatenate([[], *(each.getData()[0] for each in app.layer(Data).scatters.values())])
        anew = fitted_canvas(Canvas(experiment, app.session.view.now, canvas.ranking, canvas.fills), frame)
        x, y = anew.positions(np.flatnonzero(anew.usable()))
        np.testing.assert_array_equal(np.sort(drawn), np.sort(x[np.isfinite(x + y)]))
        try:
            fresh = train(Problem(experiment), app.player.playhead)
        except Refusal:
            assert (frame, workspace.editor.equation.text(), app.session.analysis.solution) == (
                None,
                "",
                None,
            )
            assert not len(app.layer(Fit).line.getData()[0])
            return
        assert frame.epoch == fresh.epoch
        np.testing.assert_array_equal(frame.weights, fresh.weights)
        assert app.session.analysis.solution[0].experiment is experiment
        assert workspace.transport.epoch.text() == f"epoch {fresh.epoch:,}"
        with np.errstate(all="ignore"):
            assert (
                workspace.editor.equation.text().split()
                == " ".join(equation(fresh.problem, fresh.weights)).split()
            )
            self.compare_line(fresh)
        for shown in app.session.pins.shown:
            if shown.frame:
                pinned = train(Problem(shown.pin.experiment), shown.frame.epoch)
                np.testing.assert_array_equal(shown.frame.weights, pinned.weights)
        self.compare_views()

    def compare_line(self, fresh):
        canvas, (low, high) = self.app.plot.canvas, self.app.plot.ranges()[1]
        one_curve = not (canvas.planar or canvas.projected or canvas.group) and fresh.problem.outputs == 1
        if one_curve and np.abs(fresh.weights).max() < 1e6:
            x, y = self.app.layer(Fit).line.getData()
            scores = fresh.problem.scores(canvas.features_at(x), fresh.weights)
            wanted = canvas.heights(fresh.problem, fresh.problem.inverse_link(scores)[:, 0])
            np.testing.assert_allclose(
                np.clip(y, low, high), np.clip(wanted, low, high), atol=(high - low) / 500
            )

    def compare_views(self):
        self.rest()
        if self.app.player.frame:
            for name, view in self.app.panes.shown.items():
                if name != "editor":
                    self.compare_view(name, view)

    def compare_view(self, name, old):
        """A view, with all its history, must say what a new one says."""
        app = self.app
        if name == "curve":
            frame = app.player.frame
            assert np.isnan(frame.metrics[0]) or old.lines[0].getData()[0][-1] == frame.epoch
            return
        if name == "surface":
            picture = old.controller.picture
            weights = app.player.frame.weights
            np.testing.assert_array_equal(
                picture.problem.objective(weights), app.player.problem.objective(weights)
            )
            return
        new = app.session.build(type(old))
        new.setParent(old.parentWidget())
        new.setGeometry(old.geometry())
        new.show()
        app.settle()
        tables = [
            [grid.text() for grid in each.findChildren(Grid) if grid.isVisible()] for each in (old, new)
        ]
        new.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if name == "step":
            tables = [list(map(first_point_and_totals, each)) for each in tables]
        assert tables[0] == tables[1]

    @invariant()
    def nothing_went_wrong(self):
        self.app.redraw()
        if self.app.workspace.lesson:  # undo brought it back, and it hides what the rules press
            self.app.press(self.app.workspace.lesson.leave)
        assert not self.errors()
        view, detached = self.app.session.view.now, self.app.session.presentation.now.detached
        assert not panes_fault(view.panes) and not detached
        assert {name for name, each in self.app.panes.shown.items() if each.isVisible()} == {
            "editor",
            *view.shown,
        }
        Use.actions += 1
        if Use.actions // 5000 > Use.reports:
            Use.reports += 1
            status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
            print(
                f"{Use.actions:,} actions: {status['VmRSS'].strip()}, {status['Threads'].strip()} threads",
                flush=True,
            )

    def teardown(self):
        self.compare()
        self.app.plot.setFocus()
        while self.app.document.stack.canUndo():
            self.app.document.stack.undo()
        assert self.app.document.project == self.start
        self.compare()


def test_random_use_breaks_nothing(app, tmp_path, qtlog, monkeypatch):
    raised = []
    monkeypatch.setattr("sys.excepthook", lambda kind, error, trace: raised.append(error))
    monkeypatch.setattr(threading, "excepthook", lambda caught: raised.append(caught.exc_value))

    def errors():
        if raised:
            raise raised.pop()
        return [record.message for record in qtlog.records if not record.ignored]

    for name, text in TABLES.items():
        (tmp_path / name).write_text(text)
    Use.app, Use.folder, Use.errors = app, tmp_path, staticmethod(errors)
    GcTimer(app.session)
    app.load(GENERATORS["line"].make(12))
    options = settings(
        max_examples=4,
        stateful_step_count=STEPS,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # timing differs between replays, so shrinking would mislead
        suppress_health_check=list(HealthCheck),
    )
    round_ = int(os.environ.get("FITSCOPE_SEED", "0"))
    while Use.actions < ACTIONS:
        machine = seed(round_ := round_ + 1)(lambda: Use())
        survive_errors(partial(run_state_machine_as_test, machine, settings=options))

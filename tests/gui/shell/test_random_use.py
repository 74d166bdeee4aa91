"""A seeded state machine uses the window at random, often without waiting for the last action's results.

For a long run that reports its memory on the way:
FITSCOPE_ACTIONS=100000 FITSCOPE_SEED=1 ./run test -n 0 --capture=tee-sys tests/gui/shell/test_random_use.py
"""

import faulthandler
import os
import sys
import threading
import time
from collections import deque
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QFileDialog, QMessageBox

from engine.data.generators import GENERATORS
from engine.lessons.files import built_in
from engine.model.settings import SPECS
from engine.text.i18n import tr
from gui.files.views import panes_fault
from gui.learn.marks import MarksWindow
from gui.startup.errors import survive_errors
from gui.startup.gc_timer import GcTimer
from gui.views.many_runs import ManyRuns
from gui.views.registry import VIEWS
from gui.widgets import finish_typing
from gui.workers.job_queue import job_queue
from tests.gui.filing import drop, give_name, save_as
from tests.gui.fresh_checks import check_everything, rest
from tests.gui.random_input import RandomInput

ACTIONS = int(os.environ.get("FITSCOPE_ACTIONS", "1000"))
SEED = int(os.environ.get("FITSCOPE_SEED", "0"))
STEPS = 80  # in one history, which ends by undoing everything
REPORT_EVERY = 5000

TABLES = {
    "marks.csv": "hours;sleep;age;group;passed\n"
    + "".join(
        f"{k % 7},5;{5 + k % 4};{18 + k * k % 5};{'abc'[k % 3]};{'yes' if k % 5 < 2 else 'no'}\n"
        for k in range(23)
    ),
    "houses.csv": "area,rooms,town,sold,price\n"
    + "".join(
        f"{40 + 7 * k},{k % 4 or ''},{'ABC'[k % 3]},2020-{k % 12 + 1:02}-03,{90 + 9 * k + k * k % 17}\n"
        for k in range(19)
    ),
    "tiny.csv": "x,y\n1e-12,3e12\n2e-12,5e12\n2e-12,5e12\n4e-12,NA\n5e-12,8e12\n",
    "flat.csv": "<b>x,=y\n1e12,1\n1e12,2\n1e12,4\n",
    "stray.csv": "x,y\n1,2\n2,inf\n3,oops\n4,5\n5,7\n",
}
TARGETS = "{y}", "{y}", "{y}", "{y}", "log({y})", "sqrt({y})", "I({y} > 3)", "{a}"
TERMS = "{a}, {a}, {a}, {a}*{b}, {a}:{b}, I({a}^2), poly({a},3), log({a}), C({a}), I(1/{a}), ., 1, 0, {a}^"
KEYS = "Space Space . , < > R End J N Ctrl+Return F + - D Q O P A A B S E L H 1 2 3"
KEYS += " Ctrl+A Del Esc Up Shift+Left Return"
RULES = {}


def rule(weight):
    def register(act):
        RULES[act] = weight
        return act

    return register


class Use:
    """Any rule may follow any other: each uses only what is on show."""

    def __init__(self, app, folder, seed, errors):
        self.app, self.folder, self.errors, self.random = app, folder, errors, Random(seed)
        self.input = RandomInput(app, self.random, self.note)
        self.actions, self.latest = 0, deque(maxlen=40)
        self.waited = 0
        self.patience = QTimer(app.session, interval=500, timeout=self.cancel_long_work)
        self.patience.start()

    def cancel_long_work(self):
        """Hundreds of slow fits can take minutes, so the user presses Cancel after a few seconds."""
        busy = [each for each in self.app.window.findChildren(ManyRuns) if each.busy]
        self.waited = self.waited + 1 if busy else 0
        for view in busy if self.waited > 6 else ():
            if view.cancel.isVisible():
                self.latest.append("cancel")
                QTest.mouseClick(view.cancel, Qt.MouseButton.LeftButton)

    def note(self, action):
        self.actions += 1
        self.latest.append(action)
        if self.actions % REPORT_EVERY == 0:
            status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
            memory, threads = status["VmRSS"].strip(), status["Threads"].strip()
            print(f"{self.actions:,} actions: {memory}, {threads} threads", flush=True)

    def history(self):
        app = self.app
        app.document.stack.clear()
        start = app.document.project
        for act in self.random.choices([*RULES], [*RULES.values()], k=STEPS):
            act(self)
            self.tidy()
            self.nothing_went_wrong()
        self.look()
        app.document.cancel()
        while app.document.stack.canUndo():
            app.document.stack.undo()
        assert app.document.project == start
        self.look()
        self.nothing_went_wrong()

    def nothing_went_wrong(self):
        assert not self.errors()
        self.app.panes.catch_up()  # which docks a view that a file has just taken out of the layout
        view, detached = self.app.session.view.now, self.app.session.presentation.now.detached
        docked = {"editor", *view.shown} - detached
        assert not panes_fault(view.panes)
        visible = {name for name, each in self.app.panes.shown.items() if each.isVisible()}
        assert visible == detached | ({view.maximized} & docked or docked)

    def tidy(self):
        """A dialog that has opened is used for a moment, and then closed."""
        app = self.app
        app.redraw()
        while popup := QApplication.activePopupWidget():
            popup.close()
        while dialogs := self.dialogs():
            if isinstance(dialogs[-1], (QFileDialog, QMessageBox)) or self.random.random() < 0.25:
                dialogs[-1].close()
            else:
                self.input.use_one(dialogs[-1])
            app.redraw()
        if not app.window.isActiveWindow():  # repeatedly: a file that is opening may show a detached pane
            app.wait(lambda: app.window.isActiveWindow() or self.dialogs() or app.window.activateWindow())
        if self.dialogs():  # a table that was being read has opened its preview
            self.tidy()

    def come_to_rest(self):
        """An export's dialog opens only once the run has caught up."""
        while True:
            self.tidy()
            finish_typing()  # or the next command would stop to refuse what was typed
            rest(self.app)
            late = time.monotonic() + 0.05
            self.app.wait(lambda late=late: time.monotonic() > late)
            if not self.dialogs():
                return

    def dialogs(self):
        windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        found = [each for each in windows if isinstance(each, (QDialog, MarksWindow))]
        return sorted(found, key=lambda each: (isinstance(each, (QFileDialog, QMessageBox)), each.isModal()))

    def burst(self):
        """Often there are more actions than the window can answer."""
        return range(self.random.choice([1, 2, 3, self.random.randint(12, 30)]))

    def use_some(self, roots, most=4):
        for _ in range(self.random.randint(1, most)):
            self.input.use_one(*roots())
            self.tidy()

    @rule(10)
    def click(self):
        for _ in self.burst() if self.app.plot.isVisible() else ():
            self.note("click on the canvas")
            self.input.drag(canvas := self.app.plot.viewport(), self.input.place_in(canvas), moves=0)

    @rule(8)
    def drag_a_point(self):
        plot, points = self.app.plot, self.app.plot.points
        if plot.isVisible() and len(points.x):
            key = self.random.choice([None] * 7 + ["Ctrl+Z", "Ctrl+L", "Ctrl+N", "Space", "2", "Del", "P"])
            row = self.random.randrange(len(points.x))
            self.note("drag a point")
            if plot.viewport().rect().toRectF().contains(at := plot.to_pixel(points.x[row], points.y[row])):
                self.input.drag(plot.viewport(), at, moves=2, key=key)

    @rule(10)
    def press_keys(self):
        self.app.workspace.editor.setFocus()
        self.input.keys(*(self.random.choice(KEYS.split()) for _ in self.burst()))

    @rule(5)
    def undo_or_redo(self):
        self.input.keys(*(self.random.choice(["Ctrl+Z", "Ctrl+Y"]) for _ in self.burst()))

    @rule(6)
    def change_a_setting(self):
        if self.app.workspace.controls.isVisible():
            self.input.use_one(self.app.field(self.random.choice([*SPECS])))

    @rule(3)
    def type_a_formula(self):
        random, experiment, field = (
            self.random,
            self.app.experiment,
            self.app.workspace.controls.terms.formula,
        )
        names = [f"`{name}`" for name in experiment.data.names if name != experiment.roles.target] or ["x"]
        parts = random.choice(TARGETS), *random.choices(TERMS.split(", "), k=2)
        target, *terms = (
            part.format(y=f"`{experiment.roles.target}`", a=random.choice(names), b=random.choice(names))
            for part in parts
        )
        if field.isVisible():
            self.input.type(field, f"{target} ~ {' + '.join(terms[: random.randint(1, 2)])}")

    @rule(3)
    def use_the_terms_list(self):
        terms = self.app.workspace.controls.terms
        terms.header.setChecked(True)
        self.use_some(lambda: [terms, terms.list, terms.list])

    @rule(4)
    def use_the_editor(self):
        """Its bars choose the axes, the true function and how points are generated."""
        if self.random.random() < 0.3:
            self.app.session.view.set(truth=True)
        self.use_some(lambda: [self.app.workspace.editor])

    @rule(5)
    def use_the_bars(self):
        workspace = self.app.workspace
        self.input.use_one(
            self.random.choice([workspace.toolbar, workspace.transport, self.app.panes.footer])
        )

    @rule(2)
    def use_anything(self):
        self.input.use_one(self.app.workspace)

    @rule(3)
    def use_the_menus(self):
        self.input.choose_from(self.app.window.menuBar())

    @rule(5)
    def choose_a_view(self):
        app, name = self.app, self.random.choice([*VIEWS, "sweep", "samples"])
        pane = app.panes.panes[self.random.choice(app.session.view.now.shown)]
        if pane.isVisible() and name not in app.session.tool_state.now.hidden:
            self.note(f"view {name}")
            app.choose(pane.chooser, tr(VIEWS[name].title))

    @rule(10)
    def use_a_view(self):
        app = self.app
        if self.random.random() < 0.5:
            app.wait(lambda: job_queue().idle or app.player.playing)
        name = self.random.choice(app.session.view.now.shown)
        self.use_some(lambda: [view for each, view in app.panes.shown.items() if each == name])

    @rule(2)
    def rearrange(self):
        app, names = self.app, [*self.app.panes.panes]
        if self.random.random() < 0.2:
            self.note("detach")
            app.session.presentation.toggle_detached(self.random.choice(names))
        elif self.random.random() < 0.5:
            pane = app.panes.panes[self.random.choice(app.session.view.now.shown)]
            self.input.use_one(pane.split, pane.split, pane.dismiss)
        else:
            app.workspace.editor.setFocus()
            self.input.keys(self.random.choice(["F5", "F6", "F7", "F8", "C", "Ctrl+0", "Ctrl+1", "Ctrl+4"]))

    @rule(4)
    def put_everything_back(self):
        app = self.app
        app.session.presentation.set(detached=frozenset(), presenting=False)
        app.session.view.set(maximized="", controls=True)
        app.wait(lambda: not app.workspace.presenting)
        app.redraw()
        if app.workspace.lesson:
            self.input.use(app.workspace.lesson.leave)

    @rule(4)
    def bring_data(self):
        name = self.random.choice([*GENERATORS, *TABLES, "saved.fitscope"])
        self.note(f"bring {name}")
        if name in GENERATORS:
            self.app.window.examples.generate(GENERATORS[name])
        else:
            self.app.player.pause()
            drop(self.app, self.folder / name)

    @rule(1.5)
    def look(self):
        self.latest.append("look")
        check_everything(self.app)

    @rule(0.4)
    def save_and_reopen(self, name="saved.fitscope"):
        app, path = self.app, self.folder / name
        app.workspace.editor.setFocus()
        self.input.keys("Esc")
        self.come_to_rest()
        path.unlink(missing_ok=True)
        before = self.work()
        self.note("save and reopen")
        save_as(app, path)
        drop(app, path)
        assert app.document.project is not before[0]
        assert self.work() == before

    def work(self):
        app, attempt = self.app, self.app.window.lessons.attempt
        answers = attempt and (attempt.name, attempt.seed, attempt.answers)
        return app.document.project, app.player.frame and app.player.frame.epoch, answers

    @rule(0.5)
    def take_a_lesson(self, path=None):
        app, path = self.app, path or self.random.choice([*built_in()])
        self.note(f"open {path.name}")
        app.player.pause()
        app.window.files.open(path)
        app.settle()
        for _ in range(self.random.randint(3, 20)):
            if panel := app.workspace.lesson:
                parts = [panel.page, panel.page, panel.main, panel.main, panel, app.workspace.controls]
                self.input.use_one(self.random.choice(parts))
                self.tidy()

    @rule(0.3)
    def set_homework(self):
        """The teacher writes it, a student does it and saves it, and the teacher marks it."""
        app, teachers, handout = self.app, self.folder / "week.fitlesson", self.folder / "handout.fitlesson"
        self.put_everything_back()
        self.come_to_rest()
        for path in (teachers, handout):
            path.unlink(missing_ok=True)
        self.learn("New lesson…", teachers)
        editor = app.window.learn.editor
        for _ in range(self.random.randint(1, 4)):
            self.input.use(editor.add)
            self.write_a_question(editor.form)
            self.input.use_one(editor.form, editor.steps, *editor.tools.values())
        if editor.copy.isEnabled():
            self.input.use(editor.copy)
            give_name(app, handout)
        editor.close()
        self.tidy()
        if handout.exists():
            self.take_a_lesson(handout)
            self.save_and_reopen("hand-in.fitscope")
            self.learn("Mark homework…", teachers)
            app.window.learn.marks.add([self.folder / "hand-in.fitscope"])
            app.settle()

    def learn(self, command, path):
        self.note(command)
        self.app.menu(tr("&Learn").replace("&", ""), tr(command))
        give_name(self.app, path)

    def write_a_question(self, form):
        for field in form.fields.values():
            if isinstance(field, QComboBox) and field.isVisible():
                self.input.use(field)
        for name, text in {"ask": "Why <b>?", "value": "1", "tolerance": "0.1", "below": "1e-4"}.items():
            if form.fields[name].isVisible():
                self.input.type(form.fields[name], text)
        for place, (right, choice, _) in enumerate(form.choices[:2]):
            if choice.isVisible():
                self.input.type(choice, f"Choice {place}")
                self.input.use(right)


@pytest.fixture
def errors(qtlog, monkeypatch):
    """The result raises what was raised in a slot or on a thread, and lists Qt's warnings."""
    raised = []
    monkeypatch.setattr("sys.excepthook", lambda kind, error, trace: raised.append(error))
    monkeypatch.setattr(threading, "excepthook", lambda caught: raised.append(caught.exc_value))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)

    def found():
        if raised:
            raise raised.pop()
        warnings = [record.message for record in qtlog.records if not record.ignored]
        qtlog._records.clear()  # or a long run would fill up with the platform's ignored ones
        return warnings

    return found


def test_random_use_breaks_nothing(app, tmp_path, errors):
    for name, text in TABLES.items():
        (tmp_path / name).write_text(text)
    GcTimer(app.session)
    app.load(GENERATORS["line"].make(12))
    use = Use(app, tmp_path, SEED, errors)
    try:
        while use.actions < ACTIONS:
            survive_errors(use.history)
    except Exception as error:
        error.add_note("\n".join([f"After {use.actions:,} actions, of which the last were:", *use.latest]))
        error.add_note(f"{app.experiment.settings}\n{app.session.view.now}")
        error.add_note(f"Active: {QApplication.activeWindow()}; focus: {QApplication.focusWidget()}")
        faulthandler.dump_traceback(sys.__stderr__)  # what each worker is doing
        error.add_note(f"Warnings: {errors()}")  # an error in a slot may be the real cause
        raise

"""How quickly the window follows the mouse. The filters are the names of the parts in `main`."""

import sys
import time
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest

from engine.data import blank_canvas
from engine.data.generators import GENERATORS
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Roles
from gui.state.layouts import LAYOUTS
from gui.state.player import END
from tests.benchmarks.stage import Stage
from tests.benchmarks.timing import Table, duration, timed

RANDOM = np.random.default_rng(11)


def orbit(app, count, radius=0.8):
    """Places on a small circle around the first drawn point."""
    x, y = app.plot.points.x[0], app.plot.points.y[0]
    turns = np.linspace(0, 4 * np.pi, count)
    return (x, y), list(zip(x + radius * np.cos(turns), y + radius * np.sin(turns), strict=True))


def drag_times(app, count=150):
    start, places = orbit(app, count)
    app.mouse("press", *start)
    times = [app.to_pixels(partial(app.send, "move", *place)) for place in places]
    app.mouse("release", *start)
    return times


def at_epoch(app, experiment, epoch):
    app.load(experiment)
    app.player.seek(epoch)
    app.settle()


def drag(app, table):
    for rows, epoch in (200, 5000), (2500, 1000):
        for name, shape, optimizer in (
            ("line", "line", "sgd"),
            ("boundary", "blobs", "sgd"),
            ("boundary", "blobs", "adam"),
        ):
            experiment = GENERATORS[shape].make(rows).with_settings(epochs=epoch, optimizer=optimizer)
            at_epoch(app, experiment, epoch)
            times, case = drag_times(app), f"{name}, {optimizer}, {rows:,} points, epoch {epoch:,}"
            table.within(f"Drag to pixels, median: {case}", np.median(times), 0.016)
            table.within(f"Drag to pixels, 95th percentile: {case}", np.quantile(times, 0.95), 0.033)


def panes(app, table):
    """Each drag step is timed until the editor and the views that follow the mouse have been painted."""
    for columns in (
        (("sweep", "curve"), ("metrics", "runs")),
        (("surface", "curve"), ("step", "metrics")),
        (("summary", "residuals"), ("samples", "table")),
    ):
        app.session.view.arrange(columns)
        for name, shape in (("line", "line"), ("boundary", "blobs")):
            at_epoch(app, GENERATORS[shape].make(200), END)
            times, shown = drag_times(app), ", ".join(app.session.view.now.shown)
            table.within(
                f"Drag to pixels, 95th percentile: {name} with {shown}", np.quantile(times, 0.95), 0.033
            )
    app.session.view.use_layout("descent")


def sweep(app, table):
    """Each drag step is timed until the sweep of the moved points has been painted too."""

    def drag_step(place):
        app.send("move", *place)
        app.wait(
            lambda: view.result.request.problem.experiment is app.experiment and view.result.progress == 1
        )

    app.session.view.set(options={"sweep.axis": "l2", "sweep.scheme": 10})
    for panes in (LAYOUTS["tuning"].panes, (("sweep", "curve"), ("metrics", "runs"))):
        app.session.view.arrange(panes)
        for degree in (1, 9):
            at_epoch(app, GENERATORS["curve"].make(200).with_settings(degree=degree, l2=0.01), END)
            view, (start, places) = app.view("sweep"), orbit(app, 150)
            app.mouse("press", *start)
            times = [app.to_pixels(partial(drag_step, place)) for place in places]
            app.mouse("release", *start)
            shown = ", ".join(app.session.view.now.shown)
            name = f"{len(view.result.values)} λ × 10 folds of degree {degree}, with {shown}"
            table.within(f"Drag to pixels, 95th percentile: {name}", np.quantile(times, 0.95), 0.033)
    app.session.view.set(options={})
    app.session.view.use_layout("descent")


def clicks(app, table):
    """On a blank canvas, with the playhead at the end of the run."""
    for model in ("linear", "logistic"):
        app.load(blank_canvas.with_model(blank_canvas.blank(), model).with_settings(epochs=1000))
        app.player.seek(END)
        app.rest(1)
        times = []
        for count, place in enumerate(RANDOM.uniform(3, 7, (300, 2))):
            app.session.tool_state.set(level=count % 2)
            times.append(app.to_pixels(partial(app.click, *place)))
            app.rest(0.07)  # about twelve clicks a second
        table.within(f"Slowest of 300 clicks, {model} (a compile takes 250 ms)", max(times), 0.05)


def frames(app, table):
    """Input comes 125 times a second, as from a mouse. A frame is a repaint that shows new input."""

    class Counter(QObject):
        given = 0

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                shown.add(self.given)
            return False

    def report(name, action, count=120):
        def give():
            if counter.given < count:
                action(counter.given)
                counter.given += 1

        counter.given, mouse = 0, QTimer(interval=8, timerType=Qt.TimerType.PreciseTimer)
        shown.clear()
        mouse.timeout.connect(give)
        mouse.start()
        seconds, stall = timed(lambda: app.longest_stall(lambda: app.wait(lambda: counter.given == count)))
        mouse.stop()
        rate = len(shown) / seconds
        table.judge(
            name, f"{rate:.0f} fps; stall {duration(stall)}", "60 fps; 50 ms", rate >= 60 and stall <= 0.05
        )

    counter, shown = Counter(), set()
    app.plot.viewport().installEventFilter(counter)
    for rows, epochs in ((217, 1_000_000), (23_117, 300), (1_003_417, 130)):
        at_epoch(app, GENERATORS["blobs"].make(rows).with_settings(epochs=epochs), END)
        size = f"{rows:,} points, {epochs:,} epochs"
        report(f"Playing: {size}", lambda step, last=epochs: app.player.seek(last * step // 120))
        for tool, name, epoch in (
            ("pan", f"Panning: {size}", END),
            ("brush", f"Brushing: {rows:,} points", 100),
        ):
            app.player.seek(epoch)
            app.settle()
            app.session.tool_state.set(tool=tool)
            start, places = orbit(app, 120, 0.3 if tool == "pan" else 3)
            app.mouse("press", *start)
            report(name, lambda step, at=places: app.send("move", *at[step]))
            app.mouse("release", *start)
        app.session.tool_state.set(tool="add")


def first(app, table):
    """Straight after the last change, and after a pause in which the app may compile ahead."""
    for pause, changes in (
        (0, ({"optimizer": "rmsprop"}, {"loss": "squared"}, {"degree": 3}, {"optimizer": "newton"})),
        (6, ({"degree": 2}, {"optimizer": "adagrad"}, {"loss": "squared"})),
    ):
        at_epoch(app, GENERATORS["moons"].make(173).with_settings(degree=1, l2=0), 50)
        for change in changes:
            app.rest(pause)
            seconds = app.to_pixels(partial(app.session.document.change_settings, **change))
            name = "First use of {} {}".format(*next(iter(change.items())))
            table.within(name + (f", after {pause} s idle" if pause else ""), seconds, 0.3)
            app.settle()


def degrees(app, table):
    """The first pass compiles. Before the second, the app is left to compile other things ahead."""

    def step(degree):
        seconds = app.to_pixels(partial(app.document.change_settings, degree=degree))
        app.rest(0.1)
        return seconds

    at_epoch(app, GENERATORS["moons"].make(173).with_settings(degree=1), 50)
    table.within("Slowest degree from 2 to 10, first pass", max(map(step, range(2, 11))), 0.3)
    app.rest(6)
    table.within("The same, second pass", max(map(step, range(9, 0, -1))), 0.05)


def formulas(app, table):
    """From Enter in the formula's field. The first pass compiles."""
    a, b, c = RANDOM.uniform(1, 5, (3, 400))
    group = Column("g", np.arange(400.0) % 3, ("p", "q", "r"))
    y = np.exp(0.3 * a + 0.1 * b * group.values + RANDOM.normal(0, 0.2, 400))
    data = Dataset.of(Column("a", a), Column("b", b), Column("c", c), group, Column("y", y))
    at_epoch(app, Experiment(data, Roles("linear", "y", ("a", "b"))), END)
    field = app.workspace.controls.terms.formula
    texts = "y ~ a", "log(y) ~ a + b*g + I(c^2)", "y ~ poly(a, 5)", "y ~ .", "I(y > 3) ~ a*b + g"
    times = {text: [] for text in texts}
    for text in texts * 6:
        field.setPlainText(text)
        times[text].append(app.to_pixels(partial(QTest.keyClick, field, Qt.Key.Key_Return)))
        app.settle()
    for text, (_, *later) in times.items():
        table.within(f"Formula to pixels, 400 rows, median: `{text}`", np.median(later), 0.1)


def views(app, table):
    from gui.views.registry import VIEWS

    for rows in (217, 2171, 217_113):
        at_epoch(app, GENERATORS["blobs"].make(rows).with_settings(epochs=100), END)
        for name in reversed(VIEWS):
            began = time.perf_counter()
            stall = app.longest_stall(partial(app.view, name))
            ours = f"{duration(time.perf_counter() - began)}; stall {duration(stall)}"
            table.judge(f"View {name} complete, {rows:,} points", ours, "stall 50 ms", stall <= 0.05)

    def nudges():
        for place in range(8):
            moved = app.experiment.data.changed([0], {"x": float(place)})
            app.document.edit(app.experiment.with_data(moved), "Move")
            app.rest(0.12)

    for name in ("line", "blobs", "moons"):
        at_epoch(app, GENERATORS[name].make(217).with_settings(epochs=100), END)
        app.view("samples")
        table.within(f"Stall while editing under Samples, {name}", app.longest_stall(nudges), 0.05)


def main():
    app, table = Stage(), Table("The window at 1280×720, with the default panes")
    for part in (clicks, drag, panes, sweep, frames, first, degrees, formulas, views):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part(app, table)
    app.finish()

"""How quickly the window follows the mouse. Filters: drag, clicks, frames, first, panels."""

import sys
import time
from functools import partial

import numpy as np

from engine.data.generators import GENERATORS
from gui.player import END
from tests.benchmarks.stage import Stage
from tests.benchmarks.timing import Table, duration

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
    for name, shape, optimizer in (
        ("Line", "line", "sgd"),
        ("Boundary", "blobs", "sgd"),
        ("Boundary", "blobs", "adam"),
    ):
        at_epoch(app, GENERATORS[shape].make(200).with_settings(epochs=5000, optimizer=optimizer), 5000)
        times = drag_times(app)
        table.within(f"Drag to pixels, median: {name}, {optimizer}", np.median(times), 0.016)
        table.within(f"Drag to pixels, 95th percentile: {name}, {optimizer}", np.quantile(times, 0.95), 0.033)


def clicks(app, table):
    at_epoch(app, GENERATORS["blobs"].make(6).with_settings(epochs=1000, l2=0.01), 1000)
    times = []
    for place in RANDOM.uniform(3, 7, (300, 2)):
        times.append(app.to_pixels(partial(app.click, *place)))
        app.rest(0.02)
    table.within("Slowest of 300 clicks (a compile takes 150 ms or more)", max(times), 0.05)


def frames(app, table):
    def report(name, action, count=90):
        times = []

        def run():
            for step in range(count):
                began = time.perf_counter()
                action(step)
                app.wait(lambda: True)
                times.append(time.perf_counter() - began)
                app.rest(max(0, 1 / 60 - times[-1]))

        stall = app.longest_stall(run)
        rate = 1 / np.mean(times)
        table.judge(
            name, f"{rate:.0f} fps; stall {duration(stall)}", "60 fps; 50 ms", rate >= 60 and stall <= 0.05
        )

    for rows, epochs in ((217, 1_000_000), (23_117, 300), (1_003_417, 100)):
        at_epoch(app, GENERATORS["blobs"].make(rows).with_settings(epochs=epochs), END)
        size = f"{rows:,} points, {epochs:,} epochs"
        report(f"Playing: {size}", lambda step, last=epochs: app.player.seek(round(last ** (step / 90))))
        for tool, verb in (("pan", "Panning"), ("brush", "Brushing")):
            app.player.seek(min(epochs, 300) if tool == "brush" else END)
            app.settle()
            app.session.hand.set(tool=tool)
            start, places = orbit(app, 90, 0.3 if tool == "pan" else 3)
            app.mouse("press", *start)
            report(
                f"{verb}: {size if tool == 'pan' else f'{rows:,} points'}",
                lambda k, at=places: app.send("move", *at[k]),
            )
            app.mouse("release", *start)
        app.session.hand.set(tool="add")


def first(app, table):
    at_epoch(app, GENERATORS["moons"].make(173).with_settings(degree=1, l2=0), 50)
    for change in ({"optimizer": "rmsprop"}, {"loss": "squared"}, {"degree": 3}, {"batch_size": 32}):
        seconds = app.to_pixels(partial(app.session.change_settings, **change))
        table.within("First use of {} {}".format(*next(iter(change.items()))), seconds, 0.3)
        app.settle()


def panels(app, table):
    from gui.panels.tabs import PANELS

    for rows in (217, 2171, 217_113):
        at_epoch(app, GENERATORS["blobs"].make(rows).with_settings(epochs=100), END)
        for name in reversed(PANELS):
            began = time.perf_counter()
            stall = app.longest_stall(partial(app.panel, name))
            ours = f"{duration(time.perf_counter() - began)}; stall {duration(stall)}"
            table.judge(f"Panel {name} complete, {rows:,} points", ours, "stall 50 ms", stall <= 0.05)


def main():
    app, table = Stage(), Table("The window at 1280×720, with the default panels")
    for part in (drag, clicks, frames, first, panels):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part(app, table)
    app.finish()

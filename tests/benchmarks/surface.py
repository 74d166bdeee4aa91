"""The loss surface in a real window: first pictures, drags and playing. Filters: first, drag, play, solid."""

import sys
import time
from functools import partial

import numpy as np

from engine.data.generators import GENERATORS
from tests.benchmarks.stage import Stage
from tests.benchmarks.timing import Table, timed, times
from tests.gui.surfaces import Surfer


class SurfaceStage(Surfer, Stage):
    pass


def first(app, table):
    """From loading the points to pixels, which includes splitting and standardizing them."""
    for shape, name in (("line", "least squares"), ("blobs", "logistic")):
        for count, budget in ((20_000, 0.06), (200_000, 0.1)):
            waits = []
            for seed in range(3):
                experiment = GENERATORS[shape].make(count, noise=1, seed=seed)
                app.settle()
                began = time.perf_counter()
                app.begin_loading(experiment)
                app.wait(lambda: app.scene)
                waits.append(time.perf_counter() - began)
            table.within(f"First surface, {name}, {count:,} points", np.median(waits), budget)
            app.wait(lambda: app.scene.picture.sharp)
            table.note("… and the sharp one", time.perf_counter() - began)


def drag(app, table):
    def shown():
        scene, experiment = app.scene, app.experiment
        return app.player.current and scene.picture.problem.experiment.data is experiment.data

    def follow(plot, place):
        app.send("move", *place, plot=plot)
        app.wait(shown)

    cases = ("line", "least squares", None), ("blobs", "logistic", None), ("line", "batches of 32", 32)
    for shape, name, batch in cases:
        app.load(GENERATORS[shape].make(200, noise=1).with_settings(epochs=1000, batch_size=batch))
        app.train()
        data, surface = app.experiment.data, app.surface.plot
        grips = {
            "the start": (surface, app.scene.path.positions[0], 20 * surface.pixel_size()[0]),
            "a point": (app.plot, np.array([data["x"].values[0], data["y"].values[0]]), 1),
        }
        for what, (plot, grip, radius) in grips.items():
            turns = np.linspace(0, 6, 80)[1:, None]
            places = grip + radius * np.hstack([np.sin(turns), 1 - np.cos(turns)])
            app.mouse("press", *grip, plot=plot)
            waits = [timed(partial(follow, plot, place))[0] for place in places]
            app.mouse("release", *grip, plot=plot)
            app.settle()
            table.within(f"Drag {what}, {name}, 95th percentile", np.percentile(waits, 95), 0.033)
            table.note("… and the median", np.median(waits))
        table.within(f"The panel's share of a frame, {name}", frame_cost(app), 0.002)


def play(app, table):
    experiment = GENERATORS["line"].make(200).with_settings(standardize=False)
    app.load(experiment.with_settings(epochs=1_000_000, learning_rate=1e-5))
    app.train()
    table.within("The panel's share of a frame, a million epochs", frame_cost(app), 0.004)


def solid(app, table):
    app.load(GENERATORS["blobs"].make(200, noise=1))
    app.train()
    app.press(app.surface.bar.views.buttons["3d"])
    app.settle()
    app.surface.view_3d.setFocus()
    table.within("Turn the 3D view", np.median(times(partial(app.key, "Left"), 30)), 0.033)
    table.within("The panel's share of a frame, in 3D", frame_cost(app), 0.004)


def frame_cost(app):
    """The median time on the GUI thread to follow the playhead and repaint, with no other view."""
    panel, last, costs = app.surface, app.player.frame.history.last, []
    for epoch in np.linspace(last / 2, last - 1, 40):
        app.player.seek(int(epoch))
        costs.append(timed(lambda: (panel.catch_up(), app.canvas.repaint()))[0])
        app.wait(lambda: True)
    return np.median(costs)


def main():
    app, table = SurfaceStage(), Table("Loss surface")
    for each in (drag, first, play, solid):
        if each.__name__ in sys.argv[1:] or not sys.argv[1:]:
            each(app, table)
    app.finish()

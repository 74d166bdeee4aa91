"""How quickly a fan of fits follows the mouse and the playhead. Filters: lines, boundaries."""

import sys
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from engine.data.generators import GENERATORS
from tests.benchmarks.stage import Stage
from tests.benchmarks.timing import Table, timed
from tests.benchmarks.window import at_epoch, orbit

STEPS = 60
CASES = {
    "lines": ("1,000 cubic fits of 30 points", GENERATORS["curve"].make(30, seed=6), 1000, 1000),
    "boundaries": ("200 boundaries of 60 points", GENERATORS["blobs"].make(60, 0.9, seed=6), 200, 200),
}


def to_fan(app, epoch, action):
    """Seconds from an input until the fan of the experiment that it makes has been painted."""
    editor, view = app.workspace.editor, app.panes.shown["samples"]

    def painted():
        fan = editor.scene.overlays.fan
        fresh = fan and fan.problem.experiment is app.experiment and fan is view.result.fan
        return fresh and view.result.spread.fits.epoch == epoch and len(fan.weights) == view.options.count

    def run():
        action()
        app.wait(lambda: not editor.population_bar.busy and painted())

    return timed(run)[0]


def main():
    app, table = Stage(), Table("Samples above the loss curve, at 1280×720")
    app.session.view.arrange((("samples", "curve"),))
    left = Qt.MouseButton.LeftButton

    def report(name, times):
        table.note(f"{name}, median", np.median(times))
        table.within(f"{name}, 95th percentile", np.quantile(times, 0.95), 0.033)

    for key in sys.argv[1:] or CASES:
        name, experiment, count, epoch = CASES[key]
        name = f"{name} at epoch {epoch:,}"
        for kind in ("bootstrap", "targets"):
            app.session.view.set(options={"samples.kind": kind, "samples.count": count})
            at_epoch(app, experiment.with_settings(epochs=epoch), epoch)
            app.rest(1)
            start, places = orbit(app, STEPS)
            app.mouse("press", *start)
            times = [to_fan(app, epoch, partial(app.send, "move", *place)) for place in places]
            app.mouse("release", *start)
            report(f"Drag to pixels: {name}, {kind}", times)
        slider = app.workspace.editor.population_bar.noise.slider
        places = [QPoint(slider.width() * (3 + step % 8) // 20, 5) for step in range(STEPS)]
        QTest.mousePress(slider, left, pos=places[-1])
        app.settle()
        report(
            f"Noise to pixels: {name}",
            [to_fan(app, epoch, partial(QTest.mouseMove, slider, at)) for at in places],
        )
        QTest.mouseRelease(slider, left)
        app.settle()
        epochs = np.linspace(0, epoch, STEPS).astype(int).tolist()
        report(
            f"Playhead to pixels: {name}", [to_fan(app, at, partial(app.player.seek, at)) for at in epochs]
        )
    app.finish()

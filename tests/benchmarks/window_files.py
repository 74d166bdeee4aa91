"""A million points through the window: importing, saving, opening, autosave and the table panel."""

import os
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from tests.benchmarks.timing import Table, timed, times

ROWS = 1_000_000


def watched(app, start, finished):
    """The seconds until `finished` is true and painted, and the longest stall until all is calm again."""
    moments = [time.perf_counter()]

    def until(condition):
        app.wait(lambda: moments.append(time.perf_counter()) or condition())

    start()
    until(finished)
    for _ in range(2):
        until(lambda: not app.session.repaint_barrier.holding)
    seconds = moments[-1] - moments[0]
    until(lambda: app.session.idle)
    return seconds, max(after - before for before, after in pairwise(moments))


def write_csv(path):
    random = np.random.default_rng(0)
    x = random.normal(size=(2, ROWS))
    columns = np.round([*x, x[0] - 2 * x[1] + random.normal(size=ROWS)], 6).tolist()
    path.write_text("a,b,y\n" + "\n".join(map("{},{},{}".format, *columns)))


def files(app, folder, table):
    from PySide6.QtWidgets import QFileDialog

    document, opener = app.document, app.window.files

    def measure(name, start, finished, budget):
        seconds, stall = watched(app, start, finished)
        table.within(name, seconds, budget)
        table.note("… longest stall of the window", stall)
        app.settle()

    def opening(name, path, budget):
        before = document.origin
        measure(name, lambda: opener.open(path), lambda: document.origin is not before, budget)

    def copy():
        manifests = opener.recovery.store.root.glob("*/manifest.json")
        return [path.read_bytes() for path in manifests]

    opening("CSV of a million rows on screen, first import", folder / "big.csv", 1.5)
    opening("CSV of a million rows on screen, again", folder / "big.csv", 1.5)
    for name in ("First edit is in the recovery copy", "Later edit is in the recovery copy"):
        before, data = copy(), document.experiment.data
        moved = document.experiment.with_data(data.changed([0], {"y": data["y"].values[0] + 1}))
        measure(name, lambda new=moved: document.edit(new, "Move"), lambda old=before: copy() != old, 2)
    opener.saver.save_as()
    measure(
        "Save a million points", app.window.findChild(QFileDialog).accept, lambda: not document.modified, 2
    )
    opening("Open a million points", folder / "big.fitscope", 2)


def panel(app, table):
    grid = app.view("table").grid
    random, keys = np.random.default_rng(1), app.experiment.data.keys

    def scroll():
        grid.verticalScrollBar().setValue(int(random.integers(ROWS)))
        app.redraw()

    seconds, _ = timed(lambda: (grid.select(keys[random.random(ROWS) < 0.5]), app.redraw()))
    table.note("Table: select half the rows, scattered (canvas included)", seconds)
    app.settle()
    table.within("Table: scroll to a random row", statistics.median(times(scroll, 40)), 1 / 60)
    grid.select(keys[:0])
    for name, row in (("edit a cell", 5), ("add a row", ROWS)):
        app.settle()
        seconds, _ = timed(
            lambda at=row: (grid.write(grid.rows.index(at, 0), [["1", "2", "3"]], ""), app.redraw())
        )
        table.note(f"Table: {name} (canvas included)", seconds)


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.update(XDG_CONFIG_HOME=name, XDG_DATA_HOME=name)
        from gui.startup.application import start
        from tests.gui.driver import Driver

        write_csv(Path(name, "big.csv"))
        _, window = start()
        window.show()
        app = Driver(window)
        app.session.tensorflow.load()
        app.wait(lambda: app.session.tensorflow.ready)
        table = Table("Files in the window")
        files(app, Path(name), table)
        panel(app, table)
        window.files.recovery.close()
        app.session.close()

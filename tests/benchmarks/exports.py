"""Each export at two sizes, and the longest that it holds up the window."""

import os
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from tests.benchmarks.timing import Table, timed
from tests.problems import drawn


def steps(generator):
    """The seconds of each step."""
    marks = [time.perf_counter()]
    marks += [time.perf_counter() for _ in generator]
    marks.append(time.perf_counter())
    return [after - before for before, after in pairwise(marks)]


def tables(folder):
    import pandas

    from engine.export.files import write_run
    from engine.training.trainer import train

    table = Table("CSV, against pandas' to_csv")
    for rows in (100_000, 1_000_000):
        frame = train(drawn("cross-entropy", rows), 1)
        ours = steps(write_run(folder / "points.csv", frame, "points"))
        peer = pandas.DataFrame({each.name: each.values for each in frame.problem.experiment.data.columns})
        table.versus(
            f"Points, {rows:,} rows",
            sum(ours),
            timed(partial(peer.to_csv, folder / "peer.csv", index=False))[0],
            2,
        )
        table.within("The longest step", max(ours[:-1]), 0.016)  # the last only waits for the disk
        table.note(f"Predictions, {rows:,} rows", sum(steps(write_run(folder / "predictions.csv", frame))))
        table.note(f"Script and data, {rows:,} rows", sum(steps(write_run(folder / "run.py", frame))))
    frame = train(drawn("mse", 200, epochs=1_000_000))
    table.note("History, 1,000,000 epochs", sum(steps(write_run(folder / "history.csv", frame, "history"))))
    table.note("Keras model", sum(steps(write_run(folder / "model.keras", frame))))


def pictures(folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = str(folder)
    from gui.export.offscreen import Source
    from gui.export.outputs import picture_file
    from gui.export.picture import LAYOUT, TRAINING, Picture, usual_size
    from gui.startup.application import start
    from gui.state.export import Export
    from gui.state.layouts import EDITOR
    from gui.state.player import END
    from tests.gui.driver import Driver

    _, window = start()
    window.resize(1280, 720)
    window.show()
    window.session.tensorflow.load()
    app, table = Driver(window), Table("Pictures of a classifier with two features")
    for rows in (200, 20_000):
        app.load(drawn("cross-entropy", rows, epochs=500).experiment)
        app.train()
        source = Source(app.document.project, app.session.view.now, END, app.player.frame)

        def export(path, views, source=source):
            picture = Picture(views, usual_size(views, path.suffix))
            Export(app.document, app.session.notices, path).render(picture_file(path, source, picture))
            while window.session.findChildren(Export):
                yield app.wait(lambda: time.sleep(0.001) or True)

        pauses = []
        for name, views in (
            ("data.png", (EDITOR,)),
            ("data.svg", (EDITOR,)),
            ("layout.png", LAYOUT),
            ("run.gif", TRAINING),
        ):
            pauses += (turns := steps(export(folder / name, views)))
            table.note(f"{rows:,} points: {name} of {(folder / name).stat().st_size // 1000} kB", sum(turns))
        table.within("The longest pause of the window", max(pauses), 0.1)
    window.session.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        for part in (tables, pictures):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(Path(folder))

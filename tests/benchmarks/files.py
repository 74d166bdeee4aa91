"""Reading tables, saving, opening and undo at a million rows. Filters name kinds of table, or `saved`."""

import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import pandas as pd

from engine.data import saved
from engine.data.diff import Diff
from engine.data.table.read import read_table
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, Project
from engine.model.roles import Roles
from tests.benchmarks.timing import Table, best

ROWS = 1_000_000
REPEATS = 20  # of one block of rows, since writing takes far longer than reading


def longest_stall(action):
    """The longest that a thread which only sleeps is kept waiting while another runs `action`."""
    worker = threading.Thread(target=action)
    last, longest = time.perf_counter(), 0.0
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return longest


def kinds():
    """Each is a name, the text of its file, and what pandas must be told."""
    random = np.random.default_rng(0)
    count = ROWS // REPEATS
    plain = pd.DataFrame(random.normal(size=(count, 3)), columns=["a", "b", "y"])
    labelled = plain.round(3).assign(
        b=plain.b.round(3).mask(random.random(count) < 0.05), y=random.choice(["yes", "no", "maybe"], count)
    )

    def text(frame, **options):
        return frame.to_csv(index=False, **options) + frame.to_csv(index=False, header=False, **options) * (
            REPEATS - 1
        )

    def unrepeated(line):
        return "a,y\n" + "".join(f"{line(row)},{row % 97}.5\n" for row in range(ROWS))

    yield "floats", lambda: text(plain), {}
    yield "labels", lambda: text(labelled, na_rep="NA"), {}
    european = {"sep": ";", "decimal": ","}
    yield "semicolons", lambda: text(plain.round(4), lineterminator="\r\n", **european), european
    yield "ids", lambda: unrepeated(lambda row: f"user-{row * 7919:x}"), {}
    yield "currency", lambda: unrepeated(lambda row: f'"${row * 1.37:,.2f}"'), {}
    yield "strays", lambda: unrepeated(lambda row: f"{row * 1.37:.2f}" if row % 5000 < 4999 else "oops"), {}


def reading(table, path, name, options):
    def ours():
        return read_table(path)

    table.versus(
        f"Read {name}", best(ours, 2), best(lambda: pd.read_csv(path, low_memory=False, **options), 2), 0.5
    )
    table.within(f"Longest stall, {name}", longest_stall(ours), 0.05)


def saving(table, path):
    random = np.random.default_rng(0)
    data = Dataset.of(*(Column(name, random.normal(size=ROWS)) for name in ("a", "b", "y")))
    whole = saved.Saved(Project(Experiment(data.without([5]), Roles("linear", "y", ("a", "b")))))
    for name, action in (("Save", lambda: saved.write(path, whole)), ("Open", lambda: saved.read(path))):
        table.within(name, best(action, 2), 2)
        table.within(f"Longest stall, {name.lower()}", longest_stall(action), 0.05)
    edits = {"move": data.changed([7], {"a": 0}), "add": data.added(1, {}), "erase": data.without([7, 5000])}
    for name, new in edits.items():
        table.within(f"Undo patch, {name}", best(lambda new=new: Diff.between(data, new)), 0.02)


def main():
    table, wanted = Table("Files, a million rows (peer: pandas.read_csv)"), sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table")
        for name, text, options in kinds():
            if not wanted or name in wanted:
                path.write_bytes(text().encode())
                reading(table, path, name, options)
        if not wanted or "saved" in wanted:
            saving(table, path)

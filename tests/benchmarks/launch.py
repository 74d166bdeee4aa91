"""From a cold command to a usable window and to the first epoch, and memory. Filters: start, memory."""

import json
import os
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

import numpy as np

from tests.benchmarks.timing import Table, duration, times

ROOT = Path(__file__).parents[2]
APP = ROOT / ".venv" / "bin" / "python"  # with only what the app needs, as a user has it

LAUNCH = """
import gc, json, sys, time
gc.disable()
from gui.startup.application import start
application, window = start()
window.show()
plot, painted = window.workspace.editor.plot, []
plot.scene().sigPrepareForPaint.connect(lambda: painted.append(True))
while not painted:
    application.processEvents()
marks = {"window": time.time()}
from tests.benchmarks.stage import Stage
app = Stage(False, window)
app.rest(0)
def load():
    app.session.tensorflow.load()
    app.rest(float(sys.argv[1]))
    for place in (2, 3), (5, 4), (8, 8):
        app.click(*place)
    app.player.seek(1)
    app.wait(lambda: app.session.tensorflow.ready)
marks["stall"] = app.longest_stall(load)
app.wait(lambda: app.player.frame and app.player.frame.epoch)
print(json.dumps(marks | {"epoch": time.time()}))
app.finish()
"""

MEMORY = """
import json
import gui.startup
import numpy as np
from engine.data.generators import GENERATORS
from tests.benchmarks.stage import Stage
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * 4096 / 2**20
app, random = Stage(), np.random.default_rng(5)
app.load(GENERATORS["blobs"].make(217))
app.player.seek(200)
app.settle()
sizes = [resident()]
for edit in range(1, 10_001):
    now = app.experiment
    if edit % 2:
        changed = now.with_data(now.data.changed([edit % 217], {"x": random.uniform(0, 10)}))
    else:
        changed = now.with_settings(learning_rate=random.uniform(0.01, 1), l2=random.uniform(0, 0.1))
    app.document.preview(changed)
    if edit % 10 == 0:
        app.document.commit("Edit")
    app.wait(lambda: app.player.current)
    if edit in (1000, 10_000):
        sizes.append(resident())
for rows in (503_417, 1_006_834, 2_013_668):
    app.load(GENERATORS["blobs"].make(rows))
    app.document.stack.clear()
    app.player.seek(3)
    app.settle()
    sizes.append(resident())
print(json.dumps(sizes))
app.finish()
"""

BARE = (
    "import os, tensorflow; print(int(open('/proc/self/statm').read().split()[1]) * 4096 / 2**20, flush=True)"
)


def run(*arguments):
    return subprocess.run([APP, *arguments], cwd=ROOT, capture_output=True, text=True).stdout


def start(table):
    launches, imports = [], []
    for _ in range(5):
        began = time.time()
        marks = json.loads(run("-c", LAUNCH, "1"))
        launches.append((marks["window"] - began, marks["epoch"] - began, marks["stall"]))
        began = time.time()
        imports.append(
            float(run("-c", "import os, time, tensorflow; print(time.time(), flush=True); os._exit(0)"))
            - began
        )
    (window, epoch, stall), bare = np.median(launches, axis=0), np.median(imports)
    table.within("Launch to a usable window", window, 0.7)
    ratio = epoch / bare
    name = "Launch to the first epoch, against `import tensorflow`"
    table.judge(name, duration(epoch), "at most 1.25x", ratio <= 1.25, duration(bare), f"{ratio:.2f}x")
    table.within("Longest GUI stall while TensorFlow loads, clicking after 1 s", stall, 0.1)
    table.within("The same, clicking at once", json.loads(run("-c", LAUNCH, "0"))["stall"], 0.1)
    for arguments in (["--help"], ["train", "--help"], ["train", "x.csv", "--epochs", "many"]):
        seconds = np.median(times(lambda arguments=arguments: run("main.py", *arguments), 5))
        table.within(f"`fitscope {' '.join(arguments)}`", seconds, 0.3)


def memory(table):
    bare = float(run("-c", BARE))
    small, early, late, *large = json.loads(run("-c", MEMORY))
    table.judge("Memory, 217 points", f"{small:.0f} MB", "+250 MB", small <= bare + 250, f"{bare:.0f} MB")
    table.judge(
        "Growth from edit 1,000 to 10,000, ten to an undo step",
        f"{late - early:.0f} MB",
        "flat",
        late < 1.05 * early,
    )
    shown = ", ".join(f"{size - late:.0f}" for size in large)
    linear = large[2] - late < 2.3 * (large[1] - late)
    table.judge("More for 0.5, 1 and 2 million points", f"{shown} MB", "linear", linear)


def main():
    import_module("tests.benchmarks.stage")  # for the environment that it sets up
    os.environ.pop("OPENBLAS_NUM_THREADS", None)
    subprocess.run([ROOT / "run", "--help"], stdout=subprocess.DEVNULL, check=True)  # sets APP up
    table = Table("Launch and memory")
    for part in (start, memory):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part(table)

"""Time for one epoch beside JAX and optax, over a grid of shapes drawn from a seed.

Filters choose cells by the words of their names: `epochs:softmax,full` runs those that have both.
"""

import sys
import time
from collections import defaultdict
from dataclasses import dataclass
from statistics import geometric_mean, median

import numpy as np

from engine.model.losses import LOSSES
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.training.planner import plan
from engine.training.trainer import Trainer
from tests.benchmarks.peers import jax_run
from tests.benchmarks.timing import Table, best, timed
from tests.problems import drawn

PAUSE = 0.1  # seconds for NumPy's threads, which spin after laying out the data, to free their core
TARGET = 2
SIZES = {"tiny": 50, "small": 200, "medium": 2_000, "large": 20_000, "huge": 200_000, "vast": 1_800_000}
WIDTHS = {"thin": 2, "narrow": 8, "broad": 30, "wide": 90}


@dataclass(frozen=True)
class Cell:
    kind: str
    size: str
    width: str
    batch_size: int | None
    optimizer: str = "sgd"
    validation: float = 0.0

    @property
    def group(self):
        if self.optimizer == "newton":
            return "Newton"
        model = "Softmax" if self.kind == "softmax" else LOSSES[self.kind].model.title()
        return f"{model}, {'batches of 32' if self.batch_size else 'full batch'}"

    @property
    def words(self):
        batches = "batches" if self.batch_size else "full"
        return [
            self.kind,
            self.optimizer,
            batches,
            *["hold-out"] * bool(self.validation),
            self.size,
            self.width,
        ]


def cells():
    corners = [("tiny", "thin"), ("medium", "narrow"), ("large", "wide"), ("huge", "thin")]
    for batch_size in (None, 32):
        for size in SIZES:
            for width in WIDTHS:
                yield Cell("cross-entropy", size, width, batch_size)
        for shape in corners:
            for kind in (*(name for name in LOSSES if name != "cross-entropy"), "softmax"):
                yield Cell(kind, *shape, batch_size)
            for kind in ("cross-entropy", "huber"):
                yield Cell(kind, *shape, batch_size, validation=0.25)
        for shape in corners[:3]:
            for name, optimizer in OPTIMIZERS.items():
                if name != "sgd" and not (batch_size and optimizer.second_order):
                    yield Cell("cross-entropy", *shape, batch_size, name)


def finish(trainer):
    while trainer.history.status == "running":
        trainer.advance(trainer.plan.limit)
    return trainer.history


def our_epoch(problem, repeats=3):
    """Seconds for each epoch once the data is laid out, the history, and the first call's extra seconds."""
    runs = []
    for _ in range(repeats + 1):
        trainer = Trainer(problem)
        time.sleep(PAUSE * (problem.sample().matrix.size > 100_000))
        runs.append(timed(lambda trainer=trainer: finish(trainer))[0])
    return min(runs[1:]) / len(trainer.history), trainer.history, runs[0] - min(runs[1:])


def race(problem, repeats=3):
    """Seconds for an epoch and for compiling, ours and JAX's. The two histories must agree."""
    ours, history, our_compile = our_epoch(problem, repeats)
    peer = jax_run(problem, Trainer(problem).plan)
    first, (weights, figures) = timed(peer)
    theirs = best(peer, repeats)
    # Rounding grows without bound in a run that trembles around its optimum, so later epochs are let off.
    trembles = problem.loss.name == "mae" or problem.settings.optimizer in ("adam", "rmsprop")
    compared = slice(20 if trembles else None)
    np.testing.assert_allclose(history.weights[compared], weights[compared], rtol=1e-6, atol=1e-7)
    np.testing.assert_allclose(history.metrics[compared], figures[compared], rtol=1e-6, atol=1e-7)
    return ours, theirs / len(history), our_compile, first - theirs


def cell_problem(cell):
    random = np.random.default_rng(list("".join(cell.words).encode()))
    rows = round(SIZES[cell.size] * random.uniform(1, 1.11))
    terms = round(WIDTHS[cell.width] * random.uniform(1, 1.11))
    work = rows * (terms + 20) * (terms if cell.optimizer == "newton" else 3 if cell.batch_size else 1)
    problem = drawn(
        cell.kind,
        rows,
        terms - 1,
        epochs=int(np.clip(1e8 / work, 1, 20_000)),
        batch_size=cell.batch_size,
        optimizer=cell.optimizer,
        validation=cell.validation,
        epsilon=1e-14,
    )
    # A typed rate takes plain steps, as the peer does. An automatic one may decay or decorrelate.
    return Problem(problem.experiment.with_settings(learning_rate=plan(problem).rate))


def summarize(groups):
    print(f"\n### Summary\n\n| Group | Cells | Geometric mean | Worst | Below {TARGET}x |\n{'| --- ' * 5}|")
    for name, ratios in groups.items():
        missed = sum(ratio < TARGET for ratio in ratios)
        print(f"| {name} | {len(ratios)} | {geometric_mean(ratios):.2f}x | {min(ratios):.2f}x | {missed} |")


def main():
    table = Table("One epoch, beside JAX + optax")
    logistic, compiles, groups = [], [], defaultdict(list)
    for cell in cells():
        if set(sys.argv[1:]) <= set(cell.words):
            problem = cell_problem(cell)
            ours, theirs, *compiling = race(problem, 1 if cell.size == "vast" else 2)
            shape = f"{len(problem.splits):,} rows × {len(problem.terms)} terms"
            ratio = table.versus(f"{', '.join(cell.words[:-2])}: {shape}", ours, theirs, TARGET)
            logistic += [ratio] * (problem.family.classifies)
            groups[cell.group].append(ratio)
            compiles.append(compiling)
    if logistic:
        mean = geometric_mean(logistic)
        table.judge("Geometric mean of the logistic cells", "", "4x", mean >= 4, ratio=f"{mean:.2f}x")
    for name, seconds in zip(("ours", "JAX's"), zip(*compiles, strict=True), strict=False):
        table.note(f"Compiling, not counted above: median of {name}", median(seconds))
    if groups:
        every = [ratio for ratios in groups.values() for ratio in ratios]
        summarize(dict(sorted(groups.items())) | {"All": every})

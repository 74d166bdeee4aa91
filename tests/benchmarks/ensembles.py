"""Many runs in one call, beside JAX and optax with `vmap` over `scan`; and the work of three drags.

Each run has its own rows, or only its own targets. Filters choose cells by the words of their names.
"""

import itertools
import sys
from statistics import geometric_mean, median

import jax
import jax.numpy as jnp
import numpy as np
import optax

from engine.data.generators import GENERATORS
from engine.model.problem import Problem
from engine.model.truth import Truth
from engine.resampling.draws import draw
from engine.resampling.samples import Samples
from engine.resampling.sweeps import CrossValidation
from engine.training.ensemble import Ensemble
from engine.training.planner import plan
from tests.benchmarks.peers import LOSSES, OPTIMIZERS
from tests.benchmarks.timing import Table, best, times
from tests.problems import drawn

SEED = 1  # of the shapes
BANDS = {"small": (0, 0.33), "medium": (0.33, 0.67), "large": (0.67, 1), "largest": (1, 1)}  # of each range
RUNS, ROWS, TERMS = (100, 1000), (30, 500), (2, 28)
CELLS = [
    *itertools.product(("mse", "cross-entropy"), ["sgd"], ("targets", "rows"), ("small", "medium", "large")),
    ("cross-entropy", "adam", "rows", "medium"),
    ("cross-entropy", "momentum", "targets", "large"),
    ("mse", "adam", "targets", "medium"),
    ("huber", "rmsprop", "rows", "small"),
    *itertools.product(("mse", "cross-entropy"), ["sgd"], ("targets", "rows"), ["largest"]),
]


def jax_runs(problem, planned, stack):
    """A function that gives every run's last weights. Its first call compiles."""
    loss = LOSSES[problem.loss.name]
    optimizer = OPTIMIZERS[problem.settings.optimizer](planned.rate, problem.settings)

    def run(x, y):
        def epoch(carry, _):
            updates, state = optimizer.update(jax.grad(lambda w: loss(x @ w, y).mean())(carry[0]), carry[1])
            return (optax.apply_updates(carry[0], updates), state), None

        start = jnp.asarray(problem.start[:, 0])
        return jax.lax.scan(epoch, (start, optimizer.init(start)), length=planned.limit)[0][0]

    shared = len(stack.columns) == 1
    runs = jax.jit(jax.vmap(run, (None if shared else 0, 0)))
    x, y = jnp.asarray(stack.columns[0].T if shared else stack.columns.mT), jnp.asarray(stack.targets[:, 0])
    return lambda: np.asarray(runs(x, y))


def race(table, loss, optimizer, kind, band):
    """Our time includes laying out the data, which the peer's does not."""
    random = np.random.default_rng([SEED, *f"{loss}{optimizer}{kind}{band}".encode()])
    rows, terms = (round(low * (high / low) ** random.uniform(*BANDS[band])) for low, high in (ROWS, TERMS))
    runs, epochs = round(np.exp(random.uniform(*np.log(RUNS)))), 1000 if band == "small" else 200
    problem = drawn(
        loss, rows, terms - 1, optimizer=optimizer, learning_rate=0.002, epochs=epochs, epsilon=1e-14
    )
    stack = draw(problem, kind, Truth.of_fit(problem, problem.start / 4, 1.0), random, runs)
    planned = plan(problem)

    def ours():
        fresh = stack.taking(slice(None))  # with nothing cached
        return Ensemble(problem, fresh, problem.start[None], [planned]).weights(epochs)[0, ..., 0]

    peer = jax_runs(problem, planned, stack)
    np.testing.assert_allclose(ours(), peer(), atol=1e-2 if optimizer == "rmsprop" else 1e-8)
    shape = f"{runs} runs × {rows} rows × {terms} terms × {epochs:,} epochs"
    return table.versus(f"{loss}, {optimizer}, own {kind}: {shape}", best(ours, 5), best(peer, 2), 2)


def drags(table):
    """Each time is from a new experiment to the last result."""

    def samples(name, rows, kind, count, epoch):
        experiment, truth = GENERATORS[name].make(rows), GENERATORS[name].truth()
        return lambda: list(Samples(Problem(experiment), kind, count, truth).fits(epoch))

    ridge = GENERATORS["curve"].make(200).with_settings(degree=9)
    penalties = np.geomspace(1e-6, 10, 40).tolist()
    work = {
        "1,000 cubics of 30 fresh targets, epoch 1,000": samples("curve", 30, "targets", 1000, 1000),
        "Cubics, fresh rows": samples("curve", 30, "rows", 1000, 1000),
        "Cubics, bootstrap": samples("curve", 30, "bootstrap", 1000, 1000),
        "Cubics, bootstrap, at the optimum": samples("curve", 30, "bootstrap", 1000, None),
        "200 boundaries of 60 fresh rows, epoch 200": samples("blobs", 60, "rows", 200, 200),
        "Boundaries, bootstrap": samples("blobs", 60, "bootstrap", 200, 200),
        "Boundaries, bootstrap, at the optimum": samples("blobs", 60, "bootstrap", 200, None),
        "200 cubic boundaries of 60 points, bootstrap, epoch 200": samples(
            "moons", 60, "bootstrap", 200, 200
        ),
        "40 λ × 10 folds of ridge, 200 points, degree 9": lambda: list(
            CrossValidation(Problem(ridge), "l2", penalties, 10).results()
        ),
    }
    for name, action in work.items():
        table.within(name, median(times(action, 21)), 0.01)


def main():
    cells = [cell for cell in CELLS if set(sys.argv[1:]) <= set(cell)]
    if cells:
        table = Table("Many runs, beside JAX + optax")
        mean = geometric_mean([race(table, *cell) for cell in cells])
        table.judge("Geometric mean", "", "8x", mean >= 8, ratio=f"{mean:.2f}x")
    if set(sys.argv[1:]) <= {"drags"}:
        drags(Table("The engine's part of a drag, median"))

"""One problem, laid out for the compiled loop, which can then be run from any checkpoint."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.dataset import Floats, Indices
from engine.history import Figure, History, Status
from engine.optimizers import OPTIMIZERS
from engine.plan import Plan
from engine.problem import Problem, Sample
from engine.schedules import SCHEDULES
from engine.split import Part
from engine.training.loop import NUMBERS, Shape, program, tf

BLOWN_UP = 1000  # times the starting or the usual loss


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """All that is needed to go on from the start of an epoch."""

    epoch: int
    state: Floats  # the weights, then each of the optimizer's slots
    shuffler: Any  # the state of the generator of shuffles


def _table(sample: Sample) -> Any:
    table = np.zeros(
        (max(64, 1 << (len(sample) - 1).bit_length()), sample.matrix.shape[1] + sample.targets.shape[1] + 1)
    )
    table[: len(sample)] = np.c_[sample.matrix, sample.targets, np.ones(len(sample))]
    return tf.constant(table)


class Descent:
    def __init__(self, problem: Problem, plan: Plan) -> None:
        self.problem, self.plan = problem, plan
        settings = problem.settings
        self.rows = len(problem.sample())
        self.batches = -(-self.rows // (plan.batch_size or self.rows))
        self._program = program(
            Shape(problem.loss, settings.optimizer, *problem.shape, bool(plan.batch_size))
        )
        self._train, self._held = _table(problem.sample()), _table(problem.sample(Part.VALIDATION))
        self._guide = np.c_[problem.penalized, problem.standard.conversion(problem.basis).T]
        self.capacity = max(
            1,
            min(
                8192,
                2**17 // math.prod(problem.shape),
                2**18 // len(self._train) if plan.batch_size else 8192,
            ),
        )
        self.seconds = 1e-9 * self.rows * (math.prod(problem.shape) + 5)
        self._random = np.random.default_rng([settings.seed, 1])
        slots = [
            np.full(problem.shape, slot.start(settings)) for slot in OPTIMIZERS[settings.optimizer].state
        ]
        self.start = Checkpoint(0, np.stack([problem.start, *slots]), self._random.bit_generator.state)

    def rates(self, epochs: Indices) -> Floats:
        settings = self.problem.settings
        return self.plan.rate * SCHEDULES[settings.schedule].factor(np, epochs / settings.half_life)

    def orders(self, at: Checkpoint, count: int) -> Indices:
        orders = np.tile(np.arange(self.rows), (count, 1))
        if self.plan.batch_size and self.problem.settings.shuffle:
            self._random.bit_generator.state = at.shuffler
            self._random.permuted(orders, axis=1, out=orders)
        return orders

    def run(self, at: Checkpoint, count: int, batches: int | None = None) -> tuple[History, Checkpoint]:
        problem, plan = self.problem, self.plan
        count = min(count, self.capacity)
        order = np.zeros((1, 1, 1), np.int32)
        if plan.batch_size:
            order = np.zeros((self.capacity, self.batches * plan.batch_size), np.int32)
            order[:count, : self.rows] = self.orders(at, count)
            order = order.reshape(self.capacity, self.batches, -1)
        tolerance, linear = plan.tolerance or 0, problem.model == "linear"
        numbers = vars(problem.settings) | {
            "count": count, "batches": self.batches if batches is None else batches, "rows": self.rows,
            "batch_size": plan.batch_size or 0, "threshold": linear * tolerance * plan.usual_slope,
            "relative": (not linear) * tolerance,
        }  # fmt: skip
        epochs = at.epoch + np.arange(self.capacity)
        done, settled, state, log = self._program(
            np.array([numbers[name] for name in NUMBERS], float), at.state, self.rates(epochs),
            self._guide, self._train, self._held, self._train, order,
        )  # fmt: skip
        log = log.numpy()[: int(done)]
        figures = log[:, :4].copy()
        held = problem.sample(Part.VALIDATION)
        with np.errstate(all="ignore"):
            figures[:, 1:] /= [self.rows, len(held) or np.nan, len(held) or np.nan]
            if linear:
                for column, sample in ((1, problem.sample()), (3, held)):
                    figures[:, column] = 1 - figures[:, column] / (
                        (len(sample) and sample.targets.var()) or np.nan
                    )
        bad = ~np.isfinite(log).all(axis=1) | np.isinf(figures).any(axis=1)
        kept = max(int(bad.argmax()), at.epoch == 0) if bad.any() else len(log)
        status: Status = "diverged" if bad.any() else "converged" if settled else "running"
        if status == "running" and at.epoch + kept > plan.limit:
            blown = figures[-1, Figure.LOSS] > BLOWN_UP * max(
                problem.objective(problem.start), plan.usual_loss
            )
            status = "diverged" if blown else "finished"
        block = History(epochs[:kept], log[:kept, 4:].reshape(kept, *problem.shape), figures[:kept], status)
        return block, Checkpoint(at.epoch + kept, state.numpy(), self._random.bit_generator.state)

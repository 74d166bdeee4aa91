"""One step of a run, worked out row by row."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.optimizers import OPTIMIZERS, Slot
from engine.run.frame import Frame
from engine.training.descent import Checkpoint, Descent

KEPT_CHECKPOINTS = 256


@dataclass(frozen=True, eq=False)
class NewtonStep:
    """The weights moved by −rate × direction / 2^halvings."""

    hessian: Floats  # with the L2 penalty, over `weights.ravel()`
    direction: Floats  # H⁻¹g; with L1, toward the minimum of the parabola plus the penalty
    halvings: int


@dataclass(frozen=True, eq=False)
class Step:
    """Weights, gradients and state are (terms, outputs), in the basis that is trained."""

    batch: int
    batches: int  # in the epoch
    rows: Indices  # the batch's places in the dataset
    matrix: Floats  # (rows, terms)
    targets: Floats  # (rows, outputs), as are scores, predictions and slopes
    scores: Floats
    predictions: Floats
    losses: Floats  # (rows,)
    slopes: Floats
    penalty_gradient: Floats  # of L2; L1 shrinks the weights after the move
    gradient: Floats  # the rows' shares plus `penalty_gradient`
    rate: float
    state_before: dict[Slot, Floats]
    state_after: dict[Slot, Floats]
    weights_before: Floats
    weights_after: Floats
    whitening: Floats | None  # P, over `weights.ravel()`, in a run that decorrelates
    newton: NewtonStep | None

    @cached_property
    def shares(self) -> Floats:
        """(rows, terms, outputs): each row's part of the gradient."""
        return self.matrix[:, :, None] * self.slopes[:, None, :] / len(self.rows)


class Replayer:
    """Keeps checkpoints of one run, as a history holds no optimizer state. For one thread at a time."""

    def __init__(self, frame: Frame) -> None:
        self.problem, self.descent = frame.problem, Descent(frame.problem, frame.plan)
        self._checkpoints = [self.descent.start]

    @property
    def reached(self) -> int:
        """The furthest epoch that it has been through again."""
        return self._checkpoints[-1].epoch

    def _seek(self, epoch: int) -> Checkpoint:
        place = bisect_right(self._checkpoints, epoch, key=lambda checkpoint: checkpoint.epoch)
        at = self._checkpoints[place - 1]
        while at.epoch < epoch:
            block, at = self.descent.run(at, epoch - at.epoch)
            if not len(block):
                break
            self._checkpoints.insert(place, at)
            place += 1
        while len(self._checkpoints) > KEPT_CHECKPOINTS:
            epochs = np.array([checkpoint.epoch for checkpoint in self._checkpoints])
            del self._checkpoints[1 + int((epochs[2:] - epochs[:-2]).argmin())]
        return at

    def step(self, frame: Frame, batch: int = 0) -> Step:
        """One batch of the epoch that follows the frame's. A `batch` past the last one means the last."""
        problem, descent = self.problem, self.descent
        at = descent.resumed(frame.epoch, frame.weights) or self._seek(frame.epoch)
        batch = min(batch, descent.batches - 1)
        before = descent.run(at, 1, batch)[1].state if batch else at.state
        reached = descent.run(at, 1, batch + 1)[1]
        chosen = descent.batch_rows(at.epoch, batch)
        train, slots = problem.sample(), OPTIMIZERS[problem.settings.optimizer].slots
        matrix, targets, weights = train.matrix[chosen], train.targets[chosen], descent.unpacked(before[0])
        after, rate = reached.state, float(frame.plan.rates(np.array([frame.epoch]))[0])
        with np.errstate(all="ignore"):  # the step after a diverged run's last epoch overflows
            scores = matrix @ weights
            losses, slopes = problem.objective.row_losses(scores, targets)
            slopes = train.row_weights.times(slopes, chosen)
            penalty_gradient = problem.objective.penalty.gradient(weights)
            return Step(
                batch=batch,
                batches=descent.batches,
                rows=train.rows[chosen],
                matrix=matrix,
                targets=targets,
                scores=scores,
                predictions=problem.inverse_link(scores),
                losses=losses.sum(axis=1),
                slopes=slopes,
                penalty_gradient=penalty_gradient,
                gradient=matrix.T @ slopes / len(chosen) + penalty_gradient,
                rate=rate,
                state_before=dict(zip(slots, descent.unpacked(before[1:]), strict=True)),
                state_after=dict(zip(slots, descent.unpacked(after[1:]), strict=True)),
                weights_before=weights,
                weights_after=descent.unpacked(after[0]),
                whitening=descent.unpacked_square(reached.whitening[0])
                if frame.plan.settings.decorrelate
                else None,
                newton=_newton_step(descent, rate, reached) if reached.newton_details else None,
            )


def _newton_step(descent: Descent, rate: float, reached: Checkpoint) -> NewtonStep:
    hessian, step, halvings = reached.newton_details
    if reached.whitening:
        hessian = reached.whitening[1] @ hessian @ reached.whitening[1]
    return NewtonStep(descent.unpacked_square(hessian), descent.unpacked(step) / rate, int(halvings))

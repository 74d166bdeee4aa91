"""One step of a run, worked out row by row."""

import threading
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.dataset import Floats, Indices
from engine.frame import Frame
from engine.optimizers import OPTIMIZERS, Slot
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
    newton: NewtonStep | None

    @cached_property
    def shares(self) -> Floats:
        """(rows, terms, outputs): each row's part of the gradient."""
        return self.matrix[:, :, None] * self.slopes[:, None, :] / len(self.rows)


class _Rewinder:
    """Keeps checkpoints of the run last asked about, as a history holds no optimizer state."""

    def __init__(self, frame: Frame) -> None:
        self.descent = Descent(frame.problem, frame.plan)
        self._checkpoints = [self.descent.start]

    def seek(self, epoch: int) -> Checkpoint:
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


_lock = threading.Lock()
_latest: _Rewinder | None = None


def replay(frame: Frame, batch: int = 0) -> Step:
    """One batch of the epoch that follows the frame's. A `batch` past the last one means the last."""
    global _latest
    problem = frame.problem
    with _lock:
        if _latest is None or _latest.descent.problem is not problem:
            _latest = _Rewinder(frame)
        descent = _latest.descent
        at = descent.resumed(frame.epoch, frame.weights) or _latest.seek(frame.epoch)
        batch = min(batch, descent.batches - 1)
        before = descent.run(at, 1, batch)[1].state if batch else at.state
        reached = descent.run(at, 1, batch + 1)[1]
        size = frame.plan.batch_size or descent.rows
        chosen = descent.order(at.epoch)[batch * size : (batch + 1) * size]
    train, slots = problem.sample(), OPTIMIZERS[problem.settings.optimizer].state
    matrix, targets, weights = train.matrix[chosen], train.targets[chosen], descent.weights(before[0])
    after, rate = reached.state, float(descent.rates(np.array([frame.epoch]))[0])
    with np.errstate(all="ignore"):  # the step after a diverged run's last epoch overflows
        scores = matrix @ weights
        losses, slopes = problem.loss.evaluate(np, scores, targets, problem.settings)
        penalty_gradient = problem.settings.l2 * problem.penalized * weights
        return Step(
            batch=batch,
            batches=descent.batches,
            rows=train.rows[chosen],
            matrix=matrix,
            targets=targets,
            scores=scores,
            predictions=problem.respond(scores),
            losses=losses.sum(axis=1),
            slopes=slopes,
            penalty_gradient=penalty_gradient,
            gradient=matrix.T @ slopes / len(chosen) + penalty_gradient,
            rate=rate,
            state_before=dict(zip(slots, descent.unpacked(before[1:]), strict=True)),
            state_after=dict(zip(slots, descent.unpacked(after[1:]), strict=True)),
            weights_before=weights,
            weights_after=descent.weights(after[0]),
            newton=_newton_step(descent, rate, *reached.workings) if reached.workings else None,
        )


def _newton_step(
    descent: Descent, rate: float, hessian: Floats, step: Floats, halvings: Floats
) -> NewtonStep:
    places = descent.unpacked(np.arange(step.size).reshape(step.shape)).ravel()
    return NewtonStep(hessian[np.ix_(places, places)], descent.unpacked(step) / rate, int(halvings))

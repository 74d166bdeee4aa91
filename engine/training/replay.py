"""A run gone through again, for what its history does not hold: each update, and each row's part in one."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.surface.trajectory import Trajectory, subsample
from engine.model.dataset import Floats, Indices
from engine.model.optimizers import Slot
from engine.run.frame import Frame, MidEpoch
from engine.run.history import Metric
from engine.training.descent import Checkpoint, Descent, most_crowded
from engine.training.planner import epoch_work

KEPT_CHECKPOINTS = 256
_STRETCH_WORK = 2e8  # multiplications, or their like, before other jobs get a turn
# The updates of a run's first epochs and of those before the playhead are traced: at most (epochs, updates).
_TRACED_FIRST, _TRACED_LAST = (40, 2000), (8, 400)
_MOST_TRACED_WORK = 5e8  # for each of those, as an update's loss takes a pass over the rows


@dataclass(frozen=True, eq=False)
class NewtonStep:
    """The weights moved by −rate × direction / 2^halvings."""

    hessian: Floats  # with the L2 penalty, over `weights.ravel()`
    direction: Floats  # H⁻¹g; with L1, toward the minimum of the parabola plus the penalty
    halvings: int


@dataclass(frozen=True, eq=False)
class ReplayedStep:
    """Weights, gradients and state are (terms, outputs), in the basis that is trained."""

    batch: int
    batches: int  # in the epoch
    rows: Indices  # the batch's places in the dataset
    matrix: Floats  # (rows, terms)
    targets: Floats  # (rows, outputs), as are scores, predictions and score gradients
    scores: Floats
    predictions: Floats
    losses: Floats  # (rows,)
    score_gradients: Floats  # of each row's loss
    row_weights: Floats  # (rows,), with a mean of 1 over all the training rows
    penalty_gradient: Floats  # of L2; L1 shrinks the weights after the move
    gradient: Floats  # the rows' shares plus `penalty_gradient`
    rate: float
    state_before: dict[Slot, Floats]
    state_after: dict[Slot, Floats]
    weights_before: Floats
    weights_after: Floats
    whitening: Floats | None  # P, over `weights.ravel()`, in a run that decorrelates
    newton: NewtonStep | None


class Replayer:
    """A replayer keeps checkpoints, as a history holds no optimizer state. It is for one thread at a time."""

    def __init__(self, frame: Frame) -> None:
        self.problem, self.descent = frame.problem, Descent(frame.problem, frame.plan)
        self._checkpoints = [self.descent.start]
        self._traced: dict[int, Trajectory] = {}

    def catch_up(self, frame: Frame) -> Iterator[None]:
        """The optimizer's state is found by training again. This pauses after each stretch of that."""
        if not self.descent.resumed(frame.epoch, frame.weights):
            stretch = max(50, int(_STRETCH_WORK / epoch_work(frame.problem, frame.plan.batch_size)))
            for epoch in range(self.reached + stretch, frame.epoch, stretch):
                self._seek(epoch)
                yield

    def after(self, frame: Frame, count: int) -> Frame:
        """The frame is moved on by so many updates, which are fewer than an epoch has."""
        descent, at = self.descent, self._checkpoint(frame, frame.index)
        moved = descent.run(replace(at, state=descent.run(at, 1, count)[1].state), 1, 0)[0]
        rows = self.problem.sample().rows[descent.batch_rows(frame.epoch, count)]
        if not len(moved):  # it has overflowed
            return replace(
                frame, update=MidEpoch(count, frame.weights * np.nan, frame.metrics * np.nan, rows)
            )
        return replace(frame, update=MidEpoch(count, moved.weights[0], moved.metrics[0], rows))

    def trajectory(self, frame: Frame) -> Trajectory | None:
        """The path up to the frame has a point for each update. It is None if that would take too long."""
        history, batches = frame.history, self.descent.batches
        work = batches * (self.descent.scored_rows * frame.weights.size + 1e5)
        if work > _MOST_TRACED_WORK:
            return None
        first, last = (
            min(epochs, -(-updates // batches), int(_MOST_TRACED_WORK / work))
            for epochs, updates in (_TRACED_FIRST, _TRACED_LAST)
        )
        wanted = {*range(min(first, frame.index)), *range(max(frame.index - last, 0), frame.index)}
        wanted = {place for place in wanted if np.diff(history.epochs[place : place + 2]) == 1}
        traced, at = {}, None
        for place in sorted(wanted | ({frame.index} if frame.batch else set())):
            epoch = int(history.epochs[place])
            if epoch not in self._traced:
                at = at if at and at.epoch == epoch else self._checkpoint(frame, place)
                weights, losses, at = self.descent.updates(at)
                self._traced[epoch] = Trajectory(weights, losses)
            traced[place] = self._traced[epoch]
        self._traced = {int(history.epochs[place]): each for place, each in traced.items()}
        if frame.batch:
            traced[frame.index] = Trajectory(*(each[: frame.batch + 1] for each in traced[frame.index]))
        plain = np.setdiff1d(subsample(history, frame.index), list(traced))
        order = np.argsort(
            np.concatenate([plain, *(np.full(len(each.losses), place) for place, each in traced.items())]),
            kind="stable",
        )
        weights = np.concatenate([history.weights[plain], *(each.weights for each in traced.values())])
        losses = np.concatenate(
            [history.metrics[plain, Metric.LOSS], *(each.losses for each in traced.values())]
        )
        return Trajectory(weights[order], losses[order])

    def _checkpoint(self, frame: Frame, place: int) -> Checkpoint:
        epoch = int(frame.history.epochs[place])
        return self.descent.resumed(epoch, frame.history.weights[place]) or self._seek(epoch)

    @property
    def reached(self) -> int:
        """The furthest epoch that has been replayed."""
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
            del self._checkpoints[most_crowded([each.epoch for each in self._checkpoints])]
        return at

    def step(self, frame: Frame) -> ReplayedStep:
        """The step is the update that follows the frame."""
        problem, descent, batch = self.problem, self.descent, frame.batch
        at = self._checkpoint(frame, frame.index)
        before = descent.run(at, 1, batch)[1].state if batch else at.state
        reached = descent.run(at, 1, batch + 1)[1]
        chosen = descent.batch_rows(at.epoch, batch)
        train, slots = problem.sample(), descent.layout.optimizer.slots
        matrix, targets, weights = train.matrix[chosen], train.targets[chosen], descent.unpacked(before[0])
        after, rate = reached.state, float(frame.plan.rates(np.array([frame.epoch]))[0])
        decorrelated = frame.plan.settings.decorrelate
        with np.errstate(all="ignore"):  # the step after a diverged run's last epoch overflows
            scores = matrix @ weights
            losses, gradients = problem.objective.row_losses(scores, targets)
            loss_gradient = matrix.T @ train.row_weights.times(gradients, chosen) / len(chosen)
            penalty_gradient = problem.objective.penalty.gradient(weights)
            return ReplayedStep(
                batch=batch,
                batches=descent.batches,
                rows=train.rows[chosen],
                matrix=matrix,
                targets=targets,
                scores=scores,
                predictions=problem.inverse_link(scores),
                losses=losses.sum(axis=1),
                score_gradients=gradients,
                row_weights=train.row_weights.relative[chosen],
                penalty_gradient=penalty_gradient,
                gradient=loss_gradient + penalty_gradient,
                rate=rate,
                state_before=dict(zip(slots, descent.unpacked(before[1:]), strict=True)),
                state_after=dict(zip(slots, descent.unpacked(after[1:]), strict=True)),
                weights_before=weights,
                weights_after=descent.unpacked(after[0]),
                whitening=descent.unpacked_square(reached.whitening[0]) if decorrelated else None,
                newton=_newton_step(descent, rate, reached) if reached.newton_details else None,
            )


def _newton_step(descent: Descent, rate: float, reached: Checkpoint) -> NewtonStep:
    hessian, step, halvings = reached.newton_details
    if reached.whitening:
        hessian = reached.whitening[1] @ hessian @ reached.whitening[1]
    return NewtonStep(descent.unpacked_square(hessian), descent.unpacked(step) / rate, int(halvings))

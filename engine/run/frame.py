"""A run, seen at one epoch: what every view draws and every export writes."""

from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.run.history import History, Metric
from engine.run.plan import Plan, batches


@dataclass(frozen=True, eq=False)
class MidEpoch:
    """A run with batches, part of the way through an epoch."""

    count: int  # of the updates that have been made since the epoch's end
    weights: Floats
    metrics: Floats
    rows: Indices  # the next batch's places in the dataset


@dataclass(frozen=True, eq=False)
class Frame:
    problem: Problem
    plan: Plan
    history: History  # may run on past this epoch
    index: int  # this epoch's place in the history
    update: MidEpoch | None = None

    @property
    def epoch(self) -> int:
        return int(self.history.epochs[self.index])

    @property
    def weights(self) -> Floats:
        return self.update.weights if self.update else self.history.weights[self.index]

    @property
    def metrics(self) -> Floats:
        return self.update.metrics if self.update else self.history.metrics[self.index]

    @property
    def batches(self) -> int:
        """The number of updates in an epoch."""
        return batches(len(self.problem.sample()), self.plan.batch_size, even=False)[0]

    @property
    def batch(self) -> int:
        """The batch that comes next, from 0."""
        return self.update.count if self.update else 0

    @property
    def has_penalty(self) -> bool:
        return self.problem.settings.has_penalty

    @np.errstate(over="ignore", invalid="ignore")
    def training_loss(self, places: int | slice | Indices | None = None) -> Floats:
        """The loss without the penalties, as for held-out rows: here, or at these places in the history."""
        metrics = self.metrics if places is None else self.history.metrics[places]
        objective = metrics[..., Metric.LOSS]
        if not self.has_penalty:
            return objective
        weights = self.weights if places is None else self.history.weights[places]
        return np.maximum(objective - self.problem.objective.penalty.value(np, weights), 0)

    def at(self, epoch: int) -> "Frame":
        """The same run at that epoch, or as far as it has come."""
        return Frame(self.problem, self.plan, self.history, self.history.index(epoch))

    @property
    def ended(self) -> bool:
        """Whether this is the run's last epoch."""
        return self.history.status != "running" and self.index == len(self.history) - 1

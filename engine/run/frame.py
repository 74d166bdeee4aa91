"""A run, seen at one epoch: what every view draws and every export writes."""

from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.run.history import History, Metric
from engine.run.plan import Plan


@dataclass(frozen=True, eq=False)
class Frame:
    problem: Problem
    plan: Plan
    history: History  # may run on past this epoch
    index: int  # this epoch's place in the history

    @property
    def epoch(self) -> int:
        return int(self.history.epochs[self.index])

    @property
    def weights(self) -> Floats:
        return self.history.weights[self.index]

    @property
    def metrics(self) -> Floats:
        return self.history.metrics[self.index]

    @property
    def has_penalty(self) -> bool:
        return bool(self.problem.settings.l1 or self.problem.settings.l2)

    @np.errstate(over="ignore", invalid="ignore")
    def training_loss(self, places: int | slice | Indices) -> Floats:
        """The loss at these places in the history without the penalties, to compare with held-out rows'."""
        objective = self.history.metrics[places, Metric.LOSS]
        if not self.has_penalty:
            return objective
        return np.maximum(
            objective - self.problem.objective.penalty.value(np, self.history.weights[places]), 0
        )

    @property
    def ended(self) -> bool:
        """Whether this is the run's last epoch."""
        return self.history.status != "running" and self.index == len(self.history) - 1

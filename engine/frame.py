"""A run, seen at one epoch: what every view draws and every export writes."""

from dataclasses import dataclass

from engine.dataset import Floats
from engine.history import History
from engine.plan import Plan
from engine.problem import Problem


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
    def figures(self) -> Floats:
        return self.history.figures[self.index]

    @property
    def ended(self) -> bool:
        """Whether this is the run's last epoch."""
        return self.history.status != "running" and self.index == len(self.history) - 1

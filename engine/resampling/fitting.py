"""Fits of many samples at each value of one setting: exactly, or by training them to an epoch."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

import numpy as np

from engine.analysis.solvers.optima import Optima
from engine.model.dataset import Floats, Indices
from engine.model.limits import HISTORY_BYTES
from engine.model.problem import Problem
from engine.model.stack import Stack
from engine.run.plan import Plan
from engine.training.planner import plan

if TYPE_CHECKING:  # it imports TensorFlow
    from engine.training.ensemble import Ensemble

Name = Literal["l2", "l1", "degree", "size", "epochs", "learning_rate", "batch_size"]
Item = TypeVar("Item")

REPORT_SECONDS = 0.05
_CHECKPOINT_BYTES = HISTORY_BYTES // 16  # for each fitter, of which a sweep may keep as many


@dataclass(frozen=True, eq=False)
class Series:
    """Values of one setting that share the problem's terms and rows. A degree or a size stands alone."""

    problem: Problem
    name: Name
    values: Sequence[float]
    places: Indices  # of the values among all that are swept

    @cached_property
    def penalties(self) -> tuple[Floats, Floats]:
        settings, ones = self.problem.settings, np.ones(len(self.values))
        l1, l2 = (self.values if name == self.name else getattr(settings, name) for name in ("l1", "l2"))
        return ones * l1, ones * l2

    @cached_property
    def plans(self) -> list[Plan]:
        """Whatever is automatic is decided once, for the run on all the training rows."""
        problem = self.problem
        if self.name == "learning_rate":
            planned = plan(problem)
            return [replace(planned, rate=value) for value in self.values]
        if self.name in ("l1", "l2", "batch_size"):
            return [
                plan(Problem(problem.experiment.with_settings(**{self.name: each}))) for each in self.values
            ]
        return [plan(problem)]


class Piece(NamedTuple):
    """Some of a series' fits, which may be none: long work reports in between."""

    places: Indices
    weights: Floats  # (places, samples, terms, outputs), in each sample's own basis
    share: float  # of the series that is done


@dataclass(frozen=True, eq=False)
class Fitter:
    """A fitter keeps its runs, so that the next epoch costs only the epochs in between."""

    series: Series
    stack: Stack
    starts: Floats | None = None  # by default the problem's
    bases: Floats | None = None  # for exact fits: see `Optima`
    least_norm: int = 0

    def pieces(self, epoch: int | None) -> Iterator[Piece]:
        """The fits at this epoch, or the exact ones. A series of epochs has its own."""
        series = self.series
        if series.name == "epochs":
            for place in np.argsort(series.values):
                yield from self._trained(
                    int(series.values[place]), series.places[[place]], max(series.values)
                )
        elif epoch is not None:
            yield from self._trained(epoch, series.places, epoch)
        else:
            optima, done = Optima(series.problem, self.stack, self.bases, self.least_norm), 0
            for places, weights in optima.along(*series.penalties):
                done += len(places)
                yield Piece(series.places[places], weights, done / len(series.values))

    def _trained(self, epoch: int, places: Indices, last: float) -> Iterator[Piece]:
        whole = epoch / last if last else 1.0
        for share in self._ensemble.advance(epoch):
            yield Piece(
                places[:0], np.empty(0), share * whole if len(places) == len(self.series.places) else whole
            )
        yield Piece(places, self._ensemble.weights(epoch), whole)

    @cached_property
    def _ensemble(self) -> "Ensemble":
        from engine.training.ensemble import Ensemble

        problem = self.series.problem
        starts = problem.start[None] if self.starts is None else self.starts
        return Ensemble(problem, self.stack, starts, self.series.plans, _CHECKPOINT_BYTES)


def paced(steps: Iterable[Item]) -> Iterator[Item]:
    """The steps that come after a while, which are worth reporting. Quick work reports none."""
    due = time.perf_counter() + REPORT_SECONDS
    for step in steps:
        if time.perf_counter() > due:
            yield step
            due = time.perf_counter() + REPORT_SECONDS

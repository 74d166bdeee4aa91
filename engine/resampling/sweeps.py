"""Cross-validated sweeps: training and validation loss against one setting."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from engine.analysis.solvers.optimum import optimum
from engine.model.dataset import Floats, Mask
from engine.model.limits import HISTORY_BYTES
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING
from engine.model.softmax_weights import reported
from engine.model.stack import Stack
from engine.resampling.axes import AXES, series_of
from engine.resampling.fitting import Fitter, Name, Piece, Series, paced
from engine.resampling.folds import FoldData, Folds, Scheme
from engine.text.i18n import Refusal, tr
from engine.training.planner import plan

USUAL_EPOCHS = 100  # for a sweep of rates or batch sizes, if the run has no length of its own


@dataclass(frozen=True, eq=False)
class Sweep:
    """The results so far, with an item for each value. Only those that are `done` count.

    Losses are means without the penalties: NaN with no optimum or before they are done, and infinite after a
    divergence. Weights are (terms, outputs) in the basis of the value's problem.
    """

    name: Name
    values: Floats
    epoch: int | None  # None: exact optima
    folds: Folds
    problems: list[Problem]  # they differ only for degrees; their settings do not hold the value
    weights: list[Floats]  # fitted to all the training rows
    fold_weights: list[Floats]  # (folds, terms, outputs)
    fold_training: Floats  # (values, folds)
    fold_validation: Floats
    row_errors: Floats  # the standard errors of a single hold-out, from its rows
    done: Mask
    progress: float = 0.0
    note: str = ""  # why some values have no loss

    @property
    @np.errstate(over="ignore")
    def training(self) -> Floats:
        return np.where(self.done, self.fold_training.mean(axis=1), np.nan)

    @cached_property
    @np.errstate(over="ignore")
    def validation(self) -> Floats:
        """The mean loss of all the rows, each as it was held out."""
        return np.where(
            self.done, np.average(self.fold_validation, axis=1, weights=self.folds.totals), np.nan
        )

    @cached_property
    def standard_error(self) -> Floats:
        if len(self.folds) == 1:
            return np.where(self.done, self.row_errors, np.nan)
        with np.errstate(over="ignore", invalid="ignore"):
            squares = (self.fold_validation - self.validation[:, None]) ** 2
            return np.sqrt(np.average(squares, axis=1, weights=self.folds.totals) / (len(self.folds) - 1))

    @cached_property
    def resolution(self) -> float:
        """The loss of a residual that is only rounding error. All smaller losses tie."""
        problem = self.problems[0]
        if problem.classes:
            return 1e-250
        residual = np.full((1, 1), 100 * ROUNDING * np.abs(problem.sample().targets).max())
        return max(problem.objective.row_losses(residual, np.zeros((1, 1)))[0].item(), 1e-250)

    @property
    def least(self) -> int | None:
        """The place of the least validation loss."""
        losses = np.maximum(self.validation, self.resolution)
        return int(np.nanargmin(losses)) if np.isfinite(losses).any() else None

    @property
    def one_standard_error(self) -> int | None:
        """The place of the simplest model within one standard error of the least."""
        if (least := self.least) is None:
            return None
        bound = max(self.validation[least] + np.nan_to_num(self.standard_error[least]), self.resolution)
        near = np.flatnonzero(self.validation <= bound)
        return int(near[(AXES[self.name].simpler * self.values[near]).argmax()])

    def data_weights(self, place: int) -> Floats:
        """A value's weights as tables give them: in the data's units, and for softmax summing to zero."""
        l1 = self.values[place] if self.name == "l1" else None
        return reported(self.problems[place], self.weights[place], l1)

    def changes(self, place: int) -> dict[str, Any]:
        """The settings that adopt a value. A rate keeps the automatic choices that it was swept with."""
        value = self.values[place].item()
        if self.name == "learning_rate":
            return plan(self.problems[place]).with_rate(value)
        return {} if self.name == "size" else {self.name: value}


class CrossValidation:
    """A sweep that is set up, and can be run at the optimum or at any epoch. For one thread at a time.

    `last_epoch` ends the default values of a sweep of epochs. Raises `Refusal` for what cannot be swept.
    """

    def __init__(
        self,
        problem: Problem,
        name: Name,
        values: Sequence[float] | None = None,
        scheme: Scheme = 5,
        last_epoch: int | None = None,
    ) -> None:
        self._problem, self._name, self.folds = problem, name, Folds.of(problem, scheme)
        most = min(self.folds.least_training_rows, len(problem.sample()))
        if name == "epochs" and values is None:
            most = plan(problem).limit if last_epoch is None else last_epoch
        self._series = series_of(problem, name, values, most)
        weights = sum(len(each.values) * math.prod(each.problem.shape) for each in self._series)
        if 8 * weights * len(self.folds) > HISTORY_BYTES:
            raise Refusal(tr("So many folds, values and terms would take too much memory. Use fewer."))
        self._kept: dict[tuple[Series, bool], tuple[FoldData, Fitter]] = {}

    def results(self, epoch: int | None = None) -> Iterator[Sweep]:
        """The sweep as it fills in; the last has a `progress` of 1. Stop iterating to cancel."""
        problem = self._problem
        if epoch is None and not AXES[self._name].exact:
            epoch = problem.settings.epochs or USUAL_EPOCHS
        elif epoch is None and not problem.loss.convex:
            epoch = plan(problem).limit
        problems = [each.problem for each in self._series for _ in each.values]
        shape = len(problems), len(self.folds)
        sweep = Sweep(
            name=self._name,
            values=np.concatenate([each.values for each in self._series]),
            epoch=epoch,
            folds=self.folds,
            problems=problems,
            weights=[np.full(each.shape, np.nan) for each in problems],
            fold_weights=[np.full((len(self.folds), *each.shape), np.nan) for each in problems],
            fold_training=np.full(shape, np.nan),
            fold_validation=np.full(shape, np.nan),
            row_errors=np.full(len(problems), np.nan),
            done=np.zeros(len(problems), bool),
        )
        for progress in paced(self._fill(sweep)):
            yield replace(sweep, done=sweep.done.copy(), progress=min(progress, 0.99))
        yield replace(sweep, progress=1.0, note=_why_missing(sweep))

    def _fill(self, sweep: Sweep) -> Iterator[float]:
        """Only values that are not done are written to, so earlier reports can share the arrays."""
        separate = sweep.epoch is not None or bool(self._problem.fills)
        for count, series in enumerate(self._series):
            chunks = self.folds.chunks(series.problem, separate)
            for place, folds in enumerate(chunks):
                data, fitter = self._kept.get((series, separate)) or self._prepared(series, folds, separate)
                if len(chunks) == 1 and data.train.columns.nbytes * len(self._series) * 8 < HISTORY_BYTES:
                    self._kept[series, separate] = data, fitter
                for piece in fitter.pieces(sweep.epoch):
                    if len(piece.places):
                        _record(sweep, folds, data, piece)
                        sweep.done[piece.places] = folds is chunks[-1]
                    yield (count + (place + piece.share) / len(chunks)) / len(self._series)

    def _prepared(self, series: Series, folds: range, separate: bool) -> tuple[FoldData, Fitter]:
        size = int(series.values[0]) if series.name == "size" else None
        if separate:
            data = self.folds.separate(series.problem, folds, size)
        else:
            data = self.folds.shared(series.problem, folds, size, bool(np.any(series.penalties)))
        return data, Fitter(series, data.train, data.starts, data.bases, least_norm=len(folds))


@np.errstate(over="ignore", invalid="ignore")
def _record(sweep: Sweep, folds: range, data: FoldData, piece: Piece) -> None:
    objective, columns = sweep.problems[piece.places[0]].objective, slice(folds.start, folds.stop)
    stacked = piece.weights if data.bases is None else data.bases @ piece.weights
    losses = (
        data.train.mean_losses(objective, stacked)[:, :-1],
        data.held_out.mean_losses(objective, stacked[:, :-1]),
    )
    for table, values in zip((sweep.fold_training, sweep.fold_validation), losses, strict=True):
        if sweep.epoch is None:  # a fold's fit means nothing where all the rows have no single optimum
            table[piece.places, columns] = np.where(np.isnan(stacked[:, -1:, 0, 0]), np.nan, values)
        else:
            table[piece.places, columns] = np.where(np.isnan(values), np.inf, values)
    converted = piece.weights if data.to_problem is None else data.to_problem @ piece.weights
    for place, own, weights in zip(piece.places, stacked, converted, strict=True):
        sweep.fold_weights[place][columns], sweep.weights[place][:] = weights[:-1], weights[-1]
        if len(sweep.folds) == 1:
            sweep.row_errors[place] = _standard_error(sweep.problems[place], data.held_out, own[:1])


def _standard_error(problem: Problem, rows: Stack, weights: Floats) -> float:
    """The standard error of one sample's mean loss."""
    losses = problem.objective.row_losses(rows.scores(weights).mT, rows.targets.mT)[0][0].sum(axis=1)
    shares = rows.shares[0]
    return float(np.sqrt(shares @ (losses - shares @ losses) ** 2 / (len(losses) - 1 or np.nan)))


def _why_missing(sweep: Sweep) -> str:
    missing = np.flatnonzero(np.isnan(sweep.fold_validation).any(axis=1))
    if not len(missing):
        return ""
    problem = sweep.problems[missing[0]]
    if sweep.name in ("l1", "l2"):
        problem = Problem(problem.experiment.with_settings(**sweep.changes(missing[0])))
    return optimum(problem).reason or tr(
        "Where the curve has a gap, the rows of a fold have no single optimum."
    )

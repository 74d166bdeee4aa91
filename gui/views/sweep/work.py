"""What the Sweep view asks of the engine, off the GUI thread."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import floor, log10
from typing import Self

import numpy as np

from engine.data.populations import truth_of
from engine.model.dataset import Floats, Mask
from engine.model.problem import Problem
from engine.model.settings import SPECS
from engine.model.split import Split
from engine.resampling.axes import AXES
from engine.resampling.bias_variance import BiasVarianceCurves, curves
from engine.resampling.draws import Kind
from engine.resampling.fitting import Name
from engine.resampling.folds import Scheme
from engine.resampling.samples import Samples
from engine.resampling.sweeps import CrossValidation, Sweep
from engine.text.i18n import Refusal, sentences, tr
from engine.training.planner import plan
from gui.views.many_runs import is_worth_showing
from gui.views.sweep.options import Options
from gui.workers.paint_priority import give_way

FRESH_SAMPLES = 200  # for bias and variance
_LAST_EPOCH = 1000  # of a sweep of epochs, unless the run is set to be longer


@dataclass(frozen=True)
class Request:
    """Equal requests have equal sweeps, so adopting a value computes nothing again."""

    problem: Problem = field(compare=False)
    axis: Name
    scheme: Scheme
    last: int | None  # the last epoch or degree to sweep
    kind: Kind | None  # of the samples, if bias and variance are wanted too
    depends_on: tuple[object, ...]

    @classmethod
    def of(cls, problem: Problem, options: Options) -> Self:
        axis, settings = options.axis, problem.settings
        exact = AXES[axis].exact and problem.loss.convex and not options.playhead
        relevant = {
            name: getattr(settings, name)
            for name, spec in SPECS.items()
            if name != axis and (not exact or name == "seed" or spec.group in ("model", "holdout"))
        }
        if axis == "learning_rate" and settings.learning_rate:  # the swept rates reach to its decade
            relevant[axis] = floor(log10(settings.learning_rate))
        last = {
            "epochs": options.epochs or max(settings.epochs or 0, _LAST_EPOCH),
            "degree": settings.degree if settings.degree > max(AXES["degree"].values(problem, 0)) else None,
        }.get(axis)
        experiment, kind = problem.experiment, options.kind if options.plot == "bias-variance" else None
        depends_on = experiment.data, experiment.roles, kind and experiment.population, relevant
        return cls(problem, axis, options.scheme, last, kind, depends_on)

    @property
    def values(self) -> range | None:
        """None stands for the axis's own."""
        return range(1, self.last + 1) if self.axis == "degree" and self.last else None


@dataclass(frozen=True, eq=False)
class Result:
    request: Request
    sweep: Sweep
    diverged: Mask
    start_loss: float | None = None  # these two are for learning rates
    stable_below: float | None = None
    curves: BiasVarianceCurves | None = None  # of bias and variance, which then decide the choice

    @property
    def values(self) -> Floats:
        return self.sweep.values

    @property
    def progress(self) -> float:
        return (self.curves or self.sweep).progress

    @property
    def epoch(self) -> int | None:
        return self.sweep.epoch

    @property
    def started(self) -> bool:
        return bool((np.isfinite(self.curves.parts) if self.curves else self.sweep.done).any())

    @property
    def least(self) -> int | None:
        """More rows are always better, so among sizes there is nothing to choose."""
        if self.progress < 1 or self.request.axis == "size":
            return None
        if self.curves:
            total = self.curves.parts.sum(axis=1)
            return int(np.nanargmin(total)) if np.isfinite(total).any() else None
        return self.sweep.least

    @property
    def recommended(self) -> int | None:
        return self.least if self.least is None or self.curves else self.sweep.one_standard_error


class Sweeper:
    """It keeps the last sweep's runs, so that moving the playhead costs only the epochs in between."""

    def __init__(self) -> None:
        self._kept: tuple[Request, CrossValidation] | None = None

    def results(self, request: Request, epoch: int | None) -> Iterator[Result]:
        began = time.monotonic()
        results = self._validated(request, epoch)
        for result in _decomposed(request, request.kind, results) if request.kind else results:
            if is_worth_showing(result.progress, time.monotonic() - began, empty=not result.started):
                yield result
            else:
                give_way()

    def _validated(self, request: Request, epoch: int | None) -> Iterator[Result]:
        problem, scheme, kept = request.problem, request.scheme, self._kept
        if not (kept and kept[0] == request):
            rows = sum(len(problem.sample(part)) for part in (Split.TRAIN, Split.VALIDATION))
            if rows < 3:
                raise Refusal(tr("Add a few more points, so that some can be held out."))
            scheme = min(scheme, rows) if isinstance(scheme, int) else scheme
            kept = request, CrossValidation(problem, request.axis, request.values, scheme, request.last)
            self._kept = kept
        for sweep in kept[1].results(epoch):
            if sweep.progress == 1 and np.isnan(sweep.validation).all():
                raise Refusal(sentences(sweep.note, tr("Add points or a penalty, or sweep at the playhead.")))
            result = Result(request, sweep, np.isinf(sweep.training))
            yield _with_stability(result) if request.axis == "learning_rate" else result


def _decomposed(request: Request, kind: Kind, validated: Iterator[Result]) -> Iterator[Result]:
    """The cross-validation comes first, for the values and for the fits that hovering shows."""
    if (truth := truth_of(request.problem.experiment)) is None:
        raise Refusal(
            tr("Bias and variance need a true function. Generate data, or choose View > True function.")
        )
    if request.axis == "size":
        raise Refusal(tr("Bias and variance are not swept over sizes. Change the number of points instead."))
    for result in validated:
        yield replace(
            result, curves=BiasVarianceCurves(result.values, np.full((len(result.values), 3), np.nan), 0)
        )
    samples = Samples(request.problem, kind, FRESH_SAMPLES, truth)
    for found in curves(samples, request.axis, result.values.tolist(), result.epoch):
        yield replace(result, curves=found)


def _with_stability(result: Result) -> Result:
    """A run that is on its way to infinity counts as diverged, though its loss is still finite."""
    from engine.training.descent import blown_up

    problem, sweep = result.request.problem, result.sweep
    planned = replace(plan(problem), limit=sweep.epoch or 0)
    diverged = [
        bool(done) and blown_up(problem, replace(planned, rate=rate), loss)
        for rate, loss, done in zip(sweep.values, sweep.training, sweep.done, strict=True)
    ]
    start_loss = problem.mean_loss(problem.start)
    return Result(result.request, sweep, result.diverged | diverged, start_loss, planned.stable_below)

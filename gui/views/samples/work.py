"""What the Samples view asks of the engine, off the GUI thread."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.analysis.solvers.optimum import optimum
from engine.data.populations import truth_of
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.resampling.bias_variance import Reference
from engine.resampling.samples import Fits, Samples, has_standard_errors
from engine.resampling.spread import Spread
from engine.run.frame import Frame
from engine.text.i18n import Refusal, sentences, tr
from gui.state.view_state import Fan
from gui.views.many_runs import is_worth_showing
from gui.views.samples import figures
from gui.views.samples.figures import Figure
from gui.views.samples.options import FRESH, Options
from gui.workers.paint_priority import give_way


@dataclass(frozen=True, eq=False)
class Result:
    options: Options
    spread: Spread
    fan: Fan | None
    figure: Figure
    progress: float


class _Study:
    """The samples of one problem, with whatever about them holds at every epoch."""

    def __init__(self, problem: Problem, options: Options) -> None:
        self.fresh = options.kind in FRESH
        truth = truth_of(problem.experiment) if self.fresh else None
        self.samples = Samples(problem, options.kind, options.count, truth, options.seed)
        self.problem, self.unknown = problem, np.full(problem.shape, np.nan)
        self.optima: Fits | None = None

    @cached_property
    def reference(self) -> Reference:
        return Reference(self.samples)

    @cached_property
    def own_optimum(self) -> Floats:
        weights = optimum(self.problem).weights
        return self.unknown if weights is None else weights

    @cached_property
    def true_weights(self) -> Floats:
        """To the bootstrap, the data is the population."""
        if self.fresh:
            return self.reference.true_weights()
        return self.own_optimum if self.samples.kind == "bootstrap" else self.unknown

    @cached_property
    def approximates(self) -> bool:
        """Whether the model cannot take the truth's shape."""
        if not self.fresh:
            return False
        least = self.reference.decomposition(self.true_weights[None])
        return least.squared_bias > 1e-4 * least.noise + 1e-12


class Sampler:
    """It keeps the last samples' runs, so that moving the playhead costs only the epochs in between."""

    def __init__(self) -> None:
        self._kept: tuple[object, _Study] | None = None

    def forget(self) -> None:
        self._kept = None

    def results(self, fit: Problem | Frame, options: Options) -> Iterator[Result]:
        """A problem stands for its optimum."""
        began, frame = time.monotonic(), fit if isinstance(fit, Frame) else None
        problem = fit.problem if isinstance(fit, Frame) else fit
        key, kept = (problem, options.kind, options.count, options.seed), self._kept
        if not (kept and kept[0] == key):
            kept = self._kept = key, _Study(problem, options)
        study = kept[1]
        for fits, progress in self._fits(study, frame, options):
            if is_worth_showing(progress, time.monotonic() - began, empty=not fits.found.any()):
                yield _result(study, fits, progress, frame, options)
            else:
                give_way()

    def _fits(self, study: _Study, frame: Frame | None, options: Options) -> Iterator[tuple[Fits, float]]:
        """Intervals at the playhead need the optima too, for their standard errors."""
        wanted = frame is None or (options.plot == "intervals" and has_standard_errors(study.problem))
        before = 0.0
        if wanted and study.optima is None:
            before = 0.5 if frame else 0.0
            for fits in study.samples.fits():
                if fits.progress < 1:
                    shown = fits
                    if frame:  # whose runs have not begun
                        shown = Fits(study.problem, frame.epoch, fits.weights[:0], fits.losses[:0], None, 0)
                    yield shown, (before or 1) * fits.progress
            study.optima = fits
        if frame:
            for fits in study.samples.fits(frame.epoch):
                yield fits, before + (1 - before) * fits.progress
        elif study.optima:
            yield study.optima, 1.0


def _result(study: _Study, fits: Fits, progress: float, frame: Frame | None, options: Options) -> Result:
    weights, plot = fits.weights[fits.found], options.plot
    if progress == 1 and not len(weights):
        if frame:
            raise Refusal(tr("Every run has diverged. Lower the learning rate."))
        advice = tr("Add points or a penalty, or look at the playhead.")
        raise Refusal(sentences(tr("No sample has a single optimum."), advice))
    own = frame.weights if frame else study.own_optimum
    compared = plot != "bias-variance" and (study.fresh or plot == "intervals")
    spread = Spread(fits, own, study.true_weights if compared else study.unknown, study.optima)
    options = replace(options, weight=min(options.weight, len(spread.names) - 1))
    if not len(weights):
        return Result(options, spread, None, Figure(), progress)
    if plot == "bias-variance":
        parts = study.reference.decomposition(weights)
        figure = figures.decomposition(parts, bool(study.problem.classes), options.kind == "targets")
        if options.count == 1:
            figure = replace(figure, sentences=[tr("One fit cannot vary, so all its error counts as bias.")])
    else:
        figure = figures.OF_WEIGHTS[plot](spread, options, compared and study.approximates)
    points = study.samples.first_points if options.count == 1 else None
    return Result(options, spread, Fan(study.problem, weights, study.fresh, points), figure, progress)

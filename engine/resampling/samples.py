"""Fits to many samples, each with its own standard errors and intervals."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.analysis.inference import critical_value, residual_df
from engine.analysis.solvers.optima import inverted
from engine.analysis.solvers.optimum import optimum
from engine.model.algebra import contrasts, lengths
from engine.model.dataset import Floats, Mask
from engine.model.limits import HISTORY_BYTES, MAX_SAMPLES
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.model.stack import CHUNK_CELLS, Stack
from engine.model.truth import Features, Truth
from engine.resampling.draws import Kind, draw
from engine.resampling.fitting import Fitter, Piece, Series, paced
from engine.text.i18n import Refusal, tr

_STREAM = 7  # apart from the seed's other uses


@dataclass(frozen=True, eq=False)
class Fits:
    """The fits so far, with an item for each sample. They are NaN with no optimum or after a divergence."""

    problem: Problem
    epoch: int | None  # None: exact optima
    weights: Floats  # (samples, terms, outputs), in the problem's basis
    losses: Floats  # each one's mean loss on its own sample, without the penalties
    standard_errors: Floats | None  # of `data_weights`, at an optimum where they are valid
    progress: float

    @cached_property
    def found(self) -> Mask:
        return np.isfinite(self.losses)

    @cached_property
    def data_weights(self) -> Floats:
        return reported(self.problem, self.weights)

    def intervals(self, level: float) -> tuple[Floats, Floats] | None:
        """The low and the high end of each sample's own confidence intervals, in the data's units."""
        if self.standard_errors is None:
            return None
        margin = critical_value(level, residual_df(self.problem)) * self.standard_errors
        return self.data_weights - margin, self.data_weights + margin


class Samples:
    """Samples that can be fitted at the optimum or at any epoch. For one thread at a time.

    All keep the problem's scaling, start and plan, so their weights lie in one space.
    """

    def __init__(
        self, problem: Problem, kind: Kind, count: int, truth: Truth | None = None, seed: int = 0
    ) -> None:
        if not 1 <= count <= MAX_SAMPLES:
            raise Refusal(tr("The number of samples must be from 1 to {limit}.", limit=f"{MAX_SAMPLES:,}"))
        self.problem, self.kind, self.count, self.truth, self.seed = problem, kind, count, truth, seed
        self._series = Series(problem, "degree", [problem.settings.degree], np.arange(1))
        self._kept: dict[int, Fitter] = {}

    def fits(self, epoch: int | None = None) -> Iterator[Fits]:
        """The fits as they fill in; the last has a `progress` of 1. Stop iterating to cancel."""
        problem = self.problem
        if epoch is None and not problem.loss.convex:
            raise Refusal(optimum(problem).reason)
        weights, errors = np.full((2, self.count, *problem.shape), np.nan)
        losses, infers = np.full(self.count, np.nan), epoch is None and has_standard_errors(problem)

        def fill() -> Iterator[tuple[int, float]]:
            for places, stack, piece, progress in self.pieces(self._series, epoch):
                if len(piece.places):
                    losses[places] = stack.mean_losses(problem.objective, piece.weights[0])
                    finite = np.isfinite(losses[places])[:, None, None]
                    weights[places] = np.where(finite, piece.weights[0], np.nan)
                    if infers:
                        errors[places] = _standard_errors(problem, stack, weights[places])
                yield places.stop if len(piece.places) else places.start, min(progress, 0.99)

        def report(done: int, progress: float) -> Fits:
            return Fits(
                problem, epoch, weights[:done], losses[:done], errors[:done] if infers else None, progress
            )

        for step in paced(fill()):
            yield report(*step)
        yield report(self.count, 1.0)

    @cached_property
    def first_points(self) -> tuple[Features, Floats]:
        """A single sample's targets, and those of its features that are terms by themselves."""
        problem, random = self.problem, np.random.default_rng([self.seed, _STREAM, 0])
        stack = draw(problem, self.kind, self.truth, random, 1)
        basis, own, drawn = problem.basis, problem.terms.linear, stack.shares[0] > 0
        scaled = stack.columns[0][own].T[drawn] * basis.term_scale[own] + basis.term_centre[own]
        features = {
            each.name: values * basis.scale[place] + basis.centre[place]
            for place, (each, values) in enumerate(zip(problem.terms.inputs, scaled.T, strict=False))
        }
        return features, stack.targets[0].T[drawn]

    def pieces(self, series: Series, epoch: int | None) -> Iterator[tuple[slice, Stack, Piece, float]]:
        """A series' fits, a chunk of samples at a time, with the progress. Any series gets the same draws."""
        rows, (terms, outputs) = len(self.problem.sample()), series.problem.shape
        weights = math.prod(self.problem.shape)
        size = max(CHUNK_CELLS // (max(weights, 16) * max(weights, rows)), 1)
        keep = series is self._series and 32 * self.count * (rows + terms) * terms * outputs < HISTORY_BYTES
        for first in range(0, self.count, size):
            places = slice(first, min(first + size, self.count))
            if not (fitter := self._kept.get(first) if keep else None):
                random = np.random.default_rng([self.seed, _STREAM, first])
                stack = draw(series.problem, self.kind, self.truth, random, places.stop - first)
                fitter = Fitter(series, stack)
            if keep:
                self._kept[first] = fitter
            for piece in fitter.pieces(epoch):
                yield places, fitter.stack, piece, (first + piece.share * (places.stop - first)) / self.count


def has_standard_errors(problem: Problem) -> bool:
    spare = len(problem.sample()) > len(problem.terms)
    return problem.maximizes_likelihood and spare and not problem.settings.has_penalty


def _standard_errors(problem: Problem, stack: Stack, weights: Floats) -> Floats:
    """Each sample's own, in the data's units, from the inverse of the information at its optimum."""
    train, (terms, outputs), known = problem.sample(), problem.shape, ~np.isnan(weights[:, 0, 0])
    variance = np.array([1 / train.row_weights.total])
    if problem.family.has_dispersion:
        variance = stack.factor.residual / (len(train) - terms)
        root = inverted(stack.factor.root, stack.factor.full_rank)[:, None]
    else:
        scores = stack.scores(np.nan_to_num(weights)).mT
        curvatures = problem.loss.curvature(np, scores, stack.targets.mT, problem.settings).mT
        if outputs == 1:
            factor = Stack(stack.columns, stack.targets, stack.shares * curvatures[:, 0]).factor
            root = inverted(factor.root, factor.full_rank)[:, None]
        else:
            free = contrasts(outputs, terms)
            values, axes = np.linalg.eigh(free.T @ stack.hessian(curvatures) @ free)
            root = free @ axes / np.sqrt(np.abs(values) + 1e-300)[:, None]
            root = root.reshape(len(root), outputs, terms, -1)
    errors = lengths(problem.basis.to_data @ root).mT * np.sqrt(variance)[:, None, None]
    return np.where(known[:, None, None], errors, np.nan)

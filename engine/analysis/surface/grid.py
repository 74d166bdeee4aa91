"""The objective over a plane of weights: a rough grid at once, and finer ones after it."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.analysis.surface.plane import Plane
from engine.model.algebra import triangular_of_blocks
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem

Ranges = tuple[tuple[float, float], tuple[float, float]]

MOST_ROWS = 50_000  # × outputs. More would change no contour by a pixel, and take seconds.
_ROUGH_ROWS, _ROUGH_SIDE = 256, 17
_MIDDLING_ROWS, _MIDDLING_SIDE = 2048, 37
_SHARP_WORK = 2.5e7  # losses of single rows
_BLOCK = 12_000  # of them at a time, which stays in the processor's cache
_BLOCKS_AT_ONCE = 12
_ROWS_AT_ONCE = 16_384


def landscape(problem: Problem) -> tuple[object, ...]:
    """Equal for problems with the same objective, however they are trained. Keep the problem alive."""
    experiment, settings = problem.experiment, problem.settings
    shaping = settings.degree, settings.intercept, settings.standardize, settings.l1, settings.l2
    split = settings.test, settings.validation, settings.seed if settings.test or settings.validation else 0
    return id(experiment.data), experiment.roles, problem.loss.name, settings.huber_delta, shaping, split


def downhill(problem: Problem, weights: Floats) -> Floats:
    """The negative gradient of the objective. At a corner of the L1 penalty, the steepest way down."""
    slope, l1 = problem.objective.gradient(weights), problem.settings.l1 * problem.penalized
    return -np.where(weights == 0, slope - np.clip(slope, -l1, l1), slope + l1 * np.sign(weights))


def some_rows(problem: Problem, most: int) -> tuple[Indices, Floats]:
    """Places among the training rows, and the share of all that each stands for.

    Classes are drawn from alike, so that a rare one is not missed.
    """
    targets = problem.sample().targets
    count = len(targets)
    if count <= most:
        return np.arange(count), np.full(count, 1 / count)
    members = targets.T > 0 if problem.outputs > 1 else [targets[:, 0] > 0, targets[:, 0] == 0]
    groups = [np.flatnonzero(each) for each in members] if problem.classes else [np.arange(count)]
    random, rows, shares = np.random.default_rng(0), [], []
    for group in filter(len, groups):
        taken = min(len(group), max(most // len(groups), 1))
        edges = np.arange(taken + 1) * len(group) // taken
        rows.append(group[random.integers(edges[:-1], edges[1:])])
        shares.append(np.diff(edges) / count)
    return np.concatenate(rows), np.concatenate(shares)


class PlaneObjective:
    """The objective on one plane. Each row is cut down to three scores, whatever the number of terms.

    Least squares comes down to three rows. Otherwise, past `most` rows, a sample stands in for them, tilted
    to agree with them all in value and slope at the anchor, so that the bottom is in its true place.
    """

    def __init__(self, problem: Problem, plane: Plane, most: int) -> None:
        self.problem, self.plane = problem, plane
        self._tilt: Floats = np.zeros(3)
        train = problem.sample()
        self.exact = problem.loss.quadratic or len(train) <= most
        runs = [slice(first, first + _ROWS_AT_ONCE) for first in range(0, len(train), _ROWS_AT_ONCE)]
        if problem.loss.quadratic:
            self._scores = np.ascontiguousarray(triangular_of_blocks(map(self._misses_of, runs)).T[:, None])
            self._targets = np.zeros((self._scores.shape[2], 1))
            self._shares = np.full(len(self._targets), 1 / len(train))
            return
        rows, self._shares = some_rows(problem, most)
        self._scores, self._targets = self._scores_of(rows), np.asfortranarray(train.targets[rows])
        if not self.exact:
            whole = sum(
                self._expand(self._scores_of(run), train.targets[run], 1 / len(train)) for run in runs
            )
            self._tilt = whole - self._expand(self._scores, self._targets, self._shares)

    def __len__(self) -> int:
        return len(self._shares)

    def values(self, spots: Floats) -> Floats:
        """(spots,) from (spots, 2)."""
        moves = np.ones((len(spots), 3))
        moves[:, :2] = spots - self.plane.centre
        scores = (moves @ self._scores.reshape(3, -1)).reshape(len(spots), -1, len(self))
        problem = self.problem
        losses, _ = problem.loss.value_and_gradient(
            np, scores.transpose(0, 2, 1), self._targets, problem.settings
        )
        values = np.maximum((self._shares @ losses).sum(axis=1) + moves @ self._tilt, 0)
        if problem.settings.l1 or problem.settings.l2:
            values += problem.objective.penalty.value(np, self.plane.weights(spots))
        return values

    def _scores_of(self, rows: slice | Indices) -> Floats:
        """(3, outputs, rows): the change along each axis, and the scores at the anchor."""
        weights = np.concatenate([self.plane.axes, self.plane.anchor[None]]).transpose(0, 2, 1)
        scores = weights.reshape(-1, weights.shape[2]) @ self.problem.sample().matrix[rows].T
        return scores.reshape(3, self.problem.outputs, -1)

    def _misses_of(self, rows: slice) -> Floats:
        """(rows, 3): the change along each axis, and the misses at the anchor."""
        scores = self._scores_of(rows)[:, 0]
        scores[2] -= self.problem.sample().targets[rows, 0]
        return scores.T

    def _expand(self, scores: Floats, targets: Floats, shares: Floats | float) -> Floats:
        """These rows' slope along each axis and their loss, at the anchor."""
        losses, slopes = self.problem.loss.value_and_gradient(np, scores[2].T, targets, self.problem.settings)
        return np.append(scores[:2].reshape(2, -1) @ (slopes.T * shares).ravel(), np.sum(losses.T * shares))


@dataclass(frozen=True, eq=False)
class Surface:
    ranges: Ranges
    values: Floats  # (up, across) on an even grid from edge to edge; one row for a lone weight
    rows: int | None  # the size of the sample, where not all rows were used

    def resampled(self, across: int, up: int) -> Floats:
        """On another such grid."""
        return spline(up, len(self.values)) @ self.values @ spline(across, self.values.shape[1]).T


@lru_cache(maxsize=16)
def spline(count: int, known: int) -> Floats:
    """(count, known): from values at even steps to other even steps, by cubics through the nearest four."""
    if known == 1:
        return np.ones((count, 1))
    places = np.linspace(0, known - 1, count)
    first = np.clip(places.astype(int) - 1, 0, known - 4)
    matrix = np.zeros((count, known))
    for own in range(4):
        factors = [(places - first - other) / (own - other) for other in range(4) if other != own]
        matrix[np.arange(count), first + own] = np.prod(factors, axis=0)
    return matrix


def stages(problem: Problem) -> list[tuple[int, int]]:
    """The most rows and the grid's side for each ever sharper surface."""
    if problem.loss.quadratic and not problem.settings.l1:
        return [(0, 5)]  # cubics pass through a parabola exactly
    outputs = problem.outputs
    rows = 3 if problem.loss.quadratic else min(len(problem.sample()), MOST_ROWS // outputs)
    penalties = np.prod(problem.shape) if problem.settings.l1 or problem.settings.l2 else 0
    side = int(np.clip(np.sqrt(_SHARP_WORK / (rows * outputs + penalties)), 33, 129))
    between = [(_MIDDLING_ROWS // outputs, _MIDDLING_SIDE)] if rows * outputs > _MIDDLING_ROWS else []
    return [(_ROUGH_ROWS, _ROUGH_SIDE), *between, (rows, side)]


def surface(section: PlaneObjective, ranges: Ranges, side: int) -> Generator[None, None, Surface]:
    """Pauses every few milliseconds, so that it can be given up."""
    lone = section.plane.anchor.size == 1
    x, y = np.linspace(*ranges[0], 8 * side if lone else side), np.linspace(*ranges[1], 1 if lone else side)
    spots = np.column_stack([np.tile(x, len(y)), np.repeat(y, len(x))])
    step = max(_BLOCK // max(len(section) * section.problem.outputs, section.plane.anchor.size // 4), 1)
    blocks = []
    for first in range(0, len(spots), step):
        blocks.append(section.values(spots[first : first + step]))
        if len(blocks) % _BLOCKS_AT_ONCE == 0:
            yield None
    values = np.concatenate(blocks).reshape(len(y), len(x))
    return Surface(ranges, values, None if section.exact else len(section))

"""The objective over a plane of weights: a rough grid at once, and finer ones after it."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from engine.analysis.surface.plane import Plane, effects
from engine.analysis.surface.viewport import Ranges
from engine.model.algebra import triangular_of_blocks
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem

MOST_ROWS = 50_000  # × outputs. More would change no contour by a pixel, and take seconds.
_ROUGH_ROWS, _ROUGH_SIDE = 256, 17
_MIDDLING_ROWS, _MIDDLING_SIDE = 2048, 37
_SHARP_WORK = 2.5e7  # losses of single rows
_BLOCK = 12_000  # of them at a time, which stays in the processor's cache
_BLOCKS_AT_ONCE = 12
_ROWS_AT_ONCE = 16_384
_FINE = 129  # the side of the grid that heights are looked up in


def some_rows(problem: Problem, most: int) -> tuple[Indices, Floats]:
    """A sample of places among the training rows, and the share of all that each stands for.

    Classes are drawn from alike, so that a rare one is not missed.
    """
    targets, relative = problem.sample().targets, problem.sample().row_weights.relative
    count = len(targets)
    if count <= most:
        return np.arange(count), relative / count
    members = targets.T > 0 if problem.outputs > 1 else [targets[:, 0] > 0.5, targets[:, 0] <= 0.5]
    groups = [np.flatnonzero(each) for each in members] if problem.classes else [np.arange(count)]
    random, rows, shares = np.random.default_rng(0), [], []
    for group in filter(len, groups):
        taken = min(len(group), max(most // len(groups), 1))
        edges = np.arange(taken + 1) * len(group) // taken
        rows.append(group[random.integers(edges[:-1], edges[1:])])
        shares.append(np.diff(edges) * relative[rows[-1]] / count)
    return np.concatenate(rows), np.concatenate(shares)


class PlaneObjective:
    """The objective on one plane. Each row is cut down to three scores, whatever the number of terms.

    Least squares comes down to three rows. Otherwise, past `most` rows, a sample stands in for them, tilted
    to agree with them all in value and slope at the anchor, so that the bottom is in its true place.
    """

    def __init__(
        self, problem: Problem, plane: Plane, most: int = _ROUGH_ROWS, penalized: bool = True
    ) -> None:
        self.problem, self.plane, self.penalized = problem, plane, penalized
        self._tilt: Floats = np.zeros(3)
        train = problem.sample()
        self.exact = problem.loss.quadratic or len(train) <= most
        runs = [slice(first, first + _ROWS_AT_ONCE) for first in range(0, len(train), _ROWS_AT_ONCE)]
        if problem.loss.quadratic:
            triangle = triangular_of_blocks(map(self._residuals_of, runs))
            self._scores = np.ascontiguousarray(triangle.T[:, None])
            self._targets = np.zeros((self._scores.shape[2], 1))
            self._shares = np.full(len(self._targets), 1 / len(train))
            return
        rows, self._shares = some_rows(problem, most)
        self._scores, self._targets = self._scores_of(rows), np.asfortranarray(train.targets[rows])
        if not self.exact:
            shares = train.row_weights.relative / len(train)
            whole = sum(self._expand(self._scores_of(run), train.targets[run], shares[run]) for run in runs)
            self._tilt = whole - self._expand(self._scores, self._targets, self._shares)

    def __len__(self) -> int:
        return len(self._shares)

    def values(self, positions: Floats) -> Floats:
        """The values are (positions,) for positions that are (positions, 2)."""
        moves = np.ones((len(positions), 3))
        moves[:, :2] = positions - self.plane.centre
        scores = (moves @ self._scores.reshape(3, -1)).reshape(len(positions), -1, len(self))
        problem = self.problem
        losses, _ = problem.objective.row_losses(scores.transpose(0, 2, 1), self._targets)
        values = np.maximum((self._shares @ losses).sum(axis=1) + moves @ self._tilt, 0)
        if self.penalized and problem.settings.has_penalty:
            values += problem.objective.penalty.value(np, self.plane.weights(positions))
        return values

    def gradient(self, position: Floats, steps: Floats) -> Floats:
        """Central differences over these small steps give the slope along each axis."""
        ahead, behind = self.values(position + np.vstack([np.diag(steps), -np.diag(steps)])).reshape(2, 2)
        return np.asarray((ahead - behind) / (2 * steps))

    def lowest_position(self) -> Floats:
        """A few line searches from the anchor come near the bottom, or far enough along an open valley."""
        seen, position = effects(self.problem, self.plane.axes), self.plane.centre
        sizes = np.linalg.norm(seen, axis=1)
        correlations = (seen @ seen.T) / np.outer(sizes, sizes)
        size = np.sqrt(self.values(position[None])[0]) or 1.0
        for _ in range(1 if self.problem.loss.quadratic else 3):
            way = -np.linalg.solve(correlations, self.gradient(position, 1e-4 * size / sizes) / sizes)
            way /= sizes * (np.sqrt(way @ correlations @ way) or 1)
            trials = position + np.outer(np.append(0, np.geomspace(1e-2, 4, 60)), size * way)
            position = trials[self.values(trials).argmin()]
        return position

    def _scores_of(self, rows: slice | Indices) -> Floats:
        """The scores are (3, outputs, rows): the change along each axis, and the scores at the anchor."""
        weights = np.concatenate([self.plane.axes, self.plane.anchor[None]]).transpose(0, 2, 1)
        scores = weights.reshape(-1, weights.shape[2]) @ self.problem.sample().matrix[rows].T
        return scores.reshape(3, self.problem.outputs, -1)

    def _residuals_of(self, rows: slice) -> Floats:
        """The residuals are (rows, 3): the change along each axis, and the residuals at the anchor."""
        scores = self._scores_of(rows)[:, 0]
        scores[2] -= self.problem.sample().targets[rows, 0]
        return self.problem.sample().row_weights.root_times(scores.T, rows)

    def _expand(self, scores: Floats, targets: Floats, shares: Floats) -> Floats:
        """The rows' gradient along each axis and their loss, at the anchor."""
        losses, gradients = self.problem.objective.row_losses(scores[2].T, targets)
        along = scores[:2].reshape(2, -1) @ (gradients.T * shares).ravel()
        return np.append(along, np.sum(losses.T * shares))


@dataclass(frozen=True, eq=False)
class Surface:
    ranges: Ranges
    values: Floats  # (up, across) on an even grid from edge to edge; one row for a lone weight
    rows: int | None  # the size of the sample, where not all rows were used
    decays: bool  # exponentially, as a classifier's loss does. Cubics would dig false pits beside the walls.

    def resampled(self, across: int, up: int) -> Floats:
        """The values, or their logarithms if they decay, are interpolated onto another such grid."""
        floor = 1e-5 * self.values.max() or 1.0
        known = np.log(self.values + floor) if self.decays else self.values
        found = _spline(up, len(known)) @ known @ _spline(across, known.shape[1]).T
        return np.exp(found) - floor if self.decays else found

    @cached_property
    def fine(self) -> Floats:
        return self.resampled(_FINE, _FINE)

    @cached_property
    def lowest_position(self) -> Floats:
        (low, high), cell = np.transpose(self.ranges), np.unravel_index(self.fine.argmin(), self.fine.shape)
        return np.asarray(low + (high - low) * cell[::-1] / (_FINE - 1))

    def heights(self, positions: Floats) -> Floats:
        """The heights are (...,) for positions that are (..., 2). A position outside has that of the edge."""
        low, high = np.transpose(self.ranges)
        return self._heights(np.nan_to_num((positions - low) / (high - low)).T * (_FINE - 1)).T

    def _heights(self, cells: Floats) -> Floats:
        cells = cells.clip(0, _FINE - 1 - 1e-9)
        whole = cells.astype(np.intp)
        (right, up), first = cells - whole, whole[1] * _FINE + whole[0]
        a, b, c, d = (self.fine.take(first + each) for each in (0, 1, _FINE, _FINE + 1))
        return np.asarray(a + right * (b - a) + up * (c - a + right * (a - b - c + d)))

    @np.errstate(all="ignore")
    def placed(self, positions: Floats, losses: Floats, bottom: tuple[Floats, float] | None) -> Floats:
        """Each position is moved straight towards or away from the bottom until its height is its loss.

        `bottom` is the optimum's position and loss, if there is one. A position with no loss (NaN) stays.
        """
        low, high = np.transpose(self.ranges)
        if bottom is None or not ((low < bottom[0]) & (bottom[0] < high)).all():
            bottom = self.lowest_position, self.fine.min()
        centre = ((bottom[0] - low) / (high - low) * (_FINE - 1))[:, None]
        rays = np.nan_to_num((positions - bottom[0]) / (high - low)).T.clip(-1e6, 1e6) * (_FINE - 1)
        floor, *around = self._heights(centre + np.array([[0, 1, -1, 0, 0], [0, 0, 0, 1, -1]]))

        def depths(lengths: Floats) -> Floats:
            """The root of the height above the bottom grows in proportion along a ray, in a bowl."""
            return np.sqrt(np.maximum(self._heights(centre + lengths * rays) - floor, 0))

        edges = (np.where(rays > 0, _FINE - 1 - centre, centre) / np.maximum(np.abs(rays), 1e-9)).min(axis=0)
        # Within a cell of the bottom the grid tells no finer, and a run that has arrived must stay.
        slack = np.where(np.abs(rays).max(axis=0) < 1, abs(np.mean(around) - bottom[1]), 0)
        seen = depths(np.minimum(edges, 1))
        wanted = np.clip(seen, *np.sqrt(np.maximum(losses - floor + [-slack, slack], 0)))
        outward = wanted > seen
        near, far = np.where(outward, 1.0, 0.0), np.where(outward, edges, np.minimum(edges, 1))
        below, above = np.where(outward, seen, 0), depths(far)
        for _ in range(7):
            middle = (near + far) / 2
            depth = depths(middle)
            short = depth < wanted
            near, below = np.where(short, middle, near), np.where(short, depth, below)
            far, above = np.where(short, far, middle), np.where(short, above, depth)
        lengths = near + (far - near) * np.clip(np.nan_to_num((wanted - below) / (above - below)), 0, 64)
        moves = np.where(edges > 1, np.abs(wanted - seen) > 0, (wanted < seen) & (wanted > 0))
        return np.where(moves[:, None], bottom[0] + lengths[:, None] * (positions - bottom[0]), positions)


@lru_cache(maxsize=16)
def _spline(count: int, known: int) -> Floats:
    """The matrix is (count, known): it leads from values at even steps to others, by cubics."""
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
    penalties = np.prod(problem.shape) if problem.settings.has_penalty else 0
    side = int(np.clip(np.sqrt(_SHARP_WORK / (rows * outputs + penalties)), 33, 129))
    between = [(_MIDDLING_ROWS // outputs, _MIDDLING_SIDE)] if rows * outputs > _MIDDLING_ROWS else []
    return [(_ROUGH_ROWS, _ROUGH_SIDE), *between, (rows, side)]


def surface(section: PlaneObjective, ranges: Ranges, side: int) -> Generator[None, None, Surface]:
    """The work pauses every few milliseconds, so that it can be given up."""
    lone = section.plane.is_line
    x, y = np.linspace(*ranges[0], 8 * side if lone else side), np.linspace(*ranges[1], 1 if lone else side)
    positions = np.column_stack([np.tile(x, len(y)), np.repeat(y, len(x))])
    step = max(_BLOCK // max(len(section) * section.problem.outputs, section.plane.anchor.size // 4), 1)
    blocks = []
    for first in range(0, len(positions), step):
        blocks.append(section.values(positions[first : first + step]))
        if len(blocks) % _BLOCKS_AT_ONCE == 0:
            yield None
    values = np.concatenate(blocks).reshape(len(y), len(x))
    return Surface(ranges, values, None if section.exact else len(section), bool(section.problem.classes))


def whole_surface(problem: Problem, plane: Plane, ranges: Ranges) -> Surface:
    """A middling grid is worked out with no pause."""
    work = surface(PlaneObjective(problem, plane), ranges, min(stages(problem)[-1][1], 49))
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value

"""Planes in the space of weights: of named weights, or the principal plane of a path."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from engine.analysis.equation import to_equation
from engine.analysis.memo import per_problem
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.rows import strided
from engine.model.softmax_weights import sum_to_zero

# whole: there are no other weights. slice: the others are held at the anchor's.
# tilted: they change across the plane as they do along the path. principal: the axes are no single weights.
PlaneKind = Literal["whole", "slice", "tilted", "principal"]
_START_COUNTS = 30  # times as much as the rest of the path, when a plane is tilted to hold them
_TILT_COST, _STEEPEST_TILT = 0.01, 2.5


@dataclass(frozen=True, eq=False)
class Plane:
    """A position is a pair of coordinates. With one weight, the second axis is 0 and the plane is a line."""

    kind: PlaneKind
    anchor: Floats  # (terms, outputs): trained weights that lie in the plane
    axes: Floats  # (2, terms, outputs): their change for a unit of each coordinate
    projection: Floats  # (2, weights): each coordinate's change for a unit of each weight
    places: tuple[int, ...] = ()  # in `weights.ravel()`, of the weights that the coordinates are
    trained: bool = True  # or else they are the equation's weights
    origin: Floats | float = 0.0  # the weights whose position is (0, 0)

    @classmethod
    def of_weights(cls, problem: Problem, anchor: Floats, places: tuple[int, ...], trained: bool) -> Self:
        """One or two weights vary, and the others are held."""
        conversion = np.eye(len(anchor)) if trained else to_equation(problem)
        units = np.zeros((2, *anchor.shape))
        units.reshape(2, -1)[range(len(places)), places] = 1
        projection = sum_to_zero(problem, conversion.T @ units).reshape(2, -1)
        axes = np.linalg.solve(conversion, units).astype(float)
        plane = cls(
            "whole" if anchor.size == len(places) else "slice", anchor, axes, projection, places, trained
        )
        return plane.along(axes) if problem.outputs > 1 else plane

    @classmethod
    def principal(cls, problem: Problem, path: Floats) -> Self:
        """The plane passes through both ends of the path, and is turned to lie closest to the rest.

        The valley runs along the first direction.
        """
        anchor, moves = path[-1], _even_moves(problem, path)
        # Single weights are the last resort, for a path that is straight or goes nowhere.
        spare = _centred(np.eye(min(anchor.size, 12), anchor.size).reshape(-1, *anchor.shape))
        spare = spare / np.linalg.norm(effects(problem, spare), axis=1)[:, None, None]
        first = _widest(problem, moves[:1], spare)
        overlaps = (effects(problem, each) @ effects(problem, first) for each in (moves, spare))
        rests = (each - np.multiply.outer(part, first) for each, part in zip((moves, spare), overlaps))  # noqa: B905
        axes = np.array([first, _widest(problem, *rests)]).reshape(2, -1)
        projection = _centred(_metric(problem).T @ (_metric(problem) @ axes.reshape(2, *anchor.shape)))
        if problem.classes:  # whose valley runs from small weights to large ones, as the path does
            overlap = axes[0] @ axes[1] / (axes[0] @ axes[0])
            turn = np.array([[1, 0], [-overlap, 1]])
        else:
            turn = np.linalg.eigh(axes @ axes.T)[1].T[::-1]
        axes, projection = turn @ axes, np.linalg.inv(turn).T @ projection.reshape(2, -1)
        # The start is at the top left.
        signs = np.where(projection @ moves[0].ravel() * (-1, 1) < -1e-9, -1, 1)
        lengths = (signs * np.linalg.norm(axes, axis=1))[:, None]
        axes = (axes / lengths).reshape(2, *anchor.shape)
        return cls("principal", anchor, axes, projection * lengths, origin=anchor)

    def along(self, directions: Floats) -> Self:
        """The same coordinates are put on the plane that these two directions span."""
        count, flat = len(self.places), directions.reshape(2, -1)
        axes = np.zeros_like(flat)
        axes[:count] = np.linalg.solve(flat[:count] @ self.projection[:count].T, flat[:count])
        return replace(self, axes=axes.reshape(self.axes.shape))

    def tilted(self, problem: Problem, path: Floats) -> Self | None:
        """The other weights become the linear functions of these two that best follow the path.

        There is no such plane if they would do far more than the two that it is named for.
        """
        from_standard = problem.standard.conversion(problem.basis)
        projection = (from_standard.T @ self.projection.reshape(self.axes.shape)).reshape(2, -1)
        projection /= np.linalg.norm(projection, axis=1, keepdims=True)
        level = self.along(from_standard @ np.linalg.pinv(projection).T.reshape(self.axes.shape))
        moves, axes = _even_moves(problem, path).reshape(-1, self.anchor.size), level.axes.reshape(2, -1)
        positions, scale = moves @ self.projection.T, np.linalg.qr(effects(problem, level.axes).T).R
        counts = np.sqrt(np.append(_START_COUNTS, np.full(len(moves) - 1, 1 / len(moves))))[:, None]
        tilt = np.linalg.lstsq(
            np.vstack([counts * positions @ scale.T, _TILT_COST**0.5 * np.eye(2)]),
            np.vstack([counts * (moves - positions @ axes), np.zeros_like(axes)]),
        )[0]
        if np.linalg.norm(effects(problem, tilt.reshape(self.axes.shape)), 2) > _STEEPEST_TILT:
            return None
        return replace(self, kind="tilted", axes=(axes + scale.T @ tilt).reshape(self.axes.shape))

    def through(self, anchor: Floats) -> Self:
        return self if np.array_equal(anchor, self.anchor) else replace(self, anchor=anchor)

    @property
    def is_line(self) -> bool:
        return len(self.places) == 1

    @property
    def approximate(self) -> bool:
        """Whether runs leave the plane, so that their points have to be put on the right contours."""
        return self.kind in ("tilted", "principal")

    @cached_property
    def centre(self) -> Floats:
        """The anchor's position."""
        return self.projection @ (self.anchor - self.origin).ravel()

    def weights(self, positions: ArrayLike) -> Floats:
        """The weights are (..., terms, outputs) for positions that are (..., 2)."""
        moves = (np.asarray(positions) - self.centre) @ self.axes.reshape(2, -1)
        return self.anchor + moves.reshape(*moves.shape[:-1], *self.anchor.shape)

    def project(self, weights: Floats) -> Floats:
        """The positions are (..., 2) for weights that are (..., terms, outputs)."""
        moves = (weights - self.anchor).reshape(*weights.shape[:-2], self.anchor.size)
        return moves @ self.projection.T + self.centre

    def share(self, problem: Problem, path: Floats) -> float:
        """The share of the path's squared distance from its end that lies along the plane."""
        moves = _even_moves(problem, path)
        inside = np.tensordot(moves.reshape(len(moves), -1) @ self.projection.T, self.axes, 1)
        whole = np.sum(effects(problem, moves) ** 2)
        return float(1 - np.sum(effects(problem, moves - inside) ** 2) / whole) if whole else 1.0


def effects(problem: Problem, moves: Floats) -> Floats:
    """Moves of the weights become vectors as long as their effect on the scores, in any scaling."""
    return (_metric(problem) @ _centred(moves)).reshape(*moves.shape[:-2], -1)


@per_problem
def _metric(problem: Problem) -> Floats:
    """The matrix is a square root of the least-squares Hessian, kept clear of singular."""
    some = strided(problem.sample().matrix, 512)
    ridge = np.diagflat(np.sqrt(problem.settings.l2 * problem.penalized))
    return np.vstack([some / np.sqrt(len(some)), ridge, 1e-3 * problem.basis.conversion(problem.standard)])


def _centred(weights: Floats) -> Floats:
    """The part that softmax ignores is taken off."""
    return weights - weights.mean(axis=-1, keepdims=True) if weights.shape[-1] > 1 else weights


def _even_moves(problem: Problem, path: Floats) -> Floats:
    """The moves lead from the path's end to points at even distances along it, so that lingering counts for
    nothing. They are scaled so that the longest has an effect of 1."""
    moves = _centred(path - path[-1])
    moves = moves / (np.abs(moves).max() or 1)
    seen = effects(problem, moves)
    along = np.append(0, np.linalg.norm(np.diff(seen, axis=0), axis=1).cumsum())
    if not along[-1]:
        return moves[:1]
    places = np.interp(np.linspace(0, along[-1], 40, endpoint=False), along, np.arange(len(along)))
    before = np.minimum(places.astype(int), len(along) - 2)
    even = moves[before] + (places - before)[:, None, None] * (moves[before + 1] - moves[before])
    return np.asarray(even / np.linalg.norm(seen, axis=1).max())


def _widest(problem: Problem, moves: Floats, spare: Floats) -> Floats:
    """The direction in which the moves reach furthest, with an effect of 1."""
    seen = effects(problem, moves)
    if np.linalg.norm(seen) > 1e-6:
        direction = np.tensordot(np.linalg.eigh(seen @ seen.T)[1][:, -1], moves, 1)
    else:
        direction = spare[np.linalg.norm(effects(problem, spare), axis=1).argmax()]
    return np.asarray(direction / np.linalg.norm(effects(problem, direction)))

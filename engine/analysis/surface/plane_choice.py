"""Which plane to look at, and how much of it, so that the picture holds still while a run goes on."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.surface.grid import some_rows
from engine.analysis.surface.plane import Plane, landmarks
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.history import History, Metric

_WORTH_TURNING = 0.03  # a plane is given up only for one that holds this much more of the path
_MOST_UNEVEN = 14  # equal scales are given up when one axis needs this many times less room than the other
_STILL_A_VALLEY = 4


def usual_pair(problem: Problem) -> tuple[int, int] | None:
    """The two weights to show unasked, or None where the plane of the path tells more.

    Standardizing all but frees the intercept from the rest, so little is lost by holding it.
    """
    terms, outputs = problem.shape
    if terms * outputs <= 2:
        return 0, 1
    return (
        (1, 2)
        if problem.shape == (3, 1) and problem.terms.intercept and problem.settings.standardize
        else None
    )


def tame(history: History, places: np.ndarray) -> np.ndarray:
    """Whether the run has not blown up at these places. A view follows it only so far."""
    return np.asarray(history.metrics[places, Metric.LOSS] <= 2 * history.metrics[0, Metric.LOSS])


def route(problem: Problem, history: History | None, best: Floats | None) -> Floats:
    """Weights along the run as far as it is known, and last the place where it is expected to end."""
    known = problem.start[None]
    if history:
        places = landmarks(history, len(history) - 1)
        known = np.concatenate([known, history.weights[places[tame(history, places)][1:]]])
    if best is None:
        best, loss = _guess(problem)
        if history and len(known) > 1 and history.status != "diverged":
            arrived = history.status == "converged" or history.metrics[-1, Metric.LOSS] <= loss
            best = known[-1] if arrived else best
    return np.concatenate([known, best[None]])


def path_plane(problem: Problem, path: Floats, old: Plane | None = None) -> Plane:
    """The `old` one's axes are kept unless they have become clearly worse."""
    if len(path) == 2:  # no step is known yet, but the first will go downhill
        slope = problem.objective.gradient(path[0])
        slope = slope / (np.abs(slope).max() or 1)
        path = np.insert(path, 1, path[0] - 0.3 * slope * np.abs(path[1] - path[0]).max(), axis=0)
    new = Plane.of_path(path)
    return old.through(path[-1]) if old and old.share(path) > new.share(path) - _WORTH_TURNING else new


@per_problem
def _guess(problem: Problem) -> tuple[Floats, float]:
    """Good weights and about their loss, where no optimum is known: least squares, at its best multiple."""
    train, (rows, shares) = problem.sample(), some_rows(problem, 1024)
    matrix, targets = problem.standard.expand(problem.inputs(train.rows[rows])), train.targets[rows]
    wanted = targets - (1 / len(problem.classes) if problem.classes else 0)
    weighted = matrix.T * shares
    ridge = (1e-3 if problem.classes else 1e-9) * np.eye(len(weighted))
    fit = np.linalg.solve(weighted @ matrix + ridge, weighted @ wanted)
    scores, weights = matrix @ fit, problem.standard.conversion(problem.basis) @ fit
    multiples = np.reshape(np.geomspace(0.25, 24, 12) if problem.classes else (1, 0.5, 0.1), (-1, 1, 1))
    values, _ = problem.loss.value_and_gradient(np, multiples * scores, targets, problem.settings)
    losses = (shares @ values).sum(axis=1) + problem.objective.penalty.value(np, multiples * weights)
    return multiples[losses.argmin()] * weights, float(losses.min())


@dataclass(frozen=True)
class Viewport:
    """The part of a plane that is on show."""

    centre: tuple[float, float]
    half: tuple[float, float]  # from the centre to the edges

    @classmethod
    def around(cls, problem: Problem, plane: Plane, spots: Floats, aspect: float) -> Self:
        """With room on all sides of the anchor. `aspect` is the picture's width over its height."""
        reach = np.maximum(_stride(problem, plane), 0.5 * np.abs(spots - plane.centre).max(axis=0))
        low = np.minimum(spots.min(axis=0), plane.centre - reach)
        high = np.maximum(spots.max(axis=0), plane.centre + reach)
        if not problem.loss.convex:  # plateaus fan out from zero
            low, high = np.minimum(low, -reach), np.maximum(high, reach)
        sides = np.array([aspect, 1.0])
        scales = np.maximum(0.6 * (high - low), 1e-11 * np.abs(plane.centre)) / sides
        if plane.anchor.size > 1:
            even = scales.max() <= _MOST_UNEVEN * scales.min()
            scales = np.minimum(scales.max(), np.inf if even else _STILL_A_VALLEY * scales) * np.ones(2)
        return cls.of((low + high) / 2, scales * sides)

    @classmethod
    def of(cls, centre: Floats, half: Floats) -> Self:
        return cls((float(centre[0]), float(centre[1])), (float(half[0]), float(half[1])))

    @property
    def ranges(self) -> tuple[tuple[float, float], tuple[float, float]]:
        (x, y), (across, up) = self.centre, self.half
        return (x - across, x + across), (y - up, y + up)

    def holds(self, spots: Floats, share: float = 1.0) -> bool:
        return bool((np.abs(spots - self.centre) <= share * np.array(self.half)).all())

    def serves(self, wanted: "Viewport", spots: Floats) -> bool:
        """Whether it shows these spots, the last one well inside, at nearly the size that is wanted."""
        ratios = np.divide(wanted.half, self.half)
        return self.holds(spots) and self.holds(spots[-1], 0.85) and 0.3 < ratios.min() <= ratios.max() < 2


def _stride(problem: Problem, plane: Plane) -> Floats:
    """For each axis, a move that changes the predictions plainly."""
    train = problem.sample()
    some = slice(None, None, len(train) // 512 + 1)
    if problem.classes:
        plain = 2.0 if problem.loss.convex else 9.0
    else:
        targets = train.targets[some]
        size = float(np.abs(targets).max())
        plain = 0.8 * targets.std() if targets.std() > 1e-9 * size else size or 1.0
    effects = np.sqrt(((train.matrix[some] @ plane.axes) ** 2).sum(axis=2).mean(axis=1))
    # An axis that changes nothing, such as a constant feature's, takes after the other.
    moving = effects > (1e-9 if problem.settings.standardize else 0)
    return plain / np.where(moving, effects, effects.max() if moving.any() else 1)

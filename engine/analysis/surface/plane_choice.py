"""Which plane to look at, and how much of it, so that the picture is true and holds still.

With more than two weights no plane holds a whole run. Each of its points is then drawn on the contour of
its own loss (`Surface.placed`). The axes are named weights only while that moves no point noticeably.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from engine.analysis.equation import to_equation
from engine.analysis.surface.grid import PlaneObjective, whole_surface
from engine.analysis.surface.plane import Plane, effects
from engine.analysis.surface.trajectory import Trajectory
from engine.analysis.surface.viewport import Viewport, roundness
from engine.model.dataset import Floats
from engine.model.problem import Problem

Mode = Literal["map", "tangent", "penalty"]
MOST_DRIFT = 0.03  # of the picture's side: how far a point may be drawn from the weights that the axes name
_MOST_NAMED = 5  # weights; two can hardly stand for more
_WORTH_TURNING = 0.03  # a principal plane is given up only for one that holds this much more of the path
_THINNEST = 0.08  # the `roundness` below which no ring can be told from a line


class Choice(NamedTuple):
    """The user's choices. None leaves one automatic."""

    mode: Mode = "map"
    places: tuple[int, ...] | None = None  # of the weights on the axes; () for the principal plane
    trained: bool | None = None  # or else the equation's weights


@dataclass(frozen=True, eq=False)
class Framing:
    plane: Plane
    window: Viewport


@dataclass(frozen=True, eq=False)
class PlaneChooser:
    problem: Problem
    choice: Choice
    trajectory: Trajectory
    bowl: bool  # whether the trajectory ends at an optimum
    present: Floats  # the weights that a slice goes through
    aspect: float
    old: Framing | None = None  # for the same choice; it is departed from as little as can be
    at_rest: bool = True  # or else something is being dragged, and the axes must keep their meaning

    def choose(self) -> Framing:
        if self.choice.mode == "penalty":
            return self._framed_penalty()
        *candidates, last = self._planes()
        for plane in candidates:
            framing = self.framed(plane)
            kept = self.old and self.old.plane.kind == "tilted"
            if self._drift(framing) <= MOST_DRIFT * (0.9 if kept else 0.7):
                return framing
        return self.framed(last)

    def framed(self, plane: Plane) -> Framing:
        positions = plane.project(self.trajectory.weights)
        wanted = Viewport.around(self.problem, plane, positions, self.aspect, self.bowl)
        if self.bowl and self.problem.classes and plane.kind != "slice" and not plane.is_line:
            wanted = self._narrowed(plane, wanted, positions)
        return self._steadied(plane, wanted, positions)

    def _narrowed(self, plane: Plane, window: Viewport, positions: Floats) -> Viewport:
        """A classifier's valley can be far narrower than the scores suggest, so its walls are looked for."""
        shares, least = np.geomspace(0.02, 1, 12), self.trajectory.losses[-1]
        probes = plane.centre + np.multiply.outer(np.outer((-1, 1), shares), np.diag(window.half))
        heights = (
            PlaneObjective(self.problem, plane).values(probes.reshape(-1, 2)).reshape(2, -1, 2).max(axis=0)
        )
        wall = least + max(1.5 * np.ptp(self.trajectory.losses), 0.1 * least)
        reach = np.multiply(window.half, [np.interp(wall, each, shares) for each in heights.T]) / 1.12
        reach = np.fmax(reach, np.abs(positions - plane.centre).max(axis=0))
        return Viewport.holding(self.problem, plane, plane.centre - reach, plane.centre + reach, self.aspect)

    def _steadied(self, plane: Plane, wanted: Viewport, positions: Floats) -> Framing:
        old = self.old
        same = old and (old.plane.places, old.plane.trained) == (plane.places, plane.trained)
        if old and same and (plane.places or plane.axes is old.plane.axes):
            shape = np.divide(old.window.half, wanted.half)
            round_enough = not self.at_rest or abs(shape[0] / shape[1] - 1) < 0.2
            if old.window.serves(wanted, positions) and round_enough:
                return Framing(plane, old.window)
        return Framing(plane, wanted)

    def _planes(self) -> Iterator[Plane]:
        """The planes come in order of preference. The last is true whatever the run does."""
        problem, end, places = self.problem, self.trajectory.weights[-1], self.choice.places
        old = self.old.plane if self.old else None
        if self.choice.mode == "tangent":
            yield self._named(self.present, places or (0,))
        elif end.size <= 2:
            yield self._named(end, (0, 1)[: end.size])
        elif old and not self.at_rest:
            yield self._carried(old)
        else:
            if pair := self._usual_pair(old) if places is None else places:
                if old and old.kind == "tilted":
                    yield self._carried(old)
                if tilted := self._named(end, pair).tilted(problem, self._path()):
                    yield tilted
            yield self._named(self.present, places) if places else self._principal(old)

    def _usual_pair(self, old: Plane | None) -> tuple[int, ...]:
        """The two weights with the most effect are tried, unless there are too many others."""
        problem, end = self.problem, self.trajectory.weights[-1]
        if problem.outputs > 1 or len(end) > _MOST_NAMED:
            return ()
        if old and old.places:
            return old.places
        sizes = np.abs(problem.basis.conversion(problem.standard) @ end)[:, 0]
        return tuple(sorted(np.argsort(np.where(problem.penalized[:, 0], sizes, -1))[-2:].tolist()))

    def _carried(self, old: Plane) -> Plane:
        """An old plane is carried over to this problem, whose scaling may have moved."""
        end = self.trajectory.weights[-1]
        if not old.places:
            return old.through(end)
        plane = Plane.of_weights(self.problem, self.present, old.places, old.trained)
        return plane if old.kind == "slice" else replace(plane.along(old.axes), kind=old.kind, anchor=end)

    def _named(self, anchor: Floats, places: tuple[int, ...]) -> Plane:
        """The equation's weights are shown unless their contours would be too thin to see."""
        problem, trained = self.problem, self.choice.trained
        if not problem.settings.standardize:
            trained = np.array_equal(to_equation(problem), np.eye(len(anchor)))
        if trained is None and self.old and not self.at_rest:
            trained = self.old.plane.trained
        if trained is None and anchor.size > 1:
            pair = places if len(places) == 2 else (0, places[0] or 1)
            trained = roundness(problem, Plane.of_weights(problem, anchor, pair, False)) < _THINNEST
        return Plane.of_weights(problem, anchor, places, bool(trained))

    def _principal(self, old: Plane | None) -> Plane:
        problem, path = self.problem, self._path()
        new = Plane.principal(problem, path)
        if old and not old.places and old.share(problem, path) > new.share(problem, path) - _WORTH_TURNING:
            return old.through(path[-1])
        return new

    def _path(self) -> Floats:
        """Where no step is known yet, the first is taken to go downhill."""
        path = self.trajectory.weights
        if len(path) > 2:
            return path
        moves = np.array([path[1] - path[0], self.problem.objective.steepest_descent(path[0])])
        moves[1] /= np.abs(moves[1]).max() or 1
        distance, effect = np.linalg.norm(effects(self.problem, moves), axis=1)
        step = 0.3 * distance / (effect or 1) * moves[1]
        return np.insert(path, 1, path[0] + step, axis=0) if np.isfinite(step).all() else path

    def _drift(self, framing: Framing) -> float:
        plane, window = framing.plane, framing.window
        positions = plane.project(self.trajectory.weights)
        surface = whole_surface(self.problem, plane, window.ranges)
        placed = surface.placed(
            positions,
            self.trajectory.losses,
            (positions[-1], self.trajectory.losses[-1]) if self.bowl else None,
        )
        return drift(window, positions, placed)

    def _framed_penalty(self) -> Framing:
        """The penalty acts on the trained weights. The picture holds its region and the loss's bottom."""
        problem, end = self.problem, self.trajectory.weights[-1]
        first = problem.terms.intercept * problem.outputs if len(end) > 2 else 0
        usual = (first, first + problem.outputs) if len(end) > 2 else (0, 1)
        plane = Plane.of_weights(problem, end, self.choice.places or usual, trained=True)
        if problem.terms.intercept and min(plane.places) >= problem.outputs:  # it is free to follow
            axes = plane.axes.copy()
            axes[:, 0] -= problem.basis.conversion(problem.standard)[0] @ axes
            plane = replace(plane, axes=axes)
        bottom = PlaneObjective(problem, plane, penalized=False).lowest_position()
        size = max(np.abs(bottom).max(), np.abs(plane.centre).max()) or 1
        region = np.abs(penalty_region(problem, plane, 0 * plane.centre)).max(axis=0)
        if region.all():  # room is kept for it to grow, so that it visibly shrinks as the penalty rises
            region = np.maximum(region, 0.6 * np.hypot(*bottom))
        positions = np.array([region, -region, bottom, plane.centre])
        reach = 0.45 * np.maximum(
            np.abs(bottom), min(size, *Viewport.around(problem, plane, positions, 1, False).half)
        )
        low = np.minimum(positions.min(axis=0), bottom - reach)
        high = np.maximum(positions.max(axis=0), bottom + reach)
        return self._steadied(plane, Viewport.holding(problem, plane, low, high, self.aspect), positions)


def drift(window: Viewport, positions: Floats, placed: Floats) -> float:
    """The furthest that a position has been moved, as a share of the picture's side."""
    return float((np.abs(placed - positions) / window.half).max() / 2)


def penalty_region(problem: Problem, plane: Plane, limits: Floats) -> Floats:
    """The outline of the positions whose penalty is at most the anchor's: a circle for L2, a diamond for L1.

    An intercept is free, so along it the region is a band, which is cut at ± `limits`.
    """
    penalized = np.broadcast_to(problem.penalized, problem.shape).ravel()[list(plane.places)]
    l1, l2 = problem.settings.l1, problem.settings.l2
    turn = np.linspace(0, 2 * np.pi, 129)[:, None]
    rays = (
        np.cos(turn - [0, np.pi / 2]) if penalized.all() else np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]])
    )
    linear, square = (
        each @ penalized
        for each in (l1 * np.abs([*rays, plane.centre]), l2 / 2 * np.square([*rays, plane.centre]))
    )
    budget, linear, square = linear[-1] + square[-1], linear[:-1], square[:-1]
    lengths = 2 * budget / np.maximum(linear + np.sqrt(linear**2 + 4 * square * budget), 1e-300)
    return np.asarray(rays * np.where(penalized, lengths[:, None], limits))

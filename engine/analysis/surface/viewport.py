"""The part of a plane that is on show."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.analysis.surface.plane import Plane, effects
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.rows import strided

Ranges = tuple[tuple[float, float], tuple[float, float]]
_MOST_STRETCH = 3.0  # of an axis, for the sake of equal scales


@dataclass(frozen=True)
class Viewport:
    centre: tuple[float, float]
    half: tuple[float, float]  # from the centre to the edges

    @classmethod
    def of(cls, centre: Floats, half: Floats) -> Self:
        return cls((float(centre[0]), float(centre[1])), (float(half[0]), float(half[1])))

    @classmethod
    def around(cls, problem: Problem, plane: Plane, positions: Floats, aspect: float, bowl: bool) -> Self:
        """If the last position is the bottom of a `bowl`, the ring through the furthest one is framed.

        `aspect` is the picture's width over its height.
        """
        seen, end = effects(problem, plane.axes), positions[-1]
        sizes, visible = np.linalg.norm(seen, axis=1), _visible_change(problem)
        stride, furthest = visible / np.where(sizes, sizes, visible), np.abs(positions - end).max(axis=0)
        reach = np.maximum(stride, furthest if bowl else 0.5 * furthest)
        radius = max(visible, np.linalg.norm((positions - end) @ seen, axis=1).max())
        if plane.is_line:  # the curve's bottom may lie on either side of any position
            positions = np.vstack([positions + side * stride * radius / visible for side in (-0.8, 0.8)])
        elif bowl:
            reach = np.minimum(radius / sizes / max(roundness(problem, plane), 1e-12), 4 * reach)
        low, high = (
            np.minimum(positions.min(axis=0), end - reach),
            np.maximum(positions.max(axis=0), end + reach),
        )
        if not problem.loss.convex:  # plateaus fan out from zero
            zero = plane.project(np.zeros(problem.shape))
            low, high = np.minimum(low, zero - stride), np.maximum(high, zero + stride)
        return cls.holding(problem, plane, low, high, aspect)

    @classmethod
    def holding(cls, problem: Problem, plane: Plane, low: Floats, high: Floats, aspect: float) -> Self:
        """Trained weights get equal scales where that costs little room, and their valleys stay long."""
        sides, half = np.array([aspect, 1.0]), np.maximum(0.56 * (high - low), 1e-11 * np.abs(high))
        scales = half / sides
        if plane.trained and not plane.is_line and (problem.settings.standardize or plane.kind != "whole"):
            equal = half.max() <= _MOST_STRETCH * half.min()
            scales = np.minimum(scales.max(), scales * (np.inf if equal else _MOST_STRETCH))
        return cls.of((low + high) / 2, scales * sides)

    @property
    def ranges(self) -> Ranges:
        (x, y), (across, up) = self.centre, self.half
        return (x - across, x + across), (y - up, y + up)

    def holds(self, positions: Floats, share: float = 1.0) -> bool:
        return bool((np.abs(positions - self.centre) <= share * np.array(self.half)).all())

    def serves(self, wanted: "Viewport", positions: Floats) -> bool:
        """Whether it shows these positions, at nearly the place and the size that are wanted."""
        ratios = np.divide(wanted.half, self.half)
        near = self.holds(np.array(wanted.centre), 0.4) and 0.5 < ratios.min() <= ratios.max() < 1.5
        return near and self.holds(positions, 0.95)  # or a marker would be cut by the edge


def roundness(problem: Problem, plane: Plane) -> float:
    """The sine between the axes' effects: 1 for upright contours, and near 0 for thin slanted ones."""
    first, second = (each / np.linalg.norm(each) for each in effects(problem, plane.axes))
    return float(np.linalg.norm(second - (first @ second) * first))


def _visible_change(problem: Problem) -> float:
    """The least change of the scores that is plain to see."""
    if problem.classes:
        return 2.0 if problem.loss.convex else 9.0
    targets = strided(problem.sample().targets, 512)
    size = float(np.abs(targets).max())
    return 0.8 * float(targets.std()) if targets.std() > 1e-9 * size else size or 1.0

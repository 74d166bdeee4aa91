"""Runs as paths over a picture."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.surface.plane import landmarks
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import Metric
from gui.state.view_state import OtherRun
from gui.views.surface.picture import Picture, same_weights


@dataclass(frozen=True, eq=False)
class Trail:
    spots: Floats  # (points, 2) on the plane, from the start to the playhead
    losses: Floats  # the run's own, which off the plane are not the surface's
    colour: str


@dataclass(frozen=True, eq=False)
class Sight:
    """What the flat and the solid view show."""

    picture: Picture
    trail: Trail
    others: list[Trail]
    optimum: bool  # whether to mark it
    downhill: Floats | None  # the negative gradient at the playhead, projected


def own_trail(picture: Picture, frame: Frame | None, colour: str) -> Trail:
    """The start alone, until there is a run."""
    if frame:
        return _trail(picture, frame, colour)
    spots = picture.plane.project(picture.start[None])
    return Trail(spots, picture.section.values(spots), colour)


class OtherTrails:
    """Pinned runs in the picture's own scaling. One with other terms or classes has no place on it."""

    def __init__(self) -> None:
        self._target: Problem | None = None
        self._conversions: dict[Problem, Floats] = {}

    def of(self, picture: Picture, runs: tuple[OtherRun, ...]) -> list[Trail]:
        target = picture.problem
        known = self._conversions if target is self._target else {}
        self._target, self._conversions, trails = target, {}, []
        for run in runs:
            problem = run.frame.problem
            if same_weights(problem, target):
                conversion = known[problem] if problem in known else problem.basis.conversion(target.basis)
                self._conversions[problem] = conversion
                trails.append(_trail(picture, run.frame, run.colour, conversion))
        return trails


def _trail(picture: Picture, frame: Frame, colour: str, conversion: Floats | None = None) -> Trail:
    history = frame.history
    places = landmarks(history, frame.index)
    weights = history.weights[places]
    if conversion is not None:
        weights = np.tensordot(weights, conversion, (1, 1)).transpose(0, 2, 1)
    return Trail(picture.plane.project(weights), history.metrics[places, Metric.LOSS], colour)

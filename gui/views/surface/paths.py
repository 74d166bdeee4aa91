"""Runs as paths over a picture."""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.notation import Notation
from engine.analysis.surface.plane_choice import drift
from engine.analysis.surface.trajectory import Trajectory, subsample
from engine.model.dataset import Floats
from engine.model.problem import Problem
from gui.state.view_state import OtherRun
from gui.views.surface.picture import SurfacePicture, same_axes, same_weights


@dataclass(frozen=True, eq=False)
class DrawnPath:
    positions: Floats  # (points, 2), from the start to the playhead
    losses: Floats  # the picture's height at each
    colour: str
    name: str = ""
    foreign: bool = False  # it descends another objective than the picture's, and so may climb this one
    drift: float = 0.0  # how far it is drawn from its projection, as a share of the picture's side


@dataclass(frozen=True, eq=False)
class SurfaceScene:
    """What the flat and the 3D view show."""

    picture: SurfacePicture
    notation: Notation
    path: DrawnPath
    others: list[DrawnPath]
    optimum: tuple[Floats, float] | None  # its position and its loss, if it is marked
    every_update: bool  # the path has a point for each batch


def drawn_path(picture: SurfacePicture, run: Trajectory, colour: str, name: str = "") -> DrawnPath:
    positions = picture.plane.project(run.weights)
    if not picture.plane.approximate:
        return DrawnPath(positions, run.losses, colour, name)
    placed = picture.surface.placed(positions, run.losses, picture.bottom)
    return DrawnPath(placed, run.losses, colour, name, drift=drift(picture.window, positions[-1], placed[-1]))


class PinnedPaths:
    """Pinned runs are converted to the picture's scaling. One with other terms or classes is left out."""

    def __init__(self) -> None:
        self._known: dict[tuple[SurfacePicture, OtherRun], DrawnPath] = {}

    def of(self, picture: SurfacePicture, runs: tuple[OtherRun, ...]) -> list[DrawnPath]:
        keys = [(picture, run) for run in runs if same_weights(run.frame.problem, picture.problem)]
        self._known = {key: self._known.get(key) or _pinned_path(*key) for key in keys}
        return list(self._known.values())


def _pinned_path(picture: SurfacePicture, run: OtherRun) -> DrawnPath:
    """The run lies at the heights of the picture's objective, which may have other penalties than its own."""
    frame, target = run.frame, picture.problem
    places = subsample(frame.history, frame.index)
    weights = frame.problem.basis.conversion(target.basis) @ frame.history.weights[places]
    losses = frame.training_loss(places) + target.objective.penalty.value(np, weights)
    if not _same_loss(frame.problem, target):
        losses = picture.surface.heights(picture.plane.project(weights))
    ours, theirs = ((each.l1, each.l2) for each in (target.settings, frame.problem.settings))
    same_penalty = ours == theirs and (not any(ours) or same_axes(frame.problem, target))
    path = drawn_path(picture, Trajectory(weights, losses), run.colour, run.name)
    return replace(path, foreign=not (same_penalty and _same_loss(frame.problem, target)))


def _same_loss(one: Problem, other: Problem) -> bool:
    ours, theirs = ((each.loss, each.settings.huber_delta, each.experiment.roles) for each in (one, other))
    same_rows = one.experiment.data is other.experiment.data and len(one.sample()) == len(other.sample())
    return ours == theirs and same_rows

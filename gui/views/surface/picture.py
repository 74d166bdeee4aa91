"""The work off the GUI thread: from a problem to ever sharper pictures of its loss."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from engine.analysis.surface.contours import contour_levels, contour_lines
from engine.analysis.surface.grid import PlaneObjective, Surface, stages, surface
from engine.analysis.surface.plane import Plane
from engine.analysis.surface.plane_choice import Choice, Framing, PlaneChooser
from engine.analysis.surface.trajectory import Trajectory, expected_trajectory
from engine.analysis.surface.viewport import Viewport
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.frame import Frame
from gui.style import theme
from gui.views.surface.shading import ContourMap, contour_labels, shade

_ROUGH_PIXELS = 40_000


@dataclass(frozen=True, eq=False)
class PictureRequest:
    problem: Problem
    frame: Frame | None  # of this problem
    solved: bool  # asking for the optimum will not wait long
    choice: Choice
    ellipse: bool
    size: tuple[int, int]  # in the screen's own pixels
    text_height: float  # in those too
    look: theme.Theme
    window: Viewport | None  # the user's choice
    hold: bool  # the start was put on the old picture by hand, so that one stays
    at_rest: bool  # there is time to sharpen, and the plane may turn

    @property
    def present(self) -> Floats:
        return self.frame.weights if self.frame else self.problem.start


@dataclass(frozen=True, eq=False)
class ProblemFacts:
    """What is known of the problem, whatever the picture's sharpness."""

    trajectory: Trajectory
    has_optimum: bool  # then the trajectory ends at it
    obstacle: str  # why there is none
    ellipse: Floats | None  # positions around the confidence region
    no_ellipse: str


@dataclass(frozen=True, eq=False)
class SurfacePicture:
    request: PictureRequest
    known: ProblemFacts
    section: PlaneObjective  # the roughest
    window: Viewport
    surface: Surface
    contours: ContourMap | None  # a line has none
    sharp: bool

    @property
    def problem(self) -> Problem:
        return self.request.problem

    @property
    def plane(self) -> Plane:
        return self.section.plane

    @property
    def shows_penalty(self) -> bool:
        return not self.section.penalized

    @property
    def follows_playhead(self) -> bool:
        return self.plane.kind == "slice" and not self.shows_penalty

    @property
    def bottom(self) -> tuple[Floats, float] | None:
        """The optimum's position and loss."""
        weights, losses = self.known.trajectory
        return (self.plane.project(weights[-1]), float(losses[-1])) if self.known.has_optimum else None


def same_weights(one: Problem, other: Problem) -> bool:
    """Whether each weight of one means what it does in the other, but for its scaling."""
    return (one.shape, one.terms, one.classes) == (other.shape, other.terms, other.classes)


def same_axes(one: Problem, other: Problem) -> bool:
    return same_weights(one, other) and one.settings.standardize == other.settings.standardize


def pictures(request: PictureRequest, old: SurfacePicture | None) -> Iterator[SurfacePicture | None]:
    """`old` has the same axes, and is departed from as little as can be. None is a pause for other jobs."""
    problem, size = request.problem, request.size
    with np.errstate(all="ignore"):
        known, plane, window = _lay_out(request, old)
    penalized, steps = request.choice.mode != "penalty", stages(problem)
    if old and not (_same_plane(plane, old.plane) and problem.objective.key == old.problem.objective.key):
        old = None
    section = old.section if old else PlaneObjective(problem, plane, penalized=penalized)
    if old and (old.window, old.request.size, old.request.look) == (window, size, request.look):
        yield replace(old, request=request, known=known)
        steps = [] if old.sharp or not request.at_rest else steps[1:] or steps
    elif not request.at_rest:
        steps = steps[:1]
    for rows, side in steps:
        rough = section.exact or rows == stages(problem)[0][0]
        grid = yield from surface(
            section if rough else PlaneObjective(problem, plane, rows, penalized), window.ranges, side
        )
        sharp = request.at_rest and (rows, side) == stages(problem)[-1]
        picture = SurfacePicture(request, known, section, window, grid, None, sharp)
        yield picture if plane.is_line else replace(picture, contours=_contours(picture))


def _contours(picture: SurfacePicture) -> ContourMap:
    """While things move, the image has fewer pixels and no labels."""
    request, grid, plane = picture.request, picture.surface, picture.plane
    box, touched, touching = np.divide(request.size, request.text_height), None, None
    least = picture.bottom[1] if picture.bottom and not picture.shows_penalty else 0.0
    levels = contour_levels(grid, int(np.clip(box.min() / 1.5, 8, 14)), picture.problem.loss.convex, least)
    path = plane.project(picture.known.trajectory.weights)
    if picture.shows_penalty:
        path, touched = np.outer([-1, 0, 1], plane.centre), picture.section.values(plane.centre[None])[0]
        if len(levels) > 2 and levels[0] < touched < levels[-1]:
            levels[1 + np.abs(levels[1:-1] - touched).argmin()] = touched
            low, high = np.transpose(grid.ranges)
            touching = low + (high - low) * contour_lines(grid, np.array([touched]), 129)[0]
    shrink = 1 if request.at_rest else min(1, (_ROUGH_PIXELS / np.prod(request.size)) ** 0.5)
    width, height = (max(round(side * shrink), 2) for side in request.size)
    line = max(shrink * request.text_height / 13, 1)
    labels = contour_labels(grid, levels, box, path, touched) if request.at_rest else []
    if picture.shows_penalty:  # whose region covers the map
        penalty = partial(picture.problem.objective.penalty.value, np)
        labels = [each for each in labels if penalty(plane.weights(each.position)) > penalty(plane.anchor)]
    return ContourMap(shade(grid, levels, width, height, request.look, line), levels, labels, touching)


def _lay_out(request: PictureRequest, old: SurfacePicture | None) -> tuple[ProblemFacts, Plane, Viewport]:
    from engine.analysis.solvers.optimum import Optimum, optimum

    problem, aspect = request.problem, request.size[0] / request.size[1]
    best = optimum(problem) if request.solved else Optimum()
    path = expected_trajectory(
        problem, request.frame.history if request.frame else None, best.weights, best.loss
    )
    has_optimum = best.weights is not None
    if old and request.hold and old.plane.kind != "slice":
        framing = Framing(old.plane, old.window)
    else:
        before = Framing(old.plane, old.window) if old else None
        framing = PlaneChooser(
            problem, request.choice, path, has_optimum, request.present, aspect, before, request.at_rest
        ).choose()
    plane, window = framing.plane, framing.window
    ellipse, no_ellipse = _ellipse(problem, plane) if request.ellipse and request.solved else (None, "")
    if ellipse is not None and not window.holds(ellipse):
        positions = np.vstack([ellipse, plane.project(path.weights)])
        window = Viewport.holding(problem, plane, positions.min(axis=0), positions.max(axis=0), aspect)
    known = ProblemFacts(path, has_optimum, best.reason, ellipse, no_ellipse)
    return known, plane, request.window or window


def _same_plane(one: Plane, other: Plane) -> bool:
    same = (
        np.array_equal(getattr(one, each), getattr(other, each)) for each in ("anchor", "axes", "projection")
    )
    return one.kind == other.kind and all(same)


def _ellipse(problem: Problem, plane: Plane) -> tuple[Floats | None, str]:
    """The result is the joint confidence region of the plane's two coordinates, or why there is none."""
    from engine.analysis import inference
    from engine.analysis.solvers.optimum import optimum

    covariance, radius = inference.covariance(problem), inference.ellipse_radius(problem)
    best = optimum(problem).weights
    if covariance is None or radius is None or best is None:
        return None, inference.why_no_inference(problem)
    covariance = plane.projection @ covariance @ plane.projection.T
    errors = np.sqrt(covariance.diagonal())
    lag = np.arccos(np.clip(covariance[0, 1] / errors.prod(), -1, 1))
    turn = np.linspace(0, 2 * np.pi, 97)[:, None]
    return plane.project(best) + radius * errors * np.cos(turn - [0, lag]), ""

"""The work off the GUI thread: from a problem to ever sharper pictures of its loss."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.surface.grid import PlaneObjective, Surface, landscape, stages, surface
from engine.analysis.surface.plane import Plane
from engine.analysis.surface.plane_choice import Viewport, path_plane, route
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.run.history import History
from gui.style import theme
from gui.views.surface.shading import Shaded, shade

_ROUGH_PIXELS = 40_000
_QUICK_TO_SOLVE = 1e5  # rows × weights²: the optimum is worth waiting for


@dataclass(frozen=True, eq=False)
class PictureRequest:
    problem: Problem
    history: History | None
    solved: bool  # asking for the optimum will not wait
    pair: tuple[int, int] | None  # None for the plane of the path
    ellipse: bool
    size: tuple[int, int]  # in the screen's own pixels
    look: theme.Theme
    window: Viewport | None  # the user's choice
    hold_plane: bool  # not even the held weights may change
    at_rest: bool  # there is time to sharpen, and the plane may turn


@dataclass(frozen=True, eq=False)
class Picture:
    order: PictureRequest
    section: PlaneObjective  # the roughest
    window: Viewport
    surface: Surface
    shaded: Shaded
    sharp: bool
    start: Floats
    best: Floats | None = None  # the optimum's weights
    best_loss: float | None = None
    obstacle: str = ""  # why there is none
    share: float = 1.0  # of the path, that the plane holds
    ellipse: Floats | None = None  # spots around it
    no_ellipse: str = ""

    @property
    def problem(self) -> Problem:
        return self.order.problem

    @property
    def plane(self) -> Plane:
        return self.section.plane

    @property
    def lone(self) -> bool:
        """With a single weight the surface is a curve, and the loss runs up the picture."""
        return self.plane.anchor.size == 1


def same_weights(one: Problem, other: Problem) -> bool:
    """Whether each weight of one means what it does in the other, but for its scaling."""
    return (one.shape, one.terms, one.classes) == (other.shape, other.terms, other.classes)


def same_axes(one: Problem, other: Problem) -> bool:
    return same_weights(one, other) and one.settings.standardize == other.settings.standardize


def pictures(order: PictureRequest, old: Picture | None) -> Iterator[Picture | None]:
    """`old` has the same axes, and is departed from as little as can be. None is a pause for breath."""
    from engine.analysis.solvers.optimum import Optimum, optimum

    problem = order.problem
    quick = len(problem.splits) * np.prod(problem.shape) ** 2 <= _QUICK_TO_SOLVE
    best = optimum(problem) if order.solved or quick else Optimum()
    path = route(problem, order.history, best.weights)
    plane = _plane(order, path, old.plane if old else None)
    ellipse, no_ellipse = (
        _ellipse(problem, plane) if order.ellipse and (order.solved or quick) else (None, "")
    )
    spots = plane.project(path)
    window = order.window or _window(
        order, plane, np.vstack([*([] if ellipse is None else [ellipse]), spots]), old
    )
    facts = {
        "order": order,
        "start": problem.start,
        "best": best.weights,
        "best_loss": best.loss,
        "obstacle": best.reason,
        "share": plane.share(path) if plane.pair is None else 1.0,
        "ellipse": ellipse,
        "no_ellipse": no_ellipse,
    }
    steps = stages(problem)
    if old and not (plane is old.plane and landscape(problem) == landscape(old.problem)):
        old = None
    section = old.section if old else PlaneObjective(problem, plane, steps[0][0])
    if old and (old.window, old.order.size) == (window, order.size):
        yield replace(old, **facts)  # type: ignore[arg-type]
        steps = [] if old.sharp or not order.at_rest else steps[1:] or steps
    elif not order.at_rest:
        steps = steps[:1]
    for rows, side in steps:
        grid = yield from surface(
            section
            if section.exact or rows == stages(problem)[0][0]
            else PlaneObjective(problem, plane, rows),
            window.ranges,
            side,
        )
        shrink = 1 if order.at_rest else min(1, (_ROUGH_PIXELS / np.prod(order.size)) ** 0.5)
        width, height = (max(round(each * shrink), 2) for each in order.size)
        shaded = shade(grid, width, height, problem.loss.convex, order.look)
        sharp = shrink == 1 and (rows, side) == stages(problem)[-1]
        yield Picture(section=section, window=window, surface=grid, shaded=shaded, sharp=sharp, **facts)  # type: ignore[arg-type]


def _plane(order: PictureRequest, path: Floats, old: Plane | None) -> Plane:
    if old and order.hold_plane:
        return old
    if old and (order.pair or not order.at_rest):
        return old.through(path[-1])
    return Plane.of_pair(path[-1], order.pair) if order.pair else path_plane(order.problem, path, old)


def _window(order: PictureRequest, plane: Plane, spots: Floats, old: Picture | None) -> Viewport:
    wanted = Viewport.around(order.problem, plane, spots, order.size[0] / order.size[1])
    steady = old and old.plane.axes is plane.axes and old.order.size == order.size
    return old.window if old and steady and old.window.serves(wanted, spots) else wanted


def _ellipse(problem: Problem, plane: Plane) -> tuple[Floats | None, str]:
    """The joint confidence region of the plane's two coordinates, or why there is none."""
    from engine.analysis import inference
    from engine.analysis.solvers.optimum import optimum

    spread, radius, best = inference.covariance(problem), inference.ellipse_radius(problem), optimum(problem)
    if spread is None or radius is None or best.weights is None:
        return None, inference.why_no_inference(problem)
    spread = plane.readers @ spread @ plane.readers.T
    errors = np.sqrt(spread.diagonal())
    lag = np.arccos(np.clip(spread[0, 1] / errors.prod(), -1, 1))
    turn = np.linspace(0, 2 * np.pi, 97)[:, None]
    return plane.project(best.weights) + radius * errors * np.cos(turn - [0, lag]), ""

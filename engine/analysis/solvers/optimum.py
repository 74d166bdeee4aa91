"""The exact minimum of the objective, or the reason why there is none to show."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.solvers.design import Design, design
from engine.analysis.solvers.lasso import lasso_is_unique
from engine.analysis.solvers.newton import Minimum, NotConverged, Separable, newton
from engine.analysis.solvers.reparametrized import Reparametrized
from engine.analysis.solvers.robust import robust_minimum
from engine.model.algebra import rank
from engine.model.dataset import Floats
from engine.model.losses import LOSSES
from engine.model.problem import Problem
from engine.model.rows import strided
from engine.model.settings import Settings
from engine.text.i18n import phrase, tr

Obstacle = Literal[
    "separable", "absent-class", "too-few-points", "collinear", "flat", "non-convex", "rounding"
]

_STEEP = 1e4  # with standardized weights this large, the Hessian begins to lose digits
_MAX_SQUEEZE = 3e5  # a term's standard deviation over its median deviation

_REASONS: dict[Obstacle, str] = {
    "separable": phrase(
        "There is no optimum: the classes are separable, so larger weights always do better."
    ),
    "absent-class": phrase("There is no optimum: one class has no training points."),
    "too-few-points": phrase("There is no single optimum: the model has more terms than training points."),
    "collinear": phrase("There is no single optimum: a term is constant or follows from the others."),
    "flat": phrase("There is no single optimum: the loss is flat at the bottom, where many fits tie."),
    "non-convex": phrase("This loss can have several valleys, so no optimum can be computed directly."),
    "rounding": phrase(
        "The optimum cannot be computed: rounding loses too many digits. Look for a far-off point."
    ),
}


@dataclass(frozen=True, eq=False)
class Optimum:
    """The weights are None exactly when there is an `obstacle`."""

    weights: Floats | None = None  # in the problem's basis
    data_weights: Floats | None = None
    loss: float | None = None  # also known when many weights tie for it
    obstacle: Obstacle | None = None
    standard_weights: Floats | None = None  # may be missing with an L1 penalty
    # For inference, where no L1 penalty or corner is in the way:
    design: Design | None = None
    hessian: Floats | None = None  # of the mean loss, for that design's columns

    @property
    def reason(self) -> str:
        return tr(_REASONS[self.obstacle]) if self.obstacle else ""


@per_problem
def optimum(problem: Problem) -> Optimum:
    found = solve(problem, design(problem), problem.settings)
    if not problem.classes or found.obstacle in ("absent-class", "non-convex"):
        return found
    if found.weights is not None:
        standard = problem.basis.conversion(problem.standard) @ found.weights
        if np.abs(standard).sum() < _STEEP:
            return found
    return Optimum(obstacle="rounding") if _is_squeezed(problem) else found


def _is_squeezed(problem: Problem) -> bool:
    """Whether a far row squeezes the others into a speck, in which they may seem to lie on a boundary."""
    inputs = problem.inputs(strided(problem.sample().rows, 1024))
    limits = [max(_MAX_SQUEEZE ** (1 / degree), 30) for degree in problem.terms.degrees]
    return any(
        len(values) > 2 and scale > limit * np.median(np.abs(values - np.median(values)))
        for values, scale, limit in zip(map(np.unique, inputs.T), problem.standard.scale, limits, strict=True)
    )


def solve(problem: Problem, rows: Design, settings: Settings) -> Optimum:
    """The optimum of the problem's objective over these rows, with these settings' penalties."""
    if problem.classes and problem.terms.intercept:
        counts = rows.targets.sum(axis=0)
        if counts.min() == 0 or counts.max() == len(rows):
            return Optimum(obstacle="absent-class")
    try:
        with np.errstate(over="ignore", invalid="ignore"):
            if problem.loss.convex:
                found = _minimum(problem, rows, settings)
            else:
                found = Optimum(obstacle="non-convex")
                if problem.classes and not settings.has_penalty:  # separability does not depend on the loss
                    convex = LOSSES[problem.family.default_loss]
                    newton(Reparametrized.whitened(problem, rows, convex, settings))
    except Separable:
        return Optimum(obstacle="separable")
    except (NotConverged, np.linalg.LinAlgError):
        found = Optimum(obstacle="rounding" if problem.loss.convex else "non-convex")
    if settings.has_penalty or rows.full_rank:
        return found
    return Optimum(
        loss=found.loss, obstacle="too-few-points" if len(rows) < problem.shape[0] else "collinear"
    )


def _minimum(problem: Problem, rows: Design, settings: Settings) -> Optimum:
    if not problem.loss.max_curvature:
        return _interior_point(problem, rows, settings)
    coordinates = Reparametrized.as_trained if settings.l1 else Reparametrized.whitened
    objective = coordinates(problem, rows, problem.loss, settings)
    found = newton(objective) if problem.loss.solver == "newton" else _newton_between_corners(objective)
    if found is None:
        return _interior_point(problem, rows, settings)
    point, here = found.point, found.expansion
    loss = here.value + objective.penalty(point)
    if settings.l1:
        if not lasso_is_unique(objective, point, here):
            return Optimum(loss=loss, obstacle="flat")
        return _from_trained(problem, objective, point, loss)
    return replace(_from_standard(problem, objective, point, loss), design=rows, hessian=here.hessian)


def _newton_between_corners(objective: Reparametrized) -> Minimum | None:
    """Newton's method is quickest, when enough rows lie on the loss's curved part to hold the fit."""
    rows = objective.design

    def curved(point: Floats) -> Floats:
        scores = rows.targets + (objective.scores(point) - rows.targets) * (1 + 1e-6)
        curvatures = objective.loss.expansion(np, scores, rows.targets, objective.settings)[2]
        return rows.matrix[curvatures[:, 0] > 0]

    start = newton(replace(objective, loss=LOSSES["half-mse"])).point
    if len(curved(start)) < 10 * start.size:
        return None
    try:
        found = newton(objective, start, steps=20)
    except NotConverged:
        return None
    inside = curved(found.point)
    return found if rank(inside.T @ inside) == len(rows.reduce) else None


def _interior_point(problem: Problem, rows: Design, settings: Settings) -> Optimum:
    objective = Reparametrized.whitened(problem, rows, problem.loss, settings)
    point, zero, unique = robust_minimum(objective)
    loss = objective.value(point)
    if not unique:
        return Optimum(loss=loss, obstacle="flat")
    if zero.any():
        trained = Reparametrized.as_trained(problem, rows, problem.loss, settings)
        sparse = np.asarray(np.linalg.solve(trained.lift, objective.lift @ point))
        sparse[problem.terms.intercept :][zero] = 0
        # A tiny weight that passed for zero may matter, if its term is huge.
        if trained.value(sparse) <= loss + 1e-7 * objective.value(0 * point):
            return _from_trained(problem, trained, sparse, loss)
    return _from_standard(problem, objective, point, loss)


def _from_trained(problem: Problem, objective: Reparametrized, point: Floats, loss: float) -> Optimum:
    """The optimum at a point of `Reparametrized.as_trained`, keeping its exact zeros."""
    weights = point.copy()
    if problem.terms.intercept:
        weights[0] += (objective.lift - problem.basis.conversion(problem.standard))[0] @ point
        if problem.outputs > 1:  # softmax ignores what they share
            weights[0] -= weights[0].mean()
    return Optimum(weights, problem.in_data_units(weights), loss)


def _from_standard(problem: Problem, objective: Reparametrized, point: Floats, loss: float) -> Optimum:
    standard = objective.lift @ point
    weights = problem.standard.conversion(problem.basis) @ standard
    return Optimum(weights, problem.standard.to_data @ standard, loss, standard_weights=standard)

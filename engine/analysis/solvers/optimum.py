"""The exact minimum of the objective, or the reason why there is none to show."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.solvers.design import Design, design
from engine.analysis.solvers.far_rows import design_without, far_rows, unsure
from engine.analysis.solvers.lasso import lasso_is_unique
from engine.analysis.solvers.newton import Minimum, Separable, Unsettled, newton
from engine.analysis.solvers.objective import Objective
from engine.analysis.solvers.robust import robust_minimum
from engine.model.algebra import rank
from engine.model.dataset import Floats
from engine.model.losses import LOSSES, losses_of
from engine.model.problem import Problem
from engine.text.i18n import phrase, tr

Obstacle = Literal[
    "separable", "absent-class", "too-few-points", "collinear", "flat", "non-convex", "rounding"
]

# A far row squeezes the others together, and it takes standardized weights this large to tell them apart:
_STEEP = 1e4  # the Hessian begins to lose digits
_BLURRED = 1e9  # they may pass for lying on a boundary
_LOST = 4e11  # their scores have fewer than four decimals left

_REASONS: dict[Obstacle, str] = {
    "separable": phrase(
        "There is no optimum: the classes are separable, so larger weights always do better."
    ),
    "absent-class": phrase("There is no optimum: one class has no training points."),
    "too-few-points": phrase("There is no single optimum: the model has more terms than training points."),
    "collinear": phrase("There is no single optimum: a term is constant or follows from the others."),
    "flat": phrase("There is no single optimum: the loss is flat at the bottom, where many fits tie."),
    "non-convex": phrase("This loss can have several valleys, so no optimum can be computed directly."),
    "rounding": phrase("The optimum cannot be computed: these numbers lose too many digits to rounding."),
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
    found = solve(problem, design(problem))
    return _despite_far_rows(problem, found) if _in_doubt(problem, found) else found


def _in_doubt(problem: Problem, found: Optimum) -> bool:
    """Whether a far row could have misled the solver."""
    if problem.model != "logistic" or found.obstacle == "absent-class":
        return False
    settings, standard = problem.settings, found.standard_weights
    if found.weights is None or ((settings.l1 or settings.l2) and not settings.standardize):
        return True
    return standard is not None and np.abs(standard).sum() > _STEEP


def _despite_far_rows(problem: Problem, whole: Optimum) -> Optimum:
    """The optimum without the far rows that it is sure of. `whole` is what was found with them."""
    far, squeeze = far_rows(problem), 0.0
    while 0 < far.mean() <= 0.5:
        rows = design_without(problem, far)
        squeeze = max(squeeze, np.abs(rows.lift).max() if rows.full_rank else 0)
        if squeeze > _LOST:
            return Optimum(obstacle="rounding")
        near = solve(problem, rows)
        if near.obstacle == "non-convex":  # so not separable
            return near
        if near.weights is None or near.loss is None:
            break
        needed = far & unsure(problem, near.weights)
        if not needed.any():
            added = float(far.mean() * np.log(len(problem.classes)))  # by the zeros in their place
            return replace(near, loss=near.loss - added)
        far &= ~needed
    misled = squeeze > _BLURRED and whole.obstacle in ("separable", "collinear")
    return Optimum(obstacle="rounding") if misled else whole


def solve(problem: Problem, rows: Design) -> Optimum:
    """The optimum of the problem's objective over these rows."""
    settings = problem.settings
    penalized = bool(settings.l1 or settings.l2)
    if problem.classes and problem.terms.intercept:
        counts = rows.targets.sum(axis=0)
        if counts.min() == 0 or counts.max() == len(rows):
            return Optimum(obstacle="absent-class")
    try:
        with np.errstate(over="ignore", invalid="ignore"):
            if problem.loss.convex:
                found = _minimum(problem, rows)
            else:
                found = Optimum(obstacle="non-convex")
                if not penalized:  # whether the classes are separable does not depend on the loss
                    newton(Objective.whitened(problem, rows, losses_of("logistic")[0]))
    except Separable:
        return Optimum(obstacle="separable")
    except (Unsettled, np.linalg.LinAlgError):
        found = Optimum(obstacle="rounding" if problem.loss.convex else "non-convex")
    if penalized or rows.full_rank:
        return found
    return Optimum(
        loss=found.loss, obstacle="too-few-points" if len(rows) < problem.shape[0] else "collinear"
    )


def _minimum(problem: Problem, rows: Design) -> Optimum:
    if problem.loss.name == "mae":
        return _cornered(problem, rows)
    coordinates = Objective.as_trained if problem.settings.l1 else Objective.whitened
    objective = coordinates(problem, rows, problem.loss)
    found = _huber(objective) if problem.loss.name == "huber" else newton(objective)
    if found is None:
        return _cornered(problem, rows)
    point, here = found.point, found.expansion
    loss = here.value + objective.penalty(point)
    if problem.settings.l1:
        if not lasso_is_unique(objective, point, here):
            return Optimum(loss=loss, obstacle="flat")
        return _from_trained(problem, objective, point, loss)
    return replace(_from_standard(problem, objective, point, loss), design=rows, hessian=here.hessian)


def _huber(objective: Objective) -> Minimum | None:
    """Newton's method is quickest, when enough misses are within δ to hold the fit in place."""
    rows, delta = objective.design, objective.settings.huber_delta
    start = newton(replace(objective, loss=LOSSES["half-mse"])).point
    if np.count_nonzero(np.abs(objective.scores(start) - rows.targets) < delta) < 10 * start.size:
        return None
    try:
        found = newton(objective, start, steps=20)
    except Unsettled:
        return None
    inside = rows.matrix[np.abs(objective.scores(found.point) - rows.targets)[:, 0] < delta * (1 - 1e-6)]
    return found if rank(inside.T @ inside) == len(rows.reduce) else None


def _cornered(problem: Problem, rows: Design) -> Optimum:
    objective = Objective.whitened(problem, rows, problem.loss)
    point, zero, unique = robust_minimum(objective)
    loss = objective.value(point)
    if not unique:
        return Optimum(loss=loss, obstacle="flat")
    if zero.any():
        trained = Objective.as_trained(problem, rows, problem.loss)
        sparse = np.asarray(np.linalg.solve(trained.lift, objective.lift @ point))
        sparse[problem.terms.intercept :][zero] = 0
        # A tiny weight that passed for zero may matter, if its term is huge.
        if trained.value(sparse) <= loss + 1e-7 * objective.value(0 * point):
            return _from_trained(problem, trained, sparse, loss)
    return _from_standard(problem, objective, point, loss)


def _from_trained(problem: Problem, objective: Objective, point: Floats, loss: float) -> Optimum:
    """From a point of `Objective.as_trained`, keeping its exact zeros."""
    weights = point + problem.level_weights
    if problem.terms.intercept:
        weights[0] += (objective.lift - problem.basis.conversion(problem.standard))[0] @ point
        if problem.outputs > 1:  # softmax ignores what they share
            weights[0] -= weights[0].mean()
    return Optimum(weights, problem.in_data_units(weights), loss)


def _from_standard(problem: Problem, objective: Objective, point: Floats, loss: float) -> Optimum:
    standard = objective.lift @ point + problem.level_weights
    weights = problem.standard.conversion(problem.basis) @ standard
    return Optimum(weights, problem.standard.to_data @ standard, loss, standard_weights=standard)

"""Damped Newton steps to the minimum of a convex objective with a continuous gradient."""

from dataclasses import dataclass, replace

import numpy as np

from engine.analysis.solvers.lasso import lasso_step
from engine.analysis.solvers.reparametrized import Expansion, Reparametrized
from engine.analysis.solvers.separation import separates
from engine.model.checkpoints import checkpoint
from engine.model.dataset import Floats
from engine.model.families import FAMILIES

_SMALLEST_SHARE = 1e-9
_DAMPING = 1e-14


class Separable(Exception):
    """The loss falls for ever along some direction."""


class NotConverged(Exception):
    """Rounding kept a solver from reaching the minimum."""


@dataclass(frozen=True, eq=False)
class Minimum:
    point: Floats
    expansion: Expansion


def newton(
    objective: Reparametrized, start: Floats | None = None, steps: int = 100, within: float = 1e-8
) -> Minimum:
    """The method stops at a step that changes the scores by under `within` times their typical size."""
    settings, classifies = objective.settings, FAMILIES[objective.loss.model].classifies
    unbounded = classifies and not (settings.l1 or settings.l2)
    near_enough = within * (1.0 if classifies else _typical_residual(objective))
    point = _warm_start(objective) if start is None else start
    here, move = objective.expand(point), np.inf
    for count in range(steps):
        checkpoint()
        step = lasso_step(objective, point, here) if settings.l1 else _smooth_step(objective, point, here)
        rounding = 1e-14 * (np.abs(objective.reduce) @ np.abs(point)).sum()  # of the scores
        move, last = np.abs(objective.reduce @ step).sum(), move
        # Where the loss is nearly flat, rounding in the gradients sets a higher floor.
        floor = min(1e-7 * np.abs(objective.reduce @ point).sum(), 1e-3) if classifies else 0
        if count and (move <= near_enough + rounding or last / 2 < move < floor):
            return Minimum(point + step, here)
        if unbounded and count >= 3 and separates(objective, point, step, here):
            raise Separable
        value = here.value + objective.penalty(point)
        slack = 1e-14 * value + 1e-15 * classifies + 2 * rounding * np.sqrt(value)
        point, here = _line_search(objective, point, step, value + slack)
    raise NotConverged


def _typical_residual(objective: Reparametrized) -> float:
    """About the targets' deviation, or less if the loss's gradient stops growing before that."""
    spread, loss = np.ptp(objective.design.targets[:4096]) / 6, objective.loss
    return float(loss.value_and_gradient(np, spread, 0.0, objective.settings)[1] / loss.max_curvature)


def _line_search(
    objective: Reparametrized, point: Floats, step: Floats, highest: float
) -> tuple[Floats, Expansion]:
    """The point along the step, which is shortened until the objective is no higher than `highest`."""
    share = 1.0
    while share >= _SMALLEST_SHARE:
        trial = point + share * step
        there = objective.expand(trial)
        if there.value + objective.penalty(trial) <= highest:
            return trial, there
        share /= 4
    raise NotConverged


def _warm_start(objective: Reparametrized) -> Floats:
    """On many rows, a sample's minimum saves half of the passes."""
    zero = np.zeros(objective.shape)
    count = max(len(objective.design) // 16, 25 * objective.shape[0], 1000)
    if objective.loss.quadratic or 4 * count > len(objective.design):
        return zero
    sampled = replace(objective, design=objective.design.subsample(count))
    try:
        guess = newton(sampled, steps=15, within=0.2).point
    except (Separable, NotConverged):
        return zero
    return guess if np.abs(objective.reduce @ guess).max(initial=0) < 30 else zero


def _smooth_step(objective: Reparametrized, point: Floats, here: Expansion) -> Floats:
    (size, outputs), l2 = point.shape, objective.settings.l2
    gradient, hessian = here.gradient, here.hessian
    if l2:
        ridge = l2 * objective.penalized.T @ objective.penalized
        reduce = np.kron(np.eye(outputs), objective.reduce) if outputs > 1 else objective.reduce
        gradient = objective.reduce.T @ gradient + ridge @ point
        hessian = reduce.T @ hessian @ reduce + (np.kron(np.eye(outputs), ridge) if outputs > 1 else ridge)
    scale = hessian.trace() / max(point.size, 1) or 1.0
    hessian = hessian + _DAMPING * scale * np.eye(point.size)
    if outputs > 1:  # softmax ignores what all classes share: keep that at zero
        hessian.reshape(outputs, size, outputs, size)[...] += scale / outputs * np.eye(size)[:, None]
    return np.asarray(np.linalg.solve(hessian, -gradient.T.ravel())).reshape(outputs, size).T

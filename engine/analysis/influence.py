"""How much each training point can sway the optimum, and how much it does."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.solvers.optimum import optimum
from engine.analysis.solvers.reparametrized import Reparametrized
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING
from engine.text.i18n import tr


@dataclass(frozen=True, eq=False)
class Influence:
    rows: Indices  # the training rows' places in the dataset
    leverage: Floats
    cooks: Floats  # Cook's distance; NaN where the fit is bound to pass through the point


def why_no_influence(problem: Problem) -> str:
    """A sentence exactly when `influence` gives None."""
    loss = problem.loss
    if problem.outputs > 1:
        return tr("Influence is worked out for two classes only.")
    if problem.settings.l1 or (loss.convex and not loss.quadratic and loss.name != "cross-entropy"):
        return tr("Influence is worked out for squared error and cross-entropy, without an L1 penalty.")
    return optimum(problem).reason


@per_problem
def influence(problem: Problem) -> Influence | None:
    """With an L2 penalty the hat matrix is ridge's, and its trace counts the weights."""
    best, loss = optimum(problem), problem.loss
    rows = best.design
    if rows is None or best.standard_weights is None or best.hessian is None or why_no_influence(problem):
        return None
    scores = rows.matrix @ (rows.reduce @ best.standard_weights)
    objective = Reparametrized.whitened(problem, rows, loss)
    reduce, penalized = objective.reduce, objective.penalized
    hessian = reduce.T @ best.hessian @ reduce + problem.settings.l2 * penalized.T @ penalized
    reach = np.einsum("ij,ij->i", rows.matrix @ (reduce @ np.linalg.inv(hessian) @ reduce.T), rows.matrix)
    reach *= rows.row_weights.relative / len(rows)
    leverage = np.clip(reach * loss.curvature(np, scores, rows.targets, problem.settings)[:, 0], 0, 1)
    squares = (problem.inverse_link(scores) - rows.targets)[:, 0] ** 2
    with np.errstate(divide="ignore", invalid="ignore"):
        cooks = squares * reach / (1 - leverage) ** 2 / leverage.sum()
        if problem.family.has_dispersion:
            variance = rows.row_weights.times(squares).sum() / (len(rows) - leverage.sum())
            rounding = ROUNDING * np.abs(scores).max()
            cooks *= loss.max_curvature / variance if variance > rounding**2 else np.nan
    return Influence(problem.sample().rows, leverage, np.where(leverage < 1 - 1e-9, cooks, np.nan))

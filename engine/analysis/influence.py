"""How much each training point can sway the optimum, and how much it does."""

from dataclasses import dataclass

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.solvers.optimum import optimum
from engine.analysis.solvers.reparametrized import Reparametrized
from engine.model.algebra import blocks
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING
from engine.text.i18n import tr


@dataclass(frozen=True, eq=False)
class Influence:
    """Residuals and distances are NaN where the fit is bound to pass through the point."""

    rows: Indices  # the training rows' places in the dataset
    leverage: Floats
    studentized: Floats  # internally, from Pearson's residuals
    cooks: Floats  # Cook's distance, for leaving out the whole row whatever its weight


def why_no_influence(problem: Problem) -> str:
    """The reason is a sentence exactly when `influence` gives None."""
    if problem.outputs > 1:
        return tr("Influence is worked out for two classes only.")
    if problem.settings.l1 or not problem.maximizes_likelihood:
        return tr("Influence is worked out for squared error and cross-entropy, without an L1 penalty.")
    return optimum(problem).reason


def pearson_residuals(problem: Problem, scores: Floats, targets: Floats) -> Floats:
    """A Pearson residual is a residual over the root of the variance function, before any row weight."""
    if not problem.classes:
        return targets - scores
    root_odds = np.exp(scores.clip(-700, 700) / 2)  # (y − p) / √(p(1 − p)) would lose its digits near 1
    return targets / root_odds - (1 - targets) * root_odds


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
    inverse = reduce @ np.linalg.inv(hessian) @ reduce.T / len(rows)
    columns = (rows.matrix[block].T for block in blocks(rows.matrix))
    leverage = np.concatenate([np.einsum("ij,ij->j", inverse @ each, each) for each in columns])
    leverage *= loss.curvature(np, scores, rows.targets, problem.settings)[:, 0]
    leverage = np.clip(rows.row_weights.times(leverage), 0, 1)
    residuals = pearson_residuals(problem, scores[:, 0], rows.targets[:, 0])
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        if problem.family.has_dispersion:
            residuals = rows.row_weights.root_times(residuals)
            sigma = np.sqrt(residuals @ residuals / (len(rows) - leverage.sum()))
            residuals /= sigma if sigma > ROUNDING * np.abs(scores).max() else np.nan
        elif (given := rows.row_weights.given) is not None:
            residuals *= np.sqrt(given)
        free = np.where(leverage < 1 - 1e-9, 1 - leverage, np.nan)
        studentized = residuals / np.sqrt(free)
        cooks = studentized**2 * leverage / free / leverage.sum()
    return Influence(problem.sample().rows, leverage, studentized, cooks)

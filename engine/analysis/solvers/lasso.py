"""Newton's step under an L1 penalty, found exactly by changing which weights are zero."""

import numpy as np

from engine.analysis.solvers.reparametrized import Expansion, Reparametrized
from engine.model.active_set import ActiveSet
from engine.model.algebra import rank, triangular
from engine.model.dataset import Floats

_DAMPING = 1e-11  # keeps dependent terms solvable; it holds back a step and never moves the minimum


def lasso_step(objective: Reparametrized, point: Floats, here: Expansion) -> Floats:
    """The step to the minimum of the loss's expansion plus the penalties, in the trained weights."""
    values, axes = np.linalg.eigh(here.hessian)
    root = _columns(objective, np.sqrt(np.maximum(values, 0))[:, None] * axes.T)
    scale = _sizes(objective)
    root = triangular(np.vstack([root / scale, _DAMPING * np.eye(point.size)]))
    gradient, l1 = _gradient_and_l1(objective, point, here)
    start = point.T.ravel() * scale

    def solve(free: Floats, signs: Floats, right: Floats) -> Floats:
        """The Hessian's root keeps the digits that the Hessian itself would lose."""
        move, inverse = np.zeros(len(free)), np.linalg.inv(triangular(root[:, free > 0]))
        move[free > 0] = inverse @ (inverse.T @ right[free > 0])
        return move

    step = ActiveSet(
        np, start, gradient / scale, l1 / scale, lambda step: root.T @ (root @ step), solve
    ).step()
    step = np.where(step == start, -point.T.ravel(), -step / scale)
    return step.reshape(point.shape[::-1]).T


def lasso_is_unique(objective: Reparametrized, point: Floats, here: Expansion) -> bool:
    """The minimum is not unique if weight can shift between terms at no cost in fit or penalty."""
    if objective.settings.l2 or (objective.design.full_rank and point.shape[1] == 1):
        return True
    outputs, weights = point.shape[1], point.T.ravel()
    contrasts = np.eye(outputs) - (outputs > 1) / outputs
    columns = _columns(objective, np.kron(contrasts, np.eye(len(objective.reduce)))) / _sizes(objective)
    gradient, l1 = _gradient_and_l1(objective, point, here)
    active = (weights != 0) | (l1 == 0)
    tied = ~active & (np.abs(gradient) >= l1 * (1 - 1e-6))
    if rank(columns[:, active | tied]) == np.count_nonzero(active | tied):
        return True
    if rank(columns[:, active]) < np.count_nonzero(active):
        return False
    # A tied weight can leave zero on one side only: look for a sum of such moves that others can undo.
    from scipy.optimize import nnls

    axes = np.linalg.qr(columns[:, active])[0]
    moves = columns[:, tied] * np.sign(gradient[tied])
    moves = np.vstack([moves - axes @ (axes.T @ moves), np.ones(moves.shape[1])])
    return bool(nnls(moves, np.eye(len(moves))[-1])[1] > 1e-9)


def _columns(objective: Reparametrized, root: Floats) -> Floats:
    """The root of a Hessian for the design's columns, as one for the trained weights with L2 added."""
    size, outputs = objective.shape
    by_class = root.reshape(len(root) * outputs, len(objective.reduce)) @ objective.reduce
    rows = [by_class.reshape(len(root), size * outputs)]
    if objective.settings.l2:
        rows.append(np.kron(np.eye(outputs), np.sqrt(objective.settings.l2) * objective.penalized))
    if outputs > 1:  # softmax ignores what all the intercepts share: keep that at zero
        rows.append(np.tile(1 - objective.penalized.sum(axis=0), (1, outputs)))
    return np.vstack(rows)


def _sizes(objective: Reparametrized) -> Floats:
    squares = (objective.lift**2).sum(axis=0) + objective.settings.l2 * objective.penalized.sum(axis=0)
    return np.tile(np.sqrt(squares), objective.shape[1])


def _gradient_and_l1(objective: Reparametrized, point: Floats, here: Expansion) -> tuple[Floats, Floats]:
    """Each weight's gradient without L1, and its L1 penalty."""
    penalized = objective.penalized.sum(axis=0)
    gradient = objective.reduce.T @ here.gradient + objective.settings.l2 * penalized[:, None] * point
    return gradient.T.ravel(), np.tile(objective.settings.l1 * penalized, point.shape[1])

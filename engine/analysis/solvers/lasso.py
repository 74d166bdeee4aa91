"""Newton's step under an L1 penalty, found exactly by changing which weights are zero."""

import numpy as np

from engine.analysis.solvers.reparametrized import Expansion, Reparametrized
from engine.model.algebra import rank, triangular
from engine.model.dataset import Floats

_DAMPING = 1e-11  # keeps dependent terms solvable; it holds back a step and never moves the minimum
_TIE = 1e-9  # a slope this close to the penalty, relatively, equals it


def lasso_step(objective: Reparametrized, point: Floats, here: Expansion) -> Floats:
    """The step to the minimum of the loss's expansion plus the penalties, in the trained weights."""
    values, axes = np.linalg.eigh(here.hessian)
    root = _columns(objective, np.sqrt(np.maximum(values, 0))[:, None] * axes.T)
    scale = _sizes(objective)
    root = triangular(np.vstack([root / scale, _DAMPING * np.eye(point.size)]))
    gradient, l1 = _slopes(objective, point, here)
    start = point.T.ravel() * scale
    weights = _minimize(root, gradient / scale, l1 / scale, start)
    step = np.where(weights == 0, -point.T.ravel(), (weights - start) / scale)
    return step.reshape(point.shape[::-1]).T


def lasso_is_unique(objective: Reparametrized, point: Floats, here: Expansion) -> bool:
    """It is not if weight can shift between terms at no cost in either the fit or the penalty."""
    if objective.settings.l2 or (objective.design.full_rank and point.shape[1] == 1):
        return True
    outputs, weights = point.shape[1], point.T.ravel()
    contrasts = np.eye(outputs) - (outputs > 1) / outputs
    columns = _columns(objective, np.kron(contrasts, np.eye(len(objective.reduce)))) / _sizes(objective)
    gradient, l1 = _slopes(objective, point, here)
    active = (weights != 0) | (l1 == 0)
    tied = ~active & (np.abs(gradient) >= l1 * (1 - 1e-6))
    if rank(columns[:, active | tied]) == np.count_nonzero(active | tied):
        return True
    if rank(columns[:, active]) < np.count_nonzero(active):
        return False
    # A tied weight can leave zero on one side only: look for a mix of such moves that others can undo.
    from scipy.optimize import nnls

    axes = np.linalg.qr(columns[:, active])[0]
    moves = columns[:, tied] * np.sign(gradient[tied])
    moves = np.vstack([moves - axes @ (axes.T @ moves), np.ones(moves.shape[1])])
    return bool(nnls(moves, np.eye(len(moves))[-1])[1] > 1e-9)


def _columns(objective: Reparametrized, root: Floats) -> Floats:
    """The root of a Hessian for the design's columns, as one for the trained weights with L2 added."""
    size, outputs = objective.shape
    each = np.eye(outputs)
    rows = [
        (root.reshape(len(root) * outputs, len(objective.reduce)) @ objective.reduce).reshape(
            len(root), size * outputs
        )
    ]
    if objective.settings.l2:
        rows.append(np.kron(each, np.sqrt(objective.settings.l2) * objective.penalized))
    if outputs > 1:  # softmax ignores what all the intercepts share: keep that at zero
        rows.append(np.tile(1 - objective.penalized.sum(axis=0), (1, outputs)))
    return np.vstack(rows)


def _sizes(objective: Reparametrized) -> Floats:
    squares = (objective.lift**2).sum(axis=0) + objective.settings.l2 * objective.penalized.sum(axis=0)
    return np.tile(np.sqrt(squares), objective.shape[1])


def _slopes(objective: Reparametrized, point: Floats, here: Expansion) -> tuple[Floats, Floats]:
    """For each weight, the slope of all but L1, and what L1 l1."""
    penalized = objective.penalized.sum(axis=0)
    gradient = objective.reduce.T @ here.gradient + objective.settings.l2 * penalized[:, None] * point
    return gradient.T.ravel(), np.tile(objective.settings.l1 * penalized, point.shape[1])


def _minimize(root: Floats, gradient: Floats, l1: Floats, start: Floats) -> Floats:
    """Of gradient·d + ½|root d|² + l1·|w|, where w = start + d."""

    def cost(weights: Floats) -> float:
        moved = root @ (weights - start)
        return float(gradient @ (weights - start) + moved @ moved / 2 + l1 @ np.abs(weights))

    weights, settled = start.copy(), False
    for _ in range(20 + 4 * len(start)):
        gradients = gradient + root.T @ (root @ (weights - start))
        joining = (weights == 0) & (l1 > 0) & (np.abs(gradients) > l1 * (1 + _TIE))
        if settled and not joining.any():
            break
        joining &= settled  # only from the minimum over the present weights is one sure to stay
        signs = np.where(joining, -np.sign(gradients), np.sign(weights))
        while True:
            active = (weights != 0) | (l1 == 0) | joining
            inverse = np.linalg.inv(triangular(root[:, active]))
            step = np.zeros(len(start))
            step[active] = -inverse @ (inverse.T @ (gradients + l1 * signs)[active])
            wrong = joining & (step * signs <= 0)
            if not wrong.any():
                break
            joining &= ~wrong
        crossing = ((weights + step) * signs < 0) & (l1 > 0)
        if not crossing.any():
            weights = weights + step
            if settled and not joining.any():
                break
            settled = True
            continue
        shares = np.divide(-weights, step, out=np.full(len(step), np.inf), where=crossing)
        first = np.where(shares == shares.min(), 0, weights + shares.min() * step)
        weights, settled = min(first, np.where(crossing, 0, weights + step), key=cost), False
    return weights

"""Decorrelation: a symmetric matrix P that makes the objective about equally curved in every direction.

The optimizer is given P·gradient, and its move is multiplied by P again. That is descent on decorrelated
terms, while the weights and the objective stay as they are.

A classifier's loss flattens as it grows sure of the rows, by far more in some directions than in others.
So its P is renewed at ever longer intervals, with each row weighted by its curvature.
"""

import math

import numpy as np

from engine.analysis.solvers.design import design
from engine.analysis.solvers.reparametrized import add_pairs, products
from engine.model.dataset import Floats
from engine.model.families import margins
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem

RENEWAL = 4  # P is renewed at this many times each square number of epochs


def is_renewed(problem: Problem) -> bool:
    second_order = OPTIMIZERS[problem.settings.optimizer].second_order
    return problem.family.classifies and problem.loss.convex and not second_order


def next_renewal(epoch: int) -> int:
    """The first one after this epoch."""
    return RENEWAL * (math.isqrt(epoch // RENEWAL) + 1) ** 2


def unseen_scale(problem: Problem) -> float:
    """P⁻¹ along directions that change no training row's score, where only a penalty pulls."""
    return 0.0 if problem.settings.l2 else 1e-4 if problem.settings.l1 else 1.0


def whitening(problem: Problem, curvature: float, weights: Floats | None = None) -> tuple[Floats, Floats]:
    """P and its inverse, over the weights of one class after another.

    P is for rows of equal `curvature`, or is renewed for the scores that these `weights` give.
    """
    rows, classes = design(problem), np.eye(problem.outputs)
    if weights is None:
        hessian = np.kron(classes, rows.gram)
    else:
        hessian = _curvature_bound(problem, weights) / curvature
    unseen = rows.reduce[:0] if rows.full_rank else np.linalg.svd(rows.reduce)[2][len(rows.reduce) :]
    ridge = np.diag(np.sqrt(problem.settings.l2 / curvature) * problem.penalized[:, 0])
    values, axes = np.linalg.eigh(hessian)
    # The Hessian's square root keeps the digits that the Hessian itself would lose.
    root = np.sqrt(np.maximum(values, 1e-15 * values[-1]))[:, None] * axes.T @ np.kron(classes, rows.reduce)
    penalties = np.kron(classes, np.vstack([ridge, unseen_scale(problem) * unseen]))
    _, scales, axes = np.linalg.svd(np.vstack([root, penalties]), full_matrices=False)
    scales = np.maximum(scales, 1e-150)
    return axes.T / scales @ axes, axes.T * scales @ axes


def _curvature_bound(problem: Problem, weights: Floats) -> Floats:
    """An upper bound on cross-entropy's Hessian, in the design's columns.

    It falls as a power of each row's margin, not exponentially, so that no step throws a far row across the
    boundary, and a row on the wrong side comes back at the pace at which it left.
    """
    rows, scores = design(problem), problem.sample().matrix @ weights
    margin = margins(scores, rows.targets)
    roots = 1 / np.sqrt(4 + np.where(margin > 0, margin**2, -2 * np.minimum(margin + 2, 0)))
    roots = rows.row_weights.root_times(roots)
    if problem.outputs == 1:
        return products(rows.matrix, roots[:, 0]) / len(rows)
    hessian = len(rows) * shift_curvature(problem)
    add_pairs(hessian, rows.matrix, rows.targets, roots)
    add_pairs(hessian, rows.matrix, roots, rows.targets)
    return hessian / len(rows)


def shift_curvature(problem: Problem) -> Floats:
    """A curvature for the shift of all classes, which softmax ignores. It keeps a Hessian invertible."""
    share = problem.loss.max_curvature / problem.outputs if problem.outputs > 1 else 0.0
    return np.kron(np.full((problem.outputs, problem.outputs), share), design(problem).gram)

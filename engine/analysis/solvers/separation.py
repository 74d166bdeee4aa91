"""Proof that classes are separable: a direction that hurts no row's margin and helps some."""

import numpy as np

from engine.analysis.solvers.reparametrized import Expansion, Reparametrized, class_products, products
from engine.model.algebra import blocks
from engine.model.dataset import Floats
from engine.model.families import margins


def separates(objective: Reparametrized, point: Floats, step: Floats, here: Expansion) -> bool:
    """Whether Newton's `step` from `point` leads to such a direction, in an objective with no penalty."""
    if np.abs(step).sum() < 1e-2:  # the steps on separable classes never shrink
        return False
    if here.value < np.log(2) / len(objective.design) and _margins(objective, point).min() > 0:
        return True
    if -np.vdot(here.gradient, step) > 1e-4 * np.vdot(step, step):  # still far from flat
        return False
    # Where classes only just part, the rows on the boundary must stay on it.
    margin = _margins(objective, step)
    free = _free_directions(objective, margin < 0.01)
    for candidate in (step, point):
        direction = (free @ (free.T @ candidate.T.ravel())).reshape(point.shape[::-1]).T
        margin = _margins(objective, direction)
        if margin.max() > 0.1 and margin.min() >= -1e-11 * margin.max():
            return True
    return False


def _margins(objective: Reparametrized, point: Floats) -> Floats:
    return margins(objective.scores(point), objective.design.targets)


def _free_directions(objective: Reparametrized, held: np.ndarray) -> Floats:
    """Orthonormal directions that leave the `held` margins as they are."""
    design, (size, outputs) = objective.design, objective.shape
    gram = np.zeros((size * outputs, size * outputs))
    for block in blocks(design.matrix):
        rows, own, other = design.matrix[block], design.targets[block], held[block]
        if outputs == 1:
            gram += products(rows, other[:, 0])
        else:
            gram += class_products(rows, own, other)
            gram += class_products(rows, other, own)
    values, axes = np.linalg.eigh(gram)
    return axes[:, values <= 1e-13 * values[-1]]

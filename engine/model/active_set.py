"""The lasso's active-set method: the step to the minimum of a parabola plus the L1 penalty.

The compiled loops and the exact solvers all use it, each with its own way to solve a system. Weights are
one vector, and any further axis holds separate problems. The step is to be taken off the weights.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.model.arrays import Array, Namespace
from engine.model.checkpoints import checkpoint
from engine.model.objective import Penalty

_TIE = 1 + 1e-9  # a gradient this close to the penalty equals it


@dataclass(frozen=True)
class ActiveSet:
    xp: Namespace
    weights: Array
    gradient: Array
    l1: Array
    hessian_times: Callable[[Array], Array]
    solve: Callable[[Array, Array, Array], Array]  # (1 where free, signs, right side): 0 for the others

    def signs(self, point: Array, gradient: Array) -> Array:
        """The side of zero that each penalized weight is on or is pulled to; 0 if L1 holds it there."""
        xp = self.xp
        pulled = xp.clip(gradient, -_TIE * self.l1, _TIE * self.l1) - gradient
        return xp.sign(self.l1) * xp.sign(xp.where(xp.equal(point, 0.0), pulled, point))

    def start(self) -> tuple[Array, Array, Array]:
        """The first step, the gradient after it, and the signs."""
        return self.xp.zeros_like(self.weights), self.gradient, self.signs(self.weights, self.gradient)

    def improved(self, step: Array, gradient: Array, signs: Array) -> tuple[Array, Array, Array]:
        """The step, gradient and signs after one more round. The step is the best once the signs hold.

        A round solves for the free weights, each on its own side of zero, and goes only until one reaches
        zero, where it is held. After a whole move, those that are pulled hard enough are let go.
        """
        xp = self.xp
        free = xp.where(xp.equal(self.l1, 0.0), 1.0, xp.abs(signs))
        move = self.solve(free, signs, (gradient + self.l1 * signs) * free)
        shrinks = move * signs > 0.0
        to_zero = xp.where(shrinks, (self.weights - step) / xp.where(shrinks, move, 1.0), 2.0)
        share = xp.minimum(xp.min(to_zero, axis=0), 1.0)
        step = xp.where(to_zero <= share, self.weights, step + share * move)
        gradient = self.gradient - self.hessian_times(step)
        held = xp.where(to_zero <= share, 0.0, signs)
        return step, gradient, xp.where(share < 1.0, held, self.signs(self.weights - step, gradient))

    def step(self) -> Array:
        """The best step, for NumPy."""
        step, gradient, signs = self.start()
        for _ in range(20 + 4 * len(step)):
            checkpoint()
            before = signs
            step, gradient, signs = self.improved(step, gradient, signs)
            if np.array_equal(before, signs):
                break
        return step


def active_set_of(
    xp: Namespace,
    solve: Callable[[Array, Array], Array],
    hessian: Array,
    w: Array,
    gradient: Array,
    penalty: Penalty,
) -> ActiveSet:
    """The method for weights (outputs, terms, …), given a way to solve a symmetric system.

    The Hessian and the gradient include L2. A tiny ridge makes the step solvable where the loss is flat.
    """
    identity = identity_like(hessian)
    diagonal = xp.sum(hessian * identity, axis=1)
    damping = (1e-12 * diagonal + 1e-20 * xp.sum(diagonal, axis=0) + 1e-150) * identity

    def flat(values: Array) -> Array:
        return xp.reshape(values, [-1, *values.shape[2:]])

    def solve_free(free: Array, signs: Array, right: Array) -> Array:
        move = solve(hessian * (free[:, None] * free) + damping, right)
        if w.shape[0] == 1:
            return move
        # Softmax ignores a shift of all classes, so rounding alone would choose it.
        move, free, signs = (xp.reshape(each, w.shape) for each in (move, free, signs))
        pinned = xp.sum(1.0 - free + penalty.l2, axis=0) + xp.abs(xp.sum(signs, axis=0))
        return flat(move - xp.where(xp.equal(pinned, 0.0), xp.mean(move, axis=0), 0.0))

    return ActiveSet(
        xp, flat(w), flat(gradient), flat(penalty.l1), lambda step: xp.sum(hessian * step, axis=1), solve_free
    )


def identity_like(matrix: Array) -> Array:
    size = matrix.shape[0]
    return np.eye(size).reshape(size, size, *[1] * (len(matrix.shape) - 2))

"""One update of the weights, as a TensorFlow graph.

Weights are (outputs, terms), and matrices are over the flattened weights. In an ensemble, both have one more
axis, the last, for the runs.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np

from engine.model.active_set import active_set_of, identity_like
from engine.model.objective import Penalty
from engine.model.optimizers import HALVINGS, ROUNDS
from engine.training.layout import BaseLayout
from engine.training.ops import Tensor, flattened, product, repeat, rows_of, stored, tf, times, where, xp


class NewtonDetails(NamedTuple):
    """How a Newton step came about, for showing."""

    hessian: Tensor
    step: Tensor  # in full, to be taken off the weights
    halvings: Tensor

    @classmethod
    def blank(cls, w: Tensor) -> Self:
        size = math.prod(w.shape)
        return cls(tf.zeros((size, size), tf.float64), tf.zeros_like(w), tf.constant(0))


@dataclass(frozen=True)
class Stepper:
    """A stepper is given the derivatives of the mean loss, and adds the penalties itself."""

    layout: BaseLayout
    constants: Any
    penalty: Penalty
    whitening: Sequence[Tensor]  # P and its inverse, if the layout is whitened

    def first_order(self, state: Sequence[Tensor], gradient: Tensor, rate: Tensor) -> tuple[Tensor, ...]:
        """The next state, which is the weights and then the optimizer's slots."""
        layout, w, seen = self.layout, state[0], state[0]
        gradient += self.penalty.gradient(w)
        if layout.whitened:  # the rule then sees both the gradient and the weights in whitened coordinates
            whitening, inverse = self.whitening
            gradient, seen = stored(times(whitening, gradient), layout.compiled), times(inverse, w)
        move, step_size, slots = layout.optimizer(xp, self.constants, rate).update(gradient, state[1:], seen)
        if layout.whitened_lasso:  # the move is a parabola's minimum, so L1 is added as in Newton's step
            step_size = xp.maximum(step_size, 1e-150) * tf.ones_like(w)
            hessian = product(inverse / flattened(step_size), inverse)
            return w - self._best_step(hessian, w, times(inverse, -move / step_size), self.penalty.l1), *slots
        if layout.whitened:
            move = times(whitening, stored(move, layout.compiled))
        return self.penalty.soft_threshold(xp, w + move, step_size), *slots

    def newton(
        self,
        w: Tensor,
        objective: Callable[[Tensor], Tensor],
        value: Tensor,
        gradient: Tensor,
        hessian: Tensor,
        rate: Tensor,
    ) -> tuple[Tensor, NewtonDetails]:
        """The next weights. `value` is the objective at `w`, and a whitened layout's Hessian is whitened."""
        gradient, l2 = rate * (gradient + self.penalty.gradient(w)), flattened(self.penalty.l2)
        if self.layout.whitened:
            whitening = self.whitening[0]
            hessian += product(whitening * l2, whitening)
            step = times(whitening, self._best_step(hessian, w, times(whitening, gradient), self.penalty.l1))
        else:
            hessian += l2 * identity_like(hessian)
            step = self._best_step(hessian, w, gradient, rate * self.penalty.l1)
        after, halvings = _line_search(objective, value, w, step)
        return after, NewtonDetails(hessian, step, halvings)

    def _best_step(self, hessian: Tensor, w: Tensor, gradient: Tensor, l1: Tensor) -> Tensor:
        """The step to take off `w` that is best for the parabola with this gradient, plus the L1 penalty."""
        solve = partial(_solve, compiled=self.layout.compiled)
        active_set = active_set_of(xp, solve, hessian, w, gradient, self.penalty._replace(l1=l1))

        def one_round(rounds: Tensor, *before: Tensor) -> tuple[Tensor, ...]:
            after = active_set.improved(*before)
            return where(tf.reduce_all(tf.equal(after[-1], before[-1])), ROUNDS, rounds + 1), *after

        step = tf.while_loop(lambda rounds, *_: rounds < ROUNDS, one_round, (0, *active_set.start()))[1]
        return tf.reshape(step, w.shape)


def joined_hessian(layout: BaseLayout, parts: Tensor) -> Tensor:
    """The Hessian over the flattened weights, from a part (terms, terms) for each pair of classes."""
    if layout.pairs:  # each part curves the difference between its two classes' scores
        signs = np.array([np.eye(layout.outputs)[a] - np.eye(layout.outputs)[b] for a, b in layout.pairs])
        parts = tf.einsum("pab,pij...->aibj...", tf.constant(signs[:, :, None] * signs[:, None]), parts)
        return tf.reshape(parts, [layout.outputs * parts.shape[1]] * 2 + parts.shape[4:].as_list())
    return parts[0]


def _solve(matrix: Tensor, right: Tensor, compiled: bool) -> Tensor:
    if not compiled and len(matrix.shape) == 2:
        return tf.linalg.cholesky_solve(tf.linalg.cholesky(matrix), right[:, None])[:, 0]
    places = np.arange(matrix.shape[0], dtype=np.int32).reshape(-1, *[1] * len(right.shape))

    def eliminate(index: Tensor, system: Tensor) -> list[Tensor]:
        """Gauss–Jordan elimination stays inside the compiled loop."""
        pivots = stored(rows_of(system, index, 1, compiled, axis=1), compiled)
        row = stored(rows_of(system, index, 1, compiled) / rows_of(pivots, index, 1, compiled), compiled)
        return [where(tf.equal(places, index), row, system - pivots * row)]

    return repeat(0, matrix.shape[0], eliminate, [tf.concat([matrix, right[:, None]], 1)])[0][:, -1]


def _line_search(
    objective: Callable[[Tensor], Tensor], before: Tensor, w: Tensor, step: Tensor
) -> tuple[Tensor, Tensor]:
    """The weights w − step, with the step halved until it does no harm; and how often that was."""

    def attempt(halvings: Tensor, _: Tensor, step: Tensor) -> tuple[Tensor, ...]:
        good = objective(w - step) <= before * (1 + 1e-13)
        return where(tf.reduce_all(good), halvings, halvings + 1), good, where(good, step, step * 0.5)

    halvings, good, step = tf.while_loop(
        lambda halvings, good, _: ~tf.reduce_all(good) & (halvings < HALVINGS),
        attempt,
        (0, tf.zeros(before.shape, tf.bool), where(tf.math.is_finite(step), step, 0.0)),
    )
    return where(good, w - step, w), halvings

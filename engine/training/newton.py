"""Newton's step, made safe for singular curvature, far starts and the corners of L1."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np

from engine.model.optimizers import HALVINGS, ROUNDS
from engine.training.layout import Layout
from engine.training.ops import Tensor, clip, number, repeat, rows_of, stored, tf, times, where, xp


class Workings(NamedTuple):
    """How a step came about, for showing."""

    hessian: Tensor
    step: Tensor  # in full, to be taken off the weights
    halvings: Tensor

    @classmethod
    def blank(cls, w: Tensor) -> Self:
        size = math.prod(w.shape)
        return cls(tf.zeros((size, size), tf.float64), tf.zeros_like(w), tf.constant(0))


def hessian(layout: Layout, bands: Sequence[Tensor]) -> Tensor:
    """Over the weights in one row, from means of `Tile.curvature`."""
    outputs, width = layout.outputs, layout.width
    padded = [
        tf.pad(
            tf.reshape(each, [-1, band.stop - band.start, band.stop]),
            [[0, 0], [0, 0], [0, width - band.stop]],
        )
        for each, band in zip(bands, layout.bands, strict=True)
    ]
    lower = tf.concat(padded, 1)
    parts = where(np.tri(width, dtype=bool), lower, tf.transpose(lower, [0, 2, 1]))
    if layout.pairs:  # each part bends the difference between its two classes' scores
        gaps = np.array([np.eye(outputs)[a] - np.eye(outputs)[b] for a, b in layout.pairs])
        parts = tf.einsum("pab,pij->aibj", tf.constant(gaps[:, :, None] * gaps[:, None]), parts)
    return tf.reshape(parts, [outputs * width, -1])


def best_step(
    layout: Layout, curvature: Tensor, w: Tensor, gradient: Tensor, l1: Tensor, l2: Tensor
) -> Tensor:
    """The step to take off `w` that is best for the parabola with this gradient, plus the L1 penalty.

    Each round solves for the weights that are free, each on its own `side` of zero, and goes only until one
    reaches zero, where it is held. After a whole move, those that are pulled hard enough are let go.
    """
    identity = tf.constant(np.eye(curvature.shape[0]))
    diagonal = tf.reduce_sum(curvature * identity, 1)
    ridge = identity * (1e-12 * diagonal + 1e-20 * tf.reduce_sum(diagonal) + 1e-150)  # for flat directions
    smooth = tf.equal(l1, 0.0)

    def loosened(point: Tensor, slope: Tensor) -> Tensor:
        pulled = xp.sign(clip(slope, -l1, l1) - slope)
        return where(smooth, number(0), where(tf.equal(point, 0.0), pulled, xp.sign(point)))

    def one_round(rounds: Tensor, step: Tensor, slope: Tensor, side: Tensor) -> tuple[Tensor, ...]:
        free = where(smooth, number(1), tf.abs(side))
        system = curvature * tf.reshape(free, [-1, 1]) * tf.reshape(free, [-1]) + ridge
        move = _solve(layout, system, (slope + l1 * side) * free)
        if layout.outputs > 1:  # softmax ignores a shift of all classes, so rounding alone would choose it
            flat = tf.equal(tf.reduce_sum(1.0 - free + l2, 0) + tf.abs(tf.reduce_sum(side, 0)), 0.0)
            move -= where(flat, tf.reduce_mean(move, 0), number(0))
        reach = where(move * side > 0.0, (w - step) / move, number(2))
        share = tf.minimum(tf.reduce_min(reach), 1.0)
        step = where(reach <= share, w, step + share * move)
        slope = gradient - times(curvature, step)
        after = where(share < 1.0, where(reach <= share, number(0), side), loosened(w - step, slope))
        return where(tf.reduce_all(tf.equal(after, side)), ROUNDS, rounds + 1), step, slope, after

    start = (0, tf.zeros_like(w), gradient, loosened(w, gradient))
    return tf.while_loop(lambda rounds, *_: rounds < ROUNDS, one_round, start)[1]


def _solve(layout: Layout, matrix: Tensor, right: Tensor) -> Tensor:
    column = tf.reshape(right, [-1, 1])
    if not layout.compiled:
        return tf.reshape(tf.linalg.cholesky_solve(tf.linalg.cholesky(matrix), column), right.shape)

    def eliminate(index: Tensor, system: Tensor) -> list[Tensor]:
        """Gauss and Jordan's way, which stays inside the compiled loop."""
        pivots = stored(tf.transpose(rows_of(tf.transpose(system), index, 1, True)), True)
        row = stored(rows_of(system, index, 1, True) / rows_of(pivots, index, 1, True), True)
        return [where(tf.equal(tf.range(system.shape[0])[:, None], index), row, system - pivots * row)]

    (solved,) = repeat(0, matrix.shape[0], eliminate, [tf.concat([matrix, column], 1)])
    return tf.reshape(solved[:, -1], right.shape)


def downhill(
    objective: Callable[[Tensor], Tensor], before: Tensor, w: Tensor, step: Tensor
) -> tuple[Tensor, Tensor]:
    """w − step, the step halved until it does no harm; and how often that was."""

    def attempt(halvings: Tensor, _: Tensor, step: Tensor) -> tuple[Tensor, ...]:
        good = objective(w - step) <= before * (1 + 1e-13)
        return where(good, halvings, halvings + 1), good, where(good, step, step * 0.5)

    halvings, good, step = tf.while_loop(
        lambda halvings, good, _: ~good & (halvings < HALVINGS),
        attempt,
        (0, False, where(tf.math.is_finite(step), step, number(0))),
    )
    return where(good, w - step, w), halvings

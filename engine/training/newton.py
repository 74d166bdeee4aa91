"""Newton's step, made safe for singular curvature, far starts and the corners of L1."""

from collections.abc import Callable
from typing import Any

import numpy as np

from engine.training.layout import Layout
from engine.training.ops import Tensor, number, repeat, rows_of, stored, tf, where, xp
from engine.training.passes import Span, Table, Tile, over_tiles

HALVINGS = 600  # enough to come back from the longest step that the ridge allows


def hessian(layout: Layout, numbers: Any, table: Table, w: Tensor, span: Span) -> Tensor:
    """Of the summed loss, over the weights in one row."""
    outputs, terms = w.shape

    def sums(tile: Tile, spare: Tensor) -> list[Tensor]:
        bend = stored(layout.loss.bend(xp, tile.score, tile.y, numbers), layout.compiled)
        if outputs > 1:
            bend = bend[:, None] * (np.eye(outputs)[:, :, None] - bend)
        columns = tile.x if layout.by_column else tf.transpose(tile.x)
        return [tile.weigh(tf.reshape(tf.reshape(bend, [outputs**2, 1, -1]) * columns, [-1, layout.tile]))]

    (blocks,) = over_tiles(layout, table, w, span, sums, [(outputs**2 * terms, terms)])
    blocks = tf.transpose(tf.reshape(blocks, [outputs, outputs, terms, terms]), [0, 2, 1, 3])
    return tf.reshape(blocks, [outputs * terms, -1])


def direction(layout: Layout, curvature: Tensor, l2: Tensor, gradient: Tensor, free: Tensor) -> Tensor:
    """H⁻¹g among the free weights. A faint ridge stands in where there is no curvature."""
    identity = tf.eye(curvature.shape[0], dtype=tf.float64)
    free = tf.reshape(tf.cast(free, tf.float64), [-1, 1])
    curvature += identity * tf.reshape(l2, [-1])
    diagonal = tf.reduce_sum(curvature * identity, 1)
    ridge = 1e-12 * diagonal + 1e-20 * tf.reduce_sum(diagonal) + 1e-150
    curvature = curvature * free * tf.transpose(free) + identity * ridge
    column = tf.reshape(gradient, [-1, 1])
    if not layout.compiled:
        return tf.reshape(tf.linalg.cholesky_solve(tf.linalg.cholesky(curvature), column), gradient.shape)

    def eliminate(index: Tensor, system: Tensor) -> list[Tensor]:
        """Gauss and Jordan's way, which stays inside the compiled loop."""
        pivots = stored(tf.transpose(rows_of(tf.transpose(system), index, 1, True)), True)
        row = stored(
            rows_of(system, index, 1, layout.compiled) / rows_of(pivots, index, 1, layout.compiled), True
        )
        return [where(tf.equal(tf.range(system.shape[0])[:, None], index), row, system - pivots * row)]

    (solved,) = repeat(0, curvature.shape[0], eliminate, [tf.concat([curvature, column], 1)])
    return tf.reshape(solved[:, -1], gradient.shape)


def downhill(
    objective: Callable[[Tensor], Tensor], before: Tensor, w: Tensor, step: Tensor, side: Tensor
) -> Tensor:
    """w − step, the step halved until it does no harm. A weight that would leave its `side` stops at zero."""

    def attempt(tries: Tensor, step: Tensor, _: Tensor) -> tuple[Tensor, ...]:
        trial = where((w - step) * side < 0.0, number(0), w - step)
        good = objective(trial) <= before * (1 + 1e-13)
        return where(good, HALVINGS, tries + 1), step * 0.5, where(good, trial, w)

    step = where(tf.math.is_finite(step), step, number(0))
    return tf.while_loop(lambda tries, *_: tries < HALVINGS, attempt, (0, step, w))[2]

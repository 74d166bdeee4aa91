"""Sums over rows, as TensorFlow graphs. Weights here are (outputs, terms), and scores (outputs, rows)."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from engine.training.layout import Layout
from engine.training.ops import Tensor, number, repeat, rows_of, stored, tf, where, xp

Table = Sequence[Tensor]  # terms and targets


class Tile:
    """A few rows, scored with the weights `w`. `x` is (terms, rows) if laid out by column."""

    def __init__(self, layout: Layout, x: Tensor, y: Tensor, w: Tensor) -> None:
        self.layout, self.x, self.y = layout, x, y
        if layout.library:
            score = tf.matmul(w, x, transpose_b=True)
        elif layout.by_column:
            score = tf.reduce_sum(tf.expand_dims(w, 2) * x, 1)
        else:
            score = tf.reduce_sum(tf.expand_dims(w, 1) * x, 2)
        self.score = stored(score, layout.compiled)

    def weigh(self, factors: Tensor) -> Tensor:
        """(k, terms): the rows summed with each of k sets of factors."""
        factors = stored(factors, self.layout.compiled)
        if self.layout.library:
            return tf.matmul(factors, self.x)
        if self.layout.by_column:
            return tf.reduce_sum(tf.expand_dims(factors, 1) * self.x, 2)
        return tf.reduce_sum(tf.expand_dims(factors, 2) * self.x, 1)

    def marks(self) -> Tensor:
        """What the figure of merit is made from: squared errors, or 1 for each right answer."""
        score, y = self.score, self.y
        if self.layout.loss.model == "linear":
            return tf.square(score - y)
        if self.layout.outputs == 1:
            return where(score > 0.0, y, 1.0 - y)
        scores, targets = tf.unstack(score), tf.unstack(y)
        best, right = scores[0], targets[0]
        for other, target in zip(scores[1:], targets[1:], strict=True):
            best, right = where(other > best, other, best), where(other > best, target, right)
        return right


def over_tiles(
    layout: Layout,
    table: Table,
    w: Tensor,
    span: tuple[Tensor, Tensor],
    terms: Callable[[Tile, Tensor], Sequence[Tensor]],
    shapes: Sequence[Sequence[int]],
) -> list[Tensor]:
    """The sums of `terms(tile, rows left)`, which have these shapes, over the span: a first tile and rows."""
    first, rows = span

    def add(index: Tensor, *sums: Tensor) -> list[Tensor]:
        if layout.by_column:
            x, y = (tf.squeeze(rows_of(part, index, 1, layout.compiled), 0) for part in table)
        else:
            x, y = (rows_of(part, index * layout.tile, layout.tile, layout.compiled) for part in table)
            y = tf.transpose(y)
        more = terms(Tile(layout, x, y, w), rows - (index - first) * layout.tile)
        return [total + each for total, each in zip(sums, more, strict=True)]

    zeros = [tf.zeros(shape, tf.float64) for shape in shapes]
    tiles = tf.truncatediv(rows + (layout.tile - 1), layout.tile)
    if layout.cores == 1:
        return list(repeat(first, first + tiles, add, zeros))
    middle = first + tf.truncatediv(tiles, 2)
    halves = repeat(first, middle, add, zeros), repeat(middle, first + tiles, add, zeros)
    return [one + other for one, other in zip(*halves, strict=True)]


def measure(
    layout: Layout, numbers: Any, table: Table, w: Tensor, span: tuple[Tensor, Tensor], gradient: bool
) -> list[Tensor]:
    """The sums of the loss, of the marks and, if wanted, of the gradient."""

    def terms(tile: Tile, left: Tensor) -> list[Tensor]:
        value, slope = layout.loss.evaluate(xp, tile.score, tile.y, numbers)
        real = tf.constant(np.arange(float(layout.tile))) < tf.cast(left, tf.float64)
        sums = [tf.reduce_sum(where(real, each, number(0))) for each in (value, tile.marks())]
        return [*sums, tile.weigh(slope)] if gradient else sums  # spare rows are zeros, and add no gradient

    return over_tiles(layout, table, w, span, terms, [(), (), w.shape][: 2 + gradient])


def batch_gradient(
    layout: Layout, numbers: Any, table: Table, w: Tensor, order: Tensor, first: Tensor, size: Tensor
) -> Tensor:
    """The mean gradient of the rows order[first : first + size]."""
    length = layout.batch_tile

    def gradient(rows: Tensor) -> Tensor:
        x, y = (tf.gather(part, rows) for part in table)
        x = stored(tf.transpose(x) if layout.by_column else x, layout.compiled)
        tile = Tile(layout, x, stored(tf.transpose(y), layout.compiled), w)
        return tile.weigh(layout.loss.evaluate(xp, tile.score, tile.y, numbers)[1])

    def add(index: Tensor, total: Tensor) -> list[Tensor]:
        done = index * length
        real = tf.constant(np.arange(length, dtype=np.int32)) < size - done
        rows = where(
            real, rows_of(order, first + done, length, layout.compiled), layout.batch_room - 1
        )  # a row of zeros
        return [total + gradient(stored(rows, layout.compiled))]

    if layout.single:
        return gradient(rows_of(order, first, 1, layout.compiled))
    tiles = tf.truncatediv(size + (length - 1), length)
    return repeat(0, tiles, add, [tf.zeros_like(w)])[0] / tf.cast(size, tf.float64)

"""The loss, its gradient and its Hessian, summed over rows as TensorFlow graphs for the training loop.

Each row's derivatives are written out in engine/model/losses.py. Weights here are (outputs, terms), and
scores (outputs, rows).
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from engine.training.layout import GROUP, UNROLLED, Layout, Span
from engine.training.ops import Tensor, compiled_xp, product, repeat, rows_of, stored, tf, where, xp
from engine.training.steps import joined_hessian

Table = Sequence[Tensor]  # terms, targets and any row weights


class Tile:
    """A few rows, scored with the weights `w`. `x` is (terms, rows) if laid out by column."""

    def __init__(self, layout: Layout, table: Table, w: Tensor, by_column: bool) -> None:
        self.layout, self.by_column = layout, by_column
        self.x, *others = table
        if not by_column:
            others = [stored(tf.transpose(part), layout.compiled) for part in others]
        self.y, *self._row_weights = others
        self.xp = compiled_xp if layout.compiled else xp
        score = self._combine(w) if by_column else self._dot(w, self.x)
        self.score = stored(score, layout.compiled)

    def weighted(self, values: Tensor) -> Tensor:
        return values * self._row_weights[0] if self._row_weights else values

    def gradient(self, score_gradient: Tensor) -> Tensor:
        """The rows' part of the gradient in the weights, from each one's gradient in its scores."""
        factors = stored(self.weighted(score_gradient), self.layout.compiled)
        return self._dot(factors, self.x) if self.by_column else self._combine(factors)

    def hessian(self, constants: Any, whitening: Tensor | None) -> list[Tensor]:
        """The rows' part of the Hessian. For each of the layout's bands, (pairs × band, terms to its end)."""
        layout = self.layout
        curvature = layout.loss.curvature(self.xp, self.score, self.y, constants)
        if layout.pairs:
            probabilities = tf.unstack(stored(curvature, layout.compiled))
            curvature = tf.stack([probabilities[a] * probabilities[b] for a, b in layout.pairs])
        curvature = stored(self.weighted(curvature), layout.compiled)[:, None]
        columns = self.x
        if whitening is not None:  # first, as the Hessian of nearly dependent terms has lost its digits
            columns = self._dot(whitening[: layout.width, : layout.width], tf.transpose(columns))
            columns = stored(columns, layout.compiled)
        weighted = (tf.reshape(curvature * columns[band], [-1, layout.tile]) for band in layout.bands)
        return [
            self._dot(stored(each, layout.compiled), columns[: band.stop])
            for each, band in zip(weighted, layout.bands, strict=True)
        ]

    def _dot(self, vectors: Tensor, x: Tensor) -> Tensor:
        """The product vectors @ xᵀ. `tf.matmul` would keep XLA from making one function of the loop."""
        if not self.layout.compiled:
            return tf.matmul(vectors, x, transpose_b=True)
        return product(vectors, x)

    def _combine(self, factors: Tensor) -> Tensor:
        """The product factors @ x. Only a short sum becomes vector code, so a long one is made in groups."""
        if not self.layout.compiled:
            return tf.matmul(factors, self.x)
        lines, length = self.x.shape
        if lines <= UNROLLED:
            return tf.reduce_sum(tf.expand_dims(factors, 2) * self.x, 1)
        groups = tf.reshape(factors, [-1, lines // GROUP, GROUP, 1]) * tf.reshape(self.x, [-1, GROUP, length])
        return tf.reduce_sum(stored(tf.reduce_sum(groups, 2), compiled=True), 1)


def _over_tiles(
    layout: Layout,
    table: Table,
    w: Tensor,
    span: Span,
    terms: Callable[[Tile, Tensor], Sequence[Tensor]],
    shapes: Sequence[Sequence[int]],
) -> Sequence[Tensor]:
    """The sums over the span of `terms(tile, how many of its rows are spare)`, which have these shapes."""

    def add(index: Tensor, *sums: Tensor) -> list[Tensor]:
        row = index * layout.tile
        if layout.by_column:
            parts = [tf.squeeze(rows_of(part, index, 1, layout.compiled), 0) for part in table]
        else:
            parts = [rows_of(part, row, layout.tile, layout.compiled) for part in table]
        tile = Tile(layout, parts, w, layout.by_column)
        more = terms(tile, tf.maximum(row + layout.tile - span.end_row, 0))
        return [total + each for total, each in zip(sums, more, strict=True)]

    zeros = [tf.constant(np.zeros(shape)) for shape in shapes]
    return repeat(span.first, span.end, add, zeros)


def row_sums(
    layout: Layout,
    constants: Any,
    table: Table,
    w: Tensor,
    span: Span,
    with_gradient: bool,
    whitening: Tensor | None = None,
) -> Any:
    """The sums of the loss and the metric; if asked, also of the gradient and Newton's Hessian."""

    def terms(tile: Tile, spare: Tensor) -> list[Tensor]:
        value, gradient = layout.loss.value_and_gradient(tile.xp, tile.score, tile.y, constants)
        real = rows_of(tf.constant(np.repeat([1.0, 0.0], layout.tile)), spare, layout.tile, layout.compiled)
        real = tile.weighted(real)
        sums = [real * value, real * layout.family.row_metric(tile.xp, tile.score, tile.y)]
        if with_gradient:  # spare rows are zeros, and add nothing to these
            sums.append(tile.gradient(gradient))
            sums += tile.hessian(constants, whitening) if layout.second_order else []
        return sums

    shapes = [(layout.outputs, layout.tile), (1, layout.tile)]
    if with_gradient:
        shapes.append(w.shape)
    if with_gradient and layout.second_order:
        shapes += [(max(len(layout.pairs), 1) * (band.stop - band.start), band.stop) for band in layout.bands]
    loss, metric, *derivatives = _over_tiles(layout, table, w, span, terms, shapes)
    return [tf.reduce_sum(loss), tf.reduce_sum(metric), *derivatives]


def hessian_from_bands(layout: Layout, bands: Sequence[Tensor]) -> Tensor:
    """The Hessian over the flattened weights, from means of `Tile.hessian`."""
    padded = [
        tf.pad(
            tf.reshape(each, [-1, band.stop - band.start, band.stop]),
            [[0, 0], [0, 0], [0, layout.width - band.stop]],
        )
        for each, band in zip(bands, layout.bands, strict=True)
    ]
    lower = tf.concat(padded, 1)
    symmetric = where(np.tri(layout.width, dtype=bool), lower, tf.transpose(lower, [0, 2, 1]))
    return joined_hessian(layout, symmetric)


def batch_span(index: Tensor, size: Tensor, longer: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
    """Where a batch starts in an epoch's order, and its length. The first `longer` have one row more."""
    first = index * size + tf.minimum(index, longer)
    return first, tf.minimum(size + where(index < longer, 1, 0), rows - first)


def batch_gradient(
    layout: Layout, constants: Any, table: Table, w: Tensor, order: Tensor, first: Tensor, size: Tensor
) -> Tensor:
    """The mean gradient of the rows order[first : first + size]."""
    length = layout.batch_tile

    def gradient(rows: Tensor) -> Tensor:
        tile = Tile(layout, [tf.gather(part, rows) for part in table], w, by_column=False)
        # With its own gather, each product reads the rows in place. XLA would copy a shared one.
        tile.x = tf.gather(table[0], stored(rows, layout.compiled))
        return tile.gradient(layout.loss.value_and_gradient(tile.xp, tile.score, tile.y, constants)[1])

    def add(index: Tensor, total: Tensor) -> list[Tensor]:
        done = index * length
        real = tf.constant(np.arange(length, dtype=np.int32)) < size - done
        rows = rows_of(order, first + done, length, layout.compiled)
        rows = where(real, rows, layout.batch_room - 1)  # which is all zeros
        return [total + gradient(stored(rows, layout.compiled))]

    if layout.single:
        return gradient(rows_of(order, first, 1, layout.compiled))
    tiles = tf.truncatediv(size + (length - 1), length)
    return repeat(0, tiles, add, [tf.constant(np.zeros(w.shape))])[0] / tf.cast(size, tf.float64)

"""The compiled loop of an ensemble: many runs in one call.

The runs lie along the last axis of every array, in blocks, so that each vector instruction serves several.
A block is trained through all its epochs while its data is in the cache.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from engine.model.objective import Penalty
from engine.training.gradient_and_hessian import batch_span
from engine.training.layout import BLOCK_ROWS, GROUP, UNROLLED, BaseLayout, aligned_zeros
from engine.training.ops import Tensor, compiled_xp, repeat, rows_of, stored, tf, where, with_row, xp
from engine.training.steps import Stepper, joined_hessian

EPOCHS = 4096  # in one call, at most


@dataclass(frozen=True)
class EnsembleLayout(BaseLayout):
    """The number of runs and of their rows reach the program as tensors."""

    lanes: int  # runs in a block
    room: int  # for rows in the tables; the last stays zero
    common: tuple[bool, ...]  # whether all runs have the same terms, targets and row shares
    batched: bool
    gram: bool  # the tables hold the normal equations of least squares, whose residuals are the gradient

    @cached_property
    def tile(self) -> int:
        """The rows that are taken at once."""
        return self.width if self.gram else {32: 4, 8: 8, 1: 16}[self.lanes]

    @cached_property
    def blocks(self) -> int:
        """The most that one call can train."""
        size = self.outputs * self.width
        return int(np.clip(2**15 // (self.lanes * size * (size if self.whitened else 1)), 1, 32))

    @cached_property
    def order_room(self) -> int:
        return max(BLOCK_ROWS, self.room) + self.tile if self.batched else 0

    def table(self, part: int) -> np.ndarray:
        """Zeros for the terms, the targets or the shares."""
        count = (self.width, self.outputs, 1)[part]
        return aligned_zeros((self.room, count, 1 if self.common[part] else self.lanes))


class Runs(NamedTuple):
    """What each run has of its own. All are (blocks, …, lanes)."""

    rate: Any
    constants: dict[str, Any]
    penalty: Penalty
    whitening: Any
    state: Any


class EnsembleCall(NamedTuple):
    table: Any  # each part is (room, …, lanes), with one block's rows after another's
    blocks: Any
    tiles: Any  # of a block
    epochs: Any
    decay: Any  # the factor on the rates in each epoch
    batches: Any  # their number, their size, how many of the first have one row more, and the rows in all
    order: Any  # the rows' orders, the offset of the first epoch's, and the stride


class EnsembleLoop:
    """The graph, whose result is the runs' next state."""

    def __init__(self, layout: EnsembleLayout, runs: Runs, call: EnsembleCall) -> None:
        self.layout, self.runs, self.call = layout, runs, call

    @staticmethod
    def blank(layout: EnsembleLayout) -> tuple[Runs, EnsembleCall]:
        """Zeros of the right types and shapes, with which nothing is trained."""

        def zeros(*shape: int) -> np.ndarray:
            return np.zeros((layout.blocks, *shape, layout.lanes))

        count, weights, size = np.int32(0), zeros(layout.outputs, layout.width), layout.outputs * layout.width
        runs = Runs(
            zeros(),
            dict.fromkeys(layout.constants, zeros()),
            Penalty(weights, weights),
            [zeros(size, size)] * 2 if layout.whitened else [],
            [weights] * (1 + len(layout.optimizer.slots)),
        )
        table, order = [layout.table(part) for part in range(3)], np.zeros(layout.order_room, np.int32)
        return runs, EnsembleCall(
            table, count, count, count, np.zeros(EPOCHS), [count] * 4, [order, count, count]
        )

    def run(self) -> Sequence[Tensor]:
        compiled = self.layout.compiled

        def train(index: Tensor, *states: Tensor) -> list[Tensor]:
            own = tf.nest.map_structure(
                lambda each: rows_of(each, index, 1, compiled)[0], self.runs._replace(state=states)
            )
            after = _Block(self.layout, own, self.call, index).train()
            return [with_row(whole, index, new, compiled) for whole, new in zip(states, after, strict=True)]

        return repeat(0, self.call.blocks, train, self.runs.state)


class _Block:
    """Weights here are (outputs, terms, lanes), and a tile's scores (outputs, rows, lanes)."""

    def __init__(self, layout: EnsembleLayout, runs: Runs, call: EnsembleCall, index: Tensor) -> None:
        self.layout, self.runs, self.call = layout, runs, call
        self.xp = compiled_xp if layout.compiled else xp
        self.constants = SimpleNamespace(**runs.constants)
        self.stepper = Stepper(layout, self.constants, runs.penalty, runs.whitening)
        self.firsts = [0 if common else index * call.tiles * layout.tile for common in layout.common]

    def train(self) -> Sequence[Tensor]:
        layout, call = self.layout, self.call
        equations = self._tile(0) if layout.gram else ()

        def epoch(index: Tensor, *state: Tensor) -> Sequence[Tensor]:
            w, rate = state[0], self.runs.rate * rows_of(call.decay, index, 1, layout.compiled)
            if layout.batched:
                return self._batches(index, state, rate)
            if layout.second_order:
                return [self._newton(w, rate)]
            if layout.gram:
                gradient = self._losses(w, *equations[:2])[1]
            else:
                (gradient,) = self._over_tiles(self._gradient, w, w.shape)
            return self.stepper.first_order(state, gradient, rate)

        return repeat(0, call.epochs, epoch, self.runs.state)

    def _tile(self, index: Tensor) -> list[Tensor]:
        layout = self.layout
        return [
            rows_of(part, first + index * layout.tile, layout.tile, layout.compiled)
            for part, first in zip(self.call.table, self.firsts, strict=True)
        ]

    def _over_tiles(self, terms: Callable[..., list[Tensor]], w: Tensor, *shapes: Sequence[int]) -> Any:
        """The sums of `terms(w, x, y, shares)`, which have these shapes."""

        def add(index: Tensor, *sums: Tensor) -> list[Tensor]:
            return [total + each for total, each in zip(sums, terms(w, *self._tile(index)), strict=True)]

        return repeat(0, self.call.tiles, add, [tf.zeros(shape, tf.float64) for shape in shapes])

    def _stored(self, values: Tensor) -> Tensor:
        return stored(values, self.layout.compiled)

    def _scores(self, w: Tensor, x: Tensor) -> Tensor:
        """Only a short sum becomes vector code, so a long one is made in groups."""
        products = w[:, None] * x
        if self.layout.width > UNROLLED and self.layout.compiled:
            shape = [*products.shape[:2], -1, GROUP, self.layout.lanes]
            products = self._stored(tf.reduce_sum(tf.reshape(products, shape), 3))
        return self._stored(tf.reduce_sum(products, 2))

    def _losses(self, w: Tensor, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        return self.layout.loss.value_and_gradient(self.xp, self._scores(w, x), _by_output(y), self.constants)

    def _gradient(self, w: Tensor, x: Tensor, y: Tensor, shares: Tensor) -> list[Tensor]:
        factors = self._stored(self._losses(w, x, y)[1] * _by_output(shares))
        return [tf.reduce_sum(factors[:, :, None] * x, 1)]

    def _objective(self, w: Tensor) -> Tensor:
        def loss(w: Tensor, x: Tensor, y: Tensor, shares: Tensor) -> list[Tensor]:
            return [self._losses(w, x, y)[0] * _by_output(shares)]

        (values,) = self._over_tiles(loss, w, (self.layout.outputs, self.layout.tile, self.layout.lanes))
        return tf.reduce_sum(values, (0, 1)) + tf.reduce_sum(self.runs.penalty.of_each(xp, w), (0, 1))

    def _newton(self, w: Tensor, rate: Tensor) -> Tensor:
        layout = self.layout
        shape = max(len(layout.pairs), 1), layout.width, layout.width, layout.lanes
        gradient, parts = self._over_tiles(self._gradient_and_hessian, w, w.shape, shape)
        hessian = joined_hessian(layout, parts)
        return self.stepper.newton(w, self._objective, self._objective(w), gradient, hessian, rate)[0]

    def _gradient_and_hessian(self, w: Tensor, x: Tensor, y: Tensor, shares: Tensor) -> list[Tensor]:
        """The tile's part of the gradient, and of the Hessian for each pair of classes."""
        layout, gradient = self.layout, self._gradient(w, x, y, shares)
        curvature = layout.loss.curvature(self.xp, self._scores(w, x), _by_output(y), self.constants)
        if layout.pairs:
            curvature = tf.stack([curvature[a] * curvature[b] for a, b in layout.pairs])
        if layout.whitened:  # first, as the Hessian of nearly dependent terms has lost its digits
            whitening = self.runs.whitening[0][: layout.width, : layout.width]
            x = self._stored(tf.reduce_sum(x[:, None] * whitening, 2))
        weighted = self._stored((curvature * _by_output(shares))[:, :, None] * x)
        return [*gradient, tf.reduce_sum(weighted[:, :, :, None] * x[:, None], 1)]

    def _batches(self, epoch: Tensor, state: Sequence[Tensor], rate: Tensor) -> Sequence[Tensor]:
        layout, (orders, offset, stride) = self.layout, self.call.order
        count, size, longer, rows = self.call.batches

        def batch(index: Tensor, *state: Tensor) -> Sequence[Tensor]:
            first, length = batch_span(index, size, longer, rows)

            def add(index: Tensor, total: Tensor) -> list[Tensor]:
                done = index * layout.tile
                chosen = rows_of(orders, offset + epoch * stride + first + done, layout.tile, layout.compiled)
                real = tf.range(layout.tile) < length - done
                tile = [
                    self._stored(tf.gather(part, self._stored(where(real, start + chosen, layout.room - 1))))
                    for part, start in zip(self.call.table, self.firsts, strict=True)
                ]
                return [total + self._gradient(state[0], *tile)[0]]

            tiles = tf.truncatediv(length + (layout.tile - 1), layout.tile)
            (total,) = repeat(0, tiles, add, [tf.zeros_like(state[0])])
            scale = tf.cast(rows, tf.float64) / tf.cast(length, tf.float64)
            return self.stepper.first_order(state, total * scale, rate)

        return repeat(0, count, batch, state)


def _by_output(values: Tensor) -> Tensor:
    return tf.transpose(values, [1, 0, 2])

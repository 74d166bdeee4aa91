"""The compiled loop: many epochs in one call, each written to a log."""

from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace
from typing import Any

from engine.history import Figure
from engine.optimizers import OPTIMIZERS
from engine.training import newton
from engine.training.layout import Layout
from engine.training.ops import Tensor, clip, number, repeat, rows_of, tf, where, with_row, xp
from engine.training.passes import batch_gradient, measure

# `scored` and `held` are rows in the table, and `held_tile` is where the latter start. `stride` is the
# distance from one epoch's order to the next.
COUNTS = ("epochs", "batches", "batch_size", "stride", "rows", "scored", "held_tile", "held")


def number_names(layout: Layout) -> tuple[str, ...]:
    own = ("share", "l1", "l2", "threshold", "relative_threshold")
    return (*own, *layout.loss.constants, *OPTIMIZERS[layout.optimizer].constants)


def signature(layout: Layout) -> list[Any]:
    """The arguments of `program(layout)`, in the order that `_Epochs` names them."""
    slots = len(OPTIMIZERS[layout.optimizer].state)
    floats = [
        (len(number_names(layout)),),
        (1 + slots, layout.outputs, layout.width),
        (layout.epochs,),
        (layout.width,),
        (layout.width, layout.width),
        *layout.table_shapes(layout.room, layout.by_column),
        *layout.table_shapes(layout.batch_room, by_column=False),
    ]
    integers = [(len(COUNTS),), (layout.order_room,)]
    return [tf.TensorSpec(shape, tf.int32) for shape in integers] + [
        tf.TensorSpec(shape, tf.float64) for shape in floats
    ]


@cache
def program(layout: Layout) -> Any:
    """Gives the number of epochs logged, whether the last had settled, the state after it, and the log."""
    return tf.function(
        lambda *arguments: _Epochs(layout, *arguments).run(),
        input_signature=signature(layout),
        jit_compile=layout.compiled,
        autograph=False,
    )


class _Epochs:
    """Builds the graph. The state is the weights, then the optimizer's slots."""

    def __init__(
        self,
        layout: Layout,
        counts: Tensor,
        order: Tensor,
        numbers: Tensor,
        state: Tensor,
        rates: Tensor,
        penalized: Tensor,
        standardizer: Tensor,
        *tables: Tensor,
    ) -> None:
        self.layout, self.order, self.rates, self.standardizer = layout, order, rates, standardizer
        self.counts = SimpleNamespace(**dict(zip(COUNTS, tf.unstack(counts), strict=True)))
        self.numbers = SimpleNamespace(**dict(zip(number_names(layout), tf.unstack(numbers), strict=True)))
        self.start = tf.unstack(state)
        self.table, self.batch_table = tables[:2], tables[2:]
        penalized = tf.broadcast_to(penalized, state.shape[1:])
        self.l1, self.l2 = self.numbers.l1 * penalized, self.numbers.l2 * penalized

    def run(self) -> tuple[Tensor, ...]:
        layout = self.layout
        log = tf.zeros((layout.epochs, len(Figure) + layout.outputs * layout.width), tf.float64)
        done, going, log, *state = tf.while_loop(
            lambda index, going, *_: tf.logical_and(index < self.counts.epochs, going),
            self._epoch,
            (0, True, log, *self.start),
        )
        return done, tf.logical_not(going), tf.stack(state), log

    def _epoch(self, index: Tensor, going: Tensor, log: Tensor, *state: Tensor) -> tuple[Tensor, ...]:
        """Logs the weights as they are, then updates them."""
        layout, counts, numbers, w = self.layout, self.counts, self.numbers, state[0]
        sloped = layout.settles or not layout.batch_room
        objective, marks, gradient = self._measure(w, sloped)
        held = [number(0)] * 2
        if layout.validates:
            held = measure(layout, numbers, self.table, w, (counts.held_tile, counts.held), gradient=False)
        row = tf.concat([tf.stack([objective, marks, *held]), tf.reshape(w, [-1])], 0)
        log = with_row(log, index, row, layout.compiled)
        if layout.settles or layout.second_order:
            steepest = self._steepest(w, gradient + self.l2 * w)
        if layout.settles:
            standard = tf.reduce_sum(tf.expand_dims(steepest, 1) * self.standardizer, 2)
            small = tf.abs(standard) < numbers.threshold + numbers.relative_threshold * objective
            going = tf.logical_not(tf.reduce_all(small))
        rate = tf.reshape(rows_of(self.rates, index, 1, layout.compiled), [])
        if layout.second_order:
            state = (self._newton(w, steepest, rate, objective),)
        elif layout.batch_room:
            state = self._batches(state, rate, index * counts.stride)
        else:
            state = self._step(state, gradient, rate)
        if layout.cores > 1:
            # A matrix product keeps this loop from becoming one function, so that the halves of each
            # sum over rows can run side by side.
            pair = tf.scatter_nd([[index % 2], [index % 3]], [objective, objective], [3])
            going = tf.logical_and(going, tf.logical_not(tf.reduce_sum(pair) < 0.0))
        return index + 1, going, log, *state

    def _measure(self, w: Tensor, sloped: bool) -> tuple[Tensor, Tensor, Tensor]:
        """The objective, the sum of marks, and the gradient of the mean loss."""
        span, share = (0, self.counts.scored), self.numbers.share
        loss, marks, *gradient = measure(self.layout, self.numbers, self.table, w, span, sloped)
        penalty = tf.reduce_sum(self.l1 * tf.abs(w) + 0.5 * self.l2 * w * w)
        return loss * share + penalty, marks, gradient[0] * share if sloped else None

    def _steepest(self, w: Tensor, gradient: Tensor) -> Tensor:
        """With L1's pull, which holds a weight at zero against any weaker gradient."""
        return gradient + where(tf.equal(w, 0.0), -clip(gradient, -self.l1, self.l1), self.l1 * xp.sign(w))

    def _step(self, state: Sequence[Tensor], gradient: Tensor, rate: Tensor) -> tuple[Tensor, ...]:
        w, *slots = state
        update = OPTIMIZERS[self.layout.optimizer].update
        move, reach, slots = update(xp, self.numbers, rate, gradient + self.l2 * w, *slots)
        w, shrink = w + move, reach * self.l1
        return w - clip(w, -shrink, shrink), *slots

    def _batches(self, state: Sequence[Tensor], rate: Tensor, offset: Tensor) -> Any:
        counts = self.counts

        def batch(index: Tensor, *state: Tensor) -> Sequence[Tensor]:
            first = index * counts.batch_size
            size = tf.minimum(counts.batch_size, counts.rows - first)
            gradient = batch_gradient(
                self.layout, self.numbers, self.batch_table, state[0], self.order, offset + first, size
            )
            return self._step(state, gradient, rate)

        return repeat(0, counts.batches, batch, state)

    def _newton(self, w: Tensor, steepest: Tensor, rate: Tensor, objective: Tensor) -> Tensor:
        layout, numbers = self.layout, self.numbers
        curvature = newton.hessian(layout, numbers, self.table, w, (0, self.counts.scored)) * numbers.share
        zero = tf.equal(w, 0.0)
        free = ~(zero & tf.equal(steepest, 0.0) & (self.l1 > 0.0))
        step = rate * newton.direction(layout, curvature, self.l2, steepest, free)
        side = xp.sign(where(zero, -steepest, w) * self.l1)
        return newton.downhill(lambda trial: self._measure(trial, False)[0], objective, w, step, side)

"""The compiled loop: many epochs in one call, each written to a log."""

from collections.abc import Callable, Sequence
from functools import cache
from types import SimpleNamespace
from typing import Any

from engine.history import Figure
from engine.optimizers import OPTIMIZERS
from engine.training import newton
from engine.training.layout import Layout
from engine.training.ops import Tensor, clip, number, repeat, rows_of, tf, where, with_row, xp
from engine.training.passes import batch_gradient, measure

# Epoch i of a call has its order at `offset` + i × `stride`. Eight more follow, for two halves of the work:
# in each, a span of training rows and one of validation rows.
COUNTS = ("epochs", "batches", "batch_size", "rows", "offset", "stride")
SPANS = 8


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
    integers = [(len(COUNTS) + SPANS,), (layout.order_room,)]
    return [tf.TensorSpec(shape, tf.int32) for shape in integers] + [
        tf.TensorSpec(shape, tf.float64) for shape in floats
    ]


class Program:
    """Gives the number of epochs logged, whether the last had settled, the state after it, and the log."""

    def __init__(self, layout: Layout) -> None:
        self._function = tf.function(
            lambda *arguments: _Epochs(layout, *arguments).run(),
            input_signature=signature(layout),
            jit_compile=layout.compiled and not layout.shared,
            autograph=False,
        )
        self._traced: Any = None

    @property
    def used(self) -> bool:
        return self._traced is not None

    def __call__(self, *arguments: Tensor) -> Sequence[Tensor]:
        if self._traced is None:
            self._traced = self._function.get_concrete_function().inference_fn
        return self._traced.call_flat(*arguments)  # a plain call spends a millisecond on checking types


program = cache(Program)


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
        counts = tf.unstack(counts)
        self.counts = SimpleNamespace(**dict(zip(COUNTS, counts, strict=False)))
        self.halves = counts[-SPANS : -SPANS // 2], counts[-SPANS // 2 :]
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

    def _apart(self, part: Callable[..., Any]) -> Callable[..., Any]:
        """XLA runs one loop at a time, but TensorFlow runs separately compiled parts side by side."""
        return tf.function(part, jit_compile=True, autograph=False) if self.layout.shared else part

    def _epoch(self, index: Tensor, _: Tensor, log: Tensor, *state: Tensor) -> tuple[Tensor, ...]:
        """Logs the weights as they are, then updates them."""
        add_up = self._apart(self._sums)
        sums = [add_up(state[0], *half) for half in self.halves[: 1 + self.layout.halved]]
        if self.layout.batch_room:
            after = self._apart(self._batches)(index, state)
            return *self._apart(self._close)(index, log, state[:1], sums), *after
        return self._apart(self._close)(index, log, state, sums)

    def _sums(self, w: Tensor, *spans: Tensor) -> list[Tensor]:
        """Of the training loss, its marks, the same two for validation, and if needed the gradient."""
        layout, numbers = self.layout, self.numbers
        sloped = layout.settles or not layout.batch_room
        loss, marks, *gradient = measure(layout, numbers, self.table, w, spans[:2], sloped)
        held = [number(0)] * 2
        if layout.validates:
            held = measure(layout, numbers, self.table, w, spans[2:], sloped=False)
        return [loss, marks, *held, *gradient]

    def _close(
        self, index: Tensor, log: Tensor, state: Sequence[Tensor], parts: list[Any]
    ) -> tuple[Any, ...]:
        """The next index, whether to go on, the log and, unless batches have made it, the next state."""
        layout, numbers, w = self.layout, self.numbers, state[0]
        loss, *others = (sum(rest, first) for first, *rest in zip(*parts, strict=True))
        objective = self._objective(loss, w)
        row = tf.concat([tf.stack([objective, *others[:3]]), tf.reshape(w, [-1])], 0)
        log, going = with_row(log, index, row, layout.compiled), tf.constant(True)
        if layout.settles:
            steepest = self._steepest(w, others[3] * numbers.share + self.l2 * w)
            standard = tf.reduce_sum(tf.expand_dims(steepest, 1) * self.standardizer, 2)
            small = tf.abs(standard) < numbers.threshold + numbers.relative_threshold * objective
            going = tf.logical_not(tf.reduce_all(small))
        if layout.batch_room:
            return index + 1, going, log
        if layout.second_order:
            return (
                index + 1,
                going,
                log,
                self._newton(w, others[3] * numbers.share, self._rate(index), objective),
            )
        return index + 1, going, log, *self._step(state, others[3] * numbers.share, self._rate(index))

    def _rate(self, index: Tensor) -> Tensor:
        return tf.reshape(rows_of(self.rates, index, 1, self.layout.compiled), [])

    def _objective(self, loss: Tensor, w: Tensor) -> Tensor:
        return loss * self.numbers.share + tf.reduce_sum(self.l1 * tf.abs(w) + 0.5 * self.l2 * w * w)

    def _steepest(self, w: Tensor, gradient: Tensor) -> Tensor:
        """With L1's pull, which holds a weight at zero against any weaker gradient."""
        return gradient + where(tf.equal(w, 0.0), -clip(gradient, -self.l1, self.l1), self.l1 * xp.sign(w))

    def _step(self, state: Sequence[Tensor], gradient: Tensor, rate: Tensor) -> tuple[Tensor, ...]:
        w, *slots = state
        update = OPTIMIZERS[self.layout.optimizer].update
        move, reach, slots = update(xp, self.numbers, rate, gradient + self.l2 * w, *slots)
        w, shrink = w + move, reach * self.l1
        return w - clip(w, -shrink, shrink), *slots

    def _batches(self, epoch: Tensor, state: Sequence[Tensor]) -> Any:
        counts, rate = self.counts, self._rate(epoch)
        offset = counts.offset + epoch * counts.stride

        def batch(index: Tensor, *state: Tensor) -> Sequence[Tensor]:
            first = index * counts.batch_size
            size = tf.minimum(counts.batch_size, counts.rows - first)
            gradient = batch_gradient(
                self.layout, self.numbers, self.batch_table, state[0], self.order, offset + first, size
            )
            return self._step(state, gradient, rate)

        return repeat(0, counts.batches, batch, state)

    def _newton(self, w: Tensor, gradient: Tensor, rate: Tensor, objective: Tensor) -> Tensor:
        layout, numbers, span = self.layout, self.numbers, self.halves[0][:2]
        curvature = newton.hessian(layout, numbers, self.table, w, span) * numbers.share
        step = newton.best_step(
            layout, curvature, w, rate * (gradient + self.l2 * w), rate * self.l1, self.l2
        )

        def judge(trial: Tensor) -> Tensor:
            return self._objective(measure(layout, numbers, self.table, trial, span, sloped=False)[0], trial)

        return newton.downhill(judge, objective, w, step)

"""The compiled loop: many epochs in one call, each written to a log."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

from engine.run.history import Metric
from engine.training.arguments import CallArguments, RunArguments, blank
from engine.training.gradient_and_hessian import batch_gradient, batch_span, hessian_from_bands, row_sums
from engine.training.layout import Layout, Span
from engine.training.ops import Tensor, number, product, repeat, rows_of, tf, times, with_row, xp
from engine.training.steps import NewtonDetails, Stepper
from engine.training.tensorflow_internals import function


class TrainingLoop:
    """The graph of one run. The state is the weights, then the optimizer's slots."""

    blank = staticmethod(blank)

    def __init__(self, layout: Layout, fixed: RunArguments, call: CallArguments) -> None:
        self.layout, self.fixed, self.call = layout, fixed, call
        self.constants = SimpleNamespace(**fixed.constants)
        self.stepper = Stepper(layout, self.constants, fixed.penalty, call.whitening)

    def run(self) -> tuple[Tensor, ...]:
        """The number of epochs logged, whether to go on, the log, the state, and any Newton details."""
        layout = self.layout
        details = NewtonDetails.blank(self.call.state[0]) if layout.second_order else ()
        log = tf.zeros((layout.epochs, len(Metric) + layout.outputs * layout.width), tf.float64)
        return tf.while_loop(
            lambda index, going, *_: tf.logical_and(index < self.call.epochs, going),
            self._epoch,
            (0, True, log, *self.call.state, *details),
        )

    def _concurrent(self, part: Callable[..., Any]) -> Callable[..., Any]:
        """XLA runs one loop at a time, but TensorFlow runs separately compiled parts side by side."""
        return function(part, self.layout.compiled) if self.layout.shared else part

    def _epoch(self, index: Tensor, _: Tensor, log: Tensor, *state: Tensor) -> tuple[Tensor, ...]:
        """An epoch logs the weights as they are, then updates them."""
        add_up = self._concurrent(self._sums)
        sums = [add_up(state[0], *half) for half in self.fixed.halves]
        if self.layout.batch_room:
            after = self._concurrent(self._batches)(index, state)
            return *self._concurrent(self._finish_epoch)(index, log, state[:1], sums), *after
        return self._concurrent(self._finish_epoch)(index, log, state, sums)

    def _sums(self, w: Tensor, train: Span, validation: Span) -> list[Tensor]:
        """The sums of the training loss and metric, of the same two for validation, and of derivatives."""
        layout, table = self.layout, self.fixed.table
        with_gradient = layout.checks_tolerance or not layout.batch_room
        loss, metric, *derivatives = row_sums(
            layout, self.constants, table, w, train, with_gradient, *self.call.whitening[:1]
        )
        held = [number(0)] * 2
        if layout.validates:
            held = row_sums(layout, self.constants, table, w, validation, with_gradient=False)
        return [loss, metric, *held, *derivatives]

    def _finish_epoch(
        self, index: Tensor, log: Tensor, state: Sequence[Tensor], parts: list[Any]
    ) -> tuple[Any, ...]:
        """The next index, whether to go on, the log and, unless batches have made it, the next state."""
        layout, fixed, w = self.layout, self.fixed, state[0]
        loss, *others = (sum(rest, first) for first, *rest in zip(*parts, strict=True))
        objective, means = self._objective(loss, w), [each * fixed.share for each in others[3:]]
        row = tf.concat([tf.stack([objective, *others[:3]]), tf.reshape(w, [-1])], 0)
        log = with_row(log, index, row, layout.compiled)
        going = (
            self._above_tolerance(w, means[0], objective) if layout.checks_tolerance else tf.constant(True)
        )
        if layout.batch_room:
            return index + 1, going, log
        if layout.second_order:
            return index + 1, going, log, *self._newton(w, self._rate(index), objective, *means)
        return index + 1, going, log, *self.stepper.first_order(state, means[0], self._rate(index))

    def _rate(self, index: Tensor) -> Tensor:
        return tf.reshape(rows_of(self.call.rates, index, 1, self.layout.compiled), [])

    def _objective(self, loss: Tensor, w: Tensor) -> Tensor:
        return loss * self.fixed.share + self.fixed.penalty.value(xp, w)

    def _above_tolerance(self, w: Tensor, gradient: Tensor, objective: Tensor) -> Tensor:
        fixed = self.fixed
        gradient = fixed.penalty.subgradient(xp, w, gradient + fixed.penalty.gradient(w))
        standard = product(gradient, fixed.standardizer)
        if self.layout.whitened:
            standard = times(self.call.whitening[0], standard)
        small = tf.abs(standard) < fixed.threshold + fixed.relative_threshold * objective
        return tf.logical_not(tf.reduce_all(small))

    def _batches(self, epoch: Tensor, state: Sequence[Tensor]) -> Any:
        fixed, call, rate = self.fixed, self.call, self._rate(epoch)
        offset = call.offset + epoch * call.stride

        def batch(index: Tensor, *state: Tensor) -> Sequence[Tensor]:
            first, size = batch_span(index, fixed.batch_size, fixed.longer, fixed.rows)
            gradient = batch_gradient(
                self.layout, self.constants, fixed.batch_table, state[0], call.order, offset + first, size
            )
            return self.stepper.first_order(state, gradient, rate)

        return repeat(0, call.batches, batch, state)

    def _newton(
        self, w: Tensor, rate: Tensor, value: Tensor, gradient: Tensor, *bands: Tensor
    ) -> tuple[Tensor, ...]:
        layout, fixed = self.layout, self.fixed
        train = fixed.halves[-1][0]._replace(first=fixed.halves[0][0].first)  # both halves of it

        def objective(trial: Tensor) -> Tensor:
            loss, _ = row_sums(layout, self.constants, fixed.table, trial, train, with_gradient=False)
            return self._objective(loss, trial)

        hessian = hessian_from_bands(layout, bands)
        after, details = self.stepper.newton(w, objective, value, gradient, hessian, rate)
        return after, *details

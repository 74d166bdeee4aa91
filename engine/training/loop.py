"""The compiled loop: many epochs in one call."""

from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from engine.losses import Loss
from engine.optimizers import OPTIMIZERS
from engine.training.runtime import load

tf = load()
xp = SimpleNamespace(
    abs=tf.abs, exp=tf.exp, log=tf.math.log, log1p=tf.math.log1p, sqrt=tf.sqrt, sign=tf.sign, where=tf.where,
    ones_like=tf.ones_like, maximum=tf.maximum, clip=tf.clip_by_value, max=tf.reduce_max, sum=tf.reduce_sum,
)  # fmt: skip

NUMBERS = (
    "count batches batch_size rows l1 l2 threshold relative huber_delta momentum rho beta1 beta2 epsilon"
).split()


@dataclass(frozen=True)
class Shape:
    loss: Loss
    optimizer: str
    terms: int
    outputs: int
    batched: bool


@cache
def program(shape: Shape) -> Any:
    loss, optimizer, terms = shape.loss, OPTIMIZERS[shape.optimizer], shape.terms

    def run(
        numbers: Any, state: Any, rates: Any, guide: Any, train: Any, held: Any, data: Any, order: Any
    ) -> Any:
        n = SimpleNamespace(**dict(zip(NUMBERS, tf.unstack(numbers), strict=True)))
        penalized, standard = guide[:, :1], guide[:, 1:]

        def scan(table: Any, w: Any, mask: Any = None) -> Any:
            x, y = table[:, :terms], table[:, terms:-1]
            mask = table[:, -1:] if mask is None else mask
            score = x @ w
            value, slope = loss.evaluate(xp, score, y, n)
            if loss.model == "linear":
                marks = tf.square(score - y)
            elif shape.outputs == 1:
                marks = tf.where(score > 0, y, 1 - y)
            else:
                marks = y * tf.one_hot(tf.argmax(score, 1), shape.outputs, dtype=tf.float64)
            return tf.reduce_sum(value * mask), tf.reduce_sum(marks * mask), tf.transpose(x) @ (slope * mask)

        def objective(total: Any, w: Any) -> Any:
            return total / n.rows + tf.reduce_sum(penalized * (n.l1 * abs(w) + n.l2 / 2 * w * w))

        def step(state: Any, gradient: Any, rate: Any) -> Any:
            w, *slots = tf.unstack(state)
            move, reach, slots = optimizer.update(xp, n, rate, gradient + n.l2 * penalized * w, *slots)
            w, shrink = w + move, reach * n.l1 * penalized
            return tf.stack([w - tf.clip_by_value(w, -shrink, shrink), *slots])

        def newton(w: Any, g: Any, rate: Any, before: Any) -> Any:
            x, y, mask = train[:, :terms], train[:, terms:-1], train[:, -1:]
            bend = loss.bend(xp, x @ w, y, n)
            bend = tf.linalg.diag(bend) - (bend[:, :, None] * bend[:, None] if shape.outputs > 1 else 0)
            size = terms * shape.outputs
            h = tf.reshape(tf.einsum("ni,nab,nj->iajb", x * mask, bend, x), [size, size]) / n.rows
            h += tf.linalg.diag(tf.reshape(n.l2 * penalized * tf.ones_like(w), [-1]))
            pull = n.l1 * penalized
            free = tf.reshape(tf.cast((w != 0) | (g != 0) | (pull == 0), tf.float64), [-1])
            ridge = 1e-12 * tf.linalg.diag_part(h) + 1e-20 * tf.linalg.trace(h) + 1e-150
            h = h * free * free[:, None] + tf.linalg.diag(ridge)
            d = rate * tf.reshape(
                tf.linalg.cholesky_solve(tf.linalg.cholesky(h), tf.reshape(g, [-1, 1])), w.shape
            )
            side = tf.sign(tf.where(w == 0, -g, w) * pull)

            def attempt(i: Any, d: Any, best: Any) -> Any:
                trial = tf.where((w - d) * side < 0, tf.zeros_like(w), w - d)
                good = objective(scan(train, trial)[0], trial) <= before * (1 + 1e-13)
                return tf.where(good, 600, i + 1), d / 2, tf.where(good, trial, w)

            return tf.while_loop(lambda i, *_: i < 600, attempt, (0, d, w))[2][None]

        def epoch(i: Any, stop: Any, state: Any, log: Any) -> Any:
            w = state[0]
            total, marks, gradient = scan(train, w)
            gradient /= n.rows
            value = objective(total, w)
            g, pull = gradient + n.l2 * penalized * w, n.l1 * penalized
            g += tf.where(w == 0, -tf.clip_by_value(g, -pull, pull), pull * tf.sign(w))
            settled = tf.reduce_max(abs(standard @ g)) < n.threshold + n.relative * value
            row = tf.concat([tf.stack([value, marks, *scan(held, w)[:2]]), tf.reshape(w, [-1])], 0)
            log = tf.tensor_scatter_nd_update(log, [[i]], row[None])
            if optimizer.second_order:
                state = newton(w, g, rates[i], value)
            elif shape.batched:

                def batch(b: Any, state: Any) -> Any:
                    places = b * n.batch_size + tf.range(order.shape[2], dtype=tf.float64)
                    end = tf.minimum((b + 1) * n.batch_size, n.rows)
                    mask = tf.cast(places < end, tf.float64)[:, None]
                    rows = tf.gather(data, order[i, tf.cast(b, tf.int32)])
                    return b + 1, step(state, scan(rows, state[0], mask)[2] / tf.reduce_sum(mask), rates[i])

                state = tf.while_loop(lambda b, _: b < n.batches, batch, (n.rows * 0, state))[1]
            else:
                state = step(state, gradient, rates[i])
            return i + 1, settled, state, log

        log = tf.zeros((rates.shape[0], 4 + terms * shape.outputs), tf.float64)
        count = tf.cast(n.count, tf.int32)
        return tf.while_loop(lambda i, stop, *_: (i < count) & ~stop, epoch, (0, False, state, log))

    return tf.function(run, jit_compile=True, autograph=False)

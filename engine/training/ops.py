"""The TensorFlow operations that the loop is written in, each in a form that XLA turns into vector code."""

import importlib
import math
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from engine.training.runtime import load

tf = load()
xla = importlib.import_module("tensorflow.compiler.tf2xla.ops.gen_xla_ops")
config_pb2 = importlib.import_module("tensorflow.core.protobuf.config_pb2")
Tensor = Any

# atanh(u) / u as a polynomial in u², exact to rounding for u up to 1/3.
_ATANH = np.polynomial.Polynomial(1 / np.arange(1, 60, 2)).convert([0, 1 / 9], np.polynomial.Chebyshev)
_ATANH_POWERS = (2 * _ATANH.truncate(10).convert(kind=np.polynomial.Polynomial).coef)[::-1].tolist()


def _log1p(x: Tensor) -> Tensor:
    """For x from 0 to 1 only. XLA's own float64 logarithms take one number at a time."""
    u = x / (x + 2.0)
    square, series = u * u, _ATANH_POWERS[0]
    for coefficient in _ATANH_POWERS[1:]:
        series = square * series + coefficient
    return u * series


def _log(x: Tensor) -> Tensor:
    """For positive x, from the two fields of its bits."""
    bits = tf.bitcast(x, tf.int64)
    exponent = tf.bitcast(tf.bitwise.right_shift(bits, 52) | 0x433 << 52, tf.float64) - (2.0**52 + 1023)
    mantissa = tf.bitcast(bits & 2**52 - 1 | 1023 << 52, tf.float64)
    return exponent * math.log(2) + _log1p(mantissa - 1.0)


def where(condition: Tensor, yes: Tensor, no: Tensor) -> Tensor:
    return tf.raw_ops.SelectV2(condition=condition, t=yes, e=no)


def clip(x: Tensor, low: Tensor, high: Tensor) -> Tensor:
    return where(x < low, low, where(x > high, high, x))


def number(value: float) -> Tensor:
    return tf.constant(value, tf.float64)


def _sign(x: Tensor) -> Tensor:
    return where(x > 0.0, number(1), where(x < 0.0, number(-1), x))


# NumPy's names, for losses and optimizers. Here the outputs lie along the first axis, not the last.
xp = SimpleNamespace(
    abs=tf.abs,
    clip=clip,
    exp=tf.exp,
    log=_log,
    log1p=_log1p,
    max=lambda x, axis, keepdims: tf.reduce_max(x, 0, keepdims),
    maximum=lambda x, floor: where(x < floor, tf.convert_to_tensor(floor, tf.float64), x),
    ones_like=tf.ones_like,
    sign=_sign,
    sqrt=tf.sqrt,
    sum=lambda x, axis, keepdims: tf.reduce_sum(x, 0, keepdims),
    where=where,
)


def function(body: Callable[..., Any], compiled: bool) -> Any:
    """Nothing here has side effects, so TensorFlow need not spend time on putting them in order."""
    return tf.function(
        body, jit_compile=compiled, autograph=False, experimental_attributes={"_disable_acd": True}
    )


def repeat(first: Tensor, end: Tensor, body: Callable[..., Sequence[Tensor]], start: Sequence[Tensor]) -> Any:
    """`values = body(index, *values)` for each index from `first` up to `end`."""
    return tf.while_loop(
        lambda index, *_: index < end,
        lambda index, *values: (index + 1, *body(index, *values)),
        (first, *start),
    )[1:]


def rows_of(x: Tensor, first: Tensor, count: int, compiled: bool) -> Tensor:
    """x[first : first + count]. With `tf.slice`, XLA may compile anew for each value of `first`."""
    start, size = [first] + [0] * (len(x.shape) - 1), [count, *x.shape[1:]]
    return xla.xla_dynamic_slice(x, start, size) if compiled else tf.slice(x, start, size)


def stored(x: Tensor, compiled: bool) -> Tensor:
    """Computed once. XLA would otherwise repeat the work inside every sum that reads it."""
    if not compiled:
        return x
    return xla.xla_optimization_barrier([x])[0]


def with_row(x: Tensor, index: Tensor, row: Tensor, compiled: bool) -> Tensor:
    """A scatter would keep XLA from making one function of the loop around it."""
    if not compiled:
        return tf.tensor_scatter_nd_update(x, [[index]], [row])
    return xla.xla_dynamic_update_slice(x, tf.reshape(row, [1, -1]), [index, 0])

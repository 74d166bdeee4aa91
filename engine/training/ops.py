"""The TensorFlow operations that the loop is written in, each in a form that XLA turns into vector code."""

import math
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from engine.training.tensorflow_internals import dynamic_slice, dynamic_update_slice, optimization_barrier, tf

Tensor = Any


def _economized(series: Any, low: float, high: float, length: int) -> list[Any]:
    """The `length` coefficients that match a longer power series from `low` to `high`."""
    chebyshev = Polynomial(series).convert([low, high], Chebyshev).truncate(length)
    return chebyshev.convert(kind=Polynomial).coef.tolist()


# Both are exact to rounding: 2 atanh(u) / u in powers of u², for u up to 1/3, and (exp(r) − 1) / r.
_ATANH = _economized(2 / np.arange(1, 60, 2), 0, 1 / 9, 10)
_EXP = _economized([1 / math.factorial(power) for power in range(1, 20)], -0.35, 0.35, 11)
_LOG_2_HEAD, _LOG_2_TAIL = 0.6931471803691238, 1.9082149292705877e-10  # multiples of the head are exact


def _polynomial(x: Tensor, coefficients: list[Any]) -> Tensor:
    """Estrin's scheme takes the terms in pairs, which do not wait for one another."""
    if len(coefficients) == 1:
        return coefficients[0]
    pairs = [x * high + low for low, high in zip(coefficients[::2], coefficients[1::2], strict=False)]
    return _polynomial(x * x, pairs + coefficients[2 * len(pairs) :])


def _exp(x: Tensor) -> Tensor:
    """This exponential is for x up to 0, and takes half the work of XLA's own."""
    x = _maximum(x, -709.1)  # where the power of two becomes 0
    power = tf.floor(x * (1 / math.log(2)) + 0.5)
    rest = x - power * _LOG_2_HEAD - power * _LOG_2_TAIL
    bits = tf.bitwise.left_shift(tf.bitcast(power + (2.0**52 + 1023), tf.int64), 52)
    return stored((rest * _polynomial(rest, _EXP) + 1.0) * tf.bitcast(bits, tf.float64), compiled=True)


def _log1p(x: Tensor) -> Tensor:
    """This log(1 + x) is for x from 0 to 1. XLA's own float64 logarithms take one number at a time."""
    u = x / (x + 2.0)
    return u * _polynomial(u * u, _ATANH)


def _log(x: Tensor) -> Tensor:
    """This logarithm is for positive x, whose exponent and mantissa it reads from the bits."""
    bits = tf.bitcast(x, tf.int64)
    exponent = tf.bitcast(tf.bitwise.right_shift(bits, 52) | 0x433 << 52, tf.float64) - (2.0**52 + 1023)
    mantissa = tf.bitcast(bits & 2**52 - 1 | 1023 << 52, tf.float64)
    return exponent * math.log(2) + _log1p(mantissa - 1.0)


def _tensor(value: Tensor) -> Tensor:
    """TensorFlow would make a float32 of a Python float."""
    return number(value) if isinstance(value, float) else value


def where(condition: Tensor, yes: Tensor, no: Tensor) -> Tensor:
    return tf.raw_ops.SelectV2(condition=condition, t=_tensor(yes), e=_tensor(no))


def clip(x: Tensor, low: Tensor, high: Tensor) -> Tensor:
    low, high = (tf.convert_to_tensor(each, tf.float64) for each in (low, high))
    return where(x < low, low, where(x > high, high, x))


def number(value: float) -> Tensor:
    return tf.constant(value, tf.float64)


def _maximum(x: Tensor, y: Tensor) -> Tensor:
    x, y = (tf.convert_to_tensor(each, tf.float64) for each in (x, y))
    return where(x < y, y, x)


def _sign(x: Tensor) -> Tensor:
    return where(x > 0.0, 1.0, where(x < 0.0, -1.0, x))


_AS_IN_NUMPY = "abs cosh equal exp expm1 floor log log1p sinh sqrt square tanh"

# The array namespace of engine/model/arrays.py.
xp = SimpleNamespace(
    **{name: getattr(tf.math, name) for name in _AS_IN_NUMPY.split()},
    clip=clip,
    expand_dims=tf.expand_dims,
    max=tf.reduce_max,
    maximum=_maximum,
    mean=tf.reduce_mean,
    min=tf.reduce_min,
    minimum=lambda x, y: -_maximum(-x, -y),
    ones_like=tf.ones_like,
    outputs_axis=0,
    reshape=tf.reshape,
    sign=_sign,
    sum=tf.reduce_sum,
    unstack=tf.unstack,
    where=where,
    zeros_like=tf.zeros_like,
)
compiled_xp = SimpleNamespace(**vars(xp), exp_nonpositive=_exp, log_positive=_log, log1p_up_to_one=_log1p)


def flattened(weights: Tensor) -> Tensor:
    """Weights of (outputs, terms, …) become (outputs × terms, …)."""
    return tf.reshape(weights, [-1, *weights.shape[2:]])


def times(matrix: Tensor, weights: Tensor) -> Tensor:
    """The product matrix @ weights, with the weights flattened. `tf.matmul` would split the compiled loop."""
    return tf.reshape(tf.reduce_sum(matrix * flattened(weights), 1), weights.shape)


def product(left: Tensor, right: Tensor) -> Tensor:
    """The product left @ rightᵀ, also without `tf.matmul`."""
    return tf.reduce_sum(tf.expand_dims(left, 1) * right, 2)


def repeat(first: Tensor, end: Tensor, body: Callable[..., Sequence[Tensor]], start: Sequence[Tensor]) -> Any:
    """A loop of `values = body(index, *values)` for each index from `first` up to `end`."""
    return tf.while_loop(
        lambda index, *_: index < end,
        lambda index, *values: (index + 1, *body(index, *values)),
        (first, *start),
    )[1:]


def rows_of(x: Tensor, first: Tensor, count: int, compiled: bool, axis: int = 0) -> Tensor:
    """The slice x[first : first + count]. With `tf.slice`, XLA may compile anew for each value of `first`."""
    start, size = [0] * len(x.shape), x.shape.as_list()
    start[axis], size[axis] = first, count
    return dynamic_slice(x, start, size) if compiled else tf.slice(x, start, size)


def stored(x: Tensor, compiled: bool) -> Tensor:
    """The tensor is computed once. XLA would otherwise repeat the work inside every sum that reads it."""
    if not compiled:
        return x
    return optimization_barrier([x])[0]


def with_row(x: Tensor, index: Tensor, row: Tensor, compiled: bool) -> Tensor:
    """A scatter would keep XLA from making one function of the loop around it."""
    if not compiled:
        return tf.tensor_scatter_nd_update(x, [[index]], [row])
    return dynamic_update_slice(x, tf.expand_dims(row, 0), [index] + [0] * len(row.shape))

"""The losses, each declared once and written against `xp`: NumPy, or the same names in TensorFlow.

`score` and `target` are (rows, outputs). There is one output, except for softmax, whose target is one-hot.
In TensorFlow, `xp` is in `training/ops.py`; its `log1p` takes numbers from 0 to 1, and its `exp` up to 0.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from engine.text.i18n import phrase

Model = Literal["linear", "logistic"]
Array = Any  # a NumPy array or a tensor


@dataclass(frozen=True)
class Loss:
    name: str
    label: str
    model: Model
    formula: str  # LaTeX, for one point
    # (xp, score, target, settings) -> the loss, which sums over outputs to a row's, and its slope in score
    evaluate: Callable[[Any, Array, Array, Any], tuple[Array, Array]]
    max_bend: float  # bound on the second derivative in score; 0 where there is only a corner
    slope_formula: str  # LaTeX: the derivative in score
    source: str  # for scripts: a TensorFlow expression in `score` and `y` that sums to the rows' loss
    # (xp, score, target, settings) -> the curvature that Newton's method uses, which is never negative
    bend: Callable[[Any, Array, Array, Any], Array]
    bend_source: str  # the same for scripts, as (rows, outputs, outputs)
    constants: tuple[str, ...] = ()  # the settings that it reads, which scripts name alike
    convex: bool = True
    quadratic: bool = False


def sigmoid(xp: Any, score: Array) -> Array:
    small = xp.exp(-xp.abs(score))
    return xp.where(score >= 0, xp.ones_like(small), small) / (1 + small)


def softmax(xp: Any, score: Array) -> Array:
    raised = xp.exp(score - xp.max(score, axis=-1, keepdims=True))
    return raised / xp.sum(raised, axis=-1, keepdims=True)


def _mse(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    error = score - target
    return error * error, 2 * error


def _half_mse(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    error = score - target
    return error * error / 2, error


def _mae(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    error = score - target
    return xp.abs(error), xp.sign(error)


def _huber(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    error = score - target
    slope = xp.clip(error, -settings.huber_delta, settings.huber_delta)
    return slope * (error - slope / 2), slope


def _cross_entropy(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    small = xp.exp(-xp.abs(score))
    doubt = small / (1 + small)  # the lesser of p and 1 − p, which keeps its digits
    slope = xp.where(score >= 0, 1 - target - doubt, doubt - target)
    return xp.maximum(score, 0) - score * target + xp.log1p(small), slope


def _softmax_cross_entropy(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    shifted = score - xp.max(score, axis=-1, keepdims=True)
    raised = xp.exp(shifted)
    total = xp.sum(raised, axis=-1, keepdims=True)
    return target * (xp.log(total) - shifted), raised / total - target


def _squared(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    chance = sigmoid(xp, score)
    error = chance - target
    return error * error, 2 * error * chance * (1 - chance)


def _mae_bend(xp: Any, score: Array, target: Array, settings: Any) -> Array:
    """Of the parabola that touches the loss here and lies above it, as is Huber's."""
    return 1 / xp.maximum(xp.abs(score - target), 1e-9 * (xp.abs(score) + xp.abs(target)) + 1e-150)


def _huber_bend(xp: Any, score: Array, target: Array, settings: Any) -> Array:
    return settings.huber_delta / xp.maximum(xp.abs(score - target), settings.huber_delta)


def _sigmoid_slope(xp: Any, score: Array, target: Array, settings: Any) -> Array:
    small = xp.exp(-xp.abs(score))
    return small / ((1 + small) * (1 + small))


def _squared_bend(xp: Any, score: Array, target: Array, settings: Any) -> Array:
    """Gauss and Newton's: the true curvature is negative in places."""
    slope = _sigmoid_slope(xp, score, target, settings)
    return 2 * slope * slope


# The first loss of each model is its default.
LOSSES = {
    loss.name: loss
    for loss in (
        Loss(
            name="mse",
            label=phrase("Squared error (MSE)"),
            model="linear",
            formula=r"(\hat y - y)^2",
            slope_formula=r"2 (\hat y - y)",
            evaluate=_mse,
            source="tf.square(score - y)",
            max_bend=2,
            bend=lambda xp, score, target, settings: 2 * xp.ones_like(score),
            bend_source="2 * tf.ones_like(score)[:, :, None]",
            quadratic=True,
        ),
        Loss(
            name="half-mse",
            label=phrase("Half MSE"),
            model="linear",
            formula=r"\frac{1}{2} (\hat y - y)^2",
            slope_formula=r"\hat y - y",
            evaluate=_half_mse,
            source="tf.square(score - y) / 2",
            max_bend=1,
            bend=lambda xp, score, target, settings: xp.ones_like(score),
            bend_source="tf.ones_like(score)[:, :, None]",
            quadratic=True,
        ),
        Loss(
            name="mae",
            label=phrase("Absolute error (MAE)"),
            model="linear",
            formula=r"|\hat y - y|",
            slope_formula=r"\mathrm{sign}(\hat y - y)",
            evaluate=_mae,
            source="tf.abs(score - y)",
            max_bend=0,
            bend=_mae_bend,
            bend_source="1 / tf.maximum(abs(score - y), 1e-9 * (abs(score) + abs(y)) + 1e-150)[:, :, None]",
        ),
        Loss(
            name="huber",
            label=phrase("Huber"),
            model="linear",
            formula=r"\mathrm{huber}_\delta(\hat y - y)",
            slope_formula=r"\mathrm{clip}(\hat y - y, -\delta, \delta)",
            evaluate=_huber,
            source="tf.where(abs(score - y) <= huber_delta, "
            "tf.square(score - y) / 2, huber_delta * (abs(score - y) - huber_delta / 2))",
            max_bend=1,
            bend=_huber_bend,
            bend_source="huber_delta / tf.maximum(abs(score - y), huber_delta)[:, :, None]",
            constants=("huber_delta",),
        ),
        Loss(
            name="cross-entropy",
            label=phrase("Cross-entropy"),
            model="logistic",
            formula=r"-y \log p - (1 - y) \log(1 - p)",
            slope_formula="p - y",
            evaluate=_cross_entropy,
            source="tf.nn.sigmoid_cross_entropy_with_logits(labels=y, logits=score)",
            max_bend=0.25,
            bend=_sigmoid_slope,
            bend_source="(tf.sigmoid(score) * tf.sigmoid(-score))[:, :, None]",
        ),
        Loss(
            name="squared",
            label=phrase("Squared error on the sigmoid"),
            model="logistic",
            formula="(p - y)^2",
            slope_formula="2 (p - y) p (1 - p)",
            evaluate=_squared,
            source="tf.square(tf.sigmoid(score) - y)",
            max_bend=0.155,
            bend=_squared_bend,
            bend_source="2 * tf.square(tf.sigmoid(score) * tf.sigmoid(-score))[:, :, None]",
            convex=False,
        ),
    )
}

# What cross-entropy is with three classes or more. Its curvature is diag(p) − p pᵀ, and `bend` gives p.
SOFTMAX = replace(
    LOSSES["cross-entropy"],
    formula=r"-\log p_y",
    slope_formula="p_k - y_k",
    evaluate=_softmax_cross_entropy,
    source="-y * tf.nn.log_softmax(score)",
    max_bend=0.5,
    bend=lambda xp, score, target, settings: softmax(xp, score),
    bend_source="tf.linalg.diag(p := tf.nn.softmax(score)) - p[:, :, None] * p[:, None, :]",
)


def losses_of(model: Model) -> list[Loss]:
    return [loss for loss in LOSSES.values() if loss.model == model]

"""The losses, each declared once and written against `xp`: NumPy, or the same names in TensorFlow.

`score` and `target` are (rows, outputs). There is one output, except for softmax, whose target is one-hot.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from engine.text import phrase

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
    value = xp.maximum(score, 0) - score * target + xp.log1p(xp.exp(-xp.abs(score)))
    return value, sigmoid(xp, score) - target


def _softmax_cross_entropy(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    shifted = score - xp.max(score, axis=-1, keepdims=True)
    total = xp.sum(xp.exp(shifted), axis=-1, keepdims=True)
    return target * (xp.log(total) - shifted), softmax(xp, score) - target


def _squared(xp: Any, score: Array, target: Array, settings: Any) -> tuple[Array, Array]:
    chance = sigmoid(xp, score)
    error = chance - target
    return error * error, 2 * error * chance * (1 - chance)


# The first loss of each model is its default.
LOSSES = {
    loss.name: loss
    for loss in (
        Loss("mse", phrase("Squared error (MSE)"), "linear", r"(\hat y - y)^2", _mse, 2, quadratic=True),
        Loss(
            "half-mse", phrase("Half MSE"), "linear", r"\frac12 (\hat y - y)^2", _half_mse, 1, quadratic=True
        ),
        Loss("mae", phrase("Absolute error (MAE)"), "linear", r"|\hat y - y|", _mae, 0),
        Loss("huber", phrase("Huber"), "linear", r"\mathrm{huber}_\delta(\hat y - y)", _huber, 1),
        Loss(
            "cross-entropy",
            phrase("Cross-entropy"),
            "logistic",
            r"-y \log p - (1 - y) \log(1 - p)",
            _cross_entropy,
            0.25,
        ),
        Loss(
            "squared", phrase("Squared error on the sigmoid"), "logistic", "(p - y)^2", _squared, 0.155, False
        ),
    )
}

# What cross-entropy is with three classes or more.
SOFTMAX = replace(
    LOSSES["cross-entropy"], formula=r"-\log p_y", evaluate=_softmax_cross_entropy, max_bend=0.5
)


def losses_of(model: Model) -> list[Loss]:
    return [loss for loss in LOSSES.values() if loss.model == model]

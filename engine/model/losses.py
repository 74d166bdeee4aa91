"""The losses: each one's value, gradient and curvature for a row, as functions of the row's score.

`score` and `target` are (rows, outputs), and `xp` is described in arrays.py.
"""

from typing import TYPE_CHECKING, Any, Literal

from engine.model.arrays import (
    Array,
    Namespace,
    exp_nonpositive,
    log1p_up_to_one,
    log_positive,
    outputs_axis,
    sigmoid,
    softmax,
)
from engine.text.i18n import phrase

if TYPE_CHECKING:  # families import NumPy, which `--help` should not wait for
    from engine.model.families import Model

Pair = tuple[Array, Array]
Triple = tuple[Array, Array, Array]


class Loss:
    name: str
    label: str
    model: "Model"
    formula: str  # LaTeX, for one point
    gradient_formula: str
    source: str  # for scripts: a TensorFlow expression in `score` and `y` that sums to the rows' loss
    curvature_source: str  # likewise, as (rows, outputs, outputs)
    keras_source: str  # for notebooks: the arguments of `compile`, for a model that ends in the inverse link
    max_curvature: float  # bounds the second derivative; 0 where there is only a corner
    constants: tuple[str, ...] = ()  # the settings that it reads, which scripts name alike
    quadratic = False
    # What finds the exact optimum. Newton's method needs a convex loss with a continuous gradient. The
    # interior-point method needs one that is linear on both sides of a corner or a parabola.
    solver: Literal["newton", "interior-point"] | None = "newton"

    @property
    def convex(self) -> bool:
        return self.solver is not None

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        """The value, which sums over the outputs to a row's loss, and its derivative in the score."""
        raise NotImplementedError

    def curvature(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Array:
        """The second derivative, or what Newton's method should use in its place. It is never negative."""
        return self.max_curvature * xp.ones_like(score)

    def expansion(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Triple:
        """The value and both derivatives, for the exact solvers, whose `xp` is NumPy."""
        value, gradient = self.value_and_gradient(xp, score, target, settings)
        return value, gradient, self.curvature(xp, score, target, settings)


class SquaredError(Loss):
    name = "mse"
    label = phrase("Squared error (MSE)")
    model = "linear"
    formula = r"(\hat y - y)^2"
    gradient_formula = r"2 (\hat y - y)"
    source = "tf.square(score - y)"
    curvature_source = "2 * tf.ones_like(score)[:, :, None]"
    keras_source = 'loss="mse"'
    max_curvature = 2
    quadratic = True

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        error = score - target
        return error * error, 2 * error


class HalfSquaredError(SquaredError):
    name = "half-mse"
    label = phrase("Half MSE")
    formula = r"\frac{1}{2} (\hat y - y)^2"
    gradient_formula = r"\hat y - y"
    source = "tf.square(score - y) / 2"
    curvature_source = "tf.ones_like(score)[:, :, None]"
    keras_source = 'loss="mse", loss_weights=0.5'
    max_curvature = 1

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        error = score - target
        return error * error / 2, error


class AbsoluteError(Loss):
    name = "mae"
    label = phrase("Absolute error (MAE)")
    model = "linear"
    formula = r"|\hat y - y|"
    gradient_formula = r"\mathrm{sign}(\hat y - y)"
    source = "tf.abs(score - y)"
    curvature_source = "1 / tf.maximum(abs(score - y), 1e-9 * (abs(score) + abs(y)) + 1e-150)[:, :, None]"
    keras_source = 'loss="mae"'
    max_curvature = 0
    solver = "interior-point"

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        error = score - target
        return xp.abs(error), xp.sign(error)

    def curvature(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Array:
        """Reweighted least squares uses the parabola that touches the loss here and lies above it."""
        return 1 / xp.maximum(xp.abs(score - target), 1e-9 * (xp.abs(score) + xp.abs(target)) + 1e-150)


class Huber(Loss):
    name = "huber"
    label = phrase("Huber")
    model = "linear"
    formula = r"\mathrm{huber}_\delta(\hat y - y)"
    gradient_formula = r"\mathrm{clip}(\hat y - y, -\delta, \delta)"
    source = (
        "tf.where(abs(score - y) <= huber_delta, "
        "tf.square(score - y) / 2, huber_delta * (abs(score - y) - huber_delta / 2))"
    )
    curvature_source = "huber_delta / tf.maximum(abs(score - y), huber_delta)[:, :, None]"
    keras_source = "loss=keras.losses.Huber(huber_delta)"
    max_curvature = 1
    constants = ("huber_delta",)
    solver = "interior-point"

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        error = score - target
        gradient = xp.clip(error, -settings.huber_delta, settings.huber_delta)
        return gradient * (error - gradient / 2), gradient

    def curvature(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Array:
        """The curvature is that of reweighted least squares, as for the absolute error."""
        return settings.huber_delta / xp.maximum(xp.abs(score - target), settings.huber_delta)

    def expansion(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Triple:
        value, gradient = self.value_and_gradient(xp, score, target, settings)
        return value, gradient, 1.0 * (xp.abs(gradient) < settings.huber_delta)


class CrossEntropy(Loss):
    name = "cross-entropy"
    label = phrase("Cross-entropy")
    model = "logistic"
    formula = r"-y \log p - (1 - y) \log(1 - p)"
    gradient_formula = "p - y"
    source = "tf.nn.sigmoid_cross_entropy_with_logits(labels=y, logits=score)"
    curvature_source = "(tf.sigmoid(score) * tf.sigmoid(-score))[:, :, None]"
    keras_source = 'loss="binary_crossentropy"'
    max_curvature = 0.25

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        small = exp_nonpositive(xp, -xp.abs(score))
        lesser = small / (1 + small)  # of p and 1 − p, which keeps its digits
        gradient = xp.where(score >= 0, 1 - target - lesser, lesser - target)
        return xp.maximum(score, 0) - score * target + log1p_up_to_one(xp, small), gradient

    def curvature(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Array:
        small = exp_nonpositive(xp, -xp.abs(score))
        return small / ((1 + small) * (1 + small))

    def expansion(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Triple:
        """One exponential serves all three, and NumPy's slow `where` is avoided."""
        small = xp.exp(-xp.abs(score))
        greater = 1 / (1 + small)
        lesser, excess = small * greater, (score >= 0) - target
        return excess * score - xp.log(greater), excess - xp.copysign(lesser, score + 0.0), lesser * greater


class SoftmaxCrossEntropy(Loss):
    name, label, model = CrossEntropy.name, CrossEntropy.label, CrossEntropy.model
    formula = r"-\log p_y"
    gradient_formula = "p_k - y_k"
    source = "-y * tf.nn.log_softmax(score)"
    curvature_source = "tf.linalg.diag(p := tf.nn.softmax(score)) - p[:, :, None] * p[:, None, :]"
    keras_source = 'loss="categorical_crossentropy"'
    max_curvature = 0.5

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        shifted = score - xp.max(score, axis=outputs_axis(xp), keepdims=True)
        raised = exp_nonpositive(xp, shifted)
        total = xp.sum(raised, axis=outputs_axis(xp), keepdims=True)
        return target * (log_positive(xp, total) - shifted), raised / total - target

    def curvature(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Array:
        """The curvature is the matrix diag(p) − p pᵀ, for which this gives p."""
        return softmax(xp, score)

    def expansion(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Triple:
        value, gradient = self.value_and_gradient(xp, score, target, settings)
        return value, gradient, gradient + target


class SquaredErrorOfSigmoid(Loss):
    name = "squared"
    label = phrase("Squared error on the sigmoid")
    model = "logistic"
    formula = "(p - y)^2"
    gradient_formula = "2 (p - y) p (1 - p)"
    source = "tf.square(tf.sigmoid(score) - y)"
    curvature_source = "2 * tf.square(tf.sigmoid(score) * tf.sigmoid(-score))[:, :, None]"
    keras_source = 'loss="mse"'
    max_curvature = 0.155
    solver = None

    def value_and_gradient(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Pair:
        probability = sigmoid(xp, score)
        error = probability - target
        return error * error, 2 * error * probability * (1 - probability)

    def curvature(self, xp: Namespace, score: Array, target: Array, settings: Any) -> Array:
        """Gauss–Newton's curvature stands in for the true one, which is negative in places."""
        return 2 * xp.square(sigmoid(xp, score) * sigmoid(xp, -score))


LOSSES: dict[str, Loss] = {
    loss.name: loss()
    for loss in (SquaredError, HalfSquaredError, AbsoluteError, Huber, CrossEntropy, SquaredErrorOfSigmoid)
}
SOFTMAX = SoftmaxCrossEntropy()  # the multinomial family's only loss


def losses_of(model: "Model") -> list[Loss]:
    return [loss for loss in LOSSES.values() if loss.model == model]

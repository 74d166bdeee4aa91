"""The optimizers, each declared once, with Keras 3's rules. They are written against `xp`, as losses are.

An `update` gives the move that is added to the weights, its reach, and the new state. The reach is how far
a steady gradient of 1 would move a weight. L1 shrinks weights by reach × l1, so the two pulls cancel exactly
at the optimum.

Each `source` is the same rule for a student's script. It reads `w` (a tf.Variable of terms × outputs),
`gradient` (of the mean loss plus the L2 penalty), `rate`, and its `constants` by name. Every `Slot` is a
variable like `w`. With an L1 penalty, `l1_source` follows, which also reads `l1` and `penalized` (terms × 1).
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.model.losses import Array
from engine.text.i18n import phrase

Update = tuple[Array, Array, list[Array]]

ROUNDS = 40  # of finding which weights L1 holds at zero, in one Newton step
HALVINGS = 600  # enough to come back from the longest step that the ridge allows


@dataclass(frozen=True)
class Slot:
    """A number that an optimizer keeps for each weight."""

    name: str  # in scripts
    symbol: str  # LaTeX
    label: str
    start: Callable[[Any], float] = lambda settings: 0.0


@dataclass(frozen=True)
class CurvatureEstimate:
    """What an automatic rate is chosen from. The rates are for plain gradient descent."""

    gentle: float  # slow enough to watch, and to keep the noise of batches low
    safe: float  # does not overshoot in the steepest direction
    gradient: float  # its usual size at the start
    batches: int
    batch_rows: float
    decays: bool  # automatically, which allows a bolder start
    steep_epochs: float  # for which the gradient stays large

    @property
    def plain(self) -> float:
        return min(self.gentle, self.safe)

    def divisor(self, share: float) -> float:
        """The gradient's size that an adaptive rule will divide by: this share of the usual one.

        In a run that decays, it is mostly the noise of a batch.
        """
        return self.gradient * (max(self.batch_rows**-0.5, 1 / 8) if self.decays else share)


@dataclass(frozen=True)
class Optimizer:
    name: str
    label: str
    update: Callable[..., Update]  # (xp, settings, rate, gradient, *state)
    auto_rate: Callable[[CurvatureEstimate, Any], float]
    rule: tuple[str, ...]  # LaTeX lines
    source: tuple[str, ...]
    reach: str = ""  # LaTeX
    reach_source: str = ""
    constants: tuple[str, ...] = ()  # the settings that it reads
    state: tuple[Slot, ...] = ()
    second_order: bool = False  # steps along H⁻¹g, and always on all training rows
    trembles: bool = False  # its steps never shrink, so only a decaying rate lets it settle

    @property
    def l1_source(self) -> tuple[str, ...]:
        if self.second_order:
            return ()
        return (
            f"shrink = l1 * penalized * {self.reach_source}",
            "w.assign(tf.sign(w) * tf.maximum(abs(w) - shrink, 0))",
        )


def _plain(xp: Any, settings: Any, rate: Array, gradient: Array) -> Update:
    return -rate * gradient, rate, []


def _momentum(xp: Any, settings: Any, rate: Array, gradient: Array, velocity: Array) -> Update:
    velocity = settings.momentum * velocity - rate * gradient
    return velocity, rate / (1 - settings.momentum), [velocity]


def _nesterov(xp: Any, settings: Any, rate: Array, gradient: Array, velocity: Array) -> Update:
    velocity, reach, state = _momentum(xp, settings, rate, gradient, velocity)
    return settings.momentum * velocity - rate * gradient, reach, state


def _adagrad(xp: Any, settings: Any, rate: Array, gradient: Array, squares: Array) -> Update:
    squares = squares + gradient * gradient
    reach = rate / xp.sqrt(squares + settings.epsilon)
    return -reach * gradient, reach, [squares]


def _rmsprop(xp: Any, settings: Any, rate: Array, gradient: Array, squares: Array) -> Update:
    squares = settings.rho * squares + (1 - settings.rho) * gradient * gradient
    reach = rate / xp.sqrt(squares + settings.epsilon)
    return -reach * gradient, reach, [squares]


def _adam(xp: Any, settings: Any, rate: Array, gradient: Array, *state: Array) -> Update:
    mean, squares, fade1, fade2 = state
    mean = mean + (1 - settings.beta1) * (gradient - mean)
    squares = squares + (1 - settings.beta2) * (gradient * gradient - squares)
    fade1, fade2 = fade1 * settings.beta1, fade2 * settings.beta2
    reach = rate * xp.sqrt(1 - fade2) / ((1 - fade1) * (xp.sqrt(squares) + settings.epsilon))
    return -reach * mean, reach, [mean, squares, fade1, fade2]


def _momentum_rate(estimate: CurvatureEstimate, settings: Any) -> float:
    return min((1 if estimate.decays else 2) * estimate.gentle * (1 - settings.momentum), estimate.safe / 2)


# An adaptive rule divides by the gradient's size plus a constant, so its rate is multiplied by both.
def _adagrad_rate(estimate: CurvatureEstimate, settings: Any) -> float:
    floor = settings.initial_accumulator + settings.epsilon
    return estimate.plain * math.sqrt(floor + estimate.steep_epochs * estimate.batches * estimate.gradient**2)


def _rmsprop_rate(estimate: CurvatureEstimate, settings: Any) -> float:
    """Its steps never shrink, so the fit ends up trembling by about the rate."""
    return estimate.plain * (estimate.divisor(1 / 30) + math.sqrt(settings.epsilon))


def _adam_rate(estimate: CurvatureEstimate, settings: Any) -> float:
    return estimate.plain * (estimate.divisor(1 / 4) + settings.epsilon)


_VELOCITY = Slot("velocity", "v", phrase("Velocity"))
_SQUARES = Slot("squares", "s", phrase("Mean squared gradient"))
_PUSH_RULE = r"v \leftarrow \mu v - \eta g"
_PUSH_SOURCE = "velocity.assign(momentum * velocity - rate * gradient)"
_SCALED_RULE = r"w \leftarrow w - \frac{\eta g}{\sqrt{s + \epsilon}}"
_SCALED_SOURCE = ("reach = rate / tf.sqrt(squares + epsilon)", "w.assign_sub(reach * gradient)")

_CARRIED_REACH, _SCALED_REACH = r"\frac{\eta}{1 - \mu}", r"\frac{\eta}{\sqrt{s + \epsilon}}"

OPTIMIZERS = {
    optimizer.name: optimizer
    for optimizer in (
        Optimizer(
            name="sgd",
            label=phrase("Gradient descent"),
            update=_plain,
            auto_rate=lambda estimate, settings: estimate.plain,
            rule=(r"w \leftarrow w - \eta g",),
            source=("w.assign_sub(rate * gradient)",),
            reach=r"\eta",
            reach_source="rate",
        ),
        Optimizer(
            name="momentum",
            label=phrase("Momentum"),
            update=_momentum,
            auto_rate=_momentum_rate,
            rule=(_PUSH_RULE, r"w \leftarrow w + v"),
            source=(_PUSH_SOURCE, "w.assign_add(velocity)"),
            reach=_CARRIED_REACH,
            reach_source="rate / (1 - momentum)",
            constants=("momentum",),
            state=(_VELOCITY,),
        ),
        Optimizer(
            name="nesterov",
            label=phrase("Nesterov"),
            update=_nesterov,
            auto_rate=_momentum_rate,
            rule=(_PUSH_RULE, r"w \leftarrow w + \mu v - \eta g"),
            source=(_PUSH_SOURCE, "w.assign_add(momentum * velocity - rate * gradient)"),
            reach=_CARRIED_REACH,
            reach_source="rate / (1 - momentum)",
            constants=("momentum",),
            state=(_VELOCITY,),
        ),
        Optimizer(
            name="adagrad",
            label=phrase("Adagrad"),
            update=_adagrad,
            auto_rate=_adagrad_rate,
            rule=(r"s \leftarrow s + g^2", _SCALED_RULE),
            source=("squares.assign_add(gradient**2)", *_SCALED_SOURCE),
            reach=_SCALED_REACH,
            reach_source="reach",
            constants=("initial_accumulator", "epsilon"),
            state=(
                Slot(
                    "squares",
                    "s",
                    phrase("Sum of squared gradients"),
                    lambda settings: settings.initial_accumulator,
                ),
            ),
        ),
        Optimizer(
            name="rmsprop",
            label=phrase("RMSprop"),
            update=_rmsprop,
            auto_rate=_rmsprop_rate,
            rule=(r"s \leftarrow \rho s + (1 - \rho) g^2", _SCALED_RULE),
            source=("squares.assign(rho * squares + (1 - rho) * gradient**2)", *_SCALED_SOURCE),
            reach=_SCALED_REACH,
            reach_source="reach",
            constants=("rho", "epsilon"),
            state=(_SQUARES,),
            trembles=True,
        ),
        Optimizer(
            name="adam",
            label=phrase("Adam"),
            update=_adam,
            auto_rate=_adam_rate,
            rule=(
                r"m \leftarrow \beta_1 m + (1 - \beta_1) g",
                r"s \leftarrow \beta_2 s + (1 - \beta_2) g^2",
                r"w \leftarrow w - \eta \frac{\sqrt{1 - \beta_2^t}}{1 - \beta_1^t}"
                r" \frac{m}{\sqrt{s} + \epsilon}",
            ),
            source=(
                "mean.assign(beta1 * mean + (1 - beta1) * gradient)",
                "squares.assign(beta2 * squares + (1 - beta2) * gradient**2)",
                "fade1.assign(fade1 * beta1)",
                "fade2.assign(fade2 * beta2)",
                "reach = rate * tf.sqrt(1 - fade2) / (1 - fade1) / (tf.sqrt(squares) + epsilon)",
                "w.assign_sub(reach * mean)",
            ),
            reach=r"\frac{\eta \sqrt{1 - \beta_2^t}}{(1 - \beta_1^t) (\sqrt{s} + \epsilon)}",
            reach_source="reach",
            constants=("beta1", "beta2", "epsilon"),
            state=(
                Slot("mean", "m", phrase("Mean gradient")),
                _SQUARES,
                Slot("fade1", r"\beta_1^t", phrase("β₁ to the power of the steps"), lambda settings: 1.0),
                Slot("fade2", r"\beta_2^t", phrase("β₂ to the power of the steps"), lambda settings: 1.0),
            ),
        ),
        Optimizer(
            name="newton",
            label=phrase("Newton's method"),
            update=_plain,
            auto_rate=lambda estimate, settings: 1.0,
            rule=(r"w \leftarrow w - \eta H^{-1} g",),
            source=(),  # it depends on the penalties and the classes: see engine/export/script_newton.py
            second_order=True,
        ),
    )
}

"""The optimizers, with Keras 3's rules. They are written against `xp`: see arrays.py.

Each `source` is the same optimizer in Keras, for scripts and notebooks. It reads `learning_rate` and its
`constants` by name. The lines of `step_size_source` also read `rate`, and that `optimizer` after its step.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.model.arrays import Array, Namespace
from engine.text.i18n import phrase

State = Sequence[Array]

ROUNDS = 40  # of finding which weights L1 holds at zero, in one Newton step
HALVINGS = 600  # enough to come back from the longest step that the ridge allows


class Update(NamedTuple):
    move: Array  # is added to the weights
    # How far a steady gradient of 1 would move a weight. L1 shrinks the weights by step_size × l1, so that
    # it and the gradient cancel exactly at the optimum.
    step_size: Array
    state: State


@dataclass(frozen=True)
class Slot:
    """A number that an optimizer keeps for each weight."""

    symbol: str  # LaTeX
    label: str
    start: Callable[[Any], float] = lambda settings: 0.0


@dataclass(frozen=True)
class CurvatureEstimate:
    """What an automatic rate is chosen from. The rates are for plain gradient descent."""

    slow_rate: float  # is slow enough to watch, and to keep the noise of batches low
    stable_rate: float  # does not overshoot in the steepest direction
    gradient: float  # its typical size at the start
    batches: int
    batch_rows: float
    decays: bool  # automatically, which allows a higher rate at first
    steep_epochs: float  # for which the gradient stays large

    @property
    def rate(self) -> float:
        return min(self.slow_rate, self.stable_rate)

    def divisor(self, share: float) -> float:
        """The gradient's size that an adaptive rule will divide by: this share of the typical one.

        In a run that decays, it is mostly the noise of a batch.
        """
        return self.gradient * (max(self.batch_rows**-0.5, 1 / 8) if self.decays else share)


class Optimizer:
    """A subclass is a rule, and an instance is that rule at one learning rate."""

    name: str
    label: str
    rule: tuple[str, ...]  # LaTeX lines
    source: str  # empty where Keras has no such rule
    step_size_formula: str  # LaTeX
    step_size_source: tuple[str, ...] = ("step_size = rate",)
    constants: tuple[str, ...] = ()  # the settings that it reads
    slots: tuple[Slot, ...] = ()  # its state
    second_order = False  # steps along H⁻¹g, and always on all training rows
    needs_decay = False  # its steps never shrink, so only a decaying rate lets it converge

    def __init__(self, xp: Namespace, settings: Any, rate: Array) -> None:
        self.xp, self.settings, self.rate = xp, settings, rate

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        raise NotImplementedError

    @staticmethod
    def auto_rate(estimate: CurvatureEstimate, settings: Any) -> float:
        return estimate.rate


class GradientDescent(Optimizer):
    name = "sgd"
    label = phrase("Gradient descent")
    rule = (r"w \leftarrow w - \eta g",)
    source = "keras.optimizers.SGD(learning_rate)"
    step_size_formula = r"\eta"

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        return Update(-self.rate * gradient, self.rate, [])


class Momentum(Optimizer):
    name = "momentum"
    label = phrase("Momentum")
    rule = (r"v \leftarrow \mu v - \eta g", r"w \leftarrow w + v")
    source = "keras.optimizers.SGD(learning_rate, momentum=momentum)"
    step_size_formula = r"\frac{\eta}{1 - \mu}"
    step_size_source = ("step_size = rate / (1 - momentum)",)
    constants = ("momentum",)
    slots = (Slot("v", phrase("Velocity")),)

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        velocity = self.settings.momentum * state[0] - self.rate * gradient
        return Update(velocity, self.rate / (1 - self.settings.momentum), [velocity])

    @staticmethod
    def auto_rate(estimate: CurvatureEstimate, settings: Any) -> float:
        slow_rate = (1 if estimate.decays else 2) * estimate.slow_rate
        return min(slow_rate * (1 - settings.momentum), estimate.stable_rate / 2)


class Nesterov(Momentum):
    name = "nesterov"
    label = phrase("Nesterov")
    rule = (Momentum.rule[0], r"w \leftarrow w + \mu v - \eta g")
    source = "keras.optimizers.SGD(learning_rate, momentum=momentum, nesterov=True)"

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        velocity, step_size, state = super().update(gradient, state, weights)
        return Update(self.settings.momentum * velocity - self.rate * gradient, step_size, state)


class Adagrad(Optimizer):
    name = "adagrad"
    label = phrase("Adagrad")
    rule = (r"s \leftarrow s + g^2", r"w \leftarrow w - \frac{\eta g}{\sqrt{s + \epsilon}}")
    source = "keras.optimizers.Adagrad(learning_rate, initial_accumulator, epsilon)"
    step_size_source = ("step_size = rate / tf.sqrt(optimizer.variables[-1] + epsilon)",)
    step_size_formula = r"\frac{\eta}{\sqrt{s + \epsilon}}"
    constants = ("initial_accumulator", "epsilon")
    slots = (Slot("s", phrase("Sum of squared gradients"), lambda each: each.initial_accumulator),)

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        squares = state[0] + gradient * gradient
        step_size = self.rate / self.xp.sqrt(squares + self.settings.epsilon)
        return Update(-step_size * gradient, step_size, [squares])

    @staticmethod
    def auto_rate(estimate: CurvatureEstimate, settings: Any) -> float:
        """An adaptive rule divides by the gradient's size plus a constant, so its rate is scaled by both."""
        squares = estimate.steep_epochs * estimate.batches * estimate.gradient**2
        return estimate.rate * math.sqrt(settings.initial_accumulator + settings.epsilon + squares)


class RMSprop(Adagrad):
    name = "rmsprop"
    label = phrase("RMSprop")
    rule = (r"s \leftarrow \rho s + (1 - \rho) g^2", Adagrad.rule[1])
    source = "keras.optimizers.RMSprop(learning_rate, rho=rho, epsilon=epsilon)"
    constants = ("rho", "epsilon")
    slots = (Slot("s", phrase("Mean squared gradient")),)
    needs_decay = True

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        squares = self.settings.rho * state[0] + (1 - self.settings.rho) * gradient * gradient
        step_size = self.rate / self.xp.sqrt(squares + self.settings.epsilon)
        return Update(-step_size * gradient, step_size, [squares])

    @staticmethod
    def auto_rate(estimate: CurvatureEstimate, settings: Any) -> float:
        """The steps never shrink, so the fit ends up oscillating by about the rate."""
        return estimate.rate * (estimate.divisor(1 / 30) + math.sqrt(settings.epsilon))


class Adam(Optimizer):
    name = "adam"
    label = phrase("Adam")
    rule = (
        r"m \leftarrow \beta_1 m + (1 - \beta_1) g",
        r"s \leftarrow \beta_2 s + (1 - \beta_2) g^2",
        r"w \leftarrow w - \eta \frac{\sqrt{1 - \beta_2^t}}{1 - \beta_1^t} \frac{m}{\sqrt{s} + \epsilon}",
    )
    source = "keras.optimizers.Adam(learning_rate, beta_1=beta1, beta_2=beta2, epsilon=epsilon)"
    step_size_source = (
        "t, squares = tf.cast(optimizer.iterations, tf.float64), optimizer.variables[-1]",
        "step_size = rate * tf.sqrt(1 - beta2**t) / (1 - beta1**t) / (tf.sqrt(squares) + epsilon)",
    )
    step_size_formula = r"\frac{\eta \sqrt{1 - \beta_2^t}}{(1 - \beta_1^t) (\sqrt{s} + \epsilon)}"
    constants = ("beta1", "beta2", "epsilon")
    slots = (
        Slot("m", phrase("Mean gradient")),
        *RMSprop.slots,
        Slot(r"\beta_1^t", phrase("β₁ to the power of the steps"), lambda settings: 1.0),
        Slot(r"\beta_2^t", phrase("β₂ to the power of the steps"), lambda settings: 1.0),
    )

    def update(self, gradient: Array, state: State, weights: Array) -> Update:
        xp, settings = self.xp, self.settings
        mean, squares, beta1_power, beta2_power = state
        mean = mean + (1 - settings.beta1) * (gradient - mean)
        squares = squares + (1 - settings.beta2) * (gradient * gradient - squares)
        beta1_power, beta2_power = beta1_power * settings.beta1, beta2_power * settings.beta2
        divisor = (1 - beta1_power) * (xp.sqrt(squares) + settings.epsilon)
        step_size = self.rate * xp.sqrt(1 - beta2_power) / divisor
        return Update(-step_size * mean, step_size, [mean, squares, beta1_power, beta2_power])

    @staticmethod
    def auto_rate(estimate: CurvatureEstimate, settings: Any) -> float:
        return estimate.rate * (estimate.divisor(1 / 4) + settings.epsilon)


class Newton(Optimizer):
    """Its step needs the Hessian and the objective: see engine/training/steps.py."""

    name = "newton"
    label = phrase("Newton's method")
    rule = (r"w \leftarrow w - \eta H^{-1} g",)
    source = ""
    second_order = True

    @staticmethod
    def auto_rate(estimate: CurvatureEstimate, settings: Any) -> float:
        return 1.0


OPTIMIZERS: dict[str, type[Optimizer]] = {
    each.name: each for each in (GradientDescent, Momentum, Nesterov, Adagrad, RMSprop, Adam, Newton)
}

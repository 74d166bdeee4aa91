"""The families: how scores become predictions, and what follows from the kind of target.

Scores and targets are (rows, outputs). There is one output, except in the multinomial family.
"""

from typing import Literal

import numpy as np

from engine.model.arrays import Array, Namespace, outputs_axis, sigmoid, softmax
from engine.model.dataset import Floats, Indices

Model = Literal["linear", "logistic"]  # the user's choice of family, as options and files spell it
_ROUNDING = 1e-12  # an R² this near 0 is 0, as with only an intercept


def logit(probability: float) -> float:
    with np.errstate(divide="ignore"):
        return float(np.log(probability) - np.log1p(-probability))


class Family:
    model: Model
    title: str  # "… regression", in scripts
    activation: str | None  # the inverse link, as Keras names it
    default_loss: str  # the negative log-likelihood
    classifies = False
    has_dispersion = False  # a noise variance is estimated, so inference uses Student's t

    def inverse_link(self, xp: Namespace, score: Array) -> Array:
        raise NotImplementedError

    def row_metric(self, xp: Namespace, score: Array, target: Array) -> Array:
        """What each row adds to the metric."""
        raise NotImplementedError

    def metric(self, mean: Array, variance: float) -> Array:
        """The metric, from the mean of `row_metric` and the targets' variance."""
        return mean

    def start(self, noise: Floats, mean: float, spread: float) -> Floats:
        """Standardized starting weights, from random ones that give scores of about 1."""
        return noise


class Gaussian(Family):
    model = "linear"
    title = "Linear"
    activation = None
    default_loss = "mse"
    has_dispersion = True

    def inverse_link(self, xp: Namespace, score: Array) -> Array:
        return score

    def row_metric(self, xp: Namespace, score: Array, target: Array) -> Array:
        return xp.square(score - target)

    def metric(self, mean: Array, variance: float) -> Array:
        r2 = 1 - mean / variance
        return np.where(abs(r2) < _ROUNDING, 0.0, r2)

    def start(self, noise: Floats, mean: float, spread: float) -> Floats:
        return noise * spread + mean * np.eye(*noise.shape)


class Binomial(Family):
    """The target is the share of the second of two classes: 0 or 1, or successes out of trials."""

    model = "logistic"
    title = "Logistic"
    activation = "sigmoid"
    default_loss = "cross-entropy"
    classifies = True

    def inverse_link(self, xp: Namespace, score: Array) -> Array:
        return sigmoid(xp, score)

    def row_metric(self, xp: Namespace, score: Array, target: Array) -> Array:
        return xp.where(score > 0.0, target, 1.0 - target)


class Multinomial(Binomial):
    """The target is one-hot, over three classes or more."""

    title = "Softmax"
    activation = "softmax"

    def inverse_link(self, xp: Namespace, score: Array) -> Array:
        return softmax(xp, score)

    def row_metric(self, xp: Namespace, score: Array, target: Array) -> Array:
        """The target of the first class with the highest score. XLA makes no vector code of an argmax."""
        scores, targets = (xp.unstack(each, axis=outputs_axis(xp)) for each in (score, target))
        (best, correct), *others = zip(scores, targets, strict=True)
        for other, is_own in others:
            better = other > best
            best, correct = xp.where(better, other, best), xp.where(better, is_own, correct)
        return xp.expand_dims(correct, outputs_axis(xp))

    def start(self, noise: Floats, mean: float, spread: float) -> Floats:
        return noise - noise.mean(axis=1, keepdims=True)  # softmax ignores a common part, which would linger


MULTINOMIAL = Multinomial()  # takes the binomial family's place once a problem has three classes
FAMILIES: dict[Model, Family] = {family.model: family for family in (Gaussian(), Binomial())}


def classify(scores: Floats, threshold: float = 0.5) -> Indices:
    """Each row's predicted class, counted from 0. The threshold is for two classes."""
    if scores.shape[-1] > 1:
        return scores.argmax(axis=-1)
    return (scores[..., 0] > logit(threshold)).astype(np.int64)


def margins(scores: Floats, targets: Floats) -> Floats:
    """The margins are (rows, outputs): by how much each row's own class outscores each other one.

    A row that holds both of two classes is on the wrong side of one of them.
    """
    if targets.shape[-1] == 1:
        return np.where(targets == 1, scores, np.where(targets == 0, -scores, -np.abs(scores)))
    return (scores * targets).sum(axis=-1, keepdims=True) - scores

"""The objective: the weighted mean of the rows' losses, plus the penalties."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.model.arrays import Array, Namespace
from engine.model.dataset import Floats, Indices
from engine.model.losses import Loss
from engine.model.row_weights import ROUNDING, RowWeights
from engine.model.settings import Settings


class Penalty(NamedTuple):
    """The strengths of L1 and L2 for each weight, which are 0 for an intercept."""

    l1: Array
    l2: Array

    def value(self, xp: Namespace, weights: Array) -> Array:
        return xp.sum(self.of_each(xp, weights), axis=(-2, -1))

    def of_each(self, xp: Namespace, weights: Array) -> Array:
        return self.l1 * xp.abs(weights) + 0.5 * self.l2 * weights * weights

    def gradient(self, weights: Array) -> Array:
        """The gradient of L2 alone, since L1 has corners."""
        return self.l2 * weights

    def subgradient(self, xp: Namespace, weights: Array, gradient: Array) -> Array:
        """The least subgradient once L1 is added. L1 holds a weight at zero against a weaker gradient."""
        held = -xp.clip(gradient, -self.l1, self.l1)
        return gradient + xp.where(xp.equal(weights, 0.0), held, self.l1 * xp.sign(weights))

    def soft_threshold(self, xp: Namespace, weights: Array, step_size: Array) -> Array:
        """L1's proximal step, toward zero and no further."""
        threshold = step_size * self.l1
        return weights - xp.clip(weights, -threshold, threshold)


@dataclass(frozen=True, eq=False)
class Sample:
    """The rows of one split."""

    rows: Indices  # their places in the dataset
    matrix: Floats  # (rows, terms) in the trained basis, each column contiguous
    targets: Floats  # (rows, outputs): numbers, the second class's share, or one-hot
    row_weights: RowWeights

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def variance(self) -> float:
        """The targets' variance, which R² divides by. It is NaN if it is only rounding."""
        mean, deviation = self.row_weights.moments(self.targets[:, 0]) if len(self) else (0, 0)
        return deviation**2 if deviation > ROUNDING * abs(mean) else np.nan


@dataclass(frozen=True, eq=False)
class Objective:
    """A function of weights, which are (terms, outputs)."""

    loss: Loss
    settings: Settings  # holds the loss's constants
    penalty: Penalty
    train: Sample
    key: Hashable  # is equal for equal objectives, however they are trained, while their problems live

    def __call__(self, weights: Floats) -> float:
        return self.mean_loss(weights, self.train) + float(self.penalty.value(np, weights))

    def row_losses(self, scores: Floats, targets: Floats) -> tuple[Floats, Floats]:
        """Each row's loss and its gradient in the scores, before any row weight."""
        return self.loss.value_and_gradient(np, scores, targets, self.settings)

    def mean_loss(self, weights: Floats, sample: Sample) -> float:
        """The loss without the penalties, over a sample that has rows."""
        return sample.row_weights.mean(self.row_losses(sample.matrix @ weights, sample.targets)[0])

    def gradient(self, weights: Floats) -> Floats:
        """The gradient of the mean loss plus the L2 penalty."""
        train = self.train
        _, gradients = self.row_losses(train.matrix @ weights, train.targets)
        return train.row_weights.mean_products(train.matrix, gradients) + self.penalty.gradient(weights)

    def steepest_descent(self, weights: Floats) -> Floats:
        """The negative gradient, with L1 too."""
        return -self.penalty.subgradient(np, weights, self.gradient(weights))

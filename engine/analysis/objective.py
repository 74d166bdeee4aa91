"""The objective in the coordinates that the exact solvers work in."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from engine.analysis.design import Design, blocks
from engine.dataset import Floats
from engine.losses import Loss
from engine.problem import Problem
from engine.settings import Settings


class Expansion(NamedTuple):
    """The mean loss to second order, in weights for the design's columns, one class after another."""

    value: float
    gradient: Floats  # (rank, outputs)
    hessian: Floats  # (outputs × rank, outputs × rank)


@dataclass(frozen=True, eq=False)
class Objective:
    """A `point` is (unknowns, outputs). The three maps take it to other kinds of weight."""

    design: Design
    loss: Loss
    settings: Settings
    reduce: Floats  # for the design's columns
    charged: Floats  # as trained, without the intercept: what the penalties apply to
    lift: Floats  # for the standardized terms

    @classmethod
    def whitened(cls, problem: Problem, design: Design, loss: Loss) -> Self:
        """In coordinates where data and penalties together are well conditioned."""
        settings, rank = problem.settings, len(design.reduce)
        if not (settings.l1 or settings.l2):
            return cls(design, loss, settings, np.eye(rank), np.empty((0, rank)), design.lift)
        charged = problem.standard.conversion(problem.basis)[problem.terms.intercept :]
        strength = np.sqrt(settings.l2) + min(settings.l1, 1)
        axes, triangle = np.linalg.qr(np.vstack([design.reduce, strength * charged]))
        return cls(design, loss, settings, axes[:rank], axes[rank:] / strength, np.linalg.inv(triangle))

    @classmethod
    def as_trained(cls, problem: Problem, design: Design, loss: Loss) -> Self:
        """In the trained weights themselves, so that L1 can set them to exactly zero."""
        lift = problem.basis.conversion(problem.standard)
        charged = np.eye(len(lift))[problem.terms.intercept :]
        return cls(design, loss, problem.settings, design.reduce @ lift, charged, lift)

    @property
    def shape(self) -> tuple[int, int]:
        return self.reduce.shape[1], self.design.targets.shape[1]

    def scores(self, point: Floats) -> Floats:
        return ((self.reduce @ point).T @ self.design.matrix.T).T

    def penalty(self, point: Floats) -> float:
        weights = (self.charged @ point).ravel()
        return float(self.settings.l1 * np.abs(weights).sum() + self.settings.l2 / 2 * weights @ weights)

    def value(self, point: Floats) -> float:
        values, _ = self.loss.evaluate(np, self.scores(point), self.design.targets, self.settings)
        return float(values.sum() / len(values) + self.penalty(point))

    def expand(self, point: Floats) -> Expansion:
        design, weights = self.design, self.reduce @ point
        value, gradient, hessian = 0.0, np.zeros(weights.shape), np.zeros((weights.size, weights.size))
        for block in blocks(design.matrix):
            rows, targets = design.matrix[block], design.targets[block]
            scores = (weights.T @ rows.T).T  # each class contiguous, which is quicker to reduce over
            values, slopes = self.loss.evaluate(np, scores, targets, self.settings)
            value += values.sum()
            gradient += rows.T @ slopes
            if targets.shape[1] > 1:
                spread = by_class(rows, slopes + targets)
                hessian += laplacian(spread.T @ spread, targets.shape[1])
            elif not self.loss.quadratic:
                weighted = rows * np.sqrt(self._bends(slopes))
                hessian += weighted.T @ weighted
        hessian = self.loss.max_bend * design.gram if self.loss.quadratic else hessian / len(design)
        return Expansion(float(value / len(design)), gradient / len(design), hessian)

    def _bends(self, slopes: Floats) -> Floats:
        """The true curvature, which for Huber is not the safer one that training steps by."""
        size = np.abs(slopes)
        if self.loss.model == "logistic":
            return size * (1 - size)
        return (size < self.settings.huber_delta).astype(float)


def by_class(rows: Floats, shares: Floats) -> Floats:
    """(rows, classes × columns): the rows times each class's share."""
    return (shares.T[:, None] * rows.T).reshape(shares.shape[1] * rows.shape[1], len(rows)).T


def laplacian(pairs: Floats, classes: int) -> Floats:
    """Sums, over pairs of classes, the pair's block times the square of their difference.

    Softmax's Hessian has this form, and found this way p − p² loses no digits.
    """
    size, each = len(pairs) // classes, np.arange(classes)
    parts = -pairs.reshape(classes, size, classes, size)
    parts[each, :, each] = 0
    parts[each, :, each] = -parts.sum(axis=2)
    return parts.reshape(pairs.shape)

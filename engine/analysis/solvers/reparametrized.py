"""The objective, its gradient and its Hessian, in the coordinates that the exact solvers work in."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from engine.analysis.solvers.design import Design
from engine.model.algebra import blocks, pair_products
from engine.model.dataset import Floats
from engine.model.losses import Loss
from engine.model.objective import Penalty
from engine.model.problem import Problem
from engine.model.settings import Settings


class Expansion(NamedTuple):
    """The mean loss to second order, in weights for the design's columns, one class after another."""

    value: float
    gradient: Floats  # (rank, outputs)
    hessian: Floats  # (outputs × rank, outputs × rank)


@dataclass(frozen=True, eq=False)
class Reparametrized:
    """A `point` is (unknowns, outputs). The three maps take it to other kinds of weight."""

    design: Design
    loss: Loss
    settings: Settings
    reduce: Floats  # for the design's columns
    penalized: Floats  # as trained, without the intercept: what the penalties apply to
    lift: Floats  # for the standardized terms

    @classmethod
    def whitened(cls, problem: Problem, design: Design, loss: Loss, settings: Settings | None = None) -> Self:
        """The objective in coordinates where data and penalties together are well conditioned."""
        settings, rank = settings or problem.settings, len(design.reduce)
        if not settings.has_penalty:
            return cls(design, loss, settings, np.eye(rank), np.empty((0, rank)), design.lift)
        penalized = problem.standard.conversion(problem.basis)[problem.terms.intercept :]
        strength = np.sqrt(settings.l2) + min(settings.l1, 1)
        axes, triangle = np.linalg.qr(np.vstack([design.reduce, strength * penalized]))
        return cls(design, loss, settings, axes[:rank], axes[rank:] / strength, np.linalg.inv(triangle))

    @classmethod
    def as_trained(cls, problem: Problem, design: Design, loss: Loss, settings: Settings) -> Self:
        """The objective in the trained weights, so that L1 can set them to exactly zero.

        Only the intercept, which has no penalty, is moved to the rows' middle: features may be far from 0.
        """
        lift = problem.basis.conversion(problem.standard)
        if problem.terms.intercept:
            ones = design.reduce[:, 0]
            lift[0, 1:] = -(ones @ design.reduce[:, 1:]) @ lift[1:, 1:] / (ones @ ones)
        penalized = np.eye(len(lift))[problem.terms.intercept :]
        return cls(design, loss, settings, design.reduce @ lift, penalized, lift)

    @classmethod
    def as_standardized(cls, problem: Problem, design: Design) -> Self:
        """The mean loss alone, in the weights of the standardized terms."""
        same = np.eye(len(design.lift))
        return cls(design, problem.loss, problem.settings, design.reduce, same[:0], same)

    @property
    def shape(self) -> tuple[int, int]:
        return self.reduce.shape[1], self.design.targets.shape[1]

    def scores(self, point: Floats) -> Floats:
        return ((self.reduce @ point).T @ self.design.matrix.T).T

    def penalty(self, point: Floats) -> float:
        return float(Penalty(self.settings.l1, self.settings.l2).value(np, self.penalized @ point))

    def value(self, point: Floats) -> float:
        values, _ = self.loss.value_and_gradient(np, self.scores(point), self.design.targets, self.settings)
        return self.design.row_weights.mean(values) + self.penalty(point)

    def expand(self, point: Floats) -> Expansion:
        """The mean loss, its gradient and its Hessian, summed over the rows for the exact solvers."""
        design, weights, outputs = self.design, self.reduce @ point, point.shape[1]
        value, gradient, hessian = 0.0, np.zeros(weights.shape), np.zeros((weights.size, weights.size))
        row_weights = design.row_weights
        for block in blocks(design.matrix):
            rows, targets = design.matrix[block], design.targets[block]
            scores = np.dot(weights.T, rows.T).T  # each class contiguous, which is quicker to reduce over
            values, gradients, curvatures = self.loss.expansion(np, scores, targets, self.settings)
            value += row_weights.times(values, block).sum()
            gradient += rows.T @ row_weights.times(gradients, block)
            if outputs > 1:
                roots = np.sqrt(curvatures)
                hessian += class_products(rows, row_weights.root_times(roots, block), roots)
            elif not self.loss.quadratic:
                hessian += products(rows, row_weights.root_times(np.sqrt(curvatures), block)[:, 0])
        hessian = self.loss.max_curvature * design.gram if self.loss.quadratic else hessian / len(design)
        return Expansion(float(value / len(design)), gradient / len(design), hessian)


def products(rows: Floats, roots: np.ndarray) -> Floats:
    """The sums of products of the columns, with each row weighted by the square of its root."""
    weighted = rows.T * roots
    return weighted @ weighted.T


def class_products(rows: Floats, left: np.ndarray, right: np.ndarray) -> Floats:
    """`pair_products` of the rows, whose roots for classes a and b are left[a] × right[b]."""
    return pair_products(left.shape[1], lambda a, b: products(rows, left[:, a] * right[:, b]))

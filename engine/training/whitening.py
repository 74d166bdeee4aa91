"""Decorrelation: a symmetric matrix P that makes the objective about equally curved in every direction.

The optimizer is given P·gradient, and its move is multiplied by P again. That is descent on decorrelated
terms, while the weights and the objective stay as they are.

A classifier's loss flattens as it grows sure of the rows, by far more in some directions than in others.
So its P is renewed at ever longer intervals, with each row weighted by its curvature.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.analysis.solvers.design import FINEST, design
from engine.model.algebra import kronecker, pair_products
from engine.model.dataset import Floats, Indices
from engine.model.families import margins
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.settings import Settings
from engine.model.stack import Stack, taken

RENEWAL = 4  # P is renewed at this many times each square number of epochs


def is_renewed(problem: Problem, settings: Settings | None = None) -> bool:
    second_order = OPTIMIZERS[(settings or problem.settings).optimizer].second_order
    return problem.family.classifies and problem.loss.convex and not second_order


def next_renewal(epoch: int) -> int:
    """The first renewal after this epoch."""
    return RENEWAL * (math.isqrt(epoch // RENEWAL) + 1) ** 2


def is_renewal(epoch: int) -> bool:
    return epoch > 0 and next_renewal(epoch - 1) == epoch


def null_space_scale(problem: Problem) -> float:
    return float(_null_space_scale(problem.settings.l1, problem.settings.l2))


def _null_space_scale(l1: Floats | float, l2: Floats | float) -> Floats:
    """P⁻¹ along directions that change no training row's score, where only a penalty pulls."""
    return np.where(l2, 0.0, np.where(l1, 1e-4, 1.0))


@dataclass(frozen=True, eq=False)
class Whitener:
    """A whitener makes P for several runs at once. A first axis of length 1 serves them all."""

    problem: Problem
    rows: Stack  # with well-conditioned columns
    gram: Floats  # of those
    reduce: Floats  # (runs, columns, terms): the terms are those columns times this
    unseen: Floats  # (runs, …, terms): directions that change no row's score
    l1: Floats  # (runs,)
    l2: Floats
    curvature: Floats  # of a row's loss, as planned

    @classmethod
    def of(cls, problem: Problem, curvature: float) -> Self:
        """The whitener of the problem's own run."""
        rows, settings = design(problem), problem.settings
        unseen = rows.reduce[:0] if rows.full_rank else np.linalg.svd(rows.reduce)[2][len(rows.reduce) :]
        stack = Stack(rows.matrix.T[None], rows.targets.T[None], rows.row_weights.relative[None] / len(rows))
        l1, l2, curvatures = np.array([[settings.l1], [settings.l2], [curvature]], float)
        return cls(problem, stack, rows.gram[None], rows.reduce[None], unseen[None], l1, l2, curvatures)

    @classmethod
    def of_stack(cls, problem: Problem, stack: Stack, l1: Floats, l2: Floats, curvature: Floats) -> Self:
        """The whitener of a run on each sample. The settings are those of each plan."""
        same = np.eye(stack.shape[0])[None]
        gram, reduce, unseen = stack.moments.gram, same, same[:, :0]
        if not stack.factor.well_conditioned:
            _, spreads, axes = np.linalg.svd(stack.factor.root)
            spreads = spreads[..., None]
            seen = spreads > FINEST
            gram, reduce, unseen = same * seen, spreads * axes * seen, axes * ~seen
            if problem.classes:  # no other P is renewed from the rows
                stack = replace(stack, columns=(axes * seen / np.maximum(spreads, FINEST)) @ stack.columns)
        return cls(problem, stack, gram, reduce, unseen, l1, l2, curvature)

    def taking(self, plans: Indices, samples: Indices) -> Self:
        """The whitener of runs that have these plans and samples."""
        rows = self.rows.taking(samples) if self.problem.classes else self.rows
        gram, reduce, unseen = (taken(each, samples) for each in (self.gram, self.reduce, self.unseen))
        l1, l2, curvature = (taken(each, plans) for each in (self.l1, self.l2, self.curvature))
        return type(self)(self.problem, rows, gram, reduce, unseen, l1, l2, curvature)

    def matrices(self, weights: Floats | None) -> tuple[Floats, Floats]:
        """P and its inverse for each run, over the weights of one class after another.

        P is for rows of equal curvature, or is renewed for the scores that these weights give.
        """
        classes, curvature = np.eye(self.problem.outputs), self.curvature[:, None, None]
        hessian = (
            kronecker(classes, self.gram) if weights is None else self._curvature_bound(weights) / curvature
        )
        ridge = np.sqrt(self.l2[:, None, None] / curvature) * np.diag(self.problem.penalized[:, 0])
        if self.well_conditioned:
            values, axes = np.linalg.eigh(hessian + kronecker(classes, ridge**2))
            scales, axes = np.sqrt(np.maximum(values, 1e-15 * values[:, -1:])), axes.mT
        else:  # the Hessian's square root keeps the digits that the Hessian itself would lose
            values, axes = np.linalg.eigh(hessian)
            root = np.sqrt(np.maximum(values, 1e-15 * values[:, -1:]))[..., None] * axes.mT
            unseen = _null_space_scale(self.l1, self.l2)[:, None, None] * self.unseen
            root = root @ kronecker(classes, self.reduce)
            parts = root, kronecker(classes, ridge), kronecker(classes, unseen)
            count = max(map(len, parts))
            stacked = np.hstack([np.broadcast_to(each, (count, *each.shape[1:])) for each in parts])
            _, scales, axes = np.linalg.svd(stacked, full_matrices=False)
        scales = np.maximum(scales, 1e-150)[:, None]
        return axes.mT / scales @ axes, axes.mT * scales @ axes

    @property
    def well_conditioned(self) -> bool:
        """Whether the columns are the terms themselves."""
        terms = len(self.problem.terms)
        return self.reduce.shape == (1, terms, terms) and np.array_equal(self.reduce[0], np.eye(terms))

    def _curvature_bound(self, weights: Floats) -> Floats:
        """An upper bound on cross-entropy's Hessian, in the rows' columns.

        It falls as a power of each row's margin, not exponentially, so that no step throws a far row across
        the boundary, and a row on the wrong side comes back at the pace at which it left.
        """
        reduced = self.reduce @ np.clip(np.nan_to_num(weights), -1e100, 1e100)  # some runs may have diverged
        (bound,) = self.rows.summed(lambda block: [_block_bound(block, reduced)], reduced[:, 0].size)
        return bound + shift_curvature(self.problem, self.gram)


def _block_bound(rows: Stack, weights: Floats) -> Floats:
    margin, own = margins(rows.scores(weights).mT, rows.targets.mT).mT, rows.targets
    bound = rows.shares[:, None] / (4 + np.maximum(margin, 0) ** 2 - 2 * np.minimum(margin + 2, 0))
    if rows.shape[1] == 1:
        return rows.products(bound[:, 0])
    return pair_products(
        rows.shape[1], lambda a, b: rows.products(own[:, a] * bound[:, b] + own[:, b] * bound[:, a])
    )


def shift_curvature(problem: Problem, gram: Floats) -> Floats:
    """A curvature for the shift of all classes, which softmax ignores. It keeps a Hessian invertible."""
    share = problem.loss.max_curvature / problem.outputs if problem.outputs > 1 else 0.0
    return kronecker(np.full((problem.outputs, problem.outputs), share), gram)

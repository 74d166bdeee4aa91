"""Exact optima in batches: for many samples, along a path of penalties.

What the batched methods cannot vouch for is left to the careful solver of single optima.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.analysis.solvers.design import Design, noise_of
from engine.analysis.solvers.optimum import solve
from engine.analysis.solvers.paths import lasso_path, ridge_path
from engine.analysis.solvers.stacked_newton import StackedNewton
from engine.model.dataset import Floats, Indices, Mask
from engine.model.objective import Penalty
from engine.model.problem import Problem
from engine.model.row_weights import RowWeights
from engine.model.stack import Stack, taken

_LEAST_NORM_RIDGE = 1e-10

Part = tuple[Indices, Floats]  # places among the penalties, and their (places, samples, terms, outputs)


@dataclass(frozen=True, eq=False)
class Optima:
    """The optima of the problem's loss, which must be convex. They are NaN where there is no single one."""

    problem: Problem
    stack: Stack
    # (samples, terms, terms): to the stack's basis from each sample's own, which penalties and results use
    bases: Floats | None = None
    least_norm: int = 0  # so many samples, from the first, take the shortest of weights that tie

    def along(self, l1: Floats, l2: Floats) -> Iterator[Part]:
        """The optima for each pair of penalties, as they are found. An empty part lets the caller pause."""
        if not self.problem.penalized.any():
            l1, l2 = 0 * l1, 0 * l2
        path = self._least_squares if self.problem.loss.quadratic else self._newton
        for places, weights, separable in path(l1, l2):
            for at, sample in np.argwhere(np.isnan(weights[..., 0, 0]) & ~separable):
                weights[at, sample] = self._alone(sample, l1[places[at]], l2[places[at]])
                yield places[:0], weights[:0]
            yield places, weights

    def _least_squares(self, l1: Floats, l2: Floats) -> Iterator[tuple[Indices, Floats, Mask]]:
        """With the intercept first, the rest of the triangular factor is that of the centred terms."""
        factor, first = self.stack.factor, int(self.problem.terms.intercept)
        root, projected = factor.root if self.bases is None else factor.root @ self.bases, factor.projected
        centred = root[:, first:, first:], projected[:, first:]
        l1, l2 = (each / self.problem.loss.max_curvature for each in (l1, l2))
        weights = np.empty((len(l1), len(self.stack), *self.problem.shape))
        slopes = weights[:, :, first:, 0]
        if (ridge := (l1 == 0) & (l2 > 0)).any():
            slopes[ridge] = ridge_path(*centred, l2[ridge])
        for strength in np.unique(l2[l1 > 0]):
            lasso = (l1 > 0) & (l2 == strength)
            slopes[lasso] = lasso_path(*centred, l1[lasso], strength)
        if first and (l1 + l2).any():
            weights[:, :, 0, 0] = (projected[:, 0, 0] - np.vecdot(root[:, 0, 1:], slopes)) / root[:, 0, 0]
        if (plain := l1 + l2 == 0).any():
            weights[plain] = inverted(root, factor.full_rank) @ projected
        yield np.arange(len(l1)), weights, np.zeros(len(self.stack), bool)

    def _newton(self, l1: Floats, l2: Floats) -> Iterator[tuple[Indices, Floats, Mask]]:
        """The path runs from the strongest penalty down, and each optimum is the next one's start."""
        problem = self.problem
        shape = len(self.stack), *problem.shape
        for place in np.lexsort((-l2, -l1)):
            penalty = Penalty(l1[place] * problem.penalized, l2[place] * problem.penalized)
            if problem.loss.solver != "newton":
                weights, separable = np.full(shape, np.nan), np.zeros(len(self.stack), bool)
            elif l1[place] or l2[place]:
                weights, separable = self._penalized.solve(penalty)
            else:
                weights, separable = self._unpenalized(penalty)
            yield np.array([place]), weights[None], separable

    @cached_property
    def _penalized(self) -> StackedNewton:
        return StackedNewton(self.problem, self.stack, self.bases)

    def _unpenalized(self, penalty: Penalty) -> tuple[Floats, Mask]:
        """Any basis gives the same fit, so nearly dependent terms are first made orthogonal."""
        stack, factor = self.stack, self.stack.factor
        lift = np.eye(stack.shape[0])
        if not factor.well_conditioned:
            chosen = slice(None) if len(stack.columns) > 1 else [factor.pivots.argmax()]
            lift = np.nan_to_num(inverted(factor.root[chosen], factor.full_rank[chosen]))
            stack = Stack(lift.mT @ stack.columns, stack.targets, stack.shares)
        weights, separable = StackedNewton(self.problem, stack, None).solve(penalty)
        weights = np.where(factor.full_rank[:, None, None], lift @ weights, np.nan)
        return weights if self.bases is None else np.linalg.inv(self.bases) @ weights, separable

    def _alone(self, sample: int, l1: float, l2: float) -> Floats | float:
        problem = self.problem
        columns, targets, shares = (each[0] for each in self.stack.taking(slice(sample, sample + 1)).arrays)
        rows, to_stack = np.flatnonzero(shares), problem.standard.conversion(problem.basis)
        if self.bases is not None:
            to_stack = taken(self.bases, slice(sample, sample + 1))[0] @ to_stack
        matrix, row_weights = (to_stack.T @ columns[:, rows]).T, RowWeights(len(rows), shares[rows])
        design = Design.of(matrix, targets[:, rows].T, row_weights, noise_of(problem.standard))
        settings = replace(problem.settings, l1=float(l1), l2=float(l2))
        best = solve(problem, design, settings)
        if best.obstacle in ("collinear", "flat") and sample < self.least_norm:
            best = solve(problem, design, replace(settings, l2=l2 + _LEAST_NORM_RIDGE))
        return np.nan if best.weights is None else best.weights


def inverted(matrices: Floats, invertible: Mask) -> Floats:
    """The inverses, which are NaN where there is none."""
    invertible = invertible[:, None, None]
    return np.where(
        invertible, np.linalg.inv(np.where(invertible, matrices, np.eye(matrices.shape[1]))), np.nan
    )

"""The normal equation of least squares, (XᵀX + κI) w = Xᵀy, with the numbers that a student would write."""

from typing import NamedTuple

import numpy as np

from engine.analysis.equation import equation_basis
from engine.analysis.memo import per_problem
from engine.model.algebra import blocks
from engine.model.basis import Basis
from engine.model.dataset import Floats
from engine.model.problem import Problem


class NormalEquation(NamedTuple):
    """Rows count by their weights, if they have any."""

    basis: Basis  # the equation's, unless the ridge penalty acts on standardized weights
    gram: Floats  # XᵀX
    moments: Floats  # Xᵀy
    ridge: float  # κ, which is added to the diagonal, but for the intercept
    inverse: Floats | None  # of the left side's matrix, if it has one


@per_problem
def normal_equation(problem: Problem) -> NormalEquation:
    train, count = problem.sample(), len(problem.terms)
    basis = problem.basis if problem.settings.l2 else equation_basis(problem)
    gram, standard, moments = np.zeros((count, count)), np.zeros((count, count)), np.zeros(count)
    for block in blocks(train.matrix):
        inputs, weights = problem.inputs(train.rows[block]), train.row_weights.values[block]
        x, scaled = basis.expand(inputs), problem.standard.expand(inputs)
        gram += x.T * weights @ x
        moments += x.T * weights @ train.targets[block, 0]
        standard += scaled.T * weights @ scaled
    ridge = problem.settings.l2 * train.row_weights.total / problem.loss.max_curvature
    # It is inverted in standardized terms, which keeps the digits.
    to_basis = problem.standard.conversion(basis)
    standard += ridge * to_basis.T @ (problem.penalized * to_basis)
    sizes = np.sqrt(standard.diagonal())
    singular = not sizes.all() or np.linalg.cond(standard / np.outer(sizes, sizes)) > 1e12
    inverse = None if singular else to_basis @ np.linalg.inv(standard) @ to_basis.T
    return NormalEquation(basis, _tidy(gram), moments, ridge, None if inverse is None else _tidy(inverse))


def _tidy(matrix: Floats) -> Floats:
    """What is only rounding, as the sum of a centred column is, becomes 0."""
    sizes = np.sqrt(np.abs(matrix.diagonal()))
    return np.where(np.abs(matrix) < 1e-13 * np.outer(sizes, sizes), 0, matrix)

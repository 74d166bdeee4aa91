"""Rows so far from the others that standardizing squeezes those into a speck.

A classifier's optimum is often sure of such a row, and is then the optimum of the others alone.
"""

import numpy as np

from engine.analysis.solvers.design import Design, noise_of
from engine.model.basis import Basis
from engine.model.dataset import Floats
from engine.model.problem import Problem

_FAR = 100  # median deviations of a feature's distinct values


def far_rows(problem: Problem) -> np.ndarray:
    """For each training row, whether it is far out in some feature."""
    inputs = problem.inputs(problem.sample().rows)
    far = np.zeros(len(inputs), bool)
    for column in inputs.T:
        values = np.unique(column[:: len(column) // 1024 + 1])
        if len(values) > 2:
            middle = values[len(values) // 2]
            far |= np.abs(column - middle) > _FAR * np.sort(np.abs(values - middle))[len(values) // 2]
    return far


def design_without(problem: Problem, far: np.ndarray) -> Design:
    """Scaled to suit the other rows. The far ones are zeros, which only add a constant to the loss."""
    train = problem.sample()
    inputs = problem.inputs(train.rows[~far])
    basis, matrix = Basis.standard(problem.terms, inputs), np.zeros_like(train.matrix)
    matrix[~far] = basis.expand(inputs)
    return Design.of(matrix, train.targets, noise_of(basis)).rebased(basis, problem.standard)


def unsure(problem: Problem, weights: Floats) -> np.ndarray:
    """For each training row, whether its own class falls short of certainty."""
    train = problem.sample()
    _, slopes = problem.loss.evaluate(np, train.matrix @ weights, train.targets, problem.settings)
    return (slopes != 0).any(axis=1)

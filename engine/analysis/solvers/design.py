"""The training rows in the form that is safest to solve with, whichever basis they are trained in."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.analysis.memo import per_problem
from engine.model.algebra import blocks, triangular_of_blocks
from engine.model.basis import Basis
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.row_weights import ROUNDING, RowWeights

_WELL_CONDITIONED = 1e-5  # a Gram matrix with no smaller eigenvalue keeps enough digits
FINEST = 1e-11  # a direction in which the standardized terms vary less than this is lost in rounding


@dataclass(frozen=True, eq=False)
class Design:
    """The standardized terms are `matrix @ reduce`, and `matrix` has independent, well-conditioned
    columns. `lift` takes weights for those columns back to the standardized terms."""

    matrix: Floats  # (rows, rank)
    targets: Floats
    row_weights: RowWeights
    gram: Floats  # of `matrix`, as a mean over rows
    reduce: Floats  # (rank, terms)
    lift: Floats  # (terms, rank)
    noise: Floats  # see `noise_of`

    def __len__(self) -> int:
        return len(self.matrix)

    @property
    def full_rank(self) -> bool:
        return len(self.reduce) == len(self.lift)

    @property
    def root(self) -> Floats:
        """A few rows with the same mean products as the standardized terms."""
        return np.linalg.cholesky(self.gram).T @ self.reduce

    @classmethod
    def of(cls, matrix: Floats, targets: Floats, row_weights: RowWeights, noise: Floats) -> Self:
        gram = row_weights.mean_products(matrix, matrix)
        if np.linalg.eigvalsh(gram)[0] > max(_WELL_CONDITIONED, noise.max() ** 2):
            same = np.eye(len(gram))
            return cls(matrix, targets, row_weights, gram, same, same, noise)
        triangle = triangular_of_blocks(
            row_weights.root_times(matrix[block], block) for block in blocks(matrix)
        )
        _, spreads, axes = np.linalg.svd(triangle / noise / np.sqrt(len(matrix)), full_matrices=False)
        spreads, axes = spreads[spreads > 1, None], axes[spreads > 1]
        lift = (axes / spreads / noise).T
        white = (lift.T @ matrix.T).T
        gram = row_weights.mean_products(white, white)
        return cls(white, targets, row_weights, gram, axes * spreads * noise, lift, noise)

    def subsample(self, count: int) -> Self:
        """A random sample in the same coordinates, to find a good start quickly."""
        rows = np.sort(np.random.default_rng(0).integers(len(self), size=count))
        matrix, targets = (each.T.take(rows, 1).T for each in (self.matrix, self.targets))
        return replace(self, matrix=matrix, targets=targets, row_weights=self.row_weights[rows])


@per_problem
def design(problem: Problem) -> Design:
    train, standard = problem.sample(), problem.standard
    matrix = train.matrix if problem.basis is standard else standard.expand(problem.inputs(train.rows))
    return Design.of(matrix, train.targets, train.row_weights, noise_of(standard))


def noise_of(basis: Basis) -> Floats:
    """For each term of a standard basis, how much of its spread may be rounding."""
    rounding = ROUNDING * np.abs(basis.centre) / basis.scale
    return np.array(
        [max(sum(rounding[each] for each in product), FINEST) for product in basis.terms.products]
    )

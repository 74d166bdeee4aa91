"""The training rows in the form that is safest to solve with, whichever basis they are trained in."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.analysis.memo import per_problem
from engine.model.algebra import blocks, triangular_of_blocks
from engine.model.basis import ROUNDING, Basis
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem

_WELL_CONDITIONED = 1e-5  # a Gram matrix with no smaller eigenvalue keeps enough digits
_FINEST = 1e-11  # a direction in which the standardized terms vary less than this is lost in rounding


@dataclass(frozen=True, eq=False)
class Design:
    """The standardized terms are `matrix @ reduce`, and `matrix` has independent, well-conditioned
    columns. `lift` takes weights for those columns back to the standardized terms."""

    matrix: Floats  # (rows, rank)
    targets: Floats  # less the problem's `level`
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
    def of(cls, matrix: Floats, targets: Floats, noise: Floats) -> Self:
        gram = matrix.T @ matrix / len(matrix)
        if np.linalg.eigvalsh(gram)[0] > max(_WELL_CONDITIONED, noise.max() ** 2):
            same = np.eye(len(gram))
            return cls(matrix, targets, gram, same, same, noise)
        triangle = triangular_of_blocks(matrix[block] for block in blocks(matrix))
        _, spreads, axes = np.linalg.svd(triangle / noise / np.sqrt(len(matrix)), full_matrices=False)
        spreads, axes = spreads[spreads > 1, None], axes[spreads > 1]
        lift = (axes / spreads / noise).T
        white = (lift.T @ matrix.T).T
        return cls(white, targets, white.T @ white / len(white), axes * spreads * noise, lift, noise)

    def taking(self, rows: Indices) -> Self:
        """These rows alone, which may have a lower rank."""
        return self.of(self.matrix[rows] @ self.reduce, self.targets[rows], self.noise)

    def rebased(self, old: Basis, new: Basis) -> Self:
        """For weights in another basis than the one that it was made in."""
        return replace(self, reduce=self.reduce @ new.conversion(old), lift=old.conversion(new) @ self.lift)

    def thinned(self, count: int) -> Self:
        """A random sample in the same coordinates, to find a good start quickly."""
        rows = np.sort(np.random.default_rng(0).integers(len(self), size=count))
        return replace(self, matrix=self.matrix.T.take(rows, 1).T, targets=self.targets.T.take(rows, 1).T)


@per_problem
def design(problem: Problem) -> Design:
    train, standard = problem.sample(), problem.standard
    matrix = train.matrix if problem.basis is standard else standard.expand(problem.inputs(train.rows))
    return Design.of(matrix, problem.levelled(train.targets), noise_of(standard))


def noise_of(basis: Basis) -> Floats:
    """For each term of a standard basis, how much of its spread may be rounding."""
    rounding = ROUNDING * np.abs(basis.centre) / basis.scale
    return np.array(
        [max(sum(rounding[each] for each in product), _FINEST) for product in basis.terms.products]
    )

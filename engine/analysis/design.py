"""The training rows in the form that is safest to solve with, whichever basis they are trained in."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from engine.analysis.memo import per_problem
from engine.basis import ROUNDING
from engine.dataset import Floats, Indices
from engine.problem import Problem

_WELL_CONDITIONED = 1e-5  # a Gram matrix with no smaller eigenvalue keeps enough digits
_FINEST = 1e-11  # a direction in which the standardized terms vary less than this is lost in rounding


@dataclass(frozen=True, eq=False)
class Design:
    """The standardized terms are `matrix @ reduce`, and `matrix` has independent, well-conditioned
    columns. `lift` takes weights for those columns back to the standardized terms."""

    matrix: Floats  # (rows, rank)
    targets: Floats
    gram: Floats  # of `matrix`, as a mean over rows
    reduce: Floats  # (rank, terms)
    lift: Floats  # (terms, rank)
    noise: Floats  # for each term, how much of its spread may be rounding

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
        triangle: Floats = np.empty((0, len(gram)))
        for block in blocks(matrix):
            triangle = triangular(np.vstack([triangle, matrix[block]]))
        _, spreads, axes = np.linalg.svd(triangle / noise / np.sqrt(len(matrix)), full_matrices=False)
        spreads, axes = spreads[spreads > 1, None], axes[spreads > 1]
        lift = (axes / spreads / noise).T
        white = (lift.T @ matrix.T).T
        return cls(white, targets, white.T @ white / len(white), axes * spreads * noise, lift, noise)

    def taking(self, rows: Indices) -> Self:
        """These rows alone, which may have a lower rank."""
        return self.of(self.matrix[rows] @ self.reduce, self.targets[rows], self.noise)

    def thinned(self, count: int) -> Self:
        """A random sample in the same coordinates, to find a good start quickly."""
        rows = np.sort(np.random.default_rng(0).integers(len(self), size=count))
        return replace(self, matrix=self.matrix.T.take(rows, 1).T, targets=self.targets.T.take(rows, 1).T)


@per_problem
def design(problem: Problem) -> Design:
    train, standard = problem.sample(), problem.standard
    matrix = train.matrix if problem.basis is standard else standard.expand(problem.inputs(train.rows))
    rounding = ROUNDING * np.abs(standard.centre) / standard.scale
    noise = np.array(
        [max(sum(rounding[each] for each in product), _FINEST) for product in problem.terms.products]
    )
    return Design.of(matrix, train.targets, noise)


def blocks(matrix: Floats) -> list[slice]:
    """Runs of rows that fit the processor's cache, yet are long enough for fast matrix products."""
    size = max(2048, 65536 // max(matrix.shape[1], 8))
    return [slice(first, first + size) for first in range(0, len(matrix), size)]


def triangular(matrix: Floats) -> Floats:
    """R of the QR factors: few rows with the same sums of products."""
    return np.asarray(np.linalg.qr(matrix, "r"))


def rank(matrix: Floats) -> int:
    """For columns of about the same size."""
    return int(np.linalg.matrix_rank(matrix, rtol=1e-10)) if matrix.size else 0

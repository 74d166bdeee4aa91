"""Many samples of one shape, held as arrays so that they are computed on together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple, Self

import numpy as np

from engine.model.algebra import pair_products
from engine.model.dataset import Floats, Indices, Mask
from engine.model.objective import Objective, Sample
from engine.model.parallel import CORES, parallel_map

CHUNK_CELLS = 2**22  # samples × rows × terms that are worked on together
_CACHED_CELLS = 2**15  # scores that are worked on at once
_WELL_CONDITIONED = 1e-5  # a Gram matrix with no smaller pivot keeps enough digits
_DEPENDENT = 1e-20  # a smaller one is only rounding


class Moments(NamedTuple):
    """Each sample's mean products."""

    gram: Floats  # (samples, terms, terms)
    cross: Floats  # (samples, terms, outputs)
    squares: Floats  # (samples,), of the targets


class Factor(NamedTuple):
    """Each sample's QR factorization: its mean squared error is |root @ w − projected|² + residual."""

    root: Floats  # (samples, terms, terms), upper triangular
    projected: Floats  # (samples, terms, outputs)
    residual: Floats  # (samples,)

    @property
    def pivots(self) -> Floats:
        """For each sample, the least share of a term's mean square that the terms before it leave."""
        squares = self.root**2
        return (squares.diagonal(axis1=1, axis2=2) / (squares.sum(axis=1) + 1e-300)).min(axis=1)

    @property
    def well_conditioned(self) -> bool:
        return bool(self.pivots.min() > _WELL_CONDITIONED)

    @property
    def full_rank(self) -> Mask:
        return self.pivots > _DEPENDENT


@dataclass(frozen=True, eq=False)
class Stack:
    """An array whose first axis has length 1 serves all samples. Weights are (samples, terms, outputs)."""

    columns: Floats  # (samples, terms, rows)
    targets: Floats  # (samples, outputs, rows)
    shares: Floats  # (samples, rows): the row weights, scaled to a sum of 1; 0 for a row that is not in it
    known_moments: Moments | None = None  # where there is a quicker way to them than over the rows

    @classmethod
    def of(cls, samples: Sequence[Sample]) -> Self:
        """Shorter samples are filled up with rows of weight 0."""
        parts = [(each.matrix.T, each.targets.T, each.row_weights.relative / len(each)) for each in samples]
        columns, targets, shares = map(padded, zip(*parts, strict=True))
        return cls(columns, targets, shares)

    def __len__(self) -> int:
        return max(len(self.columns), len(self.targets), len(self.shares))

    @property
    def arrays(self) -> tuple[Floats, Floats, Floats]:
        return self.columns, self.targets, self.shares

    @property
    def rows(self) -> int:
        return self.columns.shape[2]

    @property
    def shape(self) -> tuple[int, int]:
        """The shape of one sample's weights."""
        return self.columns.shape[1], self.targets.shape[1]

    def taking(self, samples: Indices | Mask | slice) -> "Stack":
        return Stack(taken(self.columns, samples), taken(self.targets, samples), taken(self.shares, samples))

    def summed(self, terms: Callable[["Stack"], Sequence[Floats]], scores_per_row: int) -> Sequence[Floats]:
        """The sums of `terms(block)` over runs of rows that fit the processor's cache."""
        size = max(_CACHED_CELLS // scores_per_row, 512)

        def add_up(firsts: range) -> Sequence[Floats]:
            blocks = ([each[..., first : first + size] for each in self.arrays] for first in firsts)
            return reduce(
                _added, (terms(Stack(columns, targets, shares)) for columns, targets, shares in blocks)
            )

        firsts = range(0, self.rows, size)
        shares = [firsts[core::CORES] for core in range(CORES)] if len(firsts) > CORES else [firsts]
        return reduce(_added, parallel_map(add_up, shares))

    def scores(self, weights: Floats) -> Floats:
        """The scores are (…, samples, outputs, rows)."""
        return _times(weights.mT, self.columns)

    def sums(self, factors: Floats) -> Floats:
        """The sums of the rows, (samples, terms, outputs), with factors of (samples, outputs, rows)."""
        return _times(factors, self.columns.mT).mT

    def products(self, factors: Floats) -> Floats:
        """The sums of the rows' outer products, (samples, terms, terms), with factors of (samples, rows)."""
        columns, terms = self.columns, self.shape[0]
        if len(columns) == 1 and len(factors) > terms:
            outer = (columns[0, :, None] * columns[0]).reshape(terms**2, -1)
            return (factors @ outer.T).reshape(-1, terms, terms)
        return (columns * factors[:, None]) @ columns.mT

    def hessian(self, curvatures: Floats) -> Floats:
        """The Hessian over one class's weights after another's, from the rows' `Loss.curvature`."""
        weighted = curvatures * self.shares[:, None]
        if self.shape[1] == 1:
            return self.products(weighted[:, 0])
        return pair_products(self.shape[1], lambda a, b: self.products(weighted[:, a] * curvatures[:, b]))

    @cached_property
    def moments(self) -> Moments:

        def terms(block: Stack) -> Moments:
            weighted = block.targets * block.shares[:, None]
            squares = np.vecdot(weighted, block.targets).sum(axis=1)
            return Moments(block.products(block.shares), block.sums(weighted), squares)

        return self.known_moments or Moments(*self.summed(terms, 4 * len(self)))

    @cached_property
    def factor(self) -> Factor:
        """The factorization comes from the moments, unless they have lost too many digits."""
        gram, cross, squares = self.moments
        try:
            lower: np.ndarray = np.linalg.cholesky(gram)
            projected = np.linalg.inv(lower) @ cross if len(lower) == 1 else np.linalg.solve(lower, cross)
            factor = Factor(lower.mT, projected, squares - (projected**2).sum(axis=(1, 2)))
            if factor.well_conditioned and (factor.residual >= 1e-7 * squares).all():
                return factor
        except np.linalg.LinAlgError:
            pass
        if len(self) > 1 and len(self) * self.columns[0].size > CHUNK_CELLS:
            singles = (self.taking(slice(place, place + 1)).factor for place in range(len(self)))
            return Factor(*map(np.concatenate, zip(*singles, strict=True)))
        roots = np.sqrt(self.shares)[:, None]
        spare = ((0, 0), (0, max(self.shape[0] - self.rows, 0)), (0, 0))
        matrix, targets = (np.pad((each * roots).mT, spare) for each in (self.columns, self.targets))
        axes, root = np.linalg.qr(matrix)
        projected = axes.mT @ targets
        return Factor(root, projected, ((targets - axes @ projected) ** 2).sum(axis=(1, 2)))

    @np.errstate(over="ignore", invalid="ignore")
    def mean_losses(self, objective: Objective, weights: Floats) -> Floats:
        """Each sample's mean loss without the penalties, as (…, samples)."""
        if objective.loss.quadratic and ("factor" in vars(self) or self.rows > 16 * self.shape[0]):
            root, projected, residual = self.factor
            errors = _times(weights.mT, root.mT) - projected.mT
            return objective.loss.max_curvature / 2 * (np.vecdot(errors, errors)[..., 0] + residual)

        def terms(block: Stack) -> list[Floats]:
            scores = block.scores(weights).mT
            values = objective.loss.expansion(np, scores, block.targets.mT, objective.settings)[0]
            return [np.vecdot(values.mT, block.shares[:, None]).sum(axis=-1)]

        return self.summed(terms, weights.size // self.shape[0])[0]


def taken(array: Floats, samples: Indices | Mask | slice) -> Floats:
    """These samples' part of an array, which may serve them all."""
    return array if len(array) == 1 else array[samples]


def padded(arrays: Sequence[np.ndarray]) -> np.ndarray:
    """The arrays along a new first axis, with zeros to make their last axes equal."""
    if len(arrays) == 1:
        return arrays[0][None]
    whole = np.zeros(
        (len(arrays), *arrays[0].shape[:-1], max(each.shape[-1] for each in arrays)), arrays[0].dtype
    )
    for place, each in zip(whole, arrays, strict=True):
        place[..., : each.shape[-1]] = each
    return whole


def _added(these: Sequence[Floats], those: Sequence[Floats]) -> Sequence[Floats]:
    return [this + that for this, that in zip(these, those, strict=True)]


def _times(left: Floats, right: Floats) -> Floats:
    """left @ right for (…, samples, i, j) and (samples, j, k), in as few matrix products as can be."""
    if len(right) == 1:
        return (left.reshape(-1, left.shape[-1]) @ right[0]).reshape(*left.shape[:-1], -1)
    if left.ndim == 3:
        return left @ right
    samples_first = left.swapaxes(0, 1)
    product = samples_first.reshape(left.shape[1], -1, left.shape[-1]) @ right
    return product.reshape(len(right), *samples_first.shape[1:-1], -1).swapaxes(0, 1)

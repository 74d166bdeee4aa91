"""The scaling between the data's units and the columns that weights multiply."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Floats, Mask
from engine.model.row_weights import ROUNDING, RowWeights
from engine.model.terms import Terms


@dataclass(frozen=True, eq=False)
class Basis:
    """Inputs are centred and scaled before powers are taken, which keeps the digits, and products
    once more after. Weights are (terms, outputs), or a stack of those."""

    terms: Terms
    centre: Floats  # for each input
    scale: Floats
    term_centre: Floats  # for each term
    term_scale: Floats

    @classmethod
    def raw(cls, terms: Terms, origin: Floats | tuple[float, ...] | float = 0.0) -> Self:
        """The data's own units, with the centrable inputs taken about `origin`."""
        inputs = np.ones(len(terms.inputs))
        return cls(
            terms, inputs * origin * terms.centrable, inputs, np.zeros(len(terms)), np.ones(len(terms))
        )

    @classmethod
    def standard(cls, terms: Terms, inputs: Floats, row_weights: RowWeights) -> Self:
        """Each term gets mean 0 and deviation 1 over these rows; or with no intercept, mean square 1."""
        centre, scale = _moments(inputs, row_weights, terms.centrable, floor=0)
        term_centre, term_scale = np.zeros(len(terms)), np.ones(len(terms))
        first = terms.first_rescaled
        if len(terms) > first:
            products = terms.expand(inputs, centre, scale)[:, first:]
            term_centre[first:], term_scale[first:] = _moments(
                products, row_weights, terms.intercept, floor=1
            )
        return cls(terms, centre, scale, term_centre, term_scale)

    def matrix(self, features: Mapping[str, ArrayLike]) -> Floats:
        return self.expand(self.terms.input_values(features))

    def expand(self, inputs: Floats, out: Floats | None = None) -> Floats:
        """The design matrix is (rows, terms), for (rows, inputs) in the data's units."""
        matrix, first = self.terms.expand(inputs, self.centre, self.scale, out), self.terms.first_rescaled
        matrix[:, first:] -= self.term_centre[first:]
        matrix[:, first:] /= self.term_scale[first:]
        return matrix

    def conversion(self, other: "Basis") -> Floats:
        """The matrix M such that the weights M @ w in `other` predict what w does here."""
        if other is self:
            return np.eye(len(self.terms))
        own = np.diag(1 / self.term_scale)
        own[0] -= self.term_centre / self.term_scale
        theirs = np.diag(other.term_scale)
        theirs[0] += other.term_centre
        between = self.terms.substitution(other.scale / self.scale, (other.centre - self.centre) / self.scale)
        return theirs @ between @ own

    @cached_property
    def to_data(self) -> Floats:
        """`to_data @ weights` is in the data's units."""
        return self.conversion(Basis.raw(self.terms))


def _moments(
    columns: Floats, row_weights: RowWeights, centred: Mask | bool, floor: float
) -> tuple[Floats, Floats]:
    """A column that varies only by rounding is scaled by its size, so that the noise stays tiny."""
    centre, scale = np.zeros(columns.shape[1]), np.ones(columns.shape[1])
    for index, centring in enumerate(np.broadcast_to(centred, len(centre))):
        centre[index], spread = row_weights.moments(columns[:, index], centring)
        size = max(abs(centre[index]), floor)
        scale[index] = spread if spread > ROUNDING * size else size or 1
    return centre, scale

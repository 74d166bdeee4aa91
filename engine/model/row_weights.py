"""How much each row counts in a mean. A weight of 3 is the same as three copies of the row."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.model.dataset import Floats, Indices

ROUNDING = 64 * np.finfo(float).eps  # a smaller relative spread is no spread
Rows = slice | Indices
_ALL = slice(None)


@dataclass(frozen=True, eq=False)
class RowWeights:
    """Values are (rows, …). With no weights given, nothing is multiplied."""

    rows: int
    given: Floats | None = None  # all above 0

    def __getitem__(self, rows: Indices) -> "RowWeights":
        return RowWeights(len(rows), None if self.given is None else self.given[rows])

    @property
    def values(self) -> Floats:
        """The weights as given, or ones."""
        return np.broadcast_to(1.0, self.rows) if self.given is None else self.given

    @cached_property
    def total(self) -> float:
        """The number of observations that the rows stand for."""
        return self.rows if self.given is None else float(self.given.sum())

    @cached_property
    def relative(self) -> Floats:
        """The weights scaled to a mean of 1."""
        return self.values if self.given is None else self.given * (self.rows / (self.total or 1))

    def times(self, values: Floats, rows: Rows = _ALL) -> Floats:
        """The values of these rows, each times its relative weight."""
        return values if self.given is None else (values.T * self.relative[rows]).T

    def root_times(self, values: Floats, rows: Rows = _ALL) -> Floats:
        """The values scaled so that their products are weighted."""
        return values if self.given is None else (values.T * np.sqrt(self.relative[rows])).T

    def mean(self, values: Floats) -> float:
        """The mean over the rows of each one's sum."""
        return float(self.times(values).sum() / self.rows)

    def mean_products(self, left: Floats, right: Floats) -> Floats:
        return left.T @ self.times(right) / self.rows

    def moments(self, column: Floats, centred: bool = True) -> tuple[float, float]:
        """The mean and the standard deviation; or if not `centred`, 0 and the root mean square."""
        mean = self.mean(column) if centred else 0.0
        offsets = column - mean
        return mean, float(np.sqrt(self.mean_products(offsets, offsets)))

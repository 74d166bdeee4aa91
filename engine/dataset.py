"""The points: a frozen table. Every edit returns a new table that shares the unchanged columns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers, or with `levels` the index of each row's category. NaN is a missing value."""

    name: str
    values: Floats
    levels: tuple[str, ...] | None = None
    fault: str = ""  # why the column cannot be used as it was read; refused only if it is chosen

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Column)
            and (self.name, self.levels, self.fault) == (other.name, other.levels, other.fault)
            and np.array_equal(self.values, other.values, equal_nan=True)
        )

    def as_categories(self) -> Self:
        """One level for each distinct number, in numeric order."""
        if self.levels is not None:
            return self
        known = ~np.isnan(self.values)
        distinct, codes = np.unique(self.values[known], return_inverse=True)
        values = np.full(len(known), np.nan)
        values[known] = codes
        levels = tuple(repr(value + 0.0).removesuffix(".0") for value in distinct.tolist())
        return replace(self, values=values, levels=levels)

    def as_numbers(self) -> Self | None:
        """The numbers that the levels spell, or None if a level is a word."""
        if self.levels is None:
            return self
        try:
            spelled = np.array([*map(float, self.levels), np.nan])
        except ValueError:
            return None
        return replace(self, values=spelled[np.nan_to_num(self.values, nan=-1).astype(int)], levels=None)

    def text(self, value: float) -> str:
        """One of this column's values, in full."""
        if np.isnan(value):
            return ""
        return repr(float(value)).removesuffix(".0") if self.levels is None else self.levels[int(value)]


@dataclass(frozen=True, eq=False)
class Dataset:
    """Columns with distinct names. `keys` rise strictly and stay with their rows through edits."""

    columns: tuple[Column, ...]
    keys: Indices

    @classmethod
    def of(cls, *columns: Column) -> Self:
        return cls(columns, np.arange(len(columns[0].values)))

    def __len__(self) -> int:
        return len(self.keys)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Dataset)
            and self.columns == other.columns
            and np.array_equal(self.keys, other.keys)
        )

    def __getitem__(self, name: str) -> Column:
        return self.columns[self.names.index(name)]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def with_column(self, new: Column) -> Self:
        """Replace the column of that name, or add it."""
        if new.name not in self.names:
            return replace(self, columns=(*self.columns, new))
        return replace(self, columns=tuple(new if old.name == new.name else old for old in self.columns))

    def added(self, count: int, values: Mapping[str, ArrayLike]) -> Self:
        """With `count` more rows; columns that `values` leaves out are missing there."""
        first = self.keys[-1] + 1 if len(self) else 0
        columns = tuple(
            replace(old, values=np.append(old.values, np.broadcast_to(values.get(old.name, np.nan), count)))
            for old in self.columns
        )
        return type(self)(columns, np.append(self.keys, np.arange(first, first + count)))

    def changed(self, rows: ArrayLike, values: Mapping[str, ArrayLike]) -> Self:
        dataset = self
        for name, new in values.items():
            cells = self[name].values.copy()
            cells[np.asarray(rows)] = new
            dataset = dataset.with_column(replace(self[name], values=cells))
        return dataset

    def without(self, rows: ArrayLike) -> Self:
        kept = np.ones(len(self), bool)
        kept[np.asarray(rows, int)] = False
        return type(self)(
            tuple(replace(old, values=old.values[kept]) for old in self.columns), self.keys[kept]
        )

"""The difference between two tables, so that a step of undo costs only what the step changed."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.model.dataset import Column, Dataset, Indices

_NONE: Indices = np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class _Side:
    """What it takes to make one of the tables from the other."""

    own: Indices  # the rows that the other table lacks
    keys: Indices  # theirs
    next_key: int
    # A column of only the cells in the given rows; or with None, the whole column.
    columns: tuple[tuple[Column, Indices | None], ...]

    def restore(self, other: Dataset, foreign: Indices) -> Dataset:
        """`foreign` is the rows that only `other` has."""
        shared = _all_but(len(other), foreign)
        length = len(other) - len(foreign) + len(self.own)
        places = _all_but(length, self.own)

        def merged(base: NDArray, rows: Indices, cells: NDArray) -> NDArray:
            if not len(rows) and not len(foreign):
                return base
            result = np.empty(length, base.dtype)
            result[places] = base[shared]
            result[rows] = cells
            return result

        columns = tuple(
            part if rows is None else replace(part, values=merged(other[part.name].values, rows, part.values))
            for part, rows in self.columns
        )
        return Dataset(columns, merged(other.keys, self.own, self.keys), self.next_key)


@dataclass(frozen=True, eq=False)
class Diff:
    _old: _Side
    _new: _Side

    @classmethod
    def between(cls, old: Dataset, new: Dataset) -> Self:
        """Rows are matched by key and columns by name. A column that mostly differs is kept whole."""
        gone, added = _unmatched(old.keys, new.keys)
        before, after = _all_but(len(old), gone), _all_but(len(new), added)
        differing: dict[str, Indices] = {}  # as places among the shared rows
        for name in set(old.names) & set(new.names):
            was, now = old[name].values, new[name].values
            if was is now and not len(gone) + len(added):
                differing[name] = _NONE
            elif was.dtype == now.dtype == np.float64:
                # Bits, not values: NaN is unequal to itself, and may stand for an invalid text.
                rows = np.flatnonzero(was[before].view(np.int64) != now[after].view(np.int64))
                if len(rows) <= (len(old) - len(gone)) / 2:
                    differing[name] = rows
        return cls(_side(old, gone, differing), _side(new, added, differing))

    def apply(self, old: Dataset) -> Dataset:
        return self._new.restore(old, self._old.own)

    def revert(self, new: Dataset) -> Dataset:
        return self._old.restore(new, self._new.own)


def _side(data: Dataset, own: Indices, differing: dict[str, Indices]) -> _Side:
    shared_before = own - np.arange(len(own))
    columns: list[tuple[Column, Indices | None]] = []
    for column in data.columns:
        if (shared := differing.get(column.name)) is None or len(own) == len(data) > 0:
            columns.append((column, None))
        else:
            rows = np.append(shared + np.searchsorted(shared_before, shared, "right"), own)
            columns.append((replace(column, values=column.values[rows]), rows))
    return _Side(own, data.keys[own], data.next_key, tuple(columns))


def _unmatched(old: Indices, new: Indices) -> tuple[Indices, Indices]:
    """The rows of each table whose keys the other lacks."""
    if old is new:
        return _NONE, _NONE
    length = min(len(old), len(new))
    if np.array_equal(old[:length], new[:length]):
        return np.arange(length, len(old)), np.arange(length, len(new))
    kept = np.isin(old, new, assume_unique=True)
    added = _NONE if kept.sum() == len(new) else np.flatnonzero(~np.isin(new, old, assume_unique=True))
    return np.flatnonzero(~kept), added


def _all_but(length: int, rows: Indices) -> slice | NDArray[np.bool_]:
    """An index of all the other rows: a slice where that will do, as it copies nothing."""
    if not len(rows) or rows[0] == length - len(rows):
        return slice(length - len(rows))
    kept = np.ones(length, bool)
    kept[rows] = False
    return kept

"""The points: a frozen table. Every edit returns a new table that shares the unchanged columns."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.model.times import TimeScale
from engine.text.i18n import Refusal, retranslated, tr
from engine.text.names import shortened
from engine.text.numbers import in_full, number, parse_number, typed_number

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]


_NAN_BITS = np.float64(np.nan).view(np.int64)


def looked_up(codes: Floats, new: ArrayLike) -> Floats:
    """For each code of a category, the value at that place in `new`. A missing one stays missing."""
    return np.append(np.asarray(new, float), np.nan)[np.nan_to_num(codes, nan=-1).astype(int)]


def invalid_cells(places: ArrayLike) -> Floats:
    """Cells for texts in a column of numbers: NaNs whose spare bits hold an index into `invalid_texts`.

    To arithmetic they are missing values, and they follow their rows through every edit with no bookkeeping.
    """
    return (np.asarray(places, np.int64) + (_NAN_BITS + 1)).view(np.float64)


def invalid_codes(values: ArrayLike) -> Indices:
    """The inverse of `invalid_cells`; −1 for a number or a plain NaN."""
    cells = np.asarray(values, np.float64)
    places = cells.view(np.int64) & 0xFFFFFFFF
    places *= np.isnan(cells)  # in place, since a column may be long
    places -= 1
    return places


def has_few_values(column: "Column") -> bool:
    """Whether categories are worth suggesting. One for each row would fit anything."""
    some = column.values[:1_000]
    return len(np.unique(some)) <= min(len(some) / 2, 20)


def invalid_cells_fault(column: "Column", row: int, word: str) -> str:
    """The message on why a column of numbers with text in it cannot be used, and the ways out."""
    name, count, word = column.name, len(column.invalid_rows), shortened(word)
    if count == 1:
        fault = tr("“{name}” holds numbers, but row {row} has “{word}”.", name=name, row=row, word=word)
    else:
        fault = tr(
            "“{name}” holds numbers, but {count} cells do not, such as “{word}” in row {row}.",
            name=name,
            row=row,
            word=word,
            count=f"{count:,}",
        )
    if not has_few_values(column):
        return tr("{fault} Correct the text, or give it as a missing value.", fault=fault)
    return tr(
        "{fault} Correct the text, give it as a missing value, or treat the column as categories.",
        fault=fault,
    )


@dataclass(frozen=True, eq=False)
class Column:
    """A column of numbers, or with `levels` of each row's category code. NaN is a missing value."""

    name: str
    values: Floats
    levels: tuple[str, ...] | None = None
    file_fault: str = ""  # the fault in the reader's words, with its row in the file; any edit drops it
    invalid_texts: tuple[str, ...] = ()  # texts where numbers belong: see `invalid_cells`
    time: TimeScale | None = None  # if the numbers stand for dates, times of day or durations
    missing_codes: tuple[str, ...] = ()  # what the user said means missing; a second table is read so too

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Column)
            and (self.name, self.levels, self.invalid_texts)
            == (other.name, other.levels, other.invalid_texts)
            and self.time == other.time
            and np.array_equal(self.values, other.values, equal_nan=True)
            and (
                not self.invalid_texts
                or np.array_equal(invalid_codes(self.values), invalid_codes(other.values))
            )
        )

    @cached_property
    def invalid_rows(self) -> Indices:
        """The rows that hold text where a number belongs."""
        return np.flatnonzero(invalid_codes(self.values) >= 0 if self.invalid_texts else [])

    @property
    def fault(self) -> str:
        """Why the column cannot be used, going by its present cells. It is refused only if it is chosen."""
        if not self.invalid_texts or not len(rows := self.invalid_rows):
            return ""
        word = self.text(self.values[rows[0]])
        return retranslated(self.file_fault) or invalid_cells_fault(self, rows[0] + 1, word)

    def levels_in(self, rows: Mask | Indices) -> list[int]:
        """The codes of the levels that occur in these rows, where none may be missing."""
        return np.flatnonzero(np.bincount(self.values[rows].astype(int))).tolist()

    def with_values(self, values: Floats) -> Self:
        """The column with other values. Its invalid texts go with the last cell that holds one."""
        column = replace(self, values=values, file_fault="")
        if self.invalid_texts and not len(column.invalid_rows):
            return replace(column, invalid_texts=())
        return column

    def invalid_as_missing(self) -> Self:
        """The column with its invalid cells as missing values."""
        column = self.with_values(np.where(np.isnan(self.values), np.nan, self.values))
        return replace(column, missing_codes=(*self.missing_codes, *self.invalid_texts[:100]))

    def invalid_as_categories(self) -> Self:
        """The column as categories, with its invalid texts as levels after the numbers."""
        column = self.as_categories()
        rows = column.invalid_rows
        used, codes = np.unique(invalid_codes(column.values[rows]), return_inverse=True)
        texts = [self.invalid_texts[place] for place in used]
        levels = tuple(dict.fromkeys((*(column.levels or ()), *sorted(texts))))
        places = {level: place for place, level in enumerate(levels)}
        values = column.values.copy()
        values[rows] = np.array([places[text] for text in texts])[codes]
        return type(self)(self.name, values, levels, missing_codes=self.missing_codes)

    def as_categories(self) -> Self:
        """The column with a level for each distinct number, in numeric order. Invalid cells stay."""
        if self.levels is not None:
            return self
        known = ~np.isnan(self.values)
        distinct = np.unique(self.values[known])  # its `return_inverse` is far slower on a few values
        values = np.where(known, np.searchsorted(distinct, self.values), self.values)
        levels = tuple(self.text(value + 0.0) for value in distinct.tolist())
        return replace(self, values=np.asarray(values, float), levels=levels, time=None)

    @cached_property
    def spells_numbers(self) -> bool:
        """Whether this is a category whose levels are numbers, which they would be again with no loss."""
        try:
            return self.levels is not None and all(in_full(float(each)) == each for each in self.levels)
        except ValueError:
            return False

    def as_numbers(self) -> Self | None:
        """The numbers that the levels spell, or None if a level is a word."""
        if self.levels is None:
            return self
        try:
            spelled = [*map(float, self.levels)]
        except ValueError:
            return None
        if not np.isfinite(spelled).all():
            return None
        numbers = looked_up(self.values, spelled)
        return replace(self, values=np.where(np.isnan(self.values), self.values, numbers), levels=None)

    def text(self, value: float) -> str:
        """One of this column's values, in full."""
        if np.isnan(value):
            place = int(invalid_codes(value)) if self.invalid_texts else -1
            return self.invalid_texts[place] if place >= 0 else ""
        if self.time:
            return self.time.format(value)
        return in_full(value) if self.levels is None else self.levels[int(value)]

    def short_text(self, value: float, digits: int = 4) -> str:
        """A value on this column's scale, rounded for reading."""
        if self.levels is not None:
            return self.text(value)
        if not self.time or not np.isfinite(value):
            return number(value, digits)
        some = self.values[:1_000]
        whole = not (some % 1 > 0).any()
        parts = 1 if whole else 24 * 60 if self.time.kind == "date" else 100  # of a day or a second
        return self.time.format(round(value * parts) / parts)

    def typed_value(self, text: str) -> float:
        """The number that the user means, be it typed as a date or a time. Raises `Refusal`."""
        if not self.time:
            return typed_number(text)
        if (value := self.time.parse(text)) is not None:
            return value
        if self.time.kind == "duration" and (seconds := parse_number(text)) is not None:
            return seconds
        example = self.time.format(0 if self.time.kind == "date" else 30_600)
        raise Refusal(
            tr("“{text}” is not a date or time such as {example}.", text=shortened(text), example=example)
        )


@dataclass(frozen=True, eq=False)
class Dataset:
    """Columns with distinct names. `keys` rise strictly and stay with their rows through edits."""

    columns: tuple[Column, ...]
    keys: Indices
    next_key: int = 0  # above every key so far, so that a new row is never taken for a deleted one

    def __post_init__(self) -> None:
        if len(self.keys):
            object.__setattr__(self, "next_key", max(self.next_key, int(self.keys[-1]) + 1))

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

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def with_column(self, new: Column) -> Self:
        """The table with this column added, or in place of the one of that name."""
        if new.name not in self.names:
            return replace(self, columns=(*self.columns, new))
        return replace(self, columns=tuple(new if old.name == new.name else old for old in self.columns))

    def added(self, count: int, values: Mapping[str, ArrayLike]) -> Self:
        """The table with `count` more rows; columns that `values` leaves out are missing there."""
        columns = tuple(
            replace(old, values=np.append(old.values, np.broadcast_to(values.get(old.name, np.nan), count)))
            for old in self.columns
        )
        return replace(self, columns=columns, keys=np.append(self.keys, self.next_key + np.arange(count)))

    def changed(self, rows: ArrayLike, values: Mapping[str, ArrayLike]) -> Self:
        dataset = self
        for name, new in values.items():
            cells = self[name].values.copy()
            cells[np.asarray(rows)] = new
            dataset = dataset.with_column(self[name].with_values(cells))
        return dataset

    def without(self, rows: ArrayLike) -> Self:
        kept = np.ones(len(self), bool)
        kept[np.asarray(rows, int)] = False
        columns = tuple(old.with_values(old.values[kept]) for old in self.columns)
        return replace(self, columns=columns, keys=self.keys[kept])

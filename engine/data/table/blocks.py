"""The quick way through the regular middle of a long text: a block at a time, by pandas."""

import io
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from engine.data.table.builder import Builder
from engine.data.table.numbers import Cell, decimal_votes, is_missing, is_plain, spelling
from engine.data.table.options import SPACES


class BlockReader:
    def __init__(self, builder: Builder, head: Sequence[Sequence[str]], separator: str) -> None:
        self._builder, self._separator = builder, separator
        self._width = len(builder.columns)
        body = [row for row in head[builder.layout.start :] if len(row) == self._width][:100]
        samples = {
            place: [row[place] for row in body] for place in builder.layout.numeric if place < self._width
        }
        votes = {place: decimal_votes(cells) for place, cells in samples.items()}
        total = sum(votes.values(), Counter())
        self._decimal = builder.options.decimal or max(".,", key=total.__getitem__)
        # Where the decimal mark is still in doubt, the text is kept until the whole column is known.
        sure = builder.options.decimal or total or separator != ";"
        self._plain = {
            place
            for place, cells in samples.items()
            if all(
                is_plain(cell, self._decimal) and (sure or "." not in cell)
                for cell in cells
                if spelling(cell)
            )
        }
        self._missing = {"", "NA", *(text for text in builder.options.missing if not spelling(text))}
        self._kinds: dict[int, type | str] = {}
        for place in set(range(self._width)) - self._plain:
            few = self._plain and separator != SPACES and len({row[place] for row in body}) < len(body) / 3
            self._kinds[place] = "category" if few else object

    def add(self, text: str) -> bool:
        """Adds the rows of `text`, unless they need a closer look."""
        import pandas as pd

        if "\0" in text or text.startswith("\ufeff") or not self._separator.isascii() or self._width < 2:
            return False
        # The first row sets the width: pandas would take the spare cells of a long one for an index.
        first = self._separator.join(["0"] * self._width) + "\n"
        try:
            frame = pd.read_csv(
                io.BytesIO((first + text).encode()),
                sep=r"\s+" if self._separator == SPACES else self._separator,
                header=None,
                decimal=self._decimal,
                dtype=self._kinds,
                na_values=dict.fromkeys(self._plain, self._missing_so_far()),
                keep_default_na=False,
                skip_blank_lines=False,
                skipinitialspace=True,
                low_memory=False,
            )
        except (ValueError, OverflowError):  # a long row, or the block ends inside quotes
            return False
        columns = [self._cells(place, frame[place])[1:] for place in range(self._width)]
        for place in self._plain:
            if columns[place].dtype.kind not in "if":  # a stray word has left the numbers as text
                if not set(map(type, columns[place])) <= {str, float}:
                    return False
                columns[place] = self._builder.columns[place].encoded(self._numbers(columns[place].tolist()))
        count = len(frame) - 1
        # Blank rows, comments, rules and repeated headers all lack a number in the first column of numbers.
        probe = min(self._plain or self._builder.layout.numeric, default=0) % self._width
        odd = self._lacks(columns[probe])
        if self._separator == SPACES:
            odd |= self._lacks(columns[-1])
        kept = np.arange(count)
        if odd.any():
            lines = text.split("\n")
            if len(lines) != count + 1:
                return False
            if (rows := self._data_rows(lines, np.flatnonzero(odd), count)) is None:
                return False
            kept = rows
            columns = [column[kept] for column in columns]
        self._builder.add_columns(
            [each.tolist() if each.dtype == object else each.astype(float, copy=False) for each in columns],
            kept,
            count,
        )
        return True

    def _missing_so_far(self) -> list[str]:
        """Only the spellings that have occurred, since pandas spends time on each."""
        texts = (text for place in self._plain for text in islice(self._builder.columns[place].places, 300))
        return [*self._missing, *set(filter(is_missing, texts))]

    def _cells(self, place: int, series: Any) -> np.ndarray:
        if self._kinds.get(place) != "category":
            return series.to_numpy()
        labels = self._builder.columns[place].encoded([*series.cat.categories, ""])
        return labels[series.cat.codes.to_numpy()]

    def _numbers(self, cells: list[Cell]) -> list[Cell]:
        mark = self._decimal
        return [
            float(cell.replace(",", ".")) if isinstance(cell, str) and is_plain(cell, mark) else cell
            for cell in cells
        ]

    def _lacks(self, column: np.ndarray) -> np.ndarray:
        if column.dtype != object:
            return np.isnan(column)
        return np.array([not cell[-1:].isdigit() and not cell[:1].isdigit() for cell in column.tolist()])

    def _data_rows(self, lines: list[str], odd: np.ndarray, count: int) -> np.ndarray | None:
        """All but the blank rows; None if some other row is not plain data."""
        kept = np.ones(count, bool)
        for place in odd.tolist():
            row = lines[place].replace('"', "").split(None if self._separator == SPACES else self._separator)
            if not "".join(row).strip():
                kept[place] = False
            elif len(row) < self._width or self._builder.layout.is_aside(row):
                return None
        return np.flatnonzero(kept)

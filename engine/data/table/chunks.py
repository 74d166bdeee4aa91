"""The quick way through the regular middle of a long text: a chunk at a time, by pandas."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from engine.data.table.numbers import decimal_votes, is_mark_in_doubt, is_missing, is_plain, plain_numbers
from engine.data.table.options import SPACES, ReadOptions
from engine.data.table.separators import cell_reader
from engine.data.table.sheet import Sheet
from engine.model.dataset import Floats, invalid_codes
from engine.text.numbers import match_number

_CODE = re.compile(r"0\d+|\d{16,}")  # an identifier, whose digits a number would not keep


class ChunkReader:
    def __init__(
        self, sheet: Sheet, head: Sequence[Sequence[str]], separator: str, options: ReadOptions
    ) -> None:
        self._sheet, self._separator = sheet, separator
        rows = [row for row in head[-100:] if row]
        self._width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
        samples = list(zip(*(row for row in rows if len(row) == self._width), strict=True))
        votes = sum(map(decimal_votes, samples), Counter())
        self._decimal = options.decimal or max(".,", key=votes.__getitem__)
        self._numeric = set()
        self._dtypes: dict[int, type | str] = {}
        for index, cells in enumerate(samples):
            numbers = [*filter(match_number, cells)]
            # Where the decimal mark is in doubt, the text is kept until the whole column is known.
            sure = options.decimal or votes or not (separator == ";" or is_mark_in_doubt(cells, separator))
            if 2 * len(numbers) >= sum(not is_missing(cell) for cell in cells) and all(
                is_plain(cell, self._decimal) and (sure or "." not in cell) and not _CODE.fullmatch(cell)
                for cell in numbers
            ):
                self._numeric.add(index)
            else:
                few = separator != SPACES and len(set(cells)) < len(cells) / 3
                self._dtypes[index] = "category" if few else object

    def add(self, text: str) -> bool:
        """Adds the rows of `text`, unless they need the csv module."""
        import pandas as pd

        if "\0" in text or text.startswith("\ufeff") or not self._separator.isascii() or self._width < 2:
            return False
        if self._separator == SPACES and ("#" in text or "'" in text):
            return False
        # The first row sets the width: pandas would take the spare cells of a long one for an index.
        first = self._separator.join(["0"] * self._width) + "\n"
        try:
            frame = pd.read_csv(
                io.BytesIO((first + text).encode()),
                sep=r"\s+" if self._separator == SPACES else self._separator,
                header=None,
                decimal=self._decimal,
                dtype=self._dtypes,
                na_values=dict.fromkeys(self._numeric, self._missing_so_far()),
                keep_default_na=False,
                skip_blank_lines=False,
                skipinitialspace=True,
                low_memory=False,
            )
        except (ValueError, OverflowError):  # a long row, or the chunk ends inside quotes
            return False
        unparsed = (frame[index] for index in self._numeric if frame[index].dtype.kind not in "if")
        if any(set(map(type, series.tolist())) - {str, float} for series in unparsed):
            return False  # for True, or a huge integer
        columns = [self._encoded(index, frame[index].iloc[1:]) for index in range(self._width)]
        lengths = np.full(len(frame) - 1, self._width)
        # pandas pads short rows. Their length matters between spaces, and if one cell is all they have.
        short = np.ones(len(lengths), bool)
        for index in [self._width - 1] if self._separator == SPACES else range(1, self._width):
            empty = [-1, self._sheet.columns[index].codes.get("", -1)]
            short &= np.isnan(columns[index])
            short[short] = np.isin(invalid_codes(columns[index][short]), empty)
        if short.any():
            lines = text.split("\n")
            if len(lines) != len(lengths) + 1:
                return False
            rows = cell_reader((lines[row] for row in np.flatnonzero(short).tolist()), self._separator)
            lengths[short] = [*map(len, rows)]
        self._sheet.add_columns(columns, lengths)
        return True

    def _missing_so_far(self) -> list[str]:
        """The spellings of a missing value that have occurred; pandas spends time on each."""
        texts = (text for index in self._numeric for text in islice(self._sheet.columns[index].codes, 300))
        return [*{"", "NA", *(text for text in texts if not text[-1:].isdigit() and is_missing(text))}]

    def _encoded(self, index: int, series: Any) -> Floats:
        cells, mark = self._sheet.columns[index], self._decimal
        if self._dtypes.get(index) == "category":
            return cells.encode_texts([*series.cat.categories, ""])[series.cat.codes.to_numpy()]
        if index not in self._numeric:
            return cells.encode_texts(series.tolist())
        if series.dtype.kind in "if":
            return series.to_numpy(float)
        return cells.encode(plain_numbers(series.tolist(), mark))  # a word has left the numbers as text

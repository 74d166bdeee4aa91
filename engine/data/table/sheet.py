"""A sheet: every cell of a text or of a worksheet, before anything is taken for a table."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import count, zip_longest

import numpy as np
from numpy.typing import NDArray

from engine.data.table.numbers import MISSING_NUMBER, Cell, is_formula
from engine.model.dataset import Floats, Indices, invalid_cells, invalid_codes
from engine.model.limits import MAX_TEXTS, check_table
from engine.model.times import match_time
from engine.text.i18n import Refusal, tr
from engine.text.numbers import in_full, match_number

Row = Sequence[Cell]
CellTypes = NDArray[np.uint8]  # indexed by column, then by row

EMPTY, MISSING, NUMBER, WORD = range(4)  # dates and times count as numbers

PREVIEW_ROWS = 1_000
_PREVIEW_CELLS = 50_000
_TYPED_TEXTS = 500  # at each end of a column; the texts between are taken to be like most of those
_RULE = re.compile(r"(?=.*[-=_*~]{3})[-=_*~:+| ]*|```\w*")
_COMMENT = re.compile(r"#(\s|$|#|[^\W\d_]{2,}(?![\w/!?]))|//")


class Cells:
    """One column of a sheet. Each different text is kept once, and its cells point to it."""

    def __init__(self) -> None:
        self.codes: defaultdict[str, int] = defaultdict(count().__next__)
        self.parts: list[tuple[int, Floats]] = []  # each with its first row
        self._texts: list[str] = []

    @property
    def texts(self) -> list[str]:
        if len(self._texts) != len(self.codes):
            self._texts = list(self.codes)
        return self._texts

    def encode_texts(self, texts: Sequence[str]) -> Floats:
        return invalid_cells(np.fromiter(map(self.codes.__getitem__, texts), np.int64, len(texts)))

    def encode(self, cells: Row) -> Floats:
        rows = [row for row, cell in enumerate(cells) if isinstance(cell, str)]
        values = np.array([math.nan if isinstance(cell, str) else cell for cell in cells])
        values[rows] = self.encode_texts([str(cells[row]) for row in rows])
        return values

    def values(self) -> Floats:
        """The cells as far as the last one that was added: numbers, `invalid_cells`, or NaN for none."""
        if len(self.parts) != 1 or self.parts[0][0]:
            pieces, end = [np.empty(0)], 0
            for top, part in self.parts:
                pieces += [np.full(top - end, np.nan), part]
                end = top + len(part)
            self.parts = [(0, np.concatenate(pieces))]
        return self.parts[0][1]

    def take(self, rows: Indices) -> Floats:
        """The cells in these rows, which are in rising order. The array may be shared."""
        values = self.values()
        if len(rows) and rows[-1] - rows[0] == len(rows) - 1 and rows[-1] < len(values):
            return values[rows[0] : rows[-1] + 1]
        inside = int(np.searchsorted(rows, len(values)))
        taken = values[rows[:inside]]
        return taken if inside == len(rows) else np.append(taken, np.full(len(rows) - inside, np.nan))

    def text(self, row: int) -> str:
        values = self.values()
        if row < len(values) and not math.isnan(values[row]):
            return in_full(float(values[row]))
        code = int(invalid_codes(values[row])) if row < len(values) else -1
        return self.texts[code].strip() if code >= 0 else ""

    def types(self, missing: Collection[str]) -> CellTypes:
        texts, values = self.texts, self.values()
        ends = [*range(len(texts))[:_TYPED_TEXTS], *range(len(texts))[_TYPED_TEXTS:][-_TYPED_TEXTS:]]
        units = Counter(parsed.unit for code in ends if (parsed := match_number(texts[code])))
        known = [_type(texts[code], missing, units) for code in ends]
        lookup = np.full(len(texts) + 1, WORD if known.count(WORD) > len(known) / 2 else NUMBER, np.uint8)
        lookup[ends], lookup[-1] = known, EMPTY
        for text in {"", "NA", *missing} & self.codes.keys():
            lookup[self.codes[text]] = MISSING if text else EMPTY
        types = np.full(len(values), NUMBER, np.uint8)
        rows, codes = text_cells(values)
        types[rows] = lookup[codes]
        return types


def text_cells(values: Floats) -> tuple[Indices | slice, Indices]:
    """Where the cells are that hold no number, and the code of each one's text, or −1."""
    is_text = np.isnan(values)
    rows = slice(None) if is_text.all() else np.flatnonzero(is_text)
    return rows, invalid_codes(values[rows])


def after_gaps(rows: Indices) -> Indices:
    """The indices of those rising row numbers that do not follow the one before."""
    if not len(rows) or rows[-1] - rows[0] == len(rows) - 1:
        return rows[:0]
    return np.flatnonzero(np.diff(rows) > 1) + 1


def _type(text: str, missing: Collection[str], units: Counter[str]) -> int:
    text = text.strip()
    if not text or _RULE.fullmatch(text):
        return EMPTY
    if text.casefold() in MISSING_NUMBER or text in missing:
        return MISSING
    if parsed := match_number(text):  # a unit must recur: “2nd” and “3D” are words
        return NUMBER if parsed.unit in ("", "%") or units[parsed.unit] > 1 else WORD
    return NUMBER if match_time(text) or is_formula(text) else WORD


class Sheet:
    def __init__(
        self,
        name: str | None = None,
        sheet_names: tuple[str, ...] = (),
        separator: str | None = None,
        encoding: str | None = None,
    ) -> None:
        self.name, self.sheet_names = name, sheet_names  # if it is part of a workbook
        self.separator, self.encoding = separator, encoding  # if it is a text
        self.columns: list[Cells] = []
        self.height = 0
        self._lengths: list[Indices] = [np.empty(0, np.int64)]
        self._first_rows: list[Row] = []

    def add_rows(self, rows: Sequence[Row]) -> None:
        lengths = np.fromiter(map(len, rows), np.int64, len(rows))
        width = int(lengths.max(initial=0))
        check_table(0, width)
        self.columns += [Cells() for _ in range(width - len(self.columns))]
        if len(self._first_rows) == self.height:
            self._first_rows += rows[: max(self._preview_height() - self.height, 0)]
        encode = Cells.encode_texts if self.separator else Cells.encode
        by_column = zip(self.columns, zip_longest(*rows, fillvalue=""), strict=False)
        self.add_columns([encode(cells, column) for cells, column in by_column], lengths)  # type: ignore[arg-type]

    def add_columns(self, columns: Sequence[Floats], lengths: Indices) -> None:
        """Adds rows whose cells are already encoded, given how many cells each row has."""
        for cells, column in zip(self.columns, columns, strict=False):
            cells.parts.append((self.height, column))
        self._lengths.append(lengths)
        self.height += len(lengths)
        check_table(self.height // 2, len(columns))  # every other row may be empty
        if sum(len(cells.codes) for cells in self.columns) > MAX_TEXTS:
            raise Refusal(tr("The table has more than {limit} different texts.", limit=f"{MAX_TEXTS:,}"))

    def lengths(self) -> Indices:
        """How many cells each row was written with."""
        if len(self._lengths) > 1:
            self._lengths = [np.concatenate(self._lengths)]
        return self._lengths[0]

    def row(self, row: int, left: int = 0, right: int | None = None) -> list[str]:
        return [cells.text(row) for cells in self.columns[left:right]]

    def preview(self) -> tuple[tuple[str, ...], ...]:
        rows = self._first_rows[: self._preview_height()]
        width = max(map(len, rows), default=0)
        texts = ([cell if isinstance(cell, str) else in_full(cell) for cell in row] for row in rows)
        return tuple((*row, *[""] * (width - len(row))) for row in texts)

    def _preview_height(self) -> int:
        return min(max(_PREVIEW_CELLS // (len(self.columns) or 1), 100), PREVIEW_ROWS)

    def cell_types(self, missing: Collection[str]) -> CellTypes:
        types = np.zeros((len(self.columns), self.height), np.uint8)
        for column, cells in zip(types, self.columns, strict=True):
            known = cells.types(missing)
            column[: len(known)] = known
        return types

    def comment_rows(self) -> Indices:
        """The rows that start with # or //."""
        cells = self.columns[0]
        texts = cells.texts[: 100 * _TYPED_TEXTS]
        codes = [code for code, text in enumerate(texts) if text[:1] in "#/" and _COMMENT.match(text)]
        return np.flatnonzero(np.isin(invalid_codes(cells.values()), codes) if codes else [])

    def transposed(self) -> "Sheet":
        check_table(0, self.height)
        sheet = Sheet(self.name, self.sheet_names, encoding=self.encoding)
        rows: list[Row] = []
        for cells in self.columns:
            values = enumerate(cells.values().tolist())
            rows.append([cells.text(row) if math.isnan(value) else value for row, value in values])
        sheet.add_rows(rows)
        return sheet

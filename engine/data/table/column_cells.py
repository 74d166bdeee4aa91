"""The cells of one column, before they are taken for numbers, times or labels."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise

import numpy as np

from engine.data.table.names import tidy
from engine.data.table.numbers import is_formula, is_missing
from engine.data.table.options import ReadOptions, ReadQuestion
from engine.data.table.sheet import Cells, text_cells
from engine.model.dataset import Column, Floats, Indices, invalid_cells, invalid_cells_fault, invalid_codes
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import in_full

SAMPLE = 2_000  # texts from which the kind of a column is judged
_BATCH = 2_000  # texts handled between two reports of progress


class ColumnCells:
    """The cells of one column of a block: its numbers, and which text each other cell holds."""

    def __init__(self, name: str, cells: Cells, rows: Indices, missing: Sequence[str]) -> None:
        self.name, self.sheet_rows, self.missing = name, rows, missing
        self.values = cells.take(rows)
        self.text_rows, self.codes = text_cells(self.values)
        self.counts = np.bincount(self.codes + 1, minlength=len(cells.texts) + 1)[1:]
        self.texts = cells.texts.copy()
        for code in np.flatnonzero(self.counts == 0).tolist():  # the header, or another block's
            self.texts[code] = ""
        self._missing = {tidy(each).casefold() for each in missing}
        self.step = 1 + len(self.texts) // SAMPLE
        some = zip(self.texts[:: self.step], self.counts[:: self.step].tolist(), strict=True)
        self.sample = {text: times * self.step for text, times in some if not self.is_missing(text)}

    def numbers_to_texts(self) -> None:
        """Makes every cell a text, for a column that is not one of numbers."""
        known = ~np.isnan(self.values)
        if known.any():
            numbers, inverse, counts = np.unique(self.values[known], return_inverse=True, return_counts=True)
            self.text_rows, self.codes = slice(None), invalid_codes(self.values)
            self.codes[known] = inverse + len(self.texts)
            self.texts += map(in_full, numbers.tolist())
            self.counts = np.append(self.counts, counts)

    def is_missing(self, text: str) -> bool:
        return is_missing(text) or (bool(self._missing) and tidy(text).casefold() in self._missing)

    def as_column(self, by_text: Floats) -> Column:
        """The column, given each text's value. A text that has none, and is not missing, is a fault."""
        texts_at_fault: defaultdict[str, int] = defaultdict(count().__next__)

        def invalid(text: str) -> float:
            return math.nan if self.is_missing(text) else float(invalid_cells(texts_at_fault[tidy(text)]))

        for code in np.flatnonzero(~np.isfinite(by_text)).tolist():
            by_text[code] = invalid(self.texts[code])
        infinite = np.flatnonzero(np.isinf(self.values)).tolist()
        values = self.values.copy() if len(self.codes) or infinite or self.missing else self.values
        if len(self.codes):
            values[self.text_rows] = np.append(by_text, np.nan)[self.codes]
        for row in infinite:
            values[row] = invalid(str(values[row]))
        column = Column(self.name, values, invalid_texts=tuple(texts_at_fault))
        if not texts_at_fault:
            return column
        row, word = self.first_invalid(column)
        if not is_formula(word):
            return replace(column, file_fault=invalid_cells_fault(column, row, word))
        fault = tr(
            "Row {row} of “{name}” has the formula {formula} but no stored value. Open the file in a "
            "spreadsheet and save it again.",
            row=row,
            name=self.name,
            formula=shortened(word),
        )
        return replace(column, file_fault=fault)

    def first_invalid(self, column: Column) -> tuple[int, str]:
        """The row in the sheet, from 1, and the text of the first cell at fault."""
        rows = column.invalid_rows
        if not len(rows):
            return 0, ""
        return int(self.sheet_rows[rows[0]]) + 1, column.text(column.values[rows[0]])


@dataclass
class TableContext:
    """The columns of one table share its options, and gather notes and questions here."""

    options: ReadOptions  # as the user gave them
    separator: str | None
    usual_mark: str | None  # the decimal mark that the table shows as a whole
    tick: Callable[[], None]

    def __post_init__(self) -> None:
        self.marks: set[str | None] = set()  # the decimal marks that mattered; None if in doubt
        self.notes: list[str] = []
        self.questions: list[ReadQuestion] = []

    def batches(self, texts: list[str]) -> Iterator[list[str]]:
        """The texts in turn. The first few come alone, since a header among them would slow a whole batch."""
        for start, end in pairwise([0, *range(20, len(texts), _BATCH), len(texts)]):
            self.tick()
            yield texts[start:end]

    def note_reading(self, name: str, text: str, value: str) -> None:
        self.notes.append(
            tr("In “{name}”, {text} is read as {value}.", name=name, text=text.strip(), value=value)
        )

"""Gathers the rows of a table, from text or from a sheet, and makes the `Table`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from engine.data.table.columns import Cells, Interpreter
from engine.data.table.layout import Row, extent, filled, find_layout
from engine.data.table.names import column_names
from engine.data.table.numbers import as_text, decimal_votes, is_quantity
from engine.data.table.options import NO_HEADER, SPACES, Progress, ReadOptions, Table
from engine.data.table.totals import total_rows
from engine.dataset import Column, Dataset, Floats, Indices, shortened
from engine.limits import MAX_TEXTS, check_table
from engine.text import Refusal, tr

HEAD_ROWS = 200  # from which the layout is guessed
_PREVIEW_ROWS = 100
_FOOTER_ROWS = 40


class Builder:
    def __init__(self, head: Sequence[Row], options: ReadOptions) -> None:
        """`head` is the first rows. `options` has the separator if they come from text."""
        check_table(0, max(map(len, head), default=0))
        self.options = options
        self.layout = find_layout(head, options.header_row)
        self.columns = [Cells() for _ in self.layout.titles]
        self._preview = head[:_PREVIEW_ROWS]
        self._numbers: list[Indices] = []  # each kept row's number in the file
        self._kept = 0
        self._held: list[Row] = []  # they may turn out to be the footer
        self._seen = self.layout.start  # rows before the held ones
        self._blank = 0
        self._skipped: list[tuple[int, str]] = []
        for place, row in enumerate(head[: self.layout.start]):
            if place != self.layout.header and filled(row):
                self._skip(place + 1, row)
        self.add_rows(head[self.layout.start :])

    @property
    def next_row(self) -> int:
        return self._seen + len(self._held) + 1

    def add_rows(self, rows: Sequence[Row]) -> None:
        self._held += rows
        end = len(self._held)
        while end and not filled(self._held[end - 1]) and len(self._held) - end < 5_000:
            end -= 1
        self._release(max(end - _FOOTER_ROWS, 0))

    def add_columns(self, columns: Sequence[Floats | list[str]], kept: Indices, count: int) -> None:
        """Of `count` more rows, those at `kept`, which are not blank."""
        self._release(len(self._held))
        for cells, column in zip(self.columns, columns, strict=True):
            if isinstance(column, list):
                cells.add_texts(column)
            else:
                cells.parts.append(column)
        self._blank += count - len(kept)
        self._advance(kept, count)

    def finish(self, progress: Progress) -> Table:
        layout, options = self.layout, self.options
        del self._held[max((place + 1 for place, row in enumerate(self._held) if filled(row)), default=0) :]
        self._release(layout.data_length(self._held))
        for number, row in enumerate(self._held, self._seen + 1):
            if filled(row):
                self._skip(number, row)
        votes = sum(
            (decimal_votes(self.columns[place].sample()[:200]) for place in self._numeric()), Counter()
        )
        numbers = np.concatenate([*self._numbers, np.empty(0, np.int64)])
        columns: list[Column] = []
        interpreter = Interpreter(
            rows=lambda row: int(numbers[row]),
            missing=options.missing,
            separator=options.separator,
            decimal=options.decimal,
            likely=max(".,", key=votes.__getitem__) if votes else None,
            tick=lambda: progress(len(columns) / len(self.columns)),
        )
        places = [place for place in range(len(self.columns)) if self._is_column(place, interpreter.notes)]
        if not places:
            raise Refusal(tr("There are no rows of data: the table is empty."))
        titles = [layout.titles[place] for place in places]
        if layout.header is not None and not titles[0] and len(titles) > 1 and self._is_index(places[0]):
            titles[0] = "row"
        for place, name in zip(places, column_names(titles, layout.header is not None), strict=True):
            interpreter.tick()
            columns.append(interpreter.column(name, self.columns[place]))
        if count := total_rows(columns):
            for place in range(-count, 0):
                cells = [
                    each.text(each.values[place]) for each in columns if not np.isnan(each.values[place])
                ]
                self._skip(int(numbers[place]), cells)
            columns = [replace(each, values=each.values[:-count]) for each in columns]
        marks = interpreter.marks or {options.decimal or interpreter.likely or "."}
        header_row = NO_HEADER if layout.header is None else layout.header + 1
        width = max(map(len, self._preview))
        return Table(
            Dataset.of(*columns),
            replace(options, header_row=header_row, decimal=marks.pop() if len(marks) == 1 else None),
            preview=tuple((*map(as_text, row), *[""] * (width - len(row))) for row in self._preview),
            notes=(*self._skip_notes(), *interpreter.notes),
            first_row=layout.start + 1,
        )

    def _numeric(self) -> list[int]:
        return [place for place in sorted(self.layout.numeric) if place < len(self.columns)]

    def _release(self, count: int) -> None:
        """Moves the first `count` held rows into the columns."""
        rows, self._held = self._held[:count], self._held[count:]
        width, kept = len(self.columns), []
        probe = min(self.layout.numeric, default=0)  # a number there marks a row of data at little cost
        for place, row in enumerate(rows):
            if len(row) != width or (probe < width and not is_quantity(row[probe])):
                if not filled(row):
                    self._blank += 1
                    continue
                if self.layout.is_aside(row):
                    self._skip(self._seen + place + 1, row)
                    continue
                self._check_length(row, self._seen + place + 1)
            kept.append(place)
        if kept:
            by_column = zip_longest(*(rows[place] for place in kept), fillvalue="")
            for cells in self.columns:
                add = cells.add if self.options.separator is None else cells.add_texts
                add(next(by_column, [""] * len(kept)))  # type: ignore[arg-type]
        self._advance(np.array(kept, np.int64), count)

    def _check_length(self, row: Row, number: int) -> None:
        """Empty cells at the end may be left off, but between spaces there is no telling which are empty."""
        width = len(self.columns)
        if extent(row) > width or (self.options.separator == SPACES and len(row) < width):
            raise Refusal(
                tr(
                    "Row {row} has {count} cells where the table has {width} columns: “{text}”. "
                    "Correct that row, or choose another separator or header row.",
                    row=number,
                    count=extent(row),
                    width=width,
                    text=self._quoted(row),
                )
            )

    def _advance(self, kept: Indices, count: int) -> None:
        self._numbers.append(kept + (self._seen + 1))
        self._seen += count
        self._kept += len(kept)
        check_table(max(self._kept, self._seen // 2), len(self.columns))
        if sum(len(cells.places) for cells in self.columns) > MAX_TEXTS:
            raise Refusal(tr("The table has more than {limit} different texts.", limit=f"{MAX_TEXTS:,}"))

    def _quoted(self, row: Row) -> str:
        return shortened((self.options.separator or " ").join(map(as_text, filled(row))))

    def _skip(self, number: int, row: Row) -> None:
        self._skipped.append((number, self._quoted(row)))

    def _skip_notes(self) -> list[str]:
        notes = [
            tr("Row {row} is skipped: “{text}”.", row=row, text=text)
            for row, text in sorted(self._skipped)[:8]
        ]
        if len(self._skipped) > len(notes):
            notes.append(
                tr("Other rows skipped as not data: {count}.", count=len(self._skipped) - len(notes))
            )
        if self._blank:
            notes.append(tr("Empty rows skipped: {count}.", count=f"{self._blank:,}"))
        return notes

    def _is_column(self, place: int, notes: list[str]) -> bool:
        """Not if it has no name and is empty, or is a remark in the margin."""
        if self.layout.titles[place]:
            return True
        blank = [code for text, code in self.columns[place].places.items() if not text.strip()]
        used = self.columns[place].count_other_than(blank)
        if used and self.layout.header is not None and used < self._kept / 4:
            notes.append(tr("Column {number} has no name and few values, and is skipped.", number=place + 1))
            return False
        return used > 0

    def _is_index(self, place: int) -> bool:
        """Whether a column starts with different whole numbers, as the index of pandas or R does."""
        rows = [
            row for row in self._preview[self.layout.start :] if len(filled(row)) > 1 and place < len(row)
        ]
        texts = [as_text(row[place]).strip() for row in rows]
        return len(set(texts)) == len(texts) and sum(map(str.isdecimal, texts)) > 0.8 * len(texts)

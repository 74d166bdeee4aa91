"""The layout of one block of a sheet: its header, the rows of its shape, and its columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from engine.data.table.headers import header_names, name_score, numbers_are_names
from engine.data.table.options import NO_HEADER, SPACES, Range
from engine.data.table.sheet import EMPTY, NUMBER, WORD, Sheet, after_gaps
from engine.model.dataset import Indices, Mask, invalid_codes
from engine.model.rows import strided
from engine.text.i18n import Refusal, tr

SAMPLE_ROWS = 40  # from which the shape and the score of a block are judged
MOST_HEADERS = 200  # that are looked at in one strip of columns


@dataclass(frozen=True, eq=False)
class Block:
    """Rows and columns are counted from 0 in the sheet."""

    header: int | None
    rows: Indices  # of data
    columns: tuple[int, ...]
    names: tuple[str, ...]  # "" where a column has none

    @property
    def range(self) -> Range:
        top = int(self.rows[0]) if self.header is None else self.header
        bottom = int(self.rows[-1]) if len(self.rows) else top
        return Range(top, self.columns[0], bottom + 1, self.columns[-1] + 1)

    def has(self, names: Sequence[str]) -> bool:
        return {*map(str.casefold, names)} <= {*map(str.casefold, self.names)}


class BlockLayout:
    """A sheet with the type of each cell."""

    def __init__(self, sheet: Sheet, missing: Sequence[str]) -> None:
        self.sheet = sheet
        self.types = sheet.cell_types(missing)
        self.filled = self.types.sum(0, dtype=bool)  # the rows that hold something
        self.comments = np.zeros(sheet.height, bool)
        if self.types.size:
            self.comments[sheet.comment_rows()] = True
        if self.comments.any() and (self.types[:, ~self.comments] == NUMBER).any():
            self.types[(self.types == NUMBER) & self.comments] = WORD
        else:  # labels such as “# 1”
            self.comments[:] = False
        self._text_data = self._text_data_rows()

    def _text_data_rows(self) -> Mask:
        """The rows without a number that are data: all their words recur, and some do beside numbers."""
        has_number, words = (self.types == NUMBER).sum(0, dtype=bool), self.types == WORD
        rows = np.flatnonzero(~has_number & (words.sum(0, dtype=np.int16) > 1))
        is_data = np.zeros(self.sheet.height, bool)
        if len(rows) > 1:
            numbered = np.flatnonzero(has_number)[1:5_000]
            recur, beside_numbers = np.ones(len(rows), bool), np.zeros(len(rows), bool)
            for cells, is_word in zip(self.sheet.columns, words[:, rows], strict=True):
                codes = invalid_codes(cells.take(rows))
                _, inverse, counts = np.unique(codes, return_inverse=True, return_counts=True)
                known = is_word & np.isin(codes, invalid_codes(cells.take(numbered)))
                recur &= ~is_word | known | (counts[inverse] > 1)
                beside_numbers |= known
            is_data[rows] = recur & beside_numbers
        return is_data

    def data_rows(self, area: Range) -> Mask:
        """Which rows of an area hold values, rather than names or notes."""
        types = self.types_in(area)
        return np.any(types == NUMBER, 0) | (self._text_data[area.top : area.bottom] & types.any(0))

    def block_at(self, area: Range, header_row: int | None, whole: bool) -> Block | None:
        """The block with the user's header row, or that fills the `whole` of the user's range."""
        area = area._replace(
            bottom=min(area.bottom, self.sheet.height), right=min(area.right, len(self.types))
        )
        header = header_row - 1 if header_row else None
        if header is not None:
            if not (0 <= header < area.bottom and self.types_in(area._replace(top=header))[:, 0].any()):
                raise Refusal(tr("Row {row} cannot be the header: it holds no names.", row=header_row))
            area = area._replace(top=max(area.top, header + 1))
        block = self.first_block(area, header, whole)
        if block and header_row == NO_HEADER and block.header is not None:
            return Block(None, np.append(block.header, block.rows), block.columns, ("",) * len(block.columns))
        return block

    def block_under(self, header_row: int, blocks: list[Block]) -> Block | None:
        """The block with the user's header row, given those that were found without it, best first."""
        row = header_row - 1
        near = [each for each in blocks if header_row == NO_HEADER or each.range.bottom > header_row]
        block = min(
            near, key=lambda each: max(each.range.top - row - 1, 0) if header_row else 0, default=None
        )
        if block and block.header == row:
            return block
        area = block.range if block else Range(0, 0, self.sheet.height, len(self.types))
        return self.block_at(area._replace(top=0) if header_row else area, header_row, whole=False)

    def types_in(self, area: Range) -> NDArray[np.uint8]:
        return self.types[area.left : area.right, area.top : area.bottom]

    def names_in(self, row: int, area: Range) -> list[str]:
        return header_names(self.sheet.row(row, area.left, area.right))

    def shape(self, area: Range, rows: Indices) -> Mask:
        """Which columns hold numbers, judged by the first unbroken run of these rows if it has a few."""
        rows = rows[:SAMPLE_ROWS]
        run = int(np.argmax(np.append(np.diff(rows), 2) > 1)) + 1
        types = self.types[area.left : area.right, rows[:run] if run > 2 else rows]
        return (types == NUMBER).sum(1) >= np.maximum((types == WORD).sum(1), 1)

    def header(self, area: Range, rows: Indices, numeric: Mask) -> tuple[int | None, int]:
        """The row of names over `rows`, if there is one, and the first row that may be data."""
        first, types = int(rows[0]), self.types[area.left : area.right]
        sample = rows[:SAMPLE_ROWS]
        used = (types[:, sample] != EMPTY).mean(1) > 0.5
        below = [self.sheet.row(row, area.left, area.right) for row in sample[1:20].tolist()]
        spaces, lengths = self.sheet.separator == SPACES, self.sheet.lengths()
        usual = np.bincount(lengths[sample]).argmax()

        def fits(row: int) -> bool:
            if spaces:  # R writes no name over its row names
                named_rows = lengths[row] == usual - 1 and self._has_row_names(area.left, sample)
                if lengths[row] != usual and (self.comments[row] or not named_rows):
                    return False
            count = int(np.count_nonzero(types[used, row]))
            if self.comments[row] and (count < used.sum() or lengths[row] > usual):
                return False
            lacks_first = not types[0, row] and 0 < count == used[1:].sum()
            enough = lacks_first or (count >= 2 and 2 * count >= used.sum())
            return bool((enough or count == used.sum()) and (types[numeric, row] == WORD).any())

        over = np.flatnonzero(types[:, area.top : first].any(0))[-MOST_HEADERS:] + area.top
        stack = [row for row in over.tolist() if fits(row)]
        start = max((row + 1 for row in over.tolist() if (types[numeric, row] == WORD).any()), default=first)
        words, numbers = (np.count_nonzero(types[numeric & used, first] == each) for each in (WORD, NUMBER))
        covered = stack and types[used, stack[-1]].all()
        if not covered and numbers_are_names(self.sheet.row(first, area.left, area.right), below):
            return first, first + 1
        if not stack:  # some names may be numbers
            cells = self.sheet.row(first, area.left, area.right)
            recurs = any(
                cells[each] == row[each] for row in below for each in np.flatnonzero(types[:, first] == WORD)
            )
            is_header = words and words >= numbers and below and not recurs and fits(first)
            return (first, first + 1) if is_header else (None, start)
        while len(stack) > 1 and not types[:, stack[0] : stack[-1]].any(0).all():  # a title, set apart
            stack.pop(0)
        if spaces or used.sum() <= 2:  # a title easily has as many cells, so the lowest of equals wins
            stack.reverse()
        return max(stack, key=lambda row: name_score(self.sheet.row(row, area.left, area.right))), start

    def _has_row_names(self, column: int, rows: Indices) -> bool:
        texts = [self.sheet.columns[column].text(row) for row in rows[:SAMPLE_ROWS].tolist()]
        labels = all(map(str.isdecimal, texts)) or (self.types[column, rows[:SAMPLE_ROWS]] == WORD).all()
        return bool(labels) and len(set(texts)) == len(texts)

    def first_block(self, area: Range, header: int | None = None, whole: bool = False) -> Block | None:
        """The first block in an area that holds no second header. With `whole`, it runs to the end."""
        types = self.types_in(area)
        counts = (types != EMPTY).sum(0, dtype=np.int16)
        numbered = np.flatnonzero(self.data_rows(area)) + area.top
        if not counts.any() and header is None:
            return None
        numeric = np.zeros(len(types), bool)
        if len(numbered) and (len(numbered) > 2 or np.count_nonzero(counts > 1) < 10):
            numbered = numbered[self._titles_with_numbers(area, numbered) :]
            numeric = self.shape(area, numbered)
        if numeric.any():
            header, start = self.header(area, numbered, numeric) if header is None else (header, area.top)
        else:
            start = area.top
            if header is None:
                header, start = self._header_of_words(area, counts)
        rows = self._body(area._replace(top=start), numeric, header, whole)
        if header is None and not len(rows):
            return None
        return self._with_columns(area, header, start, rows, whole)

    def _titles_with_numbers(self, area: Range, rows: Indices) -> int:
        """How many of the first rows that hold a number are titles, such as a date or “Week 3”."""
        sample = rows[:SAMPLE_ROWS]
        if self.sheet.separator == SPACES:
            lengths = self.sheet.lengths()[sample]
            worded = (self.types[area.left : area.right, sample] == WORD).any(0)
            return int(np.argmax((lengths == np.bincount(lengths).argmax()) | (~worded & (lengths > 1))))
        wide = np.flatnonzero((self.types[area.left : area.right, sample] != EMPTY).sum(0) > 1)
        if not len(wide):
            return 0
        # Right under the names, a lone number is a row with missing values.
        named = (self.types[area.left : area.right, area.top : sample[0]] == WORD).sum(0) > 1
        return 0 if named.any() else int(wide[0])

    def _header_of_words(self, area: Range, counts: NDArray[np.int16]) -> tuple[int | None, int]:
        """In a table without numbers, the first full row is the header unless its words recur."""
        first = int(np.argmax(counts > np.median(counts[counts > 0]) / 2)) + area.top
        below = range(first + 1, min(first + SAMPLE_ROWS, area.bottom))
        columns = self.sheet.columns[area.left : area.right]
        recurs = all(cells.text(first) in map(cells.text, below) for cells in columns)
        return (None, first) if recurs else (first, first + 1)

    def _body(self, area: Range, numeric: Mask, header: int | None, whole: bool) -> Indices:
        """The rows of data from the top of an area, without notes between them or working under them."""
        types, lengths = self.types_in(area), self.sheet.lengths()[area.top : area.bottom]
        counts = (types != EMPTY).sum(0, dtype=np.int16)
        words, numbers = ((types[numeric] == each).sum(0, dtype=np.int16) for each in (WORD, NUMBER))
        sample = np.flatnonzero(numbers if numeric.any() else counts)[:SAMPLE_ROWS]
        if not len(sample):
            return np.flatnonzero(counts) + area.top
        usual = np.bincount(lengths[sample]).argmax()
        after_gap = np.append(False, counts[:-1] == 0)
        lone = (counts == 1) & (types == WORD).any(0) & (counts[sample].max() > 1)
        notes = self.comments[area.top : area.bottom] | (lone & ((words > 0) | after_gap | (lengths == 1)))
        notes |= (words > numbers) & (lengths != usual) & ((numbers == 0) | (self.sheet.separator == SPACES))
        if header is not None:
            names = self.names_in(header, area)
            for row in np.flatnonzero(words >= max(numeric.sum() - 1, 1))[:10_000].tolist():
                notes[row] |= self.names_in(area.top + row, area) == names
            notes[sample[0]] |= _numbers_columns(
                self.sheet.row(area.top + sample[0], area.left, area.right), numeric
            )
        rows = np.flatnonzero((counts > 0) & ~notes)
        words[self._text_data[area.top : area.bottom]] = 0
        if whole or not len(rows):
            return rows + area.top
        rows = rows[: self._end_of_shape(area, rows, numeric, words)]
        while len(rows) > 1:  # footnotes, and a result beside its label
            row = rows[-1]
            text = " ".join(self.sheet.row(area.top + row, area.left, area.right)).strip()
            footnote = not numbers[row] and (words[row] > 1 or (lone[row] and types[0, row] and " " in text))
            if not footnote and not (words[row] and counts[row] == 2 <= counts[sample[0]] / 2):
                break
            rows = rows[:-1]
        return rows + area.top

    def _end_of_shape(self, area: Range, rows: Indices, numeric: Mask, words: NDArray[np.int16]) -> int:
        """How many of the rows reach to the end of the last unbroken run that is shaped like the first."""
        starts = np.append(0, after_gaps(rows))
        if len(starts) == 1:
            return len(rows)
        types, ends = self.types_in(area), np.append(starts[1:], len(rows))
        first = (rows[: ends[0]] if ends[0] > 2 else rows)[:SAMPLE_ROWS]
        always = numeric & ((types[:, first] != EMPTY).mean(1) > 0.8)
        columns = [self.sheet.columns[area.left + each] for each in np.flatnonzero(numeric)[:10]]

        def decimals(some: Indices) -> Indices:
            texts = ([cells.text(area.top + row) for row in some.tolist()] for cells in columns)
            return np.array([[len(text.partition(".")[2]) for text in each] for each in texts], np.int64)

        for start, end in zip(starts[:0:-1], ends[:0:-1], strict=True):
            run = rows[start:end][:SAMPLE_ROWS]
            cells, short = types[:, run], len(run) <= 5 <= ends[0] and len(run) < ends[0]
            complete = (
                (cells[always] != EMPTY).all(0) if short else (cells != EMPTY).sum(0) >= min(always.sum(), 2)
            )
            if np.mean((words[run] == 0) & complete) < 0.5:
                continue
            # Results have numbers where the table has none, or many more decimals.
            if (
                short
                and (cells[~numeric] == NUMBER).all(1).any()
                and not (types[~numeric][:, first] == NUMBER).any()
            ):
                continue
            if not (
                short and columns and ((decimals(first).max(1) + 1 < decimals(run).T).mean(0) > 0.5).any()
            ):
                return int(end)
        return int(ends[0])

    def _with_columns(
        self, area: Range, header: int | None, start: int, rows: Indices, whole: bool
    ) -> Block | None:
        """The block of these rows, with the columns that have a name or are mostly filled."""
        width, lengths = area.right - area.left, self.sheet.lengths()
        names = [""] * width if header is None else self.names_in(header, area)
        types = self.types[area.left : area.right]
        sample = strided(rows, 10_000)
        share = (types[:, sample] != EMPTY).sum(1) / max(len(sample), 1)
        written = np.flatnonzero(share > 0.5)[-1] + 1 if (share > 0.5).any() else 0
        if header is not None and len(rows):
            if self.sheet.separator and lengths[header] + 1 == written and self._has_row_names(0, rows):
                names = ["row", *names[:-1]]
            elif self.sheet.separator != SPACES:  # a name may stand in another row of the header
                for row in (*range(header + 1, start), header - 1):
                    if row >= area.top and np.count_nonzero(types[:, row]) > 1:
                        others = zip(names, self.names_in(row, area), share, strict=True)
                        names = [name or (other if filled > 0.5 else "") for name, other, filled in others]
            if not names[0] and share[0] > 0.8 and types[0, rows[0]] == NUMBER and width > 2:
                names[0] = "row" if self._has_row_names(area.left, rows[: max(len(rows) - 3, 2)]) else ""
        kept = [
            bool(name) or filled > 0.7 or (whole and filled > 0)
            for name, filled in zip(names, share, strict=True)
        ]
        if header is None and self.sheet.separator != SPACES:
            kept = [bool(each) for each in share > (0 if whole else 0.25)]
        elif header is not None and not whole:  # results beside the table may start in the header's row
            for index in range(max(written, 3), width):
                if types[index, header] == NUMBER and types[index - 1, header] == WORD:
                    kept[index - 1 :] = [False] * (width - index + 1)
        indices = np.flatnonzero(kept).tolist()
        if not indices:
            return None
        block = Block(
            header, rows, tuple(area.left + each for each in indices), tuple(names[each] for each in indices)
        )
        filled = np.zeros(self.sheet.height, bool)
        for column in block.columns:
            filled |= self.types[column] != EMPTY
        if header is None and not filled[rows].any():
            return None
        return block if len(indices) == width else replace(block, rows=rows[filled[rows]])


def _numbers_columns(cells: list[str], numeric: Mask) -> bool:
    """Whether a row is (1), (2), (3), or 1, 2, 3 over words too, as under the header of an official table."""
    texts = [cell for cell in cells if cell]
    counting = [text.strip("()") for text in texts] == [*map(str, range(1, len(texts) + 1))]
    return counting and len(texts) > 1 and (texts[0] != "1" or numeric.sum() < len(texts))

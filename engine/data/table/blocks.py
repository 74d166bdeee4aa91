"""A sheet holds blocks, and the table is the block that looks most like data.

A block is a header over rows of one shape: the same columns hold numbers in each. The sheet is cut at empty
columns, and where a new header or another shape begins.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.data.table.headers import header_names, name_score, numbers_are_names
from engine.data.table.numbers import parse_number
from engine.data.table.options import NO_HEADER, SPACES, Range
from engine.data.table.sheet import EMPTY, NUMBER, WORD, Sheet
from engine.dataset import Indices
from engine.text import Refusal, tr

Mask = NDArray[np.bool_]

_SAMPLE_ROWS = 40  # from which the shape and the score of a block are judged
_MOST_HEADERS = 200  # that are looked at in one strip of columns
_OUTPUT = re.compile(
    r"(?i)predicted\b.*|fitted.*|(standard )?residuals?|coef(ficients?|\.)?|std\.? ?err(or|\.)?|standard error"
    r"|t[- ]?(stat|value)|p[- ]?value|df|ss|ms|percentile|residuen|r[ée]sidus|residuos|残差|预测.*"
)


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


class BlockFinder:
    def __init__(self, sheet: Sheet, missing: Sequence[str]) -> None:
        self.sheet = sheet
        self.types = sheet.cell_types(missing)
        self._comments = np.zeros(sheet.height, bool)
        if self.types.size:
            self._comments[sheet.comment_rows()] = True
        if self._comments.any() and (self.types[:, ~self._comments] == NUMBER).any():
            self.types[(self.types == NUMBER) & self._comments] = WORD
        else:  # labels such as “# 1”
            self._comments[:] = False

    def blocks(self) -> list[Block]:
        """Every block, from the top left."""
        found = self._blocks_in(Range(0, 0, self.sheet.height, len(self.types)))
        return sorted(found, key=lambda block: block.range)

    def block_at(self, area: Range, header_row: int | None, whole: bool) -> Block | None:
        """The block with the user's header row, or that fills the `whole` of the user's range."""
        area = area._replace(
            bottom=min(area.bottom, self.sheet.height), right=min(area.right, len(self.types))
        )
        header = header_row - 1 if header_row else None
        if header is not None:
            if not (0 <= header < area.bottom and self._types(area._replace(top=header))[:, 0].any()):
                raise Refusal(tr("Row {row} cannot be the header: it holds no names.", row=header_row))
            area = area._replace(top=max(area.top, header + 1))
        block = self._block(area, header, whole)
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

    def quality(self, block: Block) -> float:
        """How much each row of a block looks like data: 1 for a full table of numbers under names."""
        types = self.types[:, block.rows[:_SAMPLE_ROWS]][list(block.columns)]
        if not types.size:
            return 0
        quality = float(np.mean(types != EMPTY)) ** 0.5
        if len(block.columns) == 1:
            quality *= 0.02
        if block.header is None:  # labels beside numbers are usually results
            quality *= 0.3 if len(block.columns) == 2 and (types[0] == WORD).all() else 0.7
        if not (types == NUMBER).any():
            quality *= 0.2
        if sum(bool(_OUTPUT.fullmatch(name)) for name in block.names) >= max(len(block.names) / 2, 2):
            quality *= 0.05
        return quality

    def score(self, block: Block) -> float:
        """How much a block looks like data. Length does not count for a curve that a formula drew."""
        rows = min(len(block.rows), 4) if self._is_curve(block) else len(block.rows)
        return rows * self.quality(block)

    def _is_curve(self, block: Block) -> bool:
        """Whether even steps in the first column give values in the others that are free of noise."""
        rows = block.rows[:: 1 + len(block.rows) // _SAMPLE_ROWS].tolist()
        cells = [
            [parse_number(self.sheet.columns[each].text(row)) for row in rows] for each in block.columns[:4]
        ]
        steps, *others = np.diff(np.array(cells, float))
        if len(steps) < 4 or not others or not np.allclose(steps, steps[0]):
            return False
        noise = [np.median(np.abs(np.diff(each, 3))) / (np.abs(each).max() or 1) for each in others]
        return bool(np.max(noise) < 0.02 + 1 / len(steps) ** 1.5)

    def _types(self, area: Range) -> NDArray[np.uint8]:
        return self.types[area.left : area.right, area.top : area.bottom]

    def _blocks_in(self, area: Range) -> list[Block]:
        strips = self._strips(area)
        if len(strips) != 1:
            return self._joined([block for strip in strips for block in self._blocks_in(strip)])
        area, blocks = strips[0], []
        for top, bottom in pairwise([area.top, *self._header_cuts(area), area.bottom]):
            band = area._replace(top=top, bottom=bottom)
            if len(self._strips(band)) > 1:
                blocks += self._blocks_in(band)
                continue
            while len(blocks) < _MOST_HEADERS and (block := self._block(band)):
                # What lies above or below may have hidden an empty column.
                inner = block.range._replace(left=band.left, right=band.right)
                blocks += self._blocks_in(inner) if len(self._strips(inner)) > 1 else [block]
                band = band._replace(top=block.range.bottom)
        return blocks

    def _strips(self, area: Range) -> list[Range]:
        """The parts of an area between its empty columns."""
        edges = np.flatnonzero(np.diff(np.r_[False, self._types(area).any(1), False])) + area.left
        return [area._replace(left=left, right=right) for left, right in edges.reshape(-1, 2).tolist()]

    def _joined(self, blocks: list[Block]) -> list[Block]:
        """The blocks, with those made one that only an empty column parts: same rows, other names."""
        joined: list[Block] = []
        for block in blocks:
            for index, left in enumerate(joined):
                small = min(len(left.columns), len(block.columns)) == 1
                if (
                    (left.header == block.header or (small and None in (left.header, block.header)))
                    and left.range.right < block.range.left
                    and len(np.intersect1d(left.rows, block.rows, True))
                    >= (0.7 if small else 0.9) * max(len(left.rows), len(block.rows))
                    and not set(left.names) & set(block.names) - {""}
                ):
                    area = Range(
                        *np.minimum(left.range, block.range)[:2], *np.maximum(left.range, block.range)[2:]
                    )
                    joined[index] = self._block(Range(*map(int, area)), whole=True) or left
                    break
            else:
                joined.append(block)
        return joined

    def _header_cuts(self, area: Range) -> Iterator[int]:
        """The rows at which the titles and the header of another block begin."""
        types = self._types(area)
        has_number, filled = (types == NUMBER).any(0), types.any(0)
        numbered = np.flatnonzero(has_number)
        breaks = np.flatnonzero(np.diff(numbered) > 1)  # rows without numbers follow these
        if len(breaks) > _MOST_HEADERS:
            wordy = np.cumsum((types == WORD).any(0) & ~has_number)
            breaks = breaks[wordy[numbered[breaks + 1]] > wordy[numbered[breaks]]][:_MOST_HEADERS]
        start, names = 0, None
        for index in breaks.tolist():
            top, first = int(numbered[index]) + 1, int(numbered[index + 1])
            above, below = numbered[start : index + 1], numbered[index + 1 :][:_SAMPLE_ROWS]
            shape = self._shape(area, below + area.top)
            header, _ = self._header(area._replace(top=area.top + top), below + area.top, shape)
            if header is None or self._comments[header]:
                continue
            shape_above = self._shape(area, above + area.top)
            if names is None:
                earlier, _ = self._header(area, above + area.top, shape_above)
                names = [] if earlier is None else self._names(earlier, area)
            titled = filled[top : header - area.top].any()
            apart = not filled[top:first].all() and filled[numbered[start] : top].mean() > 0.6
            new = self._names(header, area)
            if new == names:
                begins = titled and apart
            else:  # a row of words amid one shape is more likely a row of bad cells
                distinct = len({*filter(None, new)}) == sum(map(bool, new))
                begins = (distinct and (apart or titled)) or not names or (shape != shape_above).sum() > 1
            if begins:
                yield area.top + top
                start, names = index + 1, new

    def _names(self, row: int, area: Range) -> list[str]:
        return header_names(self.sheet.row(row, area.left, area.right))

    def _shape(self, area: Range, rows: Indices) -> Mask:
        """Which columns hold numbers, judged by the first unbroken run of these rows if it has a few."""
        rows = rows[:_SAMPLE_ROWS]
        run = int(np.argmax(np.append(np.diff(rows), 2) > 1)) + 1
        types = self.types[area.left : area.right, rows[:run] if run > 2 else rows]
        return (types == NUMBER).sum(1) >= np.maximum((types == WORD).sum(1), 1)

    def _header(self, area: Range, rows: Indices, numeric: Mask) -> tuple[int | None, int]:
        """The row of names over `rows`, if there is one, and the first row that may be data."""
        first, types = int(rows[0]), self.types[area.left : area.right]
        sample = rows[:_SAMPLE_ROWS]
        used = (types[:, sample] != EMPTY).mean(1) > 0.5
        below = [self.sheet.row(row, area.left, area.right) for row in sample[1:20].tolist()]
        spaces, lengths = self.sheet.separator == SPACES, self.sheet.lengths()
        usual = np.bincount(lengths[sample]).argmax()

        def fits(row: int) -> bool:
            if spaces:  # R writes no name over its row names
                named_rows = lengths[row] == usual - 1 and self._has_row_names(area.left, sample)
                if lengths[row] != usual and (self._comments[row] or not named_rows):
                    return False
            count = np.count_nonzero(types[used, row])
            if self._comments[row] and (count < used.sum() or lengths[row] > usual):
                return False
            enough = count >= max(2, used.sum() / 2) or count == used[1:].sum() > 0 == types[0, row]
            return bool((enough or count == used.sum()) and (types[numeric, row] == WORD).any())

        over = np.flatnonzero(types[:, area.top : first].any(0))[-_MOST_HEADERS:] + area.top
        stack = [row for row in over.tolist() if fits(row)]
        start = max((row + 1 for row in over.tolist() if (types[numeric, row] == WORD).any()), default=first)
        words, numbers = (np.count_nonzero(types[numeric & used, first] == each) for each in (WORD, NUMBER))
        covered = stack and types[used, stack[-1]].all()
        if not covered and numbers_are_names(self.sheet.row(first, area.left, area.right), below):
            return first, first + 1
        if not stack:
            return (first, first + 1) if words >= max(numbers, 1) and below and fits(first) else (None, start)
        while len(stack) > 1 and not types[:, stack[0] : stack[-1]].any(0).all():  # a title, set apart
            stack.pop(0)
        if spaces or used.sum() <= 2:  # a title easily has as many cells, so the lowest of equals wins
            stack.reverse()
        return max(stack, key=lambda row: name_score(self.sheet.row(row, area.left, area.right))), start

    def _has_row_names(self, column: int, rows: Indices) -> bool:
        texts = [self.sheet.columns[column].text(row) for row in rows[:_SAMPLE_ROWS].tolist()]
        labels = all(map(str.isdecimal, texts)) or (self.types[column, rows[:_SAMPLE_ROWS]] == WORD).all()
        return bool(labels) and len(set(texts)) == len(texts)

    def _block(self, area: Range, header: int | None = None, whole: bool = False) -> Block | None:
        """The first block in an area that holds no second header. With `whole`, it runs to the end."""
        types = self._types(area)
        counts = (types != EMPTY).sum(0, dtype=np.int16)
        numbered = np.flatnonzero((types == NUMBER).any(0)) + area.top
        if not counts.any() and header is None:
            return None
        if len(numbered) and (len(numbered) > 2 or np.count_nonzero(counts > 1) < 10):
            numbered = numbered[self._titles_with_numbers(area, numbered) :]
            numeric = self._shape(area, numbered)
            header, start = self._header(area, numbered, numeric) if header is None else (header, area.top)
        else:
            numeric, start = np.zeros(len(types), bool), area.top
            if header is None:
                header, start = self._header_of_words(area, counts)
        rows = self._body(area._replace(top=start), numeric, header, whole)
        if header is None and not len(rows):
            return None
        return self._with_columns(area, header, start, rows, whole)

    def _titles_with_numbers(self, area: Range, rows: Indices) -> int:
        """How many of the first rows that hold a number are titles, such as a date or “Week 3”."""
        sample = rows[:_SAMPLE_ROWS]
        if self.sheet.separator == SPACES:
            lengths = self.sheet.lengths()[sample]
            worded = (self.types[area.left : area.right, sample] == WORD).any(0)
            return int(np.argmax((lengths == np.bincount(lengths).argmax()) | ~worded))
        wide = np.flatnonzero((self.types[area.left : area.right, sample] != EMPTY).sum(0) > 1)
        if not len(wide):
            return 0
        # Right under the names, a lone number is a row with missing values.
        named = (self.types[area.left : area.right, area.top : sample[0]] == WORD).sum(0) > 1
        return 0 if named.any() else int(wide[0])

    def _header_of_words(self, area: Range, counts: NDArray[np.int16]) -> tuple[int | None, int]:
        """In a table without numbers, the first full row is the header unless its words recur."""
        first = int(np.argmax(counts > np.median(counts[counts > 0]) / 2)) + area.top
        below = range(first + 1, min(first + _SAMPLE_ROWS, area.bottom))
        columns = self.sheet.columns[area.left : area.right]
        recurs = all(cells.text(first) in map(cells.text, below) for cells in columns)
        return (None, first) if recurs else (first, first + 1)

    def _body(self, area: Range, numeric: Mask, header: int | None, whole: bool) -> Indices:
        """The rows of data from the top of an area, without notes between them or working under them."""
        types, lengths = self._types(area), self.sheet.lengths()[area.top : area.bottom]
        counts = (types != EMPTY).sum(0, dtype=np.int16)
        words, numbers = ((types[numeric] == each).sum(0, dtype=np.int16) for each in (WORD, NUMBER))
        sample = np.flatnonzero(numbers if numeric.any() else counts)[:_SAMPLE_ROWS]
        if not len(sample):
            return np.flatnonzero(counts) + area.top
        usual = np.bincount(lengths[sample]).argmax()
        after_gap = np.append(False, counts[:-1] == 0)
        lone = (counts == 1) & (types == WORD).any(0) & (counts[sample].max() > 1)
        notes = self._comments[area.top : area.bottom] | (lone & ((words > 0) | after_gap | (lengths == 1)))
        notes |= (words > numbers) & (lengths != usual) & ((numbers == 0) | (self.sheet.separator == SPACES))
        if header is not None:
            names = self._names(header, area)
            for row in np.flatnonzero(words >= max(numeric.sum() - 1, 1))[:10_000].tolist():
                notes[row] |= self._names(area.top + row, area) == names
        rows = np.flatnonzero((counts > 0) & ~notes)
        if whole or not len(rows):
            return rows + area.top
        # Empty rows do not end a table: it ends with the last run of rows that have its shape.
        starts = np.flatnonzero(np.append(True, np.diff(rows) > 1))
        first_run = rows[: starts[1]] if len(starts) > 1 and starts[1] > 2 else rows
        always = (types[:, first_run[:_SAMPLE_ROWS]] != EMPTY).mean(1) > 0.8
        if len(starts) > 1:
            fitting = (words == 0) & (types[always & numeric] != EMPTY).all(0)
            sizes = np.diff(np.append(starts, len(rows)))
            share = np.add.reduceat(fitting[rows].astype(int), starts) / sizes
            last = np.flatnonzero(np.append(True, (share >= np.where(sizes > 4, 0.3, 0.5))[1:]))[-1]
            rows = rows[: starts[last] + sizes[last]]
        while len(rows) > 1:  # a footnote
            row = rows[-1]
            text = " ".join(self.sheet.row(area.top + row, area.left, area.right)).strip()
            if numbers[row] or not (words[row] > 1 or (lone[row] and types[0, row] and " " in text)):
                break
            rows = rows[:-1]
        return rows + area.top

    def _with_columns(
        self, area: Range, header: int | None, start: int, rows: Indices, whole: bool
    ) -> Block | None:
        """The block of these rows, with the columns that have a name or are mostly filled."""
        width, lengths = area.right - area.left, self.sheet.lengths()
        names = [""] * width if header is None else self._names(header, area)
        types = self.types[area.left : area.right]
        sample = rows[:: 1 + len(rows) // 10_000]
        share = (types[:, sample] != EMPTY).sum(1) / max(len(sample), 1)
        written = np.flatnonzero(share > 0.5)[-1] + 1 if (share > 0.5).any() else 0
        if header is not None and len(rows):
            if self.sheet.separator and lengths[header] + 1 == written and self._has_row_names(0, rows):
                names = ["row", *names[:-1]]
            elif self.sheet.separator != SPACES:  # a name may stand in another row of the header
                for row in (*range(header + 1, start), header - 1):
                    if row >= area.top and np.count_nonzero(types[:, row]) > 1:
                        others = zip(names, self._names(row, area), share, strict=True)
                        names = [name or (other if filled > 0.5 else "") for name, other, filled in others]
            if not names[0] and share[0] > 0.8 and types[0, rows[0]] == NUMBER and width > 2:
                names[0] = "row" if self._has_row_names(area.left, rows[: max(len(rows) - 3, 2)]) else ""
        kept = [
            bool(name) or filled > 0.5 or (whole and filled > 0)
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
        return replace(block, rows=rows[filled[rows]])

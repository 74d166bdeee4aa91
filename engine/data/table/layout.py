"""Where a table lies among titles, comments and footers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from engine.data.table.names import tidy
from engine.data.table.numbers import Cell, as_text, is_missing, is_number, is_quantity
from engine.data.table.options import NO_HEADER
from engine.text import Refusal, tr

Row = Sequence[Cell]

_RULE = re.compile(r"[-=_*~:+| ]*[-=_*~]{3}[-=_*~:+| ]*|```\w*")
_SUMMARY = re.compile(
    r"((grand |sub-?)?totals?|sums?|[Σ∑]|summe|somme|suma|(ins)?gesamt|mittelwert|mean|average|avg"
    r"|合计|总计|小计|平均值?)[:：]?"
    r"|(sources?|notes?|注|.*来源)[:：].*",
    re.IGNORECASE,
)
# These need more evidence: SD is also South Dakota.
_STATISTIC = re.compile(r"(median|min(imum)?|max(imum)?|count|sd|std\.?( ?dev)?|standard deviation):?", re.I)
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|.*[%°$€£¥/²³].*|-|[kcmµμn]?[mglsLVAWJN]|k?Hz|[hk]?Pa|kWh|mph|mpg|hp|lbs?|ft|in|min|h|K"
    r"|pp[mb]|USD|EUR|(year|month|day|hour|unit)s?"
)
_TITLE_ROWS = 50  # how far down a second block is still taken for the table itself


@dataclass(frozen=True)
class Layout:
    header: int | None  # rows are counted from 0 here
    start: int
    titles: tuple[str, ...]  # one for each column; "" where it has none
    numeric: frozenset[int]  # the columns that start with mostly numbers

    def is_aside(self, row: Row) -> bool:
        """A rule, a comment or the header again, which may come anywhere."""
        texts = [as_text(cell).strip() for cell in row]
        if _is_rule(row) or (
            self.numeric and self.header is not None and _titles(row) == _titles(self.titles)
        ):
            return True
        comment = texts[0].startswith(("# ", "//")) or texts[0] == "#"
        return (comment and 0 in self.numeric) or (
            texts[0].startswith("#") and len(row) == 1 < len(self.titles)
        )

    def data_length(self, rows: Sequence[Row]) -> int:
        """How many of the last rows of a table come before its footer."""
        end, summaries = len(rows), 0
        labels = [as_text(filled(row)[0]).strip() if filled(row) else "" for row in rows]
        for place in reversed(range(len(rows))):
            row, label = rows[place], labels[place]
            if not label or self.is_aside(row):
                continue
            apart = place > 0 and not labels[place - 1]
            numbers, words = _kinds(row, self.numeric)
            in_footer = any(
                not each or _SUMMARY.fullmatch(each) for each in labels[max(place - 4, 0) : place]
            )
            summary = _SUMMARY.fullmatch(label) or (_STATISTIC.fullmatch(label) and (words or in_footer))
            lone = (
                len(filled(row)) == 1 < len(self.titles) and not is_quantity(label) and not is_missing(label)
            )
            prose = words and not numbers and (apart or len(row) != len(self.titles))
            if summary and labels.count(label) == 1:
                summaries += not words
            elif not (
                prose or (lone and (words or apart or len(row) == 1 or (filled(row[:1]) and " " in label)))
            ):
                break
            end = place
        return end if summaries <= end else len(rows)  # else it is a table of statistics


def filled(row: Row) -> list[Cell]:
    return [cell for cell in row if not isinstance(cell, str) or cell.strip()]


def extent(row: Row) -> int:
    """The row's length without its empty end."""
    length = len(row)
    while length and not filled(row[length - 1 : length]):
        length -= 1
    return length


def find_layout(rows: Sequence[Row], header_row: int | None) -> Layout:
    """From the first rows of a table."""
    if header_row and not (0 < header_row <= len(rows) and filled(rows[header_row - 1])):
        raise Refusal(tr("Row {row} cannot be the header: it holds no names.", row=header_row))
    places = [place for place in range(header_row or 0, len(rows)) if filled(rows[place])]
    places = [place for place in places if not _is_rule(rows[place])]
    if not places and not header_row:
        raise Refusal(tr("There are no rows of data: the table is empty."))
    body = [rows[place] for place in places[len(places) // 3 :][:40]]  # titles do not reach this far
    numeric = frozenset(
        place
        for place, cells in enumerate(zip_longest(*body, fillvalue=""))
        if 2 * sum(map(is_quantity, cells)) >= max(1, sum(not is_missing(cell) for cell in cells))
    )
    usual = _commonest([len(filled(row)) for row in body])
    header: int | None
    if header_row:
        header, start = header_row - 1, header_row
    else:
        header, start = _find_start(rows, places, numeric, usual)
        if header_row == NO_HEADER and header is not None:
            start = header
            header = None
    width = _commonest([len(row) for row in body])
    if header is None:
        return Layout(None, start, ("",) * width, numeric)
    if start < len(rows) and _is_units(rows[start], numeric):
        start += 1
    titles = _titles(rows[header])
    reach = _commonest([extent(row) for row in body])
    if len(rows[header]) + 1 == width == reach and _has_row_names(body):
        titles.insert(0, "")  # as R writes a table
    elif len(rows[header]) < min(width, reach):
        width = len(rows[header])  # the rows will be refused as too long
    return Layout(header, start, (*titles, *[""] * (width - len(titles))), numeric)


def _find_start(
    rows: Sequence[Row], places: list[int], numeric: frozenset[int], usual: int
) -> tuple[int | None, int]:
    """The header's row, if there is one, and the row after it or else the first row of data.

    `places` are the rows that hold something, and `usual` is how many cells a row of data fills.
    """

    def is_full(place: int) -> bool:
        return len(filled(rows[place])) > usual / 2 or (usual == 2 and _lacks_first(rows[place]))

    def is_names(place: int) -> bool:
        cells = [rows[place][column] for column in numeric if column < len(rows[place])]
        wide = is_full(place) or len(filled(rows[place])) >= max(2, usual / 2)
        return wide and not any(map(is_number, cells)) and not all(map(is_missing, cells))

    def is_data(place: int) -> bool:
        numbers, words = _kinds(rows[place], numeric)
        return bool(numbers) and not words and (is_full(place) or len(rows[place]) >= usual)

    first = next(filter(is_data, places), None)
    if first is None:
        first = next(filter(is_full, places), places[0])
        below = list(zip_longest(*(rows[place] for place in places if place > first)))
        recurs = below and all(cell in cells for cell, cells in zip(rows[first], below, strict=False))
        return (None, first) if recurs else (first, first + 1)
    # Lines such as “Year, 2020” pass for data, until a gap and a header follow them.
    for above, place in pairwise(places[:_TITLE_ROWS]):
        before = [each for each in places if each < place]
        if first < place > above + 1 and is_names(place) and not is_data(place) and place != places[-1]:
            if not any(
                is_names(each) and _titles(rows[each]) == _titles(rows[place]) for each in before
            ) and all(not is_quantity(rows[each][0]) and len(filled(rows[each])) <= 2 for each in before):
                return place, place + 1
            break
    named = [place for place in places if place < first and is_names(place)]
    if named:
        header = named[-1]
        if header - 1 in named and _is_units(rows[header], numeric):
            header -= 1
        elif len(filled(rows[header])) < usual:  # a comment or a subtitle may lie under the names
            header = max(reversed(named), key=lambda place: min(len(filled(rows[place])), usual))
        return header, header + 1
    mixed = [place for place in places if place < first and len(filled(rows[place])) >= usual]
    if mixed:
        numbers, words = _kinds(rows[mixed[-1]], numeric)
        if words >= numbers or _counts_columns(rows[mixed[-1]], rows[first : first + 20]):
            return mixed[-1], mixed[-1] + 1
        return None, mixed[0]
    return (first, first + 1) if _counts_columns(rows[first], rows[first + 1 : first + 20]) else (None, first)


def _kinds(row: Row, numeric: frozenset[int]) -> tuple[int, int]:
    """How many numbers and how many words a row has in the columns of numbers."""
    cells = [cell for place, cell in enumerate(row) if place in numeric and not is_missing(cell)]
    numbers = sum(map(is_quantity, cells))
    return numbers, len(cells) - numbers


def _lacks_first(row: Row) -> bool:
    return len(row) == 2 and not filled(row[:1])


def _counts_columns(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row is a header of years, or of 0, 1, 2 as pandas writes, over other kinds of numbers."""
    texts = [as_text(cell).strip() for cell in row if is_number(cell)]
    if len(texts) < 2 or not below or not all(text.isdecimal() for text in texts):
        return False
    first = int(texts[0])
    if [*map(int, texts)] != [*range(first, first + len(texts))]:
        return False
    under = [
        as_text(cell).strip() for each in below for cell in each[len(row) - len(texts) :] if is_number(cell)
    ]
    if 1900 <= first <= 2100:
        return not any(re.fullmatch(r"(19|20)\d\d", text) for text in under)
    return (
        first == 0
        and sum(len(text) > 8 or (len(texts) > 2 and "." in text) for text in under) > len(under) / 2
    )


def _is_units(row: Row, numeric: frozenset[int]) -> bool:
    numbers, words = _kinds(row, numeric)
    cells = [as_text(cell).strip() for cell in filled(row)]
    units = sum(bool(_UNIT.fullmatch(cell)) for cell in cells)
    return not numbers and words > 0 and units > len(cells) / 2


def _is_rule(row: Row) -> bool:
    cells = filled(row)
    return bool(cells) and all(isinstance(cell, str) and _RULE.fullmatch(cell.strip()) for cell in cells)


def _has_row_names(body: Sequence[Row]) -> bool:
    firsts = [as_text(row[0]).strip() for row in body]
    if all(text.isdecimal() and len(text) < 10 for text in firsts):
        return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(firsts))
    return len(set(firsts)) == len(firsts) and not any(map(is_number, firsts))


def _titles(row: Row) -> list[str]:
    titles = [tidy(as_text(cell)) for cell in row[: extent(row)]]
    return [titles[0].removeprefix("# "), *titles[1:]] if titles else []


def _commonest(counts: list[int]) -> int:
    tally = Counter(counts)
    return max(tally, key=lambda each: (tally[each], each), default=0)

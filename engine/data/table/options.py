"""What a reader is asked and what it answers. Light enough for the GUI thread and for `--help`."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from engine.text.i18n import Refusal, phrase, tr

if TYPE_CHECKING:
    from engine.model.dataset import Column, Dataset

Progress = Callable[[float], None]  # told the share that is done; it cancels by raising

NO_HEADER = 0
LAST_ROW = 10**9  # as the bottom of a range: however far the sheet goes
SPACES = " "  # as a separator: any run of spaces and tabs
_TEXTS, _WORKBOOKS = (".csv", ".tsv", ".txt", ".dat", ".data"), (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
SUFFIXES = (*_TEXTS, *_WORKBOOKS, ".dta", ".sav", ".zsav", ".arff")
SEPARATORS = {
    "\t": phrase("Tab"),
    ";": phrase("Semicolon"),
    ",": phrase("Comma"),
    "|": phrase("Vertical bar"),
    "，": phrase("Full-width comma"),
    SPACES: phrase("Spaces"),
}
DECIMALS = {".": phrase("Point"), ",": phrase("Comma")}
# Those that are guessed, by Python's own names. Any other that it knows can be asked for.
ENCODINGS = {
    "ascii": "ASCII",
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252",
    "gb18030": "GBK / GB18030",
}


class Range(NamedTuple):
    """A rectangle of cells, counted from 0 and without its bottom and right ends, like a slice."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """The range that A1:C20 names. A:C and A5:C run to the last row."""
        corner = r"([A-Z]{1,3})([1-9][0-9]{0,8})?"
        match = re.fullmatch(f"{corner}:{corner}", text.upper().replace("$", "").strip())
        if not match:
            raise Refusal(tr("“{text}” is not a range of cells such as A1:C20.", text=text))
        left, right = sorted(_column_number(match[group]) for group in (1, 3))
        top, bottom = sorted((int(match[2] or 1), int(match[4] or LAST_ROW)))
        return cls(top - 1, left - 1, bottom, right)

    def __str__(self) -> str:
        bottom = "" if self.bottom == LAST_ROW else self.bottom
        return f"{column_letters(self.left)}{self.top + 1}:{column_letters(self.right - 1)}{bottom}"

    def contains(self, row: int, column: int) -> bool:
        return self.top <= row < self.bottom and self.left <= column < self.right

    def union(self, other: "Range") -> Self:
        """The smallest range that holds both."""
        return type(self)(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def overlaps(self, other: "Range") -> bool:
        rows = max(self.top, other.top) < min(self.bottom, other.bottom)
        return rows and max(self.left, other.left) < min(self.right, other.right)

    def transposed(self) -> Self:
        return type(self)(self.left, self.top, self.right, self.bottom)


def column_letters(index: int) -> str:
    """A spreadsheet's name for the column at this index: A, B, …, AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


@dataclass(frozen=True)
class ReadOptions:
    """How to read a table. None means: guess."""

    sheet: str | None = None  # a name, or a position from 1
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None  # counted from 1 as in a spreadsheet, or NO_HEADER
    missing: tuple[str, ...] = ()  # TEXT, or COLUMN=TEXT, besides the usual spellings
    range: Range | None = None  # in the sheet as it is, header included
    transpose: bool | None = None
    day_first: bool | None = None
    keep_summaries: bool = False
    keep_rows: tuple[int, ...] = ()  # rows, from 1, that are data although they look like summaries
    columns: tuple[str, ...] = ()  # names that the user has chosen, which tell the blocks apart
    like: "tuple[Column, ...]" = ()  # another table's columns; those of the same names are read as they were


@dataclass(frozen=True)
class ReadAnswer:
    label: str
    flags: str  # what to add on the command line
    options: ReadOptions  # those that were asked for, with this answer


@dataclass(frozen=True)
class ReadQuestion:
    """A doubt that only the user can settle. Nothing that depends on it may be fitted."""

    topic: Literal["sheet", "block", "transpose", "decimal", "date order"]
    text: str
    answers: tuple[ReadAnswer, ...]
    column: str | None = None  # if it matters only when this column is chosen

    @property
    def options_text(self) -> str:
        """The answers, each with what to add on the command line."""
        return "; ".join(f"{each.label}: {each.flags}" for each in self.answers)


@dataclass(frozen=True)
class Candidate:
    """A block of the sheet that could be the table."""

    range: Range
    names: tuple[str, ...]
    rows: int


@dataclass(frozen=True)
class Table:
    data: "Dataset"
    options: ReadOptions  # as resolved; None where one does not apply or has no single answer
    sheets: tuple[str, ...] = ()  # empty for text
    preview: tuple[tuple[str, ...], ...] = ()  # the first rows as they stand, from A1, of equal length
    notes: tuple[str, ...] = ()  # a sentence on each thing that was skipped or interpreted
    blocks: tuple[Candidate, ...] = ()  # the one that was read comes first
    summary_rows: tuple[int, ...] = ()  # those left out, counted like `header_row`
    summary_notes: tuple[str, ...] = ()  # one for each of those; `notes` has the first few
    skipped_rows: frozenset[int] = frozenset()  # the first others that are not read, counted likewise
    questions: tuple[ReadQuestion, ...] = ()
    sheet_question: ReadQuestion | None = None  # only the window asks it; elsewhere the first sheet stands
    as_written: "Dataset | None" = None  # with `like`: the cells as they stand, keyed by their sheet rows

    def open_question(self, chosen: Collection[str] = ()) -> ReadQuestion | None:
        """The first question that stands in the way of a fit of the chosen columns."""
        return next((each for each in self.questions if each.column is None or each.column in chosen), None)

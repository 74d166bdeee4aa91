"""What a reader is asked and what it answers. Light enough for the GUI thread and for `--help`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.text import phrase

if TYPE_CHECKING:
    from engine.dataset import Dataset

Progress = Callable[[float], None]  # told the share that is done; it cancels by raising

NO_HEADER = 0
SPACES = " "  # as a separator: any run of spaces and tabs
SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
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


@dataclass(frozen=True)
class ReadOptions:
    """None means: guess."""

    sheet: str | None = None  # a name, or a position from 1
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None  # counted from 1 as in a spreadsheet, or NO_HEADER
    missing: tuple[str, ...] = ()  # besides the usual spellings


@dataclass(frozen=True)
class Table:
    data: "Dataset"
    options: ReadOptions  # as resolved; None where one does not apply or has no single answer
    sheets: tuple[str, ...] = ()  # empty for text
    preview: tuple[tuple[str, ...], ...] = ()  # the first rows as they stand, from row 1, of equal length
    notes: tuple[str, ...] = ()  # a sentence on each thing that was skipped or interpreted
    first_row: int = 1  # where the data starts, counted like `header_row`

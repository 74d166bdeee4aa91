"""Text with separators. The csv module reads its start, its end and what is odd; pandas the middle."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

import chardet

from engine.data.table.chunks import ChunkReader
from engine.data.table.options import ENCODINGS, Progress, ReadOptions
from engine.data.table.separators import cell_reader, guess_separator
from engine.data.table.sheet import Sheet
from engine.text.i18n import Refusal, tr

_HEAD_ROWS = 200  # from which the separator is guessed
_CHUNK = 2**21  # characters for one call of pandas
_SLICE = 2**16  # characters for one call of the csv module
_SMALL = 2**18  # bytes that the csv module reads sooner than pandas is imported
_TAIL = 2**14  # bytes in which a footer is looked for
_LONGEST_LINE = 2**20
_END = "\uffff"  # a last line, which an open quote swallows


def guess_encoding(content: bytes) -> str | None:
    # chardet is made for prose: rows of digits, or of one repeated label, mislead it. So it gets few.
    first = None if content.isascii() else re.search(rb"[^\0-\x7f]", content)
    return chardet.detect(
        content,
        max_bytes=first.start() + 32 if first else _SLICE,
        include_encodings=ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]


def read_delimited(content: bytes, options: ReadOptions, progress: Progress) -> Sheet:
    """The cells of a text in the encoding that `options` names. Raises `UnicodeError` if it is wrong."""
    source = io.BytesIO(content)
    stream = io.TextIOWrapper(source, options.encoding)  # it also makes every line end "\n"
    lines = _lines(stream)
    start = _first_lines(lines, _HEAD_ROWS)
    declared = re.fullmatch(r'"?sep=(.)"?\s*', start[0]) if start else None  # Excel's hint
    if declared:
        start[0] = "\n"
    separator = options.separator or (declared[1] if declared else guess_separator(start))
    head = _rows(start, lines, separator, 1)
    sheet = Sheet(separator=separator, encoding=options.encoding)
    sheet.add_rows(head)
    chunks = ChunkReader(sheet, head, separator, options) if len(content) > _SMALL else None
    while True:
        progress(source.tell() / max(len(content), 1))
        # In characters, and short of the tail even if each takes twice the usual bytes.
        room = (len(content) - source.tell() - _TAIL) // (4 if "16" in stream.encoding else 2)
        quick = chunks is not None and room > _TAIL // 8
        text = stream.read(min(room, _CHUNK) if quick else _SLICE) + next(lines, "")
        if not text:
            return sheet
        if quick and chunks and chunks.add(text):
            continue
        rest = io.StringIO(text)
        while some := rest.readlines(_SLICE):
            sheet.add_rows(_rows(some, chain(rest, lines), separator, sheet.height + 1))
            progress(source.tell() / len(content))


def _lines(stream: io.TextIOWrapper) -> Iterator[str]:
    while line := stream.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise Refusal(
                tr("This is not a table: a line has over {limit} characters.", limit=f"{len(line):,}")
            )
        yield line


def _first_lines(lines: Iterator[str], wanted: int) -> list[str]:
    """The lines as far as the first `wanted` that are not blank."""
    start: list[str] = []
    for line in islice(lines, 100_000):
        start.append(line if start else line.lstrip("\ufeff"))
        wanted -= not line.isspace()
        if not wanted:
            break
    return start


def _rows(lines: list[str], later: Iterator[str], separator: str, first: int) -> list[list[str]]:
    """The rows in `lines`. A quoted cell that runs past their end is finished from `later`."""
    reader = cell_reader(chain(lines, later, [_END]), separator)
    rows: list[list[str]] = []
    try:
        while reader.line_num < len(lines):
            row = next(reader)
            if row and _END in row[-1]:
                raise csv.Error
            rows.append(row)
    except csv.Error:
        raise Refusal(
            tr("Row {row} has a quotation mark that is never closed, or a huge cell.", row=first + len(rows))
        ) from None
    return rows

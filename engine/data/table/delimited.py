"""Text with separators. The csv module reads its start, its end and what is odd; pandas the middle."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

import chardet

from engine.data.table.blocks import BlockReader
from engine.data.table.builder import HEAD_ROWS, Builder
from engine.data.table.options import ENCODINGS, SPACES, Progress, ReadOptions
from engine.data.table.separators import cell_reader, guess_separator
from engine.limits import check_table
from engine.text import Refusal, tr

_BLOCK = 2**21  # characters for one call of pandas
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


def read_delimited(content: bytes, options: ReadOptions, progress: Progress) -> Builder:
    """`options` has the encoding. Raises `UnicodeError` if it is the wrong one."""
    source = io.BytesIO(content)
    stream = io.TextIOWrapper(source, options.encoding)  # it also makes every line end "\n"
    lines = _lines(stream)
    start = _first_lines(lines, max(options.header_row or 0, 0) + HEAD_ROWS)
    declared = re.fullmatch(r'"?sep=(.)"?\s*', start[0]) if start else None  # Excel's hint
    if declared:
        start[0] = "\n"
    separator = options.separator or (declared[1] if declared else guess_separator(start))
    if separator == SPACES:  # NumPy writes its header as a comment
        start = [line.removeprefix("# ") if place == 0 else line for place, line in enumerate(start)]
    head = _rows(start, lines, separator, 1)
    builder = Builder(head, replace(options, separator=separator))
    blocks = BlockReader(builder, head, separator) if len(content) > _SMALL else None
    while True:
        progress(source.tell() / max(len(content), 1))
        # In characters, and short of the tail even if each takes twice the usual bytes.
        room = (len(content) - source.tell() - _TAIL) // (4 if "16" in stream.encoding else 2)
        quick = blocks is not None and room > _TAIL
        text = stream.read(min(room, _BLOCK) if quick else _SLICE) + next(lines, "")
        if not text:
            return builder
        if quick and blocks and blocks.add(text):
            continue
        rest = io.StringIO(text)
        while some := rest.readlines(_SLICE):
            builder.add_rows(_rows(some, chain(rest, lines), separator, builder.next_row))
            progress(source.tell() / len(content))


def _lines(stream: io.TextIOWrapper) -> Iterator[str]:
    while line := stream.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise Refusal(
                tr("This is not a table: a line has over {limit} characters.", limit=f"{len(line):,}")
            )
        yield line


def _first_lines(lines: Iterator[str], wanted: int) -> list[str]:
    """As far as the first `wanted` that are not blank."""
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
    if rows and len(rows[-1]) > 1:
        check_table(0, len(rows[-1]))
    return rows

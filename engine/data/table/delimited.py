"""Text with separators. The csv module reads its start, its end and what is odd; pandas the middle."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from charset_normalizer import from_bytes

from engine.data.table.blocks import BlockReader
from engine.data.table.builder import HEAD_ROWS, Builder
from engine.data.table.numbers import is_quantity
from engine.data.table.options import ENCODINGS, SEPARATORS, SPACES, Progress, ReadOptions
from engine.limits import check_table
from engine.text import Refusal, tr

_BLOCK = 2**21  # characters for one call of pandas
_SLICE = 2**16  # characters for one call of the csv module
_SMALL = 2**18  # bytes that the csv module reads sooner than pandas is imported
_TAIL = 2**14  # bytes in which a footer is looked for
_LONGEST_LINE = 2**20
_END = "\uffff"  # a last line, which an open quote swallows
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def find_encoding(content: bytes, asked: str | None) -> str:
    match = from_bytes(
        content[:_SLICE] if content.isascii() else content,  # more of the same would only take time
        cp_isolation=[asked] if asked else [*ENCODINGS],
        threshold=float("inf") if asked else 0.2,
        preemptive_behaviour=False,
    ).best()
    if match is not None:
        return match.encoding
    if asked:
        raise Refusal(tr("This file is not text in the encoding {encoding}.", encoding=asked))
    raise Refusal(tr("This is not a table, or its encoding is unusual. Save it as CSV in UTF-8, or as xlsx."))


def read_delimited(content: bytes, options: ReadOptions, progress: Progress) -> Builder:
    """`options` has the encoding."""
    source = io.BytesIO(content)
    stream = io.TextIOWrapper(source, options.encoding)  # it also makes every line end "\n"
    lines = _lines(stream)
    start = _first_lines(lines, max(options.header_row or 0, 0) + HEAD_ROWS)
    declared = re.fullmatch(r'"?sep=(.)"?\s*', start[0]) if start else None  # Excel's hint
    if declared:
        start[0] = "\n"
    separator = options.separator or (declared[1] if declared else _guess_separator(start))
    if separator == SPACES:  # NumPy writes its header as a comment
        start = [line.removeprefix("# ") if place == 0 else line for place, line in enumerate(start)]
    head = _rows(start, lines, separator, 1)
    builder = Builder(head, replace(options, separator=separator))
    blocks = BlockReader(builder, head, separator) if len(content) > _SMALL else None
    while True:
        progress(source.tell() / max(len(content), 1))
        room = (len(content) - source.tell() - _TAIL) // (4 if "16" in str(options.encoding) else 2)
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
    text = "".join(line[:1000] for line in start[:HEAD_ROWS])
    if len(_CONTROL.findall(text)) > 1 + len(text) / 50:
        raise Refusal(tr("This is not a table: it holds binary data. Save it as CSV or xlsx."))
    return start


def _reader(lines: Iterable[str], separator: str) -> "csv._reader":  # type: ignore[name-defined]
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip(" \n") + "\n" for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _rows(lines: list[str], later: Iterator[str], separator: str, first: int) -> list[list[str]]:
    """The rows in `lines`. A quoted cell that runs past their end is finished from `later`."""
    reader = _reader(chain(lines, later, [_END]), separator)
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


def _guess_separator(lines: list[str]) -> str:
    """The one that cuts the lines into equally many cells, each a number or a clean word."""
    sample = [line[:5_000] for line in lines if not line.isspace()]
    sample = sample[len(sample) // 3 :][:30] if len(sample) > 10 else sample

    def cleanness(cell: str) -> float:
        if is_quantity(cell):
            return 1
        if re.search(r"[\t;|]|^[-\d., ]*\d +-?\d[-\d., ]*$", cell.strip(" ")):
            return 0
        return 0.3 if re.search('[,，"]', cell) else 0.7

    def score(separator: str) -> float:
        if not any(separator in line or (separator == SPACES and "\t" in line) for line in sample):
            return 0
        try:
            rows = [row for row in _reader(sample, separator) if len(row) > 1]
        except csv.Error:
            return 0
        if not rows:
            return 0
        width, agreeing = Counter(map(len, rows)).most_common(1)[0]
        cells = [cell for row in rows if len(row) == width for cell in row[:20] if cell] or [""]
        evenness = ((agreeing + len(rows)) / 2 / len(sample)) ** 2
        return (
            evenness * (0.1 + sum(map(cleanness, cells)) / len(cells)) * (0.7 if separator == SPACES else 1)
        )

    scores = {separator: score(separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ","

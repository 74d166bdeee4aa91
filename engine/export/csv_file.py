"""Writes columns as CSV, a few milliseconds at a time so that other threads keep running."""

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from engine.data.atomic import replacing
from engine.model.dataset import Column, invalid_codes
from engine.text.names import escape_formula

_BLOCK_CELLS = 30_000
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]|^[ #]| $')


def write_csv(path: Path, rows: int, block: Callable[[slice], Sequence[Column]]) -> Iterator[float]:
    """`block` gives the columns for some of the rows. Yields the share that is done."""
    names = [column.name for column in block(slice(0, 0))]
    size, cell = _BLOCK_CELLS // len(names) + 1, cache(_cell)
    with replacing(path) as draft, draft.open("wb") as file:
        # Without the mark, Excel reads the file in the system's old code page.
        file.write(codecs.BOM_UTF8 + b",".join(map(cell, names)) + b"\r\n")
        for start in range(0, rows, size):
            columns = [_cells(column, cell) for column in block(slice(start, start + size))]
            file.write(b"\r\n".join(map(b",".join, zip(*columns, strict=True))) + b"\r\n")
            yield start / rows


def _cell(text: str) -> bytes:
    text = escape_formula(text)
    if _NEEDS_QUOTES.search(text):
        text = '"' + text.replace('"', '""') + '"'
    return text.encode(errors="replace")


def _cells(column: Column, cell: Callable[[str], bytes]) -> list[bytes]:
    values = column.values
    if column.levels is None:
        # The shortest digits that read back exactly, ten times as fast as `repr`.
        numbers = msgspec.json.encode(values.tolist())[1:-1] + b","
        cells = numbers.replace(b".0,", b",").replace(b"null", b"").split(b",")[:-1]
    else:
        used, codes = np.unique(np.nan_to_num(values, nan=-1).astype(int), return_inverse=True)
        texts = [cell(column.levels[level]) if level >= 0 else b"" for level in used.tolist()]
        cells = np.array(texts, object)[codes].tolist()
    invalid_rows = column.invalid_rows
    for row, place in zip(invalid_rows.tolist(), invalid_codes(values[invalid_rows]).tolist(), strict=True):
        cells[row] = cell(column.invalid_texts[place])
    return cells

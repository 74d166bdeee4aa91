"""Writes columns as CSV, a few milliseconds at a time so that other threads keep running."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TextIO

import msgspec
import numpy as np

from engine.data.atomic import replacing
from engine.model.dataset import Column
from engine.text.i18n import plain
from engine.text.names import escape_formula

_BLOCK_CELLS = 30_000
_MISLEADING = re.compile(r"[;\t]|^[ #]| $")  # unquoted, a reader may see a separator, a comment or padding


@contextmanager
def _writing(path: Path) -> Iterator[TextIO]:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
        file.write("\ufeff")  # without the mark, Excel reads the file in the system's old code page
        yield file


def write_rows(path: Path, rows: Sequence[Sequence[str | int | None]]) -> None:
    """A small table is written at once."""
    with _writing(path) as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(
            [escape_formula(plain(cell)) if isinstance(cell, str) else cell for cell in row] for row in rows
        )


def write_csv(path: Path, rows: int, block: Callable[[slice], Sequence[Column]]) -> Iterator[float]:
    """`block` gives the columns for some of the rows. Yields the share that is done."""
    names = [escape_formula(column.name) for column in block(slice(0, 0))]
    size = _BLOCK_CELLS // len(names) + 1
    with _writing(path) as file:
        csv.writer(file, quoting=_quoting(names)).writerow(names)
        for start in range(0, rows, size):
            columns, texts = zip(*map(_cells, block(slice(start, start + size))), strict=True)
            csv.writer(file, quoting=_quoting(set().union(*texts))).writerows(zip(*columns, strict=True))
            yield start / rows


def _quoting(texts: Iterable[str]) -> Literal[0, 1]:
    return csv.QUOTE_ALL if any(map(_MISLEADING.search, texts)) else csv.QUOTE_MINIMAL


def _cells(column: Column) -> tuple[list[str], list[str]]:
    """The column's cells, and those of them that are text."""
    values = column.values
    if column.time:
        cells = texts = [escape_formula(column.text(value)) for value in values.tolist()]
    elif column.levels is None:
        # The shortest digits that read back exactly, ten times as fast as `repr`.
        numbers = msgspec.json.encode(values.tolist()).decode()[1:-1] + ","
        cells, texts = numbers.replace(".0,", ",").replace("null", "").split(",")[:-1], []
    else:
        used, codes = np.unique(np.nan_to_num(values, nan=-1).astype(int), return_inverse=True)
        texts = [escape_formula(column.levels[level]) if level >= 0 else "" for level in used.tolist()]
        cells = np.array(texts, object)[codes].tolist()
    for row in column.invalid_rows.tolist():
        cells[row] = escape_formula(column.text(values[row]))
        texts.append(cells[row])
    return cells, texts

"""Cutting lines into cells, and guessing what separates them.

The guess needs to know how numbers are spelled: general sniffers cut “4,2;1,6” and “$1,355” at the comma.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable

from engine.data.table.options import SEPARATORS, SPACES
from engine.model.times import match_time
from engine.text.numbers import match_number

_UNCUT = re.compile(r"[\t;|]|^[-\d., ]*\d +-?\d[-\d., ]*$")  # another separator is still in the cell


def cell_reader(lines: Iterable[str], separator: str) -> "csv._reader":  # type: ignore[name-defined]
    if separator == SPACES:
        lines = (_spaced(line) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _spaced(line: str) -> str:
    """A line between spaces, with 'single quotes' as double ones and a comment's # tied to its first word."""
    line = line.replace("\t", " ").strip(" \n")
    if "'" in line and '"' not in line:
        line = re.sub(r"(?<!\S)'([^']*)'(?!\S)", r'"\1"', line)
    if line.startswith("#"):
        line = re.sub(r'^#+ +([^ "]+)', r'"# \1"', line.replace('"', ""))
    return line + "\n"


def guess_separator(lines: list[str]) -> str:
    """The separator that cuts the lines into equally many cells, each a number or a clean word."""
    sample = _sample(lines)
    scores = {separator: _score(sample, separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ","


def _sample(lines: list[str]) -> list[str]:
    """The lines past any title, which may have commas of its own."""
    filled = [line[:5_000] for line in lines if not line.isspace()]
    filled = [line for line in filled if not line.startswith("#")] or filled
    if len(filled) > 10:
        return filled[len(filled) // 3 :][:30]
    titled = len(filled) > 3 and lines[1].isspace() and not lines[0].isspace()
    return filled[titled:]


def _score(sample: list[str], separator: str) -> float:
    if not any(separator in line or (separator == SPACES and "\t" in line) for line in sample):
        return 0
    try:
        rows = [row for row in cell_reader(sample, separator) if len(row) > 1]
    except csv.Error:
        return 0
    if not rows:
        return 0
    width, agreeing = Counter(map(len, rows)).most_common(1)[0]
    cells = [cell for row in rows if len(row) == width for cell in row[:20] if cell] or [""]
    evenness = ((agreeing + len(rows)) / 2 / len(sample)) ** 2
    cleanness = sum(map(_cleanness, cells)) / len(cells)
    return evenness * (0.1 + cleanness) * (0.7 if separator == SPACES else 1)  # spaces also part words


def _cleanness(cell: str) -> float:
    if match_number(cell) or match_time(cell):
        return 1
    if _UNCUT.search(cell.strip(" ")):
        return 0
    return 0.3 if re.search('[,，"]', cell) else 0.7

"""Plain text for a terminal or a file: lines that are safe to print, and tables."""

import unicodedata
from collections.abc import Sequence

from engine.text.i18n import isolated, plain

_WIDEST = 100  # a longer cell pushes its own row along, and no other


def printable(line: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(" " if unicodedata.category(each) in ("Cc", "Zl", "Zp") else each for each in line)


def aligned(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """A table's lines, with the first `left` columns aligned left and the others right."""
    widths = [min(max(map(_width, column)), _WIDEST) for column in zip(*rows, strict=True)]
    lines = []
    for row in ([*map(isolated, row)] for row in rows):
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = *map(str.__add__, row[:left], gaps), *map(str.__add__, gaps[left:], row[left:])
        lines.append("  ".join(cells))
    return lines


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in plain(text))

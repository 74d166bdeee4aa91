"""Writing to a terminal, or to whatever stands in for one."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from engine.text.i18n import isolated, plain

BAR_DELAY = 1.0  # seconds of work before a progress bar shows


def progress_bar(title: str, **style: object) -> Any:
    """A bar on standard error, which shows only if that is a terminal."""
    from tqdm import tqdm

    return tqdm(desc=title, disable=None, delay=BAR_DELAY, leave=False, **style)


def fraction_bar(title: str) -> Any:
    """A progress bar from 0 to 1."""
    return progress_bar(title, total=1, bar_format="{l_bar}{bar}| {elapsed}")


def printable(line: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(" " if unicodedata.category(each) == "Cc" else each for each in line)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table's lines, with the first column aligned left and the others right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in ([*map(isolated, row)] for row in rows):
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]))
    return lines


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in plain(text))

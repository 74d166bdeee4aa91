"""The names of columns and of categories."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from engine.model.dataset import Dataset
from engine.text.i18n import plain, tr
from engine.text.names import escape_formula


def column_names(titles: Sequence[str], has_header: bool) -> list[str]:
    """A distinct name for each column."""
    if not has_header:
        return ["x", "y"] if len(titles) == 2 else [*(f"x{place}" for place in range(1, len(titles))), "y"]
    taken, names = set(titles), dict[str, None]()
    for place, title in enumerate(titles, 1):
        name = base = title or plain(tr("column {number}", number=place))
        numbers = count(2)
        while name in names or (name != title and name in taken):
            name = f"{base} ({next(numbers)})"
        names[name] = None
    return list(names)


def free_name(name: str, data: Dataset) -> str:
    """The name, with as many primes as set it apart from the table's columns."""
    return next(each for n in count() if (each := name + "′" * n) not in data.names)


def tidy(text: str) -> str:
    """The text without stray spaces or the apostrophe that guards a formula, and with accents composed."""
    if text[:1] == "'" and escape_formula(text[1:]) == text:
        text = text[1:]
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "")
    return " ".join(text.replace("\0", "").split())

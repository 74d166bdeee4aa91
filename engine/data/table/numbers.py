"""A column's cells as numbers: missing values, the decimal mark, and parsing in bulk."""

import math
import re
from collections import Counter
from collections.abc import Iterable

from engine.text.numbers import POINT_CURRENCIES, match_number

Cell = str | float  # a workbook's numbers come as numbers

MISSING = frozenset({"", "na", "n/a", "n.a.", "nan", "null", "?", "#n/a", "#na", "<na>", "\\n"})
# Among labels, these may well be labels.
MISSING_NUMBER = MISSING | {"none", "nil", "missing", "-nan", "-", "--", "---", "–", "—", ".", "..", "..."}

_PLAIN = {
    mark: re.compile(rf" *[-+]?(?:[0-9]+(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:[eE][-+]?[0-9]+)? *")
    for mark in ".,"
}
_ZERO_THOUSANDS = {mark: re.compile(rf"0(?<![0-9.,]0)[0-9]*[{group}' ][0-9]") for mark, group in (".,", ",.")}
_ONES = str.maketrans("023456789", "1" * 9)


def is_mark_in_doubt(texts: Iterable[str], separator: str | None) -> bool:
    """Whether a column's 1,234 or 1.234 could be either number, given that no cell shows the decimal mark."""
    numbers = {text: parsed for text in texts if (parsed := match_number(text))}
    doubtful = {text: parsed for text, parsed in numbers.items() if parsed.ambiguous}
    if not doubtful or separator == ";":
        return bool(doubtful)
    if any("," in text for text in doubtful):
        return separator != ","
    whole = [abs(parsed.point) for parsed in numbers.values() if not parsed.ambiguous]
    smallest = min(abs(parsed.point) for parsed in doubtful.values())
    return any(each.currency for each in doubtful.values()) or 10 * smallest < max(whole, default=0) < 1000


def is_missing(cell: str) -> bool:
    """Whether a cell stands for no value, where a number is expected."""
    return cell.strip().casefold() in MISSING_NUMBER


def is_plain(text: str, decimal: str) -> bool:
    """Whether any parser would read it as `match_number` does."""
    return _PLAIN[decimal].fullmatch(text) is not None


def plain_numbers(cells: list[Cell], decimal: str) -> list[Cell]:
    """The cells, with each plain text as its number."""
    plain = _PLAIN[decimal].fullmatch
    return [
        float(cell.replace(",", ".")) if isinstance(cell, str) and plain(cell) else cell for cell in cells
    ]


def decimal_votes(cells: Iterable[str]) -> Counter[str]:
    """How many cells can only be read with each decimal mark."""
    votes: Counter[str] = Counter()
    for parsed in filter(None, map(match_number, cells)):
        if math.isnan(parsed.comma) or (parsed.ambiguous and parsed.currency in POINT_CURRENCIES):
            votes["."] += 1
        elif math.isnan(parsed.point):
            votes[","] += 1
    return votes


def parse_many(texts: list[str], decimal: str, unit: str, currency: str) -> list[float] | None:
    """The values of many texts at once, if dropping marks and signs is all that any of them needs."""
    joined = "\n".join(texts)
    if joined.count("\n") >= len(texts) or _ZERO_THOUSANDS[decimal].search(joined):
        return None
    shapes = set(joined.translate(_ONES).split("\n"))
    kept = {
        ord(sign): sign if sign in "0123456789-\n" else None for sign in {*"".join(shapes), *"0123456789"}
    }
    kept |= {ord(decimal): ".", ord("\n"): "\n"}
    end = "e-2" if unit == "%" else ""
    for shape in shapes:
        parsed, bare = match_number(shape), shape.translate(kept) + end
        if not parsed or parsed.unit != unit or parsed.currency not in ("", currency):
            return None
        if not is_plain(bare, ".") or float(bare) != parsed.value(decimal):
            return None
    return [*map(float, (joined.translate(kept).replace("\n", end + "\n") + end).split("\n"))]


def is_formula(text: str) -> bool:
    return re.match(r"=.*\b[A-Z]+\$?\d|=[\d(]|=[A-Z.]+\(", text) is not None

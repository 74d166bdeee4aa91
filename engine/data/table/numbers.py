"""Numbers as people spell them: 1.234,5 and $1,234.50, (12), 12 %, −3 and 70 kg."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

Cell = str | float  # a workbook's numbers come as numbers

MISSING = frozenset({"", "na", "n/a", "n.a.", "nan", "null", "?", "#n/a", "#na", "<na>", "\\n"})
# Among labels, these may well be labels.
MISSING_NUMBER = MISSING | {"none", "nil", "missing", "-nan", "-", "--", "---", "–", "—", ".", "..", "..."}
MULTIPLIERS = {"k": 3, "K": 3, "m": 6, "M": 6, "B": 9, "bn": 9, "万": 4, "亿": 8}  # powers of ten

_CURRENCY = r"(?:[A-Z]{1,2}\$|[$€£¥₹₩₽₺₪₫฿元]|USD|EUR|GBP|CHF|CNY|RMB|JPY|INR)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<currency>{_CURRENCY}?) ?(?P<inner>[-+]?)(?P<open>\(?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?[.,]?)(?:[eE](?P<power>[-+]?[0-9]{1,4}))?(?P<close>\)?)"
    rf"(?P<minus>-?) ?(?:(?P<after>{_CURRENCY})|(?P<unit>%|(?:°|[^\W\d_])(?:[^\W\d_]|[/°.]){{0,11}}[23]?))?"
)
_DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}([{group}' ])[0-9]{{3}}(?:\1[0-9]{{3}})*{lakhs})(?:[{mark}][0-9]*)?"
    )
    for mark, group, lakhs in ((".", ",", r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"), (",", ".", ""))
}
_PLAIN = {
    mark: re.compile(rf" *[-+]?(?:[0-9]+(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:[eE][-+]?[0-9]+)? *")
    for mark in ".,"
}
_ZERO_THOUSANDS = {mark: re.compile(rf"0(?<![0-9.,]0)[0-9]*[{group}' ][0-9]") for mark, group in (".,", ",.")}
_ONES = str.maketrans("023456789", "1" * 9)
_LOOKALIKES = str.maketrans("−–‐’", "---'")
_LONGEST = 400  # characters; the largest float has 309 digits


class ParsedNumber(NamedTuple):
    """The value with a decimal point and with a decimal comma; NaN where it cannot be read that way."""

    point: float
    comma: float
    unit: str = ""
    currency: str = ""

    def value(self, decimal: str) -> float:
        return self.point if decimal == "." else self.comma

    @property
    def ambiguous(self) -> bool:
        return abs(self.point - self.comma) > 0


@lru_cache(maxsize=2**14)
def match_number(text: str) -> ParsedNumber | None:
    """The number in a text, with its unit and currency; None for a word."""
    if len(text) > _LONGEST:
        return None
    if not text.isascii():
        if re.search(r"[0-9][²³¹⁰-⁹¼-¾]", text):  # normalizing would turn 10² into 102
            return None
        text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    text = text.strip().removeprefix("'")
    bracketed = text.startswith("(") and text.endswith(")")  # an accountant's minus
    match = _NUMBER.fullmatch(text[1:-1] if bracketed else text)
    if not match or len(match["open"]) != len(match["close"]):
        return None
    signs = "-" * (bracketed + len(match["open"])) + match["sign"] + match["inner"] + match["minus"]
    if len(signs) > 1:
        return None
    power = int(match["power"] or 0) - 2 * (match["unit"] == "%")
    point, comma = (
        float(f"{signs}{re.sub(rf'[^0-9{mark}]', '', match['digits']).replace(',', '.')}e{power}")
        if pattern.fullmatch(match["digits"])
        else math.nan
        for mark, pattern in _DIGITS.items()
    )
    if math.isnan(point) and math.isnan(comma):
        return None
    return ParsedNumber(point, comma, match["unit"] or "", match["currency"] or match["after"] or "")


def parse_number(text: str, decimal: str = ".") -> float | None:
    """One cell's number, such as $1,234.50, 25% or 10.5k; None if it is none.

    `decimal` decides only where the text could be read with either mark.
    """
    parsed = match_number(text)
    if (
        not parsed
        or parsed.unit not in ("", "%", *MULTIPLIERS)
        or (parsed.unit == "m" and not parsed.currency)
    ):
        return None
    value = parsed.value(decimal)
    if math.isnan(value):
        value = parsed.value("," if decimal == "." else ".")
    return multiplied(value, parsed.unit) if math.isfinite(value) else None


def multiplied(value: float, suffix: str) -> float:
    """The value with its suffix applied in decimal, so that 10.2k is exactly 10200."""
    return float(Decimal(repr(value)).scaleb(MULTIPLIERS[suffix])) if suffix in MULTIPLIERS else value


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


def is_quantity(cell: Cell) -> bool:
    """A number, with or without a unit."""
    return not isinstance(cell, str) or match_number(cell) is not None


def is_missing(cell: Cell) -> bool:
    """Whether a cell stands for no value, where a number is expected."""
    return isinstance(cell, str) and cell.strip().casefold() in MISSING_NUMBER


def is_plain(text: str, decimal: str) -> bool:
    """Whether any parser would read it as `match_number` does."""
    return _PLAIN[decimal].fullmatch(text) is not None


def plain_numbers(cells: list[Cell], decimal: str) -> list[Cell]:
    """The cells, with each plain text as its number."""
    plain = _PLAIN[decimal].fullmatch
    return [
        float(cell.replace(",", ".")) if isinstance(cell, str) and plain(cell) else cell for cell in cells
    ]


def decimal_votes(cells: Iterable[Cell]) -> Counter[str]:
    """How many cells can only be read with each decimal mark."""
    votes: Counter[str] = Counter()
    for cell in cells:
        if isinstance(cell, str) and (parsed := match_number(cell)):
            if math.isnan(parsed.comma) or (parsed.ambiguous and parsed.currency in ("$", "£", "¥")):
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


def as_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else repr(cell).removesuffix(".0")


def is_formula(text: str) -> bool:
    return re.match(r"=.*\b[A-Z]+\$?\d|=[\d(]|=[A-Z.]+\(", text) is not None

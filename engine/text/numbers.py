"""Formats numbers for people, and parses them as people spell them: 1.234,5, $1,234.50, (12), 12 %, 10.5k."""

import math
import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from engine.text.i18n import Refusal, tr

MULTIPLIERS = {"k": 3, "K": 3, "m": 6, "M": 6, "B": 9, "bn": 9, "万": 4, "亿": 8}  # powers of ten
POINT_CURRENCIES = ("$", "£", "¥")  # whose amounts have a decimal point, so that $1,234 is in no doubt
LOWEST_SCORE = -100  # that is spelled out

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
_THOUSANDS_OR_DECIMALS = re.compile(r"(?<![0-9.,])0*[1-9][0-9]*,[0-9]{3}(?![0-9.,])")
_LOOKALIKES = str.maketrans("−–‐’", "---'")
_LONGEST = 400  # characters; the largest float has 309 digits


def number(value: float | None, digits: int = 4, zeros: bool = False) -> str:
    """The value to `digits` significant digits, with a real minus sign.

    With `zeros`, trailing zeros stay, so that the text keeps its width while the value moves.
    """
    if value is None or math.isnan(value):
        return tr("undefined")
    if value == 0:
        return "0"
    if 10**digits - 0.5 <= abs(value) < 1e9:
        return _typeset(f"{value:.0f}")
    return _typeset(f"{value:#.{digits}g}" if zeros else f"{value:.{digits}g}")


def compact(value: float | None, digits: int = 3) -> str:
    """The same as `number`, but with an exponent from a million up, where that spells out nine digits."""
    if value is None or not 1e6 <= abs(value) < 1e9:
        return number(value, digits)
    return _typeset(f"{value:.{digits}g}")


def digits_apart(low: float, high: float) -> int:
    """The significant digits that tell apart the ends of a range, however narrow."""
    narrowness = max(abs(low), abs(high)) / (high - low) if high > low else 1
    return 3 + int(math.log10(narrowness)) if 1 < narrowness < 1e9 else 3


def tick_labels(values: list[float], spacing: float) -> list[str]:
    """An axis's labels, with the digits that tell them apart, and all or none of them in millions."""
    size = max(map(abs, values), default=0)
    digits = 2 + int(math.log10(max(size / spacing, 1))) if spacing else 4
    if 1e6 <= size < 1e9 and digits < 5:
        return [number(value / 1e6, digits) + "e6" if value else "0" for value in values]
    return [number(value, digits) for value in values]


def decimals(value: float, places: int = 2) -> str:
    """The value to a fixed number of decimals, as statistics are printed, unless that would be very long."""
    return _typeset(f"{value:z.{places}f}") if abs(value) < 1e9 else number(value)


def p_value_text(p_value: float) -> str:
    return "< 0.0001" if p_value < 1e-4 else decimals(p_value, 4)


def score_text(score: float | None) -> str:
    """R² or accuracy. A diverging run's R² has no lower limit, and its digits would say nothing."""
    return f"< {number(LOWEST_SCORE)}" if score is not None and score < LOWEST_SCORE else number(score)


def percent(share: float) -> str:
    return f"{share:.0%}"


def probability_text(probability: float) -> str:
    return f"{probability:.3f}"


def rounded(value: float, digits: int) -> float:
    """The value to `digits` significant digits, for a setting that people will read."""
    return float(f"{value:.{digits}g}")


def in_full(value: float) -> str:
    """The shortest text that any program reads back as the same value."""
    return repr(float(value)).removesuffix(".0")


def _typeset(text: str) -> str:
    """Python's -1.5e+06 as −1.5e6."""
    return re.sub(r"e\+?(-?)0?", r"e\1", text).removesuffix(".").replace("-", "−")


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
    brackets = ("-" if bracketed else "") + ("-" if match["open"] else "")
    signs = brackets + match["sign"] + match["inner"] + match["minus"]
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


def parse_number(text: str) -> float | None:
    """One cell's number, such as $1,234.50, 25% or 10.5k, or None. In 1,234 the comma marks thousands."""
    parsed = match_number(text)
    if not parsed or parsed.unit not in ("", "%", *MULTIPLIERS):
        return None
    if parsed.unit == "m" and not parsed.currency:  # metres
        return None
    value = parsed.comma if math.isnan(parsed.point) else parsed.point
    return multiplied(value, parsed.unit) if math.isfinite(value) else None


def multiplied(value: float, suffix: str) -> float:
    """The value with its suffix applied in decimal, so that 10.2k is exactly 10200."""
    return float(Decimal(repr(value)).scaleb(MULTIPLIERS[suffix])) if suffix in MULTIPLIERS else value


def typed_number(text: str, whole: bool = False) -> float:
    """A number as `parse_number` reads it, or a fraction of two. Raises `Refusal`.

    No column shows what the comma in 1,234 means. It marks thousands if the number must be `whole`.
    """
    settled = whole or any(sign in text for sign in POINT_CURRENCIES)
    if not settled and _THOUSANDS_OR_DECIMALS.search(text):
        raise Refusal(tr("“{text}” could be thousands or decimals. Type it with no comma.", text=text))
    top, slash, bottom = text.partition("/")
    numerator, denominator = parse_number(top), parse_number(bottom) if slash else 1
    if numerator is None or not denominator or not math.isfinite(numerator / denominator):
        raise Refusal(tr("“{text}” is not a number.", text=text))
    return numerator / denominator

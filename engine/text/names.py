"""Makes users' names and cells fit to show, and safe to hand to a spreadsheet."""

import re

from engine.text.i18n import ISOLATES

_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")


def shortened(text: str, length: int = 41) -> str:
    """The text on one line, cut in the middle, since names that begin alike differ at their ends."""
    if len(text) > length:
        tail = length // 3
        text = f"{text[: length - 1 - tail]}…{text[-tail:]}"
    return "".join(letter if letter.isprintable() or letter in ISOLATES else " " for letter in text)


def escape_formula(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet would run it as a formula. A number stays a number."""
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text

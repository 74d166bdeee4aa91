"""Keeps users' text from being run as a formula, wherever it may reach a spreadsheet."""

import re

_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")


def as_text(text: str) -> str:
    """With an apostrophe in front if a spreadsheet would run it as a formula. A number stays a number."""
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text

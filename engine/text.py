"""Words for people. The window plugs Qt's translator in here, so the engine needs no Qt."""

import math
import unicodedata
from collections.abc import Callable

_translate: Callable[[str], str] = str
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO"}  # among Unicode's bidirectional classes


class Refusal(Exception):
    """Input that cannot be used. Its text is one plain message that names the cause."""


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """`text` in the user's language, with its {fields} filled in."""
    translated = _translate(text)
    shown = {key: isolated(value) if isinstance(value, str) else value for key, value in values.items()}
    return translated.format(**shown) if values else translated


def phrase(text: str) -> str:
    """Mark text in a declaration for translation; whoever shows it calls `tr`."""
    return text


def isolated(name: str) -> str:
    """A right-to-left name between invisible marks, or it would turn round the numbers and signs near it."""
    if name.isascii() or _ISOLATE in name or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return _ISOLATE + name + _END_ISOLATE


def plain(text: str) -> str:
    """Text without the marks of `isolated`, for another program to read."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def number(value: float | None, digits: int = 4) -> str:
    """A number to `digits` significant digits, with a real minus sign."""
    if value is None or math.isnan(value):
        return tr("undefined")
    if 10**digits - 0.5 <= abs(value) < 1e9:
        text = f"{value:.0f}"
    else:
        text = f"{value + 0.0:.{digits}g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
    return text.replace("-", "−")

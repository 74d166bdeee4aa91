"""Words for people. The window plugs Qt's translator in here, so the engine needs no Qt."""

import math
from collections.abc import Callable

_translate: Callable[[str], str] = str


class Refusal(Exception):
    """Input that cannot be used. Its text is one plain message that names the cause."""


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """`text` in the user's language, with its {fields} filled in."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def phrase(text: str) -> str:
    """Mark text in a declaration for translation; whoever shows it calls `tr`."""
    return text


def number(value: float | None, digits: int = 4) -> str:
    """A number to `digits` significant digits, with a real minus sign."""
    if value is None or math.isnan(value):
        return tr("undefined")
    if 10**digits - 0.5 <= abs(value) < 1e9:
        text = f"{value:.0f}"
    else:
        text = f"{value + 0.0:.{digits}g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
    return text.replace("-", "−")

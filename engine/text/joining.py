"""Texts joined with the punctuation of the user's language."""

from collections.abc import Sequence
from functools import reduce

from engine.text.i18n import tr


def listed(texts: Sequence[str], most: int | None = None) -> str:
    """With commas between them, and cut short after the first `most`."""
    shown = [*texts[:most], "…"] if most is not None and len(texts) > most else texts
    return reduce(lambda first, second: tr("{first}, {second}", first=first, second=second), shown or [""])


def sentences(*texts: str | None) -> str:
    """Those that are not empty, one after another."""
    said = [text for text in texts if text] or [""]
    return reduce(lambda first, second: tr("{first} {second}", first=first, second=second), said)

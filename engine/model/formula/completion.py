"""Completes the name, function or level that is being typed in a formula."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

from engine.model.dataset import Dataset
from engine.model.formula.expressions import BARE_NAME, Level, quoted, to_text
from engine.model.formula.parser import KNOWN_FUNCTIONS
from engine.model.formula.syntax import tokens
from engine.model.limits import MAX_FORMULA_LENGTH

_MOST_CHOICES = 50


@dataclass(frozen=True)
class Completion:
    """Any of the `choices` may replace `start`:`end` of the text."""

    start: int
    end: int
    choices: tuple[str, ...] = ()


def complete(text: str, cursor: int, data: Dataset) -> Completion:
    before = tokens(text[:cursor]) if cursor <= MAX_FORMULA_LENGTH else []
    opening = next((each for each in before if each.is_sign("`", "'", '"')), None)
    if opening:
        typed, mark = text[opening.end : cursor], opening.text
        rest = re.compile(f"[^{mark}~+(),]*{mark}").match(text, cursor)
        end = rest.end() if rest else cursor
        if mark == "`":
            return Completion(opening.start, end, _matching(typed, data.names, quoted))
        named = [each.text for each in before if each.end <= opening.start and each.text in data.names]
        levels = (data[named[-1]].levels or ()) if named else ()
        return Completion(opening.start, end, _matching(typed, levels, lambda each: to_text(Level(each))))
    if not before or before[-1].kind != "word" or before[-1].end < cursor:
        return Completion(cursor, cursor)
    word = before[-1]
    whole = BARE_NAME.match(text, word.start)
    functions = (f"{name}(" for name in KNOWN_FUNCTIONS if name.startswith(word.text))
    choices = (*_matching(word.text, data.names, quoted), *functions)
    return Completion(word.start, whole.end() if whole else cursor, choices)


def _matching(typed: str, names: Iterable[str], spell: Callable[[str], str]) -> tuple[str, ...]:
    """The names that hold the typed text, those that begin with it first."""
    typed = typed.casefold()
    found = [name for name in islice(names, 10_000) if typed in name.casefold()]
    found.sort(key=lambda name: not name.casefold().startswith(typed))
    return tuple(map(spell, found[:_MOST_CHOICES]))

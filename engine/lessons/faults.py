"""What is wrong with a lesson, in a teacher's words and with the step."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec

from engine.text.i18n import Refusal, listed, phrase, tr
from engine.text.names import shortened

T = TypeVar("T")
_KINDS = {
    "str": phrase("text in quotes"),
    "int": phrase("a whole number"),
    "float": phrase("a number"),
    "bool": phrase("true or false"),
    "array": phrase("a list in square brackets"),
    "object": phrase("a set of keys in curly brackets"),
}


@contextmanager
def in_step(number: int) -> Iterator[None]:
    """A refusal inside this block names the step, unless that is 0."""
    try:
        yield
    except Refusal as cause:
        raise (Refusal(tr("Step {step}: {cause}", step=number, cause=cause)) if number else cause) from None


def check_names(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name in known:
            continue
        if near := get_close_matches(name, known, 1):
            raise Refusal(tr("“{name}” is unknown. Did you mean “{near}”?", name=name, near=near[0]))
        raise Refusal(tr("“{name}” is not one of: {known}.", name=shortened(name), known=listed([*known])))


def converted(value: Any, kind: type[T]) -> T:
    """The value as `kind`. msgspec's complaint, which speaks of types and paths, is put in plain words."""
    if isinstance(value, dict) and (fields := getattr(kind, "__struct_fields__", None)):
        check_names(value, fields)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        complaint, _, path = str(error).partition(" - at `$")
        key = re.sub(r"\[.*?\]", "", path).strip(".`") or shortened(str(value))
    if found := re.search(r"missing required field `(.*)`", complaint):
        raise Refusal(tr("“{key}” is missing.", key=found[1]))
    if found := re.search(r"unknown field `(.*)`", complaint):
        raise Refusal(tr("“{key}” takes no “{name}”.", key=key, name=shortened(found[1])))
    if (found := re.match(r"Expected `(\w+).*`, got `", complaint)) and found[1] in _KINDS:
        raise Refusal(tr("“{key}” must be {kind}.", key=key, kind=tr(_KINDS[found[1]])))
    raise Refusal(tr("“{key}” has a value that is not allowed there.", key=key))

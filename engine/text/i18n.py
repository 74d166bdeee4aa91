"""Translates messages. The window plugs Qt's translator in here, so the engine needs no Qt."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import reduce

_translate: Callable[[str], str] = str
_generation = 0
_ISOLATE, _END_ISOLATE = ISOLATES = "\u2068", "\u2069"
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO"}  # among Unicode's bidirectional classes


class Refusal(Exception):
    """Input that cannot be used. Its text is one plain message that names the cause."""


class Message(str):
    """A translated text that keeps its source and its values, so that `retranslated` can make it anew."""

    source: str
    values: Mapping[str, object]
    generation: int  # of the translator that made it

    def __str__(self) -> str:
        return self  # so that `str(refusal)` is still a Message


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate, _generation
    _translate, _generation = translate, _generation + 1


def tr(text: str, /, **values: object) -> str:
    """The text in the user's language, with its {fields} filled in."""
    translated = _translate(text)
    # An exception is kept as its text, without its traceback and all that this holds.
    values = {key: str(each) if isinstance(each, Exception) else each for key, each in values.items()}
    shown = {
        key: isolated(retranslated(each)) if isinstance(each, str) else each for key, each in values.items()
    }
    message = Message(translated.format(**shown) if values else translated)
    message.source, message.values, message.generation = text, values, _generation
    return message


def retranslated(text: str) -> str:
    """A stored text in the present language. Whatever did not come from `tr` stays as it is."""
    if isinstance(text, Message) and text.generation != _generation:
        return tr(text.source, **text.values)
    return text


def phrase(text: str) -> str:
    """This marks a declaration's text for translation; whoever shows it calls `tr`."""
    return text


def isolated(name: str) -> str:
    """A right-to-left name between invisible marks, or it would turn round the numbers and signs near it."""
    if name.isascii() or _ISOLATE in name or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return _ISOLATE + name + _END_ISOLATE


def runs(text: str) -> list[str]:
    """The pieces of a text from left to right, cut at the marks of `isolated`."""
    return text.replace(_END_ISOLATE, _ISOLATE).split(_ISOLATE)


def plain(text: str) -> str:
    """Text as data, to keep or to hand to another program: no direction marks, and never retranslated."""
    return "".join(runs(text))


def listed(texts: Sequence[str], most: int | None = None) -> str:
    """The texts with the language's commas between them, cut short after the first `most`."""
    shown = [*texts[:most], "…"] if most is not None and len(texts) > most else texts
    return reduce(lambda first, second: tr("{first}, {second}", first=first, second=second), shown or [""])


def sentences(*texts: str | None) -> str:
    """The texts that are not empty, one after another."""
    said = [text for text in texts if text] or [""]
    return reduce(lambda first, second: tr("{first} {second}", first=first, second=second), said)

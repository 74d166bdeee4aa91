"""Checks an expression against a table: numbers in arithmetic, and levels that exist."""

from engine.model.dataset import Column, Dataset
from engine.model.formula.expressions import Call, Expression, Level, to_text
from engine.model.formula.syntax import nearest
from engine.model.formula.term_algebra import with_factors
from engine.text.i18n import Refusal, listed, tr
from engine.text.names import shortened
from engine.text.numbers import in_full


class Mismatch(Refusal):
    """A column or a level that the table contradicts. `word` is its name, by which a text can point at it."""

    def __init__(self, message: str, word: str, suggestion: str = "") -> None:
        super().__init__(message)
        self.word, self.suggestion = word, suggestion


def bound(term: Expression, data: Dataset) -> Expression:
    """The term with each level's index filled in, ready to evaluate. Raises `Mismatch`."""
    return with_factors(term, lambda each: each if isinstance(each, str) else _bound(each, data))


def _bound(expression: Expression, data: Dataset) -> Expression:
    match expression:
        case str(name) if data[name].levels is not None:
            message = tr(
                "“{name}” holds categories, so it cannot be used in arithmetic.", name=shortened(name)
            )
            raise Mismatch(message, name)
        case Call("C", (str(name), *options)):
            levels = (
                find_level(data[name], each.text) if isinstance(each, Level) else each for each in options
            )
            return Call("C", (name, *levels))
        case Call("==" | "!=" as function, (str(name), Level(text))):
            return Call(function, (name, find_level(data[name], text)))
        case Call("==" | "!=" as function, (str(name), float(number))) if data[name].levels is not None:
            return Call(function, (name, find_level(data[name], in_full(number))))
        case Call(function, arguments):
            return Call(function, tuple(_bound(each, data) for each in arguments))
    return expression


def find_level(column: Column, text: str) -> Level:
    name = shortened(column.name)
    if column.levels is None:
        raise Mismatch(tr("“{name}” holds numbers, not categories.", name=name), text)
    if text in column.levels:
        return Level(text, column.levels.index(text))
    message = tr(
        "“{name}” has no level “{level}”. Its levels are: {levels}.",
        name=name,
        level=shortened(text),
        levels=listed([*map(shortened, column.levels[:13])], 12),
    )
    close = nearest(text, column.levels[:1000])
    raise Mismatch(message, text, "" if close is None else to_text(Level(close)))

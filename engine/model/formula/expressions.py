"""Expressions over columns, as frozen trees: their values, and their text."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Floats
from engine.text.numbers import in_full


@dataclass(frozen=True)
class Level:
    """A category's level, which a formula writes in quotes."""

    text: str
    index: int = -1  # its place among its column's levels, once it is bound to a table


@dataclass(frozen=True)
class Call:
    """A function or an operator with its arguments. Among terms it may also be ":", "C" or "poly"."""

    function: str
    arguments: tuple["Expression", ...] = ()


Expression: TypeAlias = str | float | Level | Call  # a `str` is a column's name

FUNCTIONS = ("log", "log10", "exp", "sqrt", "abs", "sin", "cos")
COMPARISONS = {
    "==": "equal",
    "!=": "not_equal",
    "<": "less",
    ">=": "greater_equal",
    ">": "greater",
    "<=": "less_equal",
}
ARITHMETIC = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "^": "power", "neg": "negative"}
# Each operation's name in NumPy, which is also its name in keras.ops.
OPERATIONS = {name: name for name in FUNCTIONS} | COMPARISONS | ARITHMETIC
PRECEDENCE = dict.fromkeys(COMPARISONS, 1) | {"+": 2, "-": 2, "*": 3, "/": 3, ":": 4, "neg": 5, "^": 6}
PI = Call("pi")
BARE_NAME = re.compile(r"[^\W\d][\w.]*")
_ATOM = 7


def is_call(expression: Expression, *functions: str) -> bool:
    return isinstance(expression, Call) and expression.function in functions


def columns_of(*expressions: Expression) -> tuple[str, ...]:
    """The columns that the expressions read, in order of first appearance."""
    names: list[str] = []
    for each in expressions:
        if isinstance(each, str):
            names.append(each)
        elif isinstance(each, Call):
            names += columns_of(*each.arguments)
    return tuple(dict.fromkeys(names))


def rewritten(expression: Expression, rule: Callable[[Expression], Expression | None]) -> Expression:
    """The expression with each outermost part for which `rule` gives a replacement replaced."""
    if (replacement := rule(expression)) is not None:
        return replacement
    if not isinstance(expression, Call):
        return expression
    return Call(expression.function, tuple(rewritten(each, rule) for each in expression.arguments))


def negated(comparison: Call) -> Call:
    signs = [*COMPARISONS]  # each stands beside its opposite
    return Call(signs[signs.index(comparison.function) ^ 1], comparison.arguments)


def evaluate(expression: Expression, values: Mapping[str, ArrayLike]) -> Floats:
    """The expression's values. They are NaN where a value is missing or outside a function's domain."""
    if isinstance(expression, str):
        return np.asarray(values[expression], float)
    if not isinstance(expression, Call):
        return np.asarray(expression.index if isinstance(expression, Level) else expression, float)
    if expression == PI:
        return np.asarray(np.pi)
    arguments = [evaluate(each, values) for each in expression.arguments]
    with np.errstate(all="ignore"):
        result = np.asarray(getattr(np, OPERATIONS[expression.function])(*arguments), float)
    undefined: Any = np.isinf(result)
    if expression.function in ("^", *COMPARISONS):  # these can turn NaN into a number
        undefined |= np.isnan(arguments[0]) | np.isnan(arguments[1])
    np.copyto(result, np.nan, where=undefined)
    return result


def inverted(expression: Expression, results: ArrayLike) -> Floats | None:
    """The values of the expression's one column that give these results; None if it has no inverse."""
    if isinstance(expression, str):
        return np.asarray(results, float)
    if not isinstance(expression, Call):
        return None
    varying = [each for each in expression.arguments if columns_of(each)]
    if len(varying) != 1:
        return None
    other = next((each for each in expression.arguments if not columns_of(each)), 0.0)
    first, y = expression.arguments[0] == varying[0], "y"
    clipped = Call("*", (y, Call(">", (y, 0.0))))  # a root or an even power is never below zero
    inverses = {
        "log": Call("exp", (y,)),
        "log10": Call("^", (10.0, y)),
        "exp": Call("log", (y,)),
        "sqrt": Call("^", (clipped, 2.0)),
        "neg": Call("neg", (y,)),
        "+": Call("-", (y, other)),
        "-": Call("+", (y, other)) if first else Call("-", (other, y)),
        "*": Call("/", (y, other)),
        "/": Call("*", (y, other)) if first else Call("/", (other, y)),
    }
    inverse = inverses.get(expression.function)
    return inverted(varying[0], evaluate(inverse, {y: results})) if inverse else None


def quoted(name: str) -> str:
    """A column's name as a formula writes it: between backticks, unless it is one plain word."""
    return name if BARE_NAME.fullmatch(name) and name != "pi" else "`" + name.replace("`", "``") + "`"


def to_text(expression: Expression, name: Callable[[str], str] = quoted) -> str:
    """The expression as it would be typed, with only the brackets that it needs."""
    if isinstance(expression, str):
        return name(expression)
    if isinstance(expression, Level):
        return "'" + expression.text.replace("'", "''") + "'"
    if not isinstance(expression, Call):
        return in_full(expression)
    function, arguments = expression.function, expression.arguments
    if function not in PRECEDENCE:
        return (
            f"{function}({', '.join(to_text(each, name) for each in arguments)})" if arguments else function
        )

    def operand(each: Expression, least: int) -> str:
        own = PRECEDENCE.get(each.function, _ATOM) if isinstance(each, Call) else _ATOM
        return to_text(each, name) if own >= least else f"({to_text(each, name)})"

    rank = PRECEDENCE[function]
    if function == "neg":
        return "-" + operand(arguments[0], rank + 1)
    left = operand(arguments[0], rank + (function in ("^", *COMPARISONS)))
    sign = f" {function} " if rank <= PRECEDENCE["+"] else function
    return left + sign + operand(arguments[1], rank + 1)


def term_text(term: Expression, name: Callable[[str], str] = quoted) -> str:
    """A term as a formula writes it, where arithmetic stands inside I()."""
    match term:
        case Call(":", factors):
            return ":".join(term_text(each, name) for each in factors)
        case Call("poly", (*variables, degree)):
            keyword = "degree=" if len(variables) > 1 else ""
            return (
                f"poly({', '.join(term_text(each, name) for each in variables)}, {keyword}{to_text(degree)})"
            )
        case Call("C", (column, *options)):
            words = [
                f"ref={to_text(each)}" if isinstance(each, Level) else "drop_first=TRUE" for each in options
            ]
            return f"C({', '.join([to_text(column, name), *words])})"
        case Call(function) if function in PRECEDENCE:
            return f"I({to_text(term, name)})"
    return to_text(term, name)


def label(term: Expression) -> str:
    """A term or an expression for people to read: no backticks, no I() and no C()."""
    plain = rewritten(term, lambda each: columns_of(each)[0] if is_call(each, "C") else None)
    return term_text(plain, str) if is_call(plain, ":", "poly") else to_text(plain, str)

"""What a formula's syntax means: arithmetic inside functions, and Wilkinson's notation between terms."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product, starmap

from engine.model.formula.expressions import (
    COMPARISONS,
    FUNCTIONS,
    PI,
    Call,
    Expression,
    Level,
    columns_of,
    is_call,
    quoted,
)
from engine.model.formula.syntax import FormulaError, Node, Syntax, check_depth, nearest
from engine.model.formula.term_algebra import distinct, interaction, term_key, with_factors
from engine.model.limits import MAX_DEGREE, MAX_TERMS
from engine.text.i18n import listed, tr
from engine.text.names import shortened
from engine.text.numbers import in_full

KNOWN_FUNCTIONS = (*FUNCTIONS, "I", "C", "poly")
# Spellings that students bring from R and statsmodels.
_ALIASES = {"ln": "log", "factor": "C", "as.factor": "C"} | {f"np.{name}": name for name in FUNCTIONS}
_TRUE = ("TRUE", "True", "T")


@dataclass(frozen=True)
class Formula:
    response: Expression
    terms: tuple[Expression, ...]
    intercept: bool
    categories: frozenset[str]  # the columns in C()
    bare: frozenset[str]  # the columns that are named outside C()


def parse_expression(text: str, names: Sequence[str]) -> Expression:
    """Arithmetic over the named columns, such as sin(2*x). Raises `FormulaError`."""
    parser = _Parser(text, names)
    return parser.arithmetic(parser.whole())


def parse_term(text: str, names: Sequence[str]) -> Expression:
    """The inverse of `term_text`. Raises `FormulaError`."""
    parser = _Parser(text, names)
    parser.pi_is_column = False
    return parser.coded(parser.one_term(parser.whole(), 0))


def parse_formula(text: str, names: Sequence[str], others: Callable[[Expression], Iterable[str]]) -> Formula:
    """`others` gives the columns that a dot stands for, given the response. Raises `FormulaError`."""
    parser = _Parser(text, names)
    syntax, form = parser.syntax, tr("A formula has the target, then ~, then the terms, as in y ~ x.")
    if tilde := syntax.take("~"):
        raise tilde.error(form)
    left = syntax.expression()
    if equals := syntax.take("="):
        raise equals.error(form, "~")
    if not syntax.take("~"):
        syntax.finish()
        raise left.error(form)
    right = parser.whole()
    response = parser.factor(left, 0)
    if is_call(response, "poly") or parser.codings.get(columns_of(response)[0], response) != response:
        raise left.error(tr("The target must be a column, or arithmetic on columns."))
    parser.others = lambda: others(response)
    terms = tuple(map(parser.coded, parser.terms(right, 0, outermost=True)))
    return Formula(response, terms, parser.intercept, frozenset(parser.codings), frozenset(parser.bare))


class _Parser:
    def __init__(self, text: str, names: Sequence[str]) -> None:
        self.text, self.names, self.syntax = text, names, Syntax(text, names)
        self.pi_is_column = "pi" in names
        self.others: Callable[[], Iterable[str]] = tuple
        self.intercept = True
        self.codings: dict[str, Expression] = {}  # for each column in C(): its name, or the call with options
        self.bare: set[str] = set()
        self._dotted = False
        self._budget = MAX_TERMS**2  # terms to handle in all, so that no text is slow to refuse

    def whole(self) -> Node:
        node = self.syntax.expression()
        self.syntax.finish()
        return node

    def coded(self, term: Expression) -> Expression:
        """A reference level that is given once holds wherever the category appears."""
        return with_factors(
            term, lambda each: self.codings.get(each, each) if isinstance(each, str) else each
        )

    def arithmetic(self, node: Node, depth: int = 0) -> Expression:
        check_depth(node, depth)
        if node.kind == "number":
            if not math.isfinite(value := float(node.text)):
                raise node.error(tr("This number is too large."))
            return value
        if (node.kind, node.text) == ("word", "pi") and not self.pi_is_column:
            return PI
        if node.kind in ("word", "name"):
            self.bare.add(name := self._column(node))
            return name
        if node.is_sign("==", "!="):
            for column, level in (node.children, node.children[::-1]):
                if level.kind == "level" and column.kind in ("word", "name"):
                    return Call(node.text, (self._column(column), Level(level.text)))
                if level.kind == "number" and column.kind in ("word", "name") and column.text != "pi":
                    # The column may be a category or not.
                    return Call(node.text, (self._column(column), self.arithmetic(level)))
        if node.kind == "level":
            suggestion = quoted(node.text) if node.text in self.names else ""
            raise node.error(tr("Quotes are for a level of a category, as in g == 'a'."), suggestion)
        function = self._function(node) if node.kind == "call" else node.text
        if node.kind == "keyword" or function in (":", ".", "C", "poly"):
            raise node.error(tr("“{text}” does not belong here.", text=shortened(self._source(node))))
        if node.kind == "call" and len(node.children) > 1:
            raise node.error(tr("{function}() takes one value.", function=function))
        arguments = tuple(self.arithmetic(each, depth + 1) for each in node.children)
        return arguments[0] if function == "I" else Call(function, arguments)

    def factor(self, node: Node, depth: int) -> Expression:
        function = self._function(node) if node.kind == "call" else ""
        if function == "C":
            return self._category(node, depth)
        if function == "poly":
            return self._polynomial(node, depth)
        expression = self.arithmetic(node, depth)
        if not columns_of(expression):
            raise self.syntax.unquoted_name(node) or node.error(
                tr("A number is no term. Arithmetic goes inside I(), as in I(2*x).")
            )
        return expression

    def one_term(self, node: Node, depth: int) -> Expression:
        check_depth(node, depth)
        if node.is_sign(":"):
            return interaction(*(self.one_term(each, depth + 1) for each in node.children))
        return self.factor(node, depth)

    def terms(self, node: Node, depth: int, outermost: bool = False) -> list[Expression]:
        check_depth(node, depth)
        if outermost or node.is_sign("+", "-"):
            return self._sum(node, depth, outermost)
        if node.is_sign("."):
            self._dotted = True
            return self._limited(node, self.others())
        if node.is_sign("*", ":"):
            if any(each.kind == "number" for each in node.children):
                raise self._needs_identity(node)
            left, right = (self.terms(each, depth + 1) for each in node.children)
            return self._crossed(node, left, right, keep=node.text == "*")
        if node.is_sign("^") and node.children[0].is_sign("+", "-", "*", "."):
            found = base = self.terms(node.children[0], depth + 1)
            for _ in range(self._whole_number(node.children[1], 1) - 1):
                found = self._crossed(node, found, base, keep=True)
            return found
        if node.is_sign("/", "neg") or (node.is_sign(*COMPARISONS) and not node.bracketed):
            raise self._needs_identity(node)
        return [self.factor(node, depth)]

    def _sum(self, whole: Node, depth: int, outermost: bool) -> list[Expression]:
        node, summands = whole, []
        while node.is_sign("+", "-") and (node is whole or not node.bracketed):
            summands.append((node.text == "+", node.children[1]))
            node = node.children[0]
        found: list[Expression] = []
        for adds, each in [(True, node), *reversed(summands)]:
            if each.is_sign("neg") and each.children[0].kind == "number":
                adds, each = not adds, each.children[0]
            if each.kind == "number" and float(each.text) in (0, 1):
                if not outermost:
                    raise self._needs_identity(whole)
                self.intercept = adds == (float(each.text) == 1)
            elif adds:
                found = self._limited(each, [*found, *self.terms(each, depth + 1)])
            else:
                bare = set(self.bare)  # a name that is only taken out says nothing of its column
                removed = {*map(term_key, self.terms(each, depth + 1))}
                kept, self.bare = [term for term in found if term_key(term) not in removed], bare
                if len(kept) == len(found) and not self._dotted:
                    raise self.syntax.unquoted_name(each) or each.error(
                        tr("This is no term, so it cannot be taken out. To subtract, use I(a - b).")
                    )
                found = kept
        return found

    def _crossed(
        self, node: Node, left: list[Expression], right: list[Expression], keep: bool
    ) -> list[Expression]:
        return self._limited(
            node, chain([*left, *right] if keep else (), starmap(interaction, product(left, right)))
        )

    def _limited(self, node: Node, terms: Iterable[Expression]) -> list[Expression]:
        given = [*islice(terms, self._budget)]
        self._budget -= len(given)
        found = distinct(given)
        if not self._budget or len(found) > MAX_TERMS:
            raise node.error(tr("This makes more than {limit} terms.", limit=MAX_TERMS))
        return found

    def _category(self, node: Node, depth: int) -> Expression:
        first, *options = node.children
        if first.is_sign(*COMPARISONS) and not options:  # which is a category already
            return self.factor(first, depth + 1)
        usage = tr("Write C(column), or C(column, ref='level').")
        if first.kind not in ("word", "name"):
            raise first.error(usage)
        name, chosen = self._column(first), dict[str, Expression]()
        for option in options:
            value = option.children[0] if option.kind == "keyword" else option
            if (option.kind, option.text) == ("keyword", "ref") and value.kind in ("level", "number"):
                chosen["ref"] = Level(value.text if value.kind == "level" else in_full(float(value.text)))
            elif (option.kind, option.text) == ("keyword", "drop_first") and value.text in _TRUE:
                chosen["drop_first"] = 1.0
            else:
                raise option.error(usage)
        coding = Call("C", (name, *(chosen[key] for key in ("ref", "drop_first") if key in chosen)))
        if chosen and self.codings.get(name, name) not in (name, coding):
            raise node.error(tr("“{name}” is given two reference levels.", name=shortened(name)))
        self.codings[name] = coding if chosen else self.codings.get(name, name)
        return name

    def _polynomial(self, node: Node, depth: int) -> Expression:
        # Powers are always raw here, so R's raw=TRUE changes nothing.
        *variables, last = [
            each for each in node.children if (each.kind, each.text) != ("keyword", "raw")
        ] or [node]
        if (last.kind, last.text) == ("keyword", "degree"):
            last = last.children[0]
        if not variables:
            raise node.error(tr("Write poly(column, degree), as in poly(x, 3)."))
        terms = self._limited(node, (self.one_term(each, depth + 1) for each in variables))
        return Call("poly", (*terms, float(self._whole_number(last, 0))))

    def _whole_number(self, node: Node, low: int) -> int:
        if node.kind != "number" or float(node.text) not in range(low, MAX_DEGREE + 1):
            raise node.error(
                tr("This must be a whole number from {low} to {high}.", low=low, high=MAX_DEGREE)
            )
        return int(float(node.text))

    def _column(self, node: Node) -> str:
        if node.text in self.names:
            return node.text
        close = nearest(node.text, self.names)
        message = tr("There is no column “{name}”.", name=shortened(node.text))
        if close is None:
            known = listed([*map(shortened, self.names)], 12)
            message = tr(
                "There is no column “{name}”. The columns are: {names}.",
                name=shortened(node.text),
                names=known,
            )
        raise self.syntax.unquoted_name(node) or node.error(message, "" if close is None else quoted(close))

    def _function(self, node: Node) -> str:
        if (function := _ALIASES.get(node.text, node.text)) in KNOWN_FUNCTIONS:
            return function
        message = tr(
            "There is no function “{name}”. The functions are: {names}.",
            name=shortened(node.text),
            names=listed(KNOWN_FUNCTIONS),
        )
        start = self.text.index(node.text, node.start)
        suggestion = nearest(node.text, KNOWN_FUNCTIONS) or ""
        raise self.syntax.unquoted_name(node) or FormulaError(
            message, start, start + len(node.text), suggestion
        )

    def _needs_identity(self, node: Node) -> FormulaError:
        source = self._source(node)
        return self.syntax.unquoted_name(node) or node.error(
            tr("Between terms, signs have other meanings: arithmetic goes inside I()."),
            f"I{source}" if node.bracketed else f"I({source})",
        )

    def _source(self, node: Node) -> str:
        return self.text[node.start : node.end]

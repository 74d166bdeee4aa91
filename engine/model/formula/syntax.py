"""A formula's text as a syntax tree, each node with its place in the text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

from engine.model.formula.expressions import BARE_NAME, COMPARISONS, PRECEDENCE, quoted
from engine.model.limits import MAX_FORMULA_LENGTH, MAX_NESTING
from engine.text.i18n import Refusal, sentences, tr
from engine.text.names import shortened

# What a Chinese keyboard or a word processor types for the plain signs.
_PLAIN_SIGNS = str.maketrans("～（）＋－＊／：，＝＜＞！＾−×", "~()+-*/:,=<>!^-*")
_TOKEN = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
    rf"|(?P<word>{BARE_NAME.pattern})"
    r"|(?P<name>`(?:[^`]|``)*+`)"
    r"""|(?P<level>'(?:[^']|'')*+'|"(?:[^"]|"")*+"|“[^”]*”|‘[^’]*’)"""
    r"|(?P<sign>\*\*|[<>=!]=|\S)"
)


class FormulaError(Refusal):
    """A mistake at `start`:`end` of a formula's text, which `suggestion`, if there is one, would mend."""

    def __init__(self, message: str, start: int = 0, end: int = 0, suggestion: str = "") -> None:
        hint = suggestion and tr("Did you mean {suggestion}?", suggestion=shortened(suggestion, 80))
        super().__init__(sentences(message, hint))
        self.start, self.end, self.suggestion = start, end, suggestion


@dataclass(frozen=True)
class Node:
    """A token, or a "call" or an "operator" with its children. A "name" is a "word" in backticks."""

    kind: str
    text: str
    start: int
    end: int
    children: tuple["Node", ...] = ()
    bracketed: bool = False

    def is_sign(self, *signs: str) -> bool:
        return self.kind in ("sign", "operator") and self.text in signs

    def error(self, message: str, suggestion: str = "") -> FormulaError:
        return FormulaError(message, self.start, self.end, suggestion)


def nearest(wanted: str, choices: Iterable[str]) -> str | None:
    """The choice that is spelled most like `wanted`, if any is close."""
    folded = {each.casefold()[:100]: each for each in choices}
    close = get_close_matches(wanted.casefold()[:100], folded, n=1, cutoff=0.5)
    return folded[close[0]] if close else None


def tokens(text: str) -> list[Node]:
    found = []
    for match in _TOKEN.finditer(text.translate(_PLAIN_SIGNS)):
        kind, word = str(match.lastgroup), match.group()
        if kind in ("name", "level"):  # these keep their own signs
            word = text[match.start() + 1 : match.end() - 1].replace(word[-1] * 2, word[-1])
        found.append(Node(kind, "^" if (kind, word) == ("sign", "**") else word, *match.span()))
    return found


class Syntax:
    """A precedence-climbing parser with R's order of operators. Its methods raise `FormulaError`."""

    def __init__(self, text: str, names: Iterable[str]) -> None:
        if len(text) > MAX_FORMULA_LENGTH:
            message = tr("A formula may have at most {limit} characters.", limit=f"{MAX_FORMULA_LENGTH:,}")
            raise FormulaError(message, MAX_FORMULA_LENGTH, len(text))
        self._text = text
        self._pending = [Node("end", "", len(text), len(text)), *reversed(tokens(text))]
        self._awkward = sorted(
            (name for name in names if not BARE_NAME.fullmatch(name)), key=len, reverse=True
        )

    def expression(self, least: int = 0, depth: int = 0) -> Node:
        """The longest expression ahead whose operators bind at least as tightly as `least`."""
        check_depth(self._pending[-1], depth)
        left = self._operand(depth)
        while (sign := self._pending[-1]).kind == "sign" and PRECEDENCE.get(sign.text, -1) >= least:
            if sign.text in COMPARISONS and left.is_sign(*COMPARISONS) and not left.bracketed:
                raise sign.error(tr("Compare two things at a time, as in (1 < x)*(x < 5)."))
            self._pending.pop()
            right = self.expression(PRECEDENCE[sign.text] + (sign.text != "^"), depth + 1)
            left = Node("operator", sign.text, left.start, right.end, (left, right))
        return left

    def take(self, sign: str) -> Node | None:
        return self._pending.pop() if self._pending[-1].is_sign(sign) else None

    def finish(self) -> None:
        if self._pending[-1].kind != "end":
            raise self._unexpected(self._pending[-1])

    def unquoted_name(self, node: Node) -> FormulaError | None:
        """The error to raise if the node is part of a column's name that needs backticks."""
        for name in self._awkward:
            start = self._text.find(name, max(node.start - len(name) + 1, 0), node.start + len(name))
            if start >= 0 and name and self._text[start - 1 : start] != "`":
                message = tr("A name with spaces or signs goes between backticks.")
                return FormulaError(message, start, start + len(name), quoted(name))
        return None

    def _operand(self, depth: int) -> Node:
        token = self._pending.pop()
        if token.is_sign("-", "+"):
            inner = self.expression(PRECEDENCE["neg"], depth + 1)
            return inner if token.text == "+" else Node("operator", "neg", token.start, inner.end, (inner,))
        if token.is_sign("("):
            inner = self.expression(0, depth + 1)
            return replace(inner, start=token.start, end=self._close(token), bracketed=True)
        if token.kind == "word" and (opening := self.take("(")):
            arguments = [self._argument(depth + 1)]
            while self.take(","):
                arguments.append(self._argument(depth + 1))
            return Node("call", token.text, token.start, self._close(opening), tuple(arguments))
        if token.kind in ("sign", "end") and token.text != ".":
            raise self._unexpected(token)
        return token

    def _argument(self, depth: int) -> Node:
        node = self.expression(0, depth)
        if node.kind == "word" and self.take("="):
            value = self.expression(0, depth)
            return Node("keyword", node.text, node.start, value.end, (value,))
        return node

    def _close(self, opening: Node) -> int:
        if closing := self.take(")"):
            return closing.end
        if self._pending[-1].kind == "end" or self._pending[-1].is_sign("~"):
            raise opening.error(tr("This bracket is never closed."))
        raise self._unexpected(self._pending[-1])

    def _unexpected(self, token: Node) -> FormulaError:
        if token.kind == "end":
            return token.error(tr("The formula ends too soon."))
        if error := self.unquoted_name(token):
            return error
        if token.is_sign(*"`'\"“‘"):
            return token.error(tr("This quotation mark is never closed."))
        shown = shortened(self._text[token.start : token.end])
        if token.kind != "sign":
            return token.error(tr("A sign such as + or * is missing before “{text}”.", text=shown))
        return token.error(tr("“{text}” does not belong here.", text=shown))


def check_depth(node: Node, depth: int) -> None:
    if depth > MAX_NESTING:
        raise node.error(tr("A formula may be nested at most {limit} deep.", limit=MAX_NESTING))

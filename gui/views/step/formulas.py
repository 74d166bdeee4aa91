"""A problem's mathematics in LaTeX, and any such formula with numbers in place of its symbols.

Only symbols go into LaTeX. The user's names are shown beside it, as plain text.
"""

import re
from collections.abc import Iterator, Mapping

from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.run.plan import Plan
from engine.text.numbers import number

DIGITS = 6
SYMBOLS = {  # of the settings that formulas mention: in LaTeX, and as text
    "huber_delta": (r"\delta", "δ"),
    "l1": (r"\lambda_1", "λ₁"),
    "l2": (r"\lambda_2", "λ₂"),
    "half_life": ("h", "h"),
    "momentum": (r"\mu", "μ"),
    "rho": (r"\rho", "ρ"),
    "beta1": (r"\beta_1", "β₁"),
    "beta2": (r"\beta_2", "β₂"),
    "epsilon": (r"\epsilon", "ε"),
}
SHRINK = r"w \leftarrow \mathrm{sign}(w) \cdot \mathrm{max}(|w| - r \lambda_1, 0)"


def _x(problem: Problem, index: object) -> str:
    return rf"x_{{{index}}}^{{\prime}}" if problem.settings.standardize else f"x_{{{index}}}"


def scaling(problem: Problem) -> list[str]:
    top = r"x_j - \bar x_j" if problem.terms.intercept else "x_j"
    return [rf"{_x(problem, 'j')} = \frac{{{top}}}{{\sigma_j}}"]


def unscaling(problem: Problem) -> list[str]:
    """Products have no short formula: their brackets are multiplied out."""
    if problem.settings.degree > 1:
        return []
    return [r"b_j = \frac{w_j}{\sigma_j}", r"b_0 = w_0 - \sum b_j \bar x_j"][: 1 + problem.terms.intercept]


def model(problem: Problem) -> list[str]:
    count = len(problem.terms) - problem.terms.intercept
    products = [f"w_{{{j}}} {_x(problem, j)}" for j in range(1, count + 1)]
    products = products if count < 4 else [products[0], r"\cdots", products[-1]]
    total = " + ".join(["w_0"] * problem.terms.intercept + products)
    if not problem.family.classifies:
        return [rf"\hat y = {total}"]
    if problem.outputs == 1:
        return [f"z = {total}", r"p = \frac{1}{1 + e^{-z}}"]
    return [f"z_k = {total}", r"p_k = \frac{e^{z_k}}{\sum e^{z}}"]


def loss(problem: Problem) -> list[str]:
    settings = problem.settings
    penalties = r" + \lambda_1 \sum |w_j|" * bool(settings.l1)
    penalties += r" + \frac{\lambda_2}{2} \sum w_j^2" * bool(settings.l2)
    return [rf"\ell = {problem.loss.formula}", rf"L = \frac{{1}}{{n}} \sum \ell{penalties}"]


def gradient(problem: Problem) -> list[str]:
    penalty = r" + \lambda_2 w_j" * bool(problem.settings.l2)
    return [
        f"d = {problem.loss.gradient_formula}",
        rf"g_j = \sum \frac{{d \cdot {_x(problem, 'j')}}}{{n}}{penalty}",
    ]


def update(plan: Plan) -> list[str]:
    settings = plan.settings
    optimizer = OPTIMIZERS[settings.optimizer]
    rules = [rf"\eta = {plan.schedule.formula}"] if plan.decays else []
    if optimizer.second_order:  # whose step is the same in any terms
        return [*rules, *optimizer.rule]
    if settings.decorrelate:
        *state, last = optimizer.rule
        move = last.removeprefix(r"w \leftarrow w ").removeprefix("+ ")
        return [*rules, r"g \leftarrow P g", *state, f"u = {move}", r"w \leftarrow w + P u"]
    return [*rules, *optimizer.rule, *([f"r = {optimizer.step_size_formula}", SHRINK] if settings.l1 else [])]


def factor(value: float) -> str:
    """A number that can stand anywhere in a sum or a product."""
    text = number(value, DIGITS)
    return f"({text})" if value < 0 else text


_SIGNS = {"+": " + ", "-": " − ", "/": " / ", ",": ", ", r"\cdot": " × "}
_OPENING, _CLOSING = {"(": "(", r"\lfloor": "⌊"}, {")": ")", r"\rfloor": "⌋"}


def substituted(latex: str, values: Mapping[str, float]) -> str:
    """The expression as one would type it into a calculator. `values` has each symbol, as LaTeX spells it."""
    symbols = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
    return _group(iter(re.findall(rf"\\mathrm{{\w+}}|{symbols}|\\[a-z]+|\d+|\S", latex)), values)


def _group(tokens: Iterator[str], values: Mapping[str, float]) -> str:
    """This reads up to the brace that closes the group."""

    def braced() -> str:
        next(tokens)
        return _group(tokens, values)

    text, closed, barred = "", False, False  # closed: an operand has just ended, so the next one multiplies
    for token in tokens:
        times = " × " * closed
        if token == "}":
            break
        if token in _SIGNS:
            text, closed = text + (_SIGNS[token] if closed else _SIGNS[token].strip()), False
        elif token in _OPENING or token.startswith(r"\mathrm"):
            text, closed = text + times + _OPENING.get(token, token[8:-1]), False
        elif token in _CLOSING:
            text += _CLOSING[token]
        elif token == "|":
            text, closed, barred = text + ("|" if barred else times + "|"), barred, not barred
        elif token == "^":
            text += "²" if next(tokens) == "2" else f"^({_group(tokens, values)})"
        elif token == r"\sqrt":
            text, closed = f"{text}{times}√{_bracketed(braced(), ' ')}", True
        elif token == r"\frac":
            top, bottom = _bracketed(braced(), " + ", " − "), _bracketed(braced(), " ")
            text, closed = f"{text}{times}{top} / {bottom}", True
        else:
            text, closed = text + times + (token if token.isdigit() else factor(values[token])), True
    return text


def _bracketed(text: str, *signs: str) -> str:
    """The text is put in brackets if one of the signs stands outside those that it has."""
    outside = text
    while outside != (shorter := re.sub(r"\([^()]*\)", "", outside)):
        outside = shorter
    return f"({text})" if any(sign in outside for sign in signs) else text

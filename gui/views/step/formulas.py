"""A problem's mathematics in LaTeX, and any such formula with numbers in place of its symbols.

Only symbols go into LaTeX. The user's names are shown beside it, as plain text.
"""

import re
from collections.abc import Iterator, Mapping

from engine.analysis.notation import Notation, to_latex
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.run.plan import Plan
from engine.text.numbers import number

DIGITS = 6
SYMBOLS = {  # of the settings that formulas mention: in LaTeX, and as text
    "huber_delta": (r"\delta", "δ"),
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


def _weight(problem: Problem, notation: Notation, term: int) -> str:
    return to_latex(notation.weight(problem, term))


def unscaling(problem: Problem, notation: Notation) -> list[str]:
    """Products have no short formula: their brackets are multiplied out."""
    if problem.terms.degree > 1:
        return []
    weight, intercept = notation.rewritten("w_j"), to_latex(notation.symbols.intercept)
    data = r"^{\mathrm{data}}"
    lines = [rf"{weight}{data} = \frac{{{weight}}}{{\sigma_j}}"]
    if problem.terms.intercept:
        lines.append(rf"{intercept}{data} = {intercept} - \sum {weight}{data} \bar x_j")
    return lines


def model(problem: Problem, notation: Notation) -> list[str]:
    first = int(problem.terms.intercept)
    terms = enumerate(range(first, len(problem.terms)), 1)
    parts = [f"{_weight(problem, notation, term)} {_x(problem, j)}" for j, term in terms]
    parts = parts if len(parts) < 4 else [parts[0], r"\cdots", parts[-1]]
    if first:  # b is written last, and θ₀ first
        parts.insert(len(parts) if notation.symbols.intercept == "b" else 0, _weight(problem, notation, 0))
    total = " + ".join(parts)
    if not problem.family.classifies:
        return [rf"\hat y = {total}"]
    if problem.outputs == 1:
        return [f"z = {total}", r"p = \frac{1}{1 + e^{-z}}"]
    return [f"z_k = {total}", r"p_k = \frac{e^{z_k}}{\sum e^{z}}"]


def rows_symbol(problem: Problem, plan: Plan) -> str:
    """n counts the points of one step. With batches or row weights, the total needs another letter."""
    return "N" if plan.batch_size or _row_weight(problem) else "n"


def _row_weight(problem: Problem) -> str:
    return r"a \cdot " if problem.weighted else ""


def _coefficient(problem: Problem, plan: Plan, notation: Notation, name: str, times: float = 1) -> str:
    return notation.coefficient(problem, name, rows_symbol(problem, plan), times)


def loss(problem: Problem, plan: Plan, notation: Notation) -> list[str]:
    total = rf"{notation.symbols.objective} = \frac{{1}}{{n}} \sum {_row_weight(problem)}\ell"
    for name, times, size in ("l1", 1, "|w_j|"), ("l2", 0.5, "w_j^2"):
        if getattr(problem.settings, name):
            total += (
                rf" + {_coefficient(problem, plan, notation, name, times)} \sum {notation.rewritten(size)}"
            )
    return [rf"\ell = {problem.loss.formula}", total]


def gradient(problem: Problem, plan: Plan, notation: Notation) -> list[str]:
    weight = notation.rewritten("w_j")
    total = rf"\sum \frac{{{_row_weight(problem)}d \cdot {_x(problem, 'j')}}}{{n}}"
    if problem.settings.l2:
        total += f" + {_coefficient(problem, plan, notation, 'l2')} {weight}"
    if not problem.settings.l1:  # which is applied after the move
        total = rf"\frac{{\partial {notation.symbols.objective}}}{{\partial {weight}}} = {total}"
    return [f"d = {problem.loss.gradient_formula}", f"g_j = {total}"]


def normal_equation(problem: Problem, notation: Notation) -> list[str]:
    left = r"X^\top " + ("A " if _row_weight(problem) else "")
    matrix, weights = left + "X" + (r" + \kappa I" if problem.settings.l2 else ""), notation.rewritten("w")
    return [rf"({matrix}) \, {weights} = {left}y", f"{weights} = ({matrix})^{{-1}} {left}y"]


def rewritten(problem: Problem, plan: Plan, notation: Notation, rules: list[str]) -> list[str]:
    """Rules are worked out in w, η and the stored λ₁, and shown in the course's notation."""
    strength = _coefficient(problem, plan, notation, "l1")
    return [notation.rewritten(rule).replace(r"\lambda_1", strength) for rule in rules]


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


def factor(value: float, digits: int = DIGITS) -> str:
    """A number that can stand anywhere in a sum or a product."""
    text = number(value, digits)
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
        times = " × " if closed else ""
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

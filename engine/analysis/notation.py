"""A course's notation: its letters for the weights, the rate and the objective, and its scale for λ."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from engine.model.penalty_scales import PENALTY_SCALES, PenaltyScale, strength
from engine.model.problem import Problem
from engine.model.settings import SPECS, Settings
from engine.text.i18n import phrase, tr

SYMBOLS_OPTION, PENALTY_OPTION = "notation.symbols", "notation.penalty"  # in a view's options
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_GREEK = {"θ": r"\theta", "β": r"\beta", "γ": r"\gamma", "α": r"\alpha", "η": r"\eta", "λ": r"\lambda"}


class Symbols(NamedTuple):
    label: str
    weight: str
    intercept: str
    rate: str = "η"
    objective: str = "L"
    decay: str = "β"  # Adam's two constants


SYMBOLS = {
    "w": Symbols(phrase("w and b, with η"), "w", "b"),
    "theta": Symbols(phrase("θ, with α and J"), "θ", "θ₀", "α", "J"),
    "beta": Symbols(phrase("β, with η"), "β", "β₀", decay="γ"),
}


class Notation(NamedTuple):
    symbols: Symbols = SYMBOLS["w"]
    scale: PenaltyScale = "mean"

    @classmethod
    def of(cls, options: Mapping[str, object]) -> Self:
        """An option that holds anything else stands for the default."""
        scale = next((each for each in PENALTY_SCALES if each == options.get(PENALTY_OPTION)), "mean")
        return cls(SYMBOLS.get(str(options.get(SYMBOLS_OPTION)), SYMBOLS["w"]), scale)  # type: ignore[arg-type]

    def weight(self, problem: Problem, term: int) -> str:
        if problem.terms.products[term]:
            return indexed(problem, self.symbols.weight, term)
        return self.symbols.intercept

    def partial(self, problem: Problem, term: int) -> str:
        return f"∂{self.symbols.objective}/∂{self.weight(problem, term)}"

    def objective_title(self, settings: Settings) -> tuple[str, ...]:
        """The wordings run from the fullest to the shortest."""
        symbol = self.symbols.objective
        if settings.has_penalty:
            return tr("{symbol} = loss + penalty", symbol=symbol), symbol
        return tr("loss {symbol}", symbol=symbol), symbol

    def label(self, settings: Settings, name: str) -> str:
        """A setting's label has its symbol in the course's letters."""
        label = tr(SPECS[name].label).replace("β", self.symbols.decay)
        if name in ("l1", "l2"):
            return f"{label} {self.penalty(settings, name)}"
        return f"{label} {self.symbols.rate}" if name == "learning_rate" else label

    def penalty(self, settings: Settings, name: str) -> str:
        """The strength of "l1" or "l2" has a subscript only while both are on."""
        subscript = name[1].translate(_LOWERED) if settings.l1 and settings.l2 else ""
        return ("C" if self.scale == "C" else "λ") + subscript

    def minimized(self, problem: Problem, name: str) -> str:
        """The formula says what is minimized with this penalty, in plain text."""
        weight, symbol = self.symbols.weight, self.penalty(problem.settings, name)
        size = f"Σ{weight}²" if name == "l2" else f"Σ|{weight}|"
        squares = problem.loss.quadratic and self.scale != "mean"
        loss = "RSS" if squares else tr("mean loss") if self.scale == "mean" else tr("Σ loss")
        if self.scale == "C":
            return f"{symbol} · {loss} + {'½ ' if name == 'l2' else ''}{size}"
        return f"{loss} + {symbol}{'/2' if name == 'l2' and not squares else ''} {size}"

    def coefficient(self, problem: Problem, name: str, rows: str, times: float = 1) -> str:
        """The stored strength, times a power of 2, is put in LaTeX in terms of the λ or C on show."""
        symbol = to_latex(self.penalty(problem.settings, name))
        factor = times * strength(problem, name, self.scale).factor
        above, below = [f"{factor:g}"] if factor > 1 else [], [f"{1 / factor:g}"] if factor < 1 else []
        (below if self.scale == "C" else above).append(symbol)
        if self.scale != "mean":
            below.append(rows)
        return rf"\frac{{{' '.join(above) or 1}}}{{{' '.join(below)}}}" if below else " ".join(above)

    def rewritten(self, latex: str) -> str:
        """Rules are written with w, η and Adam's β. This puts them in the course's letters."""
        symbols = self.symbols
        letters = {"w": symbols.weight, r"\eta": symbols.rate, r"\beta": symbols.decay}
        return re.sub(
            r"\\[a-z]+(?:{[a-z]{2,}})?|w", lambda found: to_latex(letters.get(found[0], found[0])), latex
        )


def indexed(problem: Problem, letter: str, term: int) -> str:
    """A symbol looks like x₁. Only the intercept is number 0."""
    return letter + str(term + (not problem.terms.intercept)).translate(_LOWERED)


def to_latex(symbol: str) -> str:
    raised = symbol.translate({low: digit for digit, low in _LOWERED.items()})
    letter = symbol.rstrip("₀₁₂₃₄₅₆₇₈₉")
    return _GREEK.get(letter, letter) + (f"_{{{raised[len(letter) :]}}}" if letter != symbol else "")

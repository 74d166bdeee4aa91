"""The fitted model as text, in the data's units."""

import numpy as np

from engine.dataset import Floats
from engine.problem import Problem

_HATS = {"y": "ŷ", "z": "ẑ"}


def equation(problem: Problem, weights: Floats) -> list[str]:
    """One line, or one for each class of a softmax."""
    sums = [_sum(problem, column) for column in problem.in_data_units(weights).T]
    if problem.model == "linear":
        name = problem.experiment.roles.target
        return [f"{_HATS.get(name, name)} = {sums[0]}"]
    if problem.outputs == 1:
        return [f"P({problem.class_names[1]}) = σ({sums[0]})"]
    return [f"P({name}) ∝ exp({text})" for name, text in zip(problem.class_names, sums, strict=True)]


def digits(problem: Problem) -> int:
    """Significant digits that a hand calculation needs: terms far from the origin cancel each other."""
    distance = np.max(np.abs(problem.standard.centre) / problem.standard.scale)
    return min(4 + int(problem.settings.degree * np.log10(max(distance, 1))), 15)


def _sum(problem: Problem, weights: Floats) -> str:
    places = digits(problem)
    named = [(weight, f" {name}") for weight, name in zip(weights.tolist(), problem.terms.names, strict=True)]
    if problem.terms.intercept:
        named = [*named[1:], (named[0][0], "")]
    if problem.settings.l1:  # dropping terms is what it is for
        named = [term for term in named if term[0]] or [(0.0, "")]
    text = "".join(f" {'−' if weight < 0 else '+'} {_size(weight, places)}{name}" for weight, name in named)
    return text[3:] if text[1] == "+" else "−" + text[3:]


def _size(weight: float, places: int) -> str:
    """Trailing zeros stay, so that the text keeps its width while the weights move."""
    size = abs(weight)
    if size == 0 or 10 ** (places - 1) <= size < 1e9:
        return f"{size:.0f}"
    return f"{size:#.{places}g}".removesuffix(".").replace("e-0", "e-").replace("e-", "e−").replace("e+", "e")

"""The fitted model as text, in the data's units."""

import numpy as np

from engine.dataset import Floats
from engine.problem import Problem

_HATS = {"y": "ŷ", "z": "ẑ"}


def equation(problem: Problem, weights: Floats) -> list[str]:
    """One line, or one for each class of a softmax."""
    return [" ".join(terms) for terms in equation_terms(problem, weights)]


def equation_terms(problem: Problem, weights: Floats) -> list[list[str]]:
    """Each line in the pieces between which it may be broken, such as ["ŷ = 2.000 x", "− 1.000"]."""
    if problem.model == "linear":
        target = problem.experiment.roles.target
        openings, closing = [f"{_HATS.get(target, target)} = "], ""
    elif problem.outputs == 1:
        openings, closing = [f"P({problem.class_names[1]}) = σ("], ")"
    else:
        openings, closing = [f"P({name}) ∝ exp(" for name in problem.class_names], ")"
    lines = [_summands(problem, column) for column in problem.in_data_units(weights).T]
    for opening, terms in zip(openings, lines, strict=True):
        terms[0] = opening + terms[0]
        terms[-1] += closing
    return lines


def digits(problem: Problem) -> int:
    """Significant digits that a hand calculation needs: terms far from the origin cancel each other."""
    distance = np.max(np.abs(problem.standard.centre) / problem.standard.scale)
    return min(4 + int(problem.settings.degree * np.log10(max(distance, 1))), 15)


def _summands(problem: Problem, weights: Floats) -> list[str]:
    places = digits(problem)
    named = [(weight, f" {name}") for weight, name in zip(weights.tolist(), problem.terms.names, strict=True)]
    if problem.terms.intercept:
        named = [*named[1:], (named[0][0], "")]
    if problem.settings.l1:  # dropping terms is what it is for
        named = [term for term in named if term[0]] or [(0.0, "")]
    signs = ["− " if weight < 0 else "+ " for weight, _ in named]
    signs[0] = "−" if named[0][0] < 0 else ""
    return [sign + _size(weight, places) + name for sign, (weight, name) in zip(signs, named, strict=True)]


def _size(weight: float, places: int) -> str:
    """Trailing zeros stay, so that the text keeps its width while the weights move."""
    size = abs(weight)
    if size == 0 or 10 ** (places - 1) <= size < 1e9:
        return f"{size:.0f}"
    return f"{size:#.{places}g}".removesuffix(".").replace("e-0", "e-").replace("e-", "e−").replace("e+", "e")

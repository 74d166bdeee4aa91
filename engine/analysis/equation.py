"""The fitted model as text, in the data's units, with the digits that a hand calculation needs."""

import math
from dataclasses import dataclass

import numpy as np

from engine.analysis.memo import per_problem
from engine.model.basis import Basis
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.rows import strided
from engine.model.softmax_weights import sum_to_zero
from engine.text.i18n import isolated, tr
from engine.text.numbers import number

_HATS = {"y": "ŷ", "z": "ẑ"}
_MOST_LOST = 4  # digits that plain powers may lose by cancelling each other
_TOLERANCE = 0.002  # of the target's range, about a pixel, by which rounding may move the fit
_NEGLIGIBLE = 1e-3  # of that tolerance
_ROWS = 100_000  # of a longer table, a sample is looked at


@dataclass(frozen=True, eq=False)
class _Centring:
    """How a problem's equation is written: in powers of (x − origin)."""

    basis: Basis
    conversion: Floats  # from trained weights
    largest: Floats  # (terms, 1): the most that each weight is multiplied by
    tolerance: float


def equation(problem: Problem, weights: Floats) -> list[str]:
    """The equation's lines: one, or one for each class of a softmax."""
    return [" ".join(terms) for terms in equation_terms(problem, weights)]


@np.errstate(all="ignore")
def equation_terms(problem: Problem, weights: Floats) -> list[list[str]]:
    """Each line in the pieces between which it may be broken, such as ["ŷ = 2.000 x", "− 1.000"]."""
    if not problem.family.classifies:
        target = problem.response.name
        openings, closing = [f"{_HATS.get(target, isolated(target))} = "], ""
    elif problem.outputs == 1:
        openings, closing = [f"{probability_of(problem, 1)} = σ("], ")"
    else:
        openings, closing = [f"{probability_of(problem, k)} ∝ exp(" for k in range(problem.outputs)], ")"
    centring, weights = _centring(problem), sum_to_zero(problem, weights)
    shown = centring.conversion @ weights
    if problem.terms.intercept:  # one that has all but reached 0 is not written 6.312e−7
        shown[0, np.abs(shown[0]) < _NEGLIGIBLE * centring.tolerance] = 0
    places = _digits_needed(problem, weights, shown)
    factors = [
        _factor(isolated(each.name), origin, places - math.floor(math.log10(scale)))
        for each, origin, scale in zip(
            problem.terms.inputs, centring.basis.centre, problem.standard.scale, strict=True
        )
    ]
    names = problem.terms.spelled(factors)
    lines = [_summands(problem, column, names, places) for column in shown.T]
    for opening, terms in zip(openings, lines, strict=True):
        terms[0] = opening + terms[0]
        terms[-1] += closing
    return lines


def probability_of(problem: Problem, place: int) -> str:
    """A class's probability is written P(admit = 1), or P(mpg > 23) where its name says it all."""
    name = isolated(problem.class_names[place])
    if problem.experiment.grouped or problem.experiment.transformed:
        return f"P({name})"
    return f"P({isolated(problem.response.name)} = {name})"


def equation_basis(problem: Problem) -> Basis:
    """The equation's weights multiply the terms of this basis."""
    return _centring(problem).basis


def to_equation(problem: Problem) -> Floats:
    """The matrix turns trained weights into those that the equation shows."""
    return _centring(problem).conversion


def centring_note(problem: Problem) -> str:
    """A note for a table of weights in the data's units, if the equation's numbers are not those."""
    if not _centring(problem).basis.centre.any():
        return ""
    return tr("These weights multiply the plain terms. The equation is the same fit in centred ones.")


def digits(problem: Problem) -> int:
    """Significant digits that weights in the data's units need: terms far from 0 cancel each other."""
    distance = np.max(np.abs(problem.standard.centre) / problem.standard.scale, initial=0)
    return min(4 + int(problem.terms.degree * np.log10(max(distance, 1))), 15)


@per_problem
def _centring(problem: Problem) -> _Centring:
    terms, train = problem.terms, problem.sample()
    some = slice(None, None, len(train) * len(terms.inputs) // _ROWS + 1)
    inputs = problem.inputs(train.rows[some])
    low, high = inputs.min(axis=0), inputs.max(axis=0)
    powers = [
        1 if each.pair or each.level is not None else degree
        for each, degree in zip(terms.inputs, terms.degrees, strict=True)
    ]
    if not terms.intercept or (problem.settings.l1 and not problem.settings.standardize):
        origin = np.zeros(len(powers))
    elif problem.settings.l1 and len(terms.products[-1]) > 1:
        origin = problem.standard.centre  # the lasso's zeros are those of powers about the mean
    else:
        origin = np.array([*map(_round_centre, low, high, powers)]) * terms.centrable
    largest = terms.expand(np.maximum(high - origin, origin - low)[None]).T
    span = 4.0  # a sigmoid's slope is at most a quarter
    if not problem.family.classifies:
        targets = train.targets[some]
        span = np.ptp(np.quantile(targets, (0.05, 0.95))) or np.ptp(targets) or np.abs(targets).max()
    basis = Basis.raw(terms, origin)
    return _Centring(basis, problem.basis.conversion(basis), largest, _TOLERANCE * span)


def _round_centre(low: float, high: float, power: int) -> float:
    """A round number amid the values, or 0 if their plain powers keep enough digits."""
    half = (high - low) / 2
    if not half or power * math.log10(max(-low, high, half) * 2 / half - 1) <= _MOST_LOST:
        return 0.0
    return round(float(low + half), -math.floor(math.log10(half)))


def _digits_needed(problem: Problem, weights: Floats, shown: Floats) -> int:
    """The fewest significant digits, from 4, whose rounding errors add up to less than the tolerance."""
    centring, matrix = _centring(problem), problem.sample().matrix
    # A run that has blown up is judged on its own scale.
    tolerance = max(centring.tolerance, 1e-5 * np.ptp(strided(matrix, 64) @ weights))
    leading = 10 ** np.floor(np.log10(np.abs(shown)))
    # Half a unit in the last place, times 10^places.
    error = 5 * (leading * centring.largest).sum(axis=0).max()
    return next((places for places in range(4, 17) if not error > tolerance * 10.0**places), 17)


def _factor(name: str, origin: float, decimals: int) -> str:
    if not (origin := round(float(origin), decimals)):
        return name
    return f"({name} {'+' if origin < 0 else '−'} {number(abs(origin), 15)})"


def _summands(problem: Problem, weights: Floats, names: tuple[str, ...], places: int) -> list[str]:
    named = [(weight, f" {name}") for weight, name in zip(weights.tolist(), names, strict=True)]
    if problem.terms.intercept:
        named = [*named[1:], (named[0][0], "")]
    if problem.settings.l1:  # dropping terms is what it is for
        named = [term for term in named if term[0]] or [(0.0, "")]
    signs = ["− " if weight < 0 else "+ " for weight, _ in named]
    signs[0] = "−" if named[0][0] < 0 else ""
    return [
        sign + number(abs(weight), places, zeros=True) + name
        for sign, (weight, name) in zip(signs, named, strict=True)
    ]

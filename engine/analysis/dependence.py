"""Which features and terms add nothing to the others, over the training rows."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.solvers.design import design
from engine.model.algebra import lengths, triangular
from engine.model.basis import Basis
from engine.model.dataset import Floats
from engine.model.problem import Problem

_INFLATED = 1000  # a variance inflation factor: the other features explain 99.9% of this one


@dataclass(frozen=True)
class Dependence:
    constant: tuple[str, ...] = ()  # features
    term: int | None = None  # the first that follows from those before it, or else one that nearly does
    exact: bool = True


@per_problem
def dependence(problem: Problem) -> Dependence:
    rows, terms = design(problem), problem.terms
    root, first = rows.root, terms.linear.start
    linear, alone = root[:, : terms.linear.stop], terms.inputs[: terms.linear.stop - first]
    if rows.full_rank:
        inflation = (np.linalg.inv(triangular(linear)) ** 2).sum(axis=1)[first:]
        inflated = [
            index for index, each in enumerate(alone) if each.level is None and inflation[index] > _INFLATED
        ]
        return Dependence(term=first + inflated[-1], exact=False) if inflated else Dependence()

    def dependent(term: int) -> bool:
        return bool(np.linalg.matrix_rank((root / rows.noise)[:, : term + 1], tol=1) <= term)

    spreads = (linear**2).sum(axis=0)[first:]  # standardized: 1, or rounding alone
    varying = {each.expression for each, spread in zip(alone, spreads, strict=True) if spread > 0.5}
    plain = {each.expression for each in alone} - varying
    constant = tuple(name for name in problem.experiment.roles.features if name in plain)
    return Dependence(constant, bisect_left(range(len(terms) - 1), True, key=dependent))


def variance_inflation(problem: Problem) -> Floats | None:
    """The VIF of each term but the intercept, in the data's units. None means that one is infinite."""
    rows, first = design(problem), int(problem.terms.intercept)
    if not rows.full_rank:
        return None
    inverse = (problem.standard.to_data @ np.linalg.inv(rows.root))[first:]
    return np.asarray((term_deviations(problem) * lengths(inverse)) ** 2)


@per_problem
def term_deviations(problem: Problem) -> Floats:
    """Each term but the intercept has a standard deviation in the data's units, about 0 if there is none."""
    first, conversion = int(problem.terms.intercept), Basis.raw(problem.terms).conversion(problem.standard)
    centred = design(problem).root[:, first:] @ conversion[first:, first:]
    return lengths(centred.T)

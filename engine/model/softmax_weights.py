"""Softmax ignores whatever the classes' weights share, so one of the equal answers is chosen to be shown."""

from engine.model.dataset import Floats
from engine.model.problem import Problem


def sum_to_zero(problem: Problem, weights: Floats, l1: float | None = None) -> Floats:
    """The same fit with no shared part, like the exact optimum. Works on a stack of weights too.

    An L1 penalty, by default the problem's, settles its weights, and a shift would spoil their zeros.
    """
    if problem.outputs == 1:
        return weights
    shared = weights.mean(axis=-1, keepdims=True)
    l1 = problem.settings.l1 if l1 is None else l1
    return weights - (shared * (1 - problem.penalized) if l1 else shared)


def reported(problem: Problem, weights: Floats, l1: float | None = None) -> Floats:
    """Trained weights as every table and export gives them: in the data's units, summing to zero."""
    return problem.in_data_units(sum_to_zero(problem, weights, l1))

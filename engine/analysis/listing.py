"""A model's weights as one list, a class after another."""

import math

from engine.analysis.memo import per_problem
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.text.i18n import tr
from engine.text.names import shortened


def against_first(problem: Problem) -> bool:
    """With no penalty to pin them down, only the differences between a softmax's classes mean anything."""
    return problem.outputs > 1 and not problem.settings.has_penalty


def note(problem: Problem) -> str:
    if not against_first(problem):
        return ""
    return tr("Weights are differences from those of “{name}”.", name=shortened(problem.class_names[0]))


def names(problem: Problem) -> list[str]:
    if problem.outputs == 1:
        return list(problem.terms.labels)
    classes = problem.class_names[against_first(problem) :]
    return [tr("{name}: {term}", name=name, term=term) for name in classes for term in problem.terms.labels]


def listed(problem: Problem, data_weights: Floats) -> Floats:
    """The weights are in the order of `names`. A stack of fits gives a row for each."""
    if against_first(problem):
        data_weights = data_weights[..., 1:] - data_weights[..., :1]
    return data_weights.mT.reshape(*data_weights.shape[:-2], math.prod(data_weights.shape[-2:]))


@per_problem
def reference_levels(problem: Problem) -> dict[str, str]:
    """For each category, the level that its other levels are compared with, if there is one."""
    rows, references = problem.sample().rows, {}
    for column in problem.features:
        if column.levels is not None:
            coded = {each.level for each in problem.terms.inputs if each.feature == column.name}
            if len(uncoded := [level for level in column.levels_in(rows) if level not in coded]) == 1:
                references[column.name] = column.levels[uncoded[0]]
    return references

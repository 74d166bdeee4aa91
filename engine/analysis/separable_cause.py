"""Why separable classes have no optimum, in words that agree with the fit on show."""

from collections.abc import Iterator

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.metrics import class_shares
from engine.model.dataset import Column
from engine.model.families import classify
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import phrase, tr
from engine.text.names import shortened


def separable_cause(frame: Frame) -> str:
    """The problem must be separable. The sentence is "" while the fit would seem to belie it."""
    problem = frame.problem
    shares = class_shares(problem.sample())
    wrong = shares[np.arange(len(shares)), classify(problem.sample().matrix @ frame.weights)] < 1
    if not frame.epoch and wrong.any():
        return ""
    if level := _pure_level(problem):
        text, values = level
        return tr(text, **values)
    if not wrong.any():
        return tr(
            "The classes are separable: no training point is misclassified, so the weights grow for ever."
        )
    if not frame.ended:
        return ""
    return tr(
        "The classes are separable, at least in part: larger weights can always lower the loss, so there is "
        "no optimum to reach."
    )


@per_problem
def _pure_level(problem: Problem) -> tuple[str, dict[str, str]] | None:
    """The level of a feature that lacks the most classes, if any does, as a text and its values."""
    shares, terms, found = class_shares(problem.sample()), problem.terms, []
    alone = {terms.inputs[product[0]].expression for product in terms.products if len(product) == 1}
    for column in problem.features:
        for value, members in _levels(problem, column) if column.name in alone else ():
            counts = members @ shares
            if counts.any() and not counts.all():
                found.append((column.name, column.text(value), counts))
    if not found:
        return None
    feature, level, counts = max(found, key=lambda each: (-np.count_nonzero(each[2]), each[2].sum()))
    if np.count_nonzero(counts) == 1:
        place = counts.argmax()
        text = phrase(
            "Every training point whose “{feature}” is “{level}” is in class “{name}”, so the weights grow "
            "for ever."
        )
    else:
        place = counts.argmin()
        text = phrase(
            "No training point whose “{feature}” is “{level}” is in class “{name}”, so the weights grow "
            "for ever."
        )
    values = {"feature": feature, "level": level, "name": problem.class_names[place]}
    return text, {key: shortened(value) for key, value in values.items()}


def _levels(problem: Problem, column: Column) -> Iterator[tuple[float, np.ndarray]]:
    """The values of a category or a two-valued feature that the terms can single out, with their rows."""
    values = column.values[problem.sample().rows]
    low, high = values.min(), values.max()
    if column.levels is None and not ((values == low) | (values == high)).all():
        return
    levels = np.unique(values).tolist()
    if not problem.terms.intercept:  # then nothing can be measured from the first level
        levels = levels[1:] if column.levels or low == 0 else []
    for level in levels:
        yield level, values == level

"""The table behind a blank canvas, and switching between the four canvases without losing a point."""

from dataclasses import replace
from string import ascii_uppercase

import numpy as np

from engine.data.table.names import free_name
from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment, are_proportions
from engine.model.families import Model
from engine.model.formula.expressions import Call
from engine.model.limits import MAX_CLASSES
from engine.model.roles import Roles
from engine.text.numbers import rounded

# A clicked point fills all of these, so it has a place on every canvas.
X, Y, VALUE, CLASS = COLUMNS = ("x", "y", "z", "class")
FIRST_CLASSES = ("A", "B")


def blank() -> Experiment:
    empty = np.empty(0)
    data = Dataset.of(*(Column(name, empty, FIRST_CLASSES if name == CLASS else None) for name in COLUMNS))
    return Experiment(data, Roles("linear", Y, (X,)))


def cleared(experiment: Experiment) -> Experiment:
    """The same canvas and settings, with no points and no truth."""
    return replace(experiment, data=experiment.data.without(np.arange(len(experiment.data))), population=None)


def with_model(experiment: Experiment, model: Model) -> Experiment:
    """The experiment with this model. Each point keeps its place on the screen if it can."""
    roles, other = experiment.roles, experiment.other_roles
    if model == roles.model:
        return experiment
    if other and set(other.columns) <= set(experiment.data.names):
        return experiment.with_roles(other)
    return _to_logistic(experiment) if model == "logistic" else _to_linear(experiment)


def with_feature_count(experiment: Experiment, wanted: int) -> Experiment:
    """The experiment with two features in place of one, or the reverse."""
    roles = experiment.roles
    if wanted == len(roles.features) or not roles.features:
        return experiment
    first = roles.features[0]
    if wanted == 1:
        painted = roles.model == "linear" and roles.target == VALUE and experiment.features[1].levels is None
        return experiment.with_roles(
            roles.retargeted(roles.model, roles.features[1], (first,))
            if painted
            else roles.with_features([first])
        )
    unused = _unused_numeric(experiment)
    if roles.model == "linear" and (VALUE in unused or not unused):
        experiment, value = (experiment, VALUE) if unused else _with_zeros(experiment, VALUE)
        return experiment.with_roles(roles.retargeted("linear", value, (first, roles.target)))
    experiment, second = (experiment, unused[0]) if unused else _with_zeros(experiment, Y)
    return experiment.with_roles(roles.with_features((first, second)))


def with_new_class(experiment: Experiment) -> Experiment:
    """The experiment with one more class, unless it has none or all that it may have."""
    levels = experiment.target.levels
    if levels is None or len(levels) >= MAX_CLASSES:
        return experiment
    name = next(letter for letter in ascii_uppercase[len(levels) :] + ascii_uppercase if letter not in levels)
    return experiment.with_data(
        experiment.data.with_column(replace(experiment.target, levels=(*levels, name)))
    )


def _to_logistic(experiment: Experiment) -> Experiment:
    roles = experiment.roles
    labels = [
        each.name for each in experiment.data.columns if each.levels and len(each.levels) <= MAX_CLASSES
    ]
    labels = [name for name in labels if (name,) != roles.features]
    if not labels and (_looks_like_classes(experiment.target) or are_proportions(experiment.target.values)):
        return experiment.with_roles(roles.retargeted("logistic", roles.target, roles.features))
    drawn = set(experiment.data.names) <= set(COLUMNS)  # its points stay in place, to be given classes
    if not labels and not drawn and (cut := _median_cut(experiment.target)) is not None:
        split = roles.retargeted("logistic", roles.target, roles.features)
        signed = Call("neg", (-cut,)) if cut < 0 else abs(cut)  # as the formula is read
        return experiment.with_roles(replace(split, response=Call(">", (roles.target, signed))))
    experiment, target = (experiment, labels[-1]) if labels else _with_zeros(experiment, CLASS, FIRST_CLASSES)
    features = tuple(name for name in roles.features if name != target)
    return experiment.with_roles(
        roles.retargeted("logistic", target, (*features, roles.target)[: max(2, len(features))])
    )


def _to_linear(experiment: Experiment) -> Experiment:
    features = experiment.roles.features
    numbers = [each.name for each in experiment.features if each.levels is None]
    candidates = numbers[::-1] if len(features) > 1 else _unused_numeric(experiment)
    if not candidates and experiment.target.as_numbers():
        candidates = [experiment.roles.target]
    experiment, target = (experiment, candidates[0]) if candidates else _with_zeros(experiment, Y)
    return experiment.with_roles(
        experiment.roles.retargeted("linear", target, [name for name in features if name != target])
    )


def _looks_like_classes(column: Column) -> bool:
    distinct = np.unique(column.values[~np.isnan(column.values)])
    return 1 < len(distinct) <= min(MAX_CLASSES, len(column.values) // 2) and bool((distinct % 1 == 0).all())


def _median_cut(column: Column) -> float | None:
    """The shortest number that splits the values as their median does; None if they are all the same."""
    values = column.values[np.isfinite(column.values)]
    lower = values[values < values.max(initial=-np.inf)]  # so that some are above the median, despite ties
    if not len(lower):
        return None
    median = float(np.quantile(lower, 0.5, method="higher"))
    following = values[values > median].min()
    return next(cut for digits in range(1, 18) if median <= (cut := rounded(median, digits)) < following)


def _unused_numeric(experiment: Experiment) -> list[str]:
    used = experiment.roles.columns
    columns = experiment.data.columns
    return [each.name for each in columns if each.levels is None and not each.fault and each.name not in used]


def _with_zeros(
    experiment: Experiment, name: str, levels: tuple[str, ...] | None = None
) -> tuple[Experiment, str]:
    data = experiment.data
    name = free_name(name, data)
    return experiment.with_data(data.with_column(Column(name, np.zeros(len(data)), levels))), name

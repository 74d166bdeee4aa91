"""Whether an experiment's roles name columns that a model can be fitted to."""

import numpy as np

from engine.model.dataset import Mask
from engine.model.experiment import Experiment
from engine.model.formula.binding import bound
from engine.model.limits import MAX_CLASSES
from engine.model.split import exclusions
from engine.text.i18n import Refusal, sentences, tr
from engine.text.numbers import number


def check_roles(experiment: Experiment, usable: Mask) -> None:
    """A `Refusal` names what keeps the roles from being fitted. `usable` marks the complete rows."""
    roles = experiment.roles
    if not roles.terms and experiment.settings.degree:
        raise Refusal(tr("Choose at least one feature."))
    for name in roles.columns:
        if fault := experiment.data[name].fault:
            raise Refusal(fault)
    for each in (roles.response, *roles.terms):
        bound(each, experiment.data)
    if not len(usable):
        raise Refusal(tr("There are no rows of data to fit."))
    if not usable.any():
        if causes := [each.message for each in exclusions(experiment) if each.missing is None]:
            raise Refusal(sentences(tr("No row is left to fit."), *causes[:3]))
        raise Refusal(tr("All rows have a missing value in the chosen columns."))
    _check_counts(experiment, usable)
    target = experiment.target
    if len(target.levels or ()) > MAX_CLASSES and roles.positive is None and not experiment.transformed:
        count = len(target.levels_in(usable))
        if count > MAX_CLASSES:
            raise Refusal(
                tr(
                    "“{name}” has {count} classes; the limit is {limit}. Use regression or another target.",
                    name=target.name,
                    count=f"{count:,}",
                    limit=MAX_CLASSES,
                )
            )


def _check_counts(experiment: Experiment, usable: Mask) -> None:
    roles = experiment.roles
    if roles.positive is not None and (experiment.grouped or not roles.family.classifies):
        raise Refusal(tr("A positive class is for a logistic model whose target holds classes."))
    if roles.trials and not experiment.grouped:
        raise Refusal(tr("Trials are for a logistic model whose target counts successes."))
    for name in roles.counts:
        column = experiment.data[name]
        if column.levels is not None:
            raise Refusal(tr("“{name}” holds categories, so it cannot weigh or count rows.", name=name))
        if len(wrong := np.flatnonzero(usable & (column.values < 0))):
            raise Refusal(
                tr(
                    "“{name}” weighs or counts rows, but is below 0 in row {row}.",
                    name=name,
                    row=wrong[0] + 1,
                )
            )
    if experiment.grouped:
        shares = experiment.response
        if len(wrong := np.flatnonzero(usable & ((shares.values < 0) | (shares.values > 1)))):
            raise Refusal(
                tr(
                    "“{name}” must be a proportion from 0 to 1, but is {value} in row {row}.",
                    name=shares.name,
                    value=number(shares.values[wrong[0]]),
                    row=wrong[0] + 1,
                )
            )

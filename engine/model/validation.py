"""Whether an experiment's roles name columns that a model can be fitted to."""

import numpy as np

from engine.model.dataset import Indices, Mask
from engine.model.experiment import Experiment
from engine.model.limits import MAX_CLASSES
from engine.text.i18n import Refusal, tr


def check_roles(experiment: Experiment, usable: Mask) -> None:
    """Raises `Refusal` with the cause if they do not. `usable` marks the complete rows."""
    if not experiment.features:
        raise Refusal(tr("Choose at least one feature."))
    for column in (experiment.target, *experiment.features):
        if column.fault:
            raise Refusal(column.fault)
    if not len(usable):
        raise Refusal(tr("There are no rows of data to fit."))
    if not usable.any():
        raise Refusal(tr("All rows have a missing value in the chosen columns."))
    if len(experiment.target.levels or ()) > MAX_CLASSES:
        count = len(classes_present(experiment, usable))
        if count > MAX_CLASSES:
            raise Refusal(
                tr(
                    "“{name}” has {count} classes; the limit is {limit}. Use regression or another target.",
                    name=experiment.target.name,
                    count=f"{count:,}",
                    limit=MAX_CLASSES,
                )
            )


def classes_present(experiment: Experiment, usable: Mask) -> Indices:
    """The levels of the target that occur in the usable rows."""
    return np.flatnonzero(np.bincount(experiment.target.values[usable].astype(int)))

"""Which rows train, which are held out, and which are left out."""

from contextlib import suppress
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from engine.model.dataset import Indices
from engine.model.exclusions import Exclusion, excluded, missing_rows, outside_domains
from engine.model.experiment import Experiment
from engine.model.formula.binding import Mismatch, bound
from engine.model.formula.expressions import columns_of
from engine.model.formula.term_algebra import all_factors
from engine.text.i18n import tr


class Split(IntEnum):
    TRAIN = 0
    VALIDATION = 1
    TEST = 2
    DROPPED = 3


def hash_keys(keys: Indices, seed: int) -> NDArray[np.uint64]:
    """A random number for each key, whatever the other keys are (the SplitMix64 mix)."""
    mixed = (keys.astype(np.uint64) + np.uint64(seed << 32 | 1)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed ^= mixed >> np.uint64(shift)
        mixed *= np.uint64(factor)
    return mixed ^ (mixed >> np.uint64(31))


def exclusions(experiment: Experiment) -> list[Exclusion]:
    """Why rows are left out. A row may be so for several reasons."""
    roles, data = experiment.roles, experiment.data
    needed = columns_of(
        roles.response, *(() if experiment.settings.impute else roles.features), *roles.counts
    )
    found = [each for name in needed for each in missing_rows(name, np.isnan(data[name].values))]
    for name in roles.counts:
        found += excluded(data[name].values == 0, tr("“{name}” is 0", name=name))
    derived = [each for each in (roles.response, *all_factors(*roles.terms)) if not isinstance(each, str)]
    with suppress(Mismatch):  # which is refused where the roles are checked
        values = {name: data[name].values for name in columns_of(*derived)}
        found += outside_domains([bound(each, data) for each in derived], values)
    return found


def split(experiment: Experiment) -> NDArray[np.int8]:
    """Each row's `Split`. Test takes the lowest hash keys and validation the highest, so one more point
    moves at most one other into or out of each."""
    settings = experiment.settings
    parts = np.zeros(len(experiment.data), np.int8)
    for each in exclusions(experiment):
        parts[each.rows] = Split.DROPPED
    if marker := experiment.roles.test_rows:
        parts[(experiment.data[marker].values > 0) & (parts == Split.TRAIN.value)] = Split.TEST
    if not (settings.test or settings.validation):
        return parts
    usable = np.flatnonzero(parts == Split.TRAIN.value)
    test = 0 if marker else round(len(usable) * settings.test)
    validation = round((len(usable) - test) * settings.validation)
    if test or validation:
        edges = np.clip([test, len(usable) - validation], 0, len(usable) - 1)
        order = usable[np.argpartition(hash_keys(experiment.data.keys[usable], settings.seed), edges)]
        parts[order[:test]] = Split.TEST
        parts[order[len(order) - validation :]] = Split.VALIDATION
    return parts

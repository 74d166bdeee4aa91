"""Which rows train, which are held out, and which are left out for a missing value."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from engine.model.dataset import Indices
from engine.model.experiment import Experiment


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


def split(experiment: Experiment) -> NDArray[np.int8]:
    """Each row's `Split`. Test takes the lowest lots and validation the highest, so one more point
    moves at most one other into or out of each."""
    settings = experiment.settings
    parts = np.zeros(len(experiment.data), np.int8)
    for column in (experiment.target, *experiment.features):
        if (missing := np.isnan(column.values)).any():
            parts[missing] = Split.DROPPED
    if not (settings.test or settings.validation):
        return parts
    usable = np.flatnonzero(parts == Split.TRAIN.value)
    test = round(len(usable) * settings.test)
    validation = round((len(usable) - test) * settings.validation)
    if test or validation:
        edges = np.clip([test, len(usable) - validation], 0, len(usable) - 1)
        order = usable[np.argpartition(hash_keys(experiment.data.keys[usable], settings.seed), edges)]
        parts[order[:test]] = Split.TEST
        parts[order[len(order) - validation :]] = Split.VALIDATION
    return parts

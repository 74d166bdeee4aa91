"""The share of a class in bins of a feature, which a sigmoid should pass through."""

from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats

_Z = 1.959963984540054  # for 95%


@dataclass(frozen=True, eq=False)
class Proportions:
    """Each array has an item for each bin that holds rows."""

    x: Floats  # the rows' mean
    share: Floats
    low: Floats  # the ends of Wilson's interval
    high: Floats


def binned_proportions(x: Floats, outcomes: Floats, counts: Floats) -> Proportions:
    """The bins are equally wide. An outcome is 0, 1, or the share of successes among a row's count."""
    bins = int(np.clip(np.sqrt(counts.sum()) / 1.5, 2, 14))
    places = np.minimum((x - x.min()) / (np.ptp(x) or 1) * bins, bins - 1).astype(int)
    sums = np.array([np.bincount(places, counts * each) for each in (1, x, outcomes)])
    total, x_sum, successes = sums[:, sums[0] > 0]
    share = successes / total
    centre = (successes + _Z**2 / 2) / (total + _Z**2)
    half = _Z * np.sqrt(successes * (1 - share) + _Z**2 / 4) / (total + _Z**2)
    return Proportions(x_sum / total, share, np.maximum(centre - half, 0), np.minimum(centre + half, 1))

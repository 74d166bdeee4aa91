"""How the weights spread over samples, beside the data's own weights and the true ones."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.analysis import listing
from engine.analysis.inference import critical_value
from engine.model.dataset import Floats, Mask
from engine.model.softmax_weights import reported
from engine.resampling.samples import Fits


@dataclass(frozen=True, eq=False)
class Spread:
    """The fields are in the problem's basis. The results are in the data's units, in the order of `names`."""

    fits: Fits
    own_weights: Floats  # NaN if the data has no optimum
    true_weights: Floats  # NaN if they are unknown
    optima: Fits | None = None  # of the same samples, whose standard errors also serve fits at an epoch

    @property
    def names(self) -> list[str]:
        return listing.names(self.fits.problem)

    def _listed(self, data_weights: Floats) -> Floats:
        return listing.listed(self.fits.problem, data_weights)

    @cached_property
    def values(self) -> Floats:
        """The weights have a row for each sample with a fit."""
        return self._listed(self.fits.data_weights[self.fits.found])

    @cached_property
    def own(self) -> Floats:
        return self._listed(reported(self.fits.problem, self.own_weights))

    @cached_property
    def true(self) -> Floats:
        return self._listed(reported(self.fits.problem, self.true_weights))

    @cached_property
    def deviations(self) -> Floats:
        return self.values.std(axis=0, ddof=1) if len(self.values) > 1 else self.own * np.nan

    @property
    def has_standard_errors(self) -> bool:
        """Softmax's standard errors do not serve, since differences of its weights are listed."""
        return (self.optima or self.fits).standard_errors is not None and self.fits.problem.outputs == 1

    def percentile_interval(self, level: float) -> Floats:
        return np.quantile(self.values, [(1 - level) / 2, (1 + level) / 2], axis=0)

    def p_values(self) -> Floats:
        """Twice the share of permutations, with the data itself, that lie at least as far out on its side."""
        values, own, tie = self.values, self.own, 1e-9 * np.abs(self.own)
        tail = np.minimum((values >= own - tie).sum(axis=0), (values <= own + tie).sum(axis=0))
        return np.where(np.isnan(own), np.nan, np.minimum(2 * (1 + tail) / (1 + len(values)), 1))

    def _margins(self, level: float) -> Floats:
        """Half of each fit's confidence interval; without standard errors, it goes by the fits' spread."""
        if self.has_standard_errors and (intervals := (self.optima or self.fits).intervals(level)):
            low, high = intervals
            return self._listed((high - low)[: len(self.fits.found)][self.fits.found] / 2)
        return np.broadcast_to(critical_value(level) * self.deviations, self.values.shape)

    def coverage(self, place: int, level: float) -> tuple[Floats, Floats, Mask]:
        """For one weight: the intervals' middles and margins, and which of them hold the true value."""
        margins = self._margins(level)[:, place]
        middles, margins = self.values[np.isfinite(margins), place], margins[np.isfinite(margins)]
        rounding = 1e-9 * np.abs(middles)  # with no noise, the intervals are points
        return middles, margins, np.abs(middles - self.true[place]) <= margins + rounding

"""The swept setting as the user reads it: in the course's notation, and along the X axis."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from engine.analysis.notation import Notation
from engine.model.dataset import Floats
from engine.model.penalty_scales import strength
from engine.model.problem import Problem
from engine.model.settings import Settings
from engine.resampling.axes import AXES
from engine.resampling.fitting import Name
from engine.text.i18n import phrase, tr
from engine.text.numbers import compact
from gui.widgets.labels import Title

_COUNTS = {
    "degree": phrase("degree {value}"),
    "size": phrase("{value} rows"),
    "epochs": phrase("epoch {value}"),
    "batch_size": phrase("batch {value}"),
}


@dataclass(frozen=True, eq=False)
class Scale:
    axis: Name
    values: Floats
    problem: Problem
    settings: Settings  # the present ones, which may be newer than the problem's
    notation: Notation

    @property
    def logarithmic(self) -> bool:
        return AXES[self.axis].logarithmic

    @property
    def is_penalty(self) -> bool:
        return self.axis in ("l1", "l2")

    @property
    def title(self) -> Title:
        if self.axis in _COUNTS:
            return (tr(AXES[self.axis].label),)
        return self.notation.label(self.settings, self.axis), self._symbol

    @cached_property
    def x(self) -> Floats:
        """Where each value is drawn. With C for a penalty, they run from right to left."""
        return self.positions(self.values)

    def positions(self, values: ArrayLike) -> Floats:
        shown = self._shown(values)
        with np.errstate(divide="ignore"):
            return np.log10(shown) if self.logarithmic else shown

    def nearest(self, x: float) -> int:
        """The place of the value that is drawn nearest, also to a penalty of 0, which lies at infinity."""
        return int(np.abs(self.x - np.clip(x, self.x.min(), self.x.max())).argmin())

    def text(self, place: int) -> str:
        """A value reads like "λ = 0.03" or "degree 4"."""
        value = self.values[place]
        if self.axis in _COUNTS:
            return tr(_COUNTS[self.axis], value=f"{value:,.0f}")
        return f"{self._symbol} = {compact(self._shown([value])[0])}"

    @property
    def _symbol(self) -> str:
        notation = self.notation
        return notation.penalty(self.settings, self.axis) if self.is_penalty else notation.symbols.rate

    def _shown(self, values: ArrayLike) -> Floats:
        stored = np.asarray(values, float)
        if not self.is_penalty:
            return stored
        return np.array([*map(strength(self.problem, self.axis, self.notation.scale).shown, stored.tolist())])

"""What one axis of the canvas measures, and how values map to places on it and back."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Column, Floats, Indices
from engine.model.families import sigmoid
from engine.model.split import hash_keys
from engine.text.names import shortened
from engine.text.numbers import number
from gui.plots.axes import Axis, Range, padded

JITTER = 0.3  # either side of a category's place, so that a point stays nearest to its own
_INFINITY = 8  # where probabilities of 0 and 1 are drawn on the log-odds axis


@dataclass(frozen=True, eq=False)
class Scale:
    title: str
    column: Column | None = None  # if a place on the axis is a value of it
    kind: Literal["linear", "log", "probability", "log-odds"] = "linear"

    @classmethod
    def of(cls, column: Column, log: bool = False) -> "Scale":
        """A log scale is given only to plain numbers above zero."""
        log = log and column.levels is None and not column.time and not (column.values <= 0).any()
        return cls(column.name, column, "log" if log else "linear")

    @property
    def levels(self) -> tuple[str, ...]:
        return (self.column.levels if self.column else None) or ()

    @property
    def uniform(self) -> bool:
        """A straight line in the values is straight along a uniform axis."""
        return self.kind == "linear" and not self.levels

    @property
    def ends(self) -> Range | None:
        """An axis of probabilities ends where 0 and 1 are drawn."""
        return {"probability": (0, 1), "log-odds": (-_INFINITY, _INFINITY)}.get(self.kind)

    def extent(self) -> Range:
        """The range shows every value, with room around."""
        if self.ends or not self.column:
            return padded(np.array(self.ends or (), float), 0.09)
        if self.levels:
            return -0.5, len(self.levels) - 0.5
        values = self.column.values
        return padded(self.place(values)) if len(values) or self.kind != "log" else (0, 1)

    @np.errstate(all="ignore")
    def place(self, values: ArrayLike) -> Floats:
        at = np.asarray(values, float)
        if self.kind == "log":
            return np.log10(np.maximum(at, 0))
        return np.log(at) - np.log1p(-at) if self.kind == "log-odds" else at

    def point_place(self, values: Floats, keys: Indices, seed: int) -> Floats:
        """Points are jittered around their category, each by an amount that stays with its key."""
        places = self.place(values)
        if self.ends:
            return np.clip(places, *self.ends)
        return places + JITTER * jitter(keys, seed) if self.levels else places

    def value(self, places: ArrayLike, pixel: float = 0) -> Floats:
        """Digits finer than a `pixel` are rounded away: they would burden a calculation by hand."""
        at = np.asarray(places, float)
        if self.levels:
            return np.asarray(np.clip(np.round(at), 0, len(self.levels) - 1))
        if self.kind == "log-odds":
            return np.asarray(sigmoid(np, at))
        values = 10 ** np.clip(at, -300, 300) if self.kind == "log" else at
        if not pixel:
            return values
        step = pixel * np.log(10) * abs(values).min() if self.kind == "log" else pixel
        return np.round(values, int(np.ceil(-np.log10(step))))

    def text(self, place: float) -> str:
        value = float(self.value(place))
        return self.column.short_text(value) if self.column else number(value)

    def label(self, axis: Axis) -> None:
        levels = self.levels
        ticks = [
            (float(at), shortened(levels[at], 12)) for at in range(0, len(levels), len(levels) // 12 + 1)
        ]
        if self.kind == "log-odds":
            finite = [(float(at), number(at, 1)) for at in range(2 - _INFINITY, _INFINITY, 2)]
            ticks = [(-_INFINITY, "−∞"), *finite, (_INFINITY, "∞")]
        axis.set_title(self.title)
        axis.name_ticks(ticks)
        axis.set_time(self.column.time if self.column else None)
        if axis.logMode != (self.kind == "log"):
            axis.setLogMode(self.kind == "log")


def jitter(keys: Indices, seed: int) -> Floats:
    """Each key gets a fixed random number from −1 to 1."""
    return hash_keys(keys, 2**31 + seed) / 2.0**63 - 1  # apart from the seeds that hold rows out

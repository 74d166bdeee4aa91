"""How the learning rate decays: the factor on it after `epoch` finished epochs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.model.arrays import Array
from engine.text.i18n import phrase


@dataclass(frozen=True)
class Schedule:
    name: str
    label: str
    factor: Callable[[Any, Array], Array]  # (xp, epoch / half-life)
    formula: str  # LaTeX for the rate after e epochs, with half-life h
    source: str  # for scripts: the rate, from `learning_rate`, `half_life` and `epoch` (0 in the first)


SCHEDULES = {
    schedule.name: schedule
    for schedule in (
        Schedule("constant", phrase("None"), lambda xp, t: xp.ones_like(t), r"\eta_0", "learning_rate"),
        Schedule(
            "inverse",
            phrase("Inverse time"),
            lambda xp, t: 1 / (1 + t),
            r"\eta_0 / (1 + e / h)",
            "learning_rate / (1 + epoch / half_life)",
        ),
        Schedule(
            "exponential",
            phrase("Exponential"),
            lambda xp, t: 0.5**t,
            r"\eta_0 \cdot 2^{-e / h}",
            "learning_rate * 0.5 ** (epoch / half_life)",
        ),
        Schedule(
            "step",
            phrase("In steps"),
            lambda xp, t: 0.5 ** xp.floor(t),
            r"\eta_0 \cdot 2^{-\lfloor e / h \rfloor}",
            "learning_rate * 0.5 ** int(epoch / half_life)",
        ),
    )
}

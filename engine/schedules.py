"""How the learning rate decays: the factor on it after `epoch` finished epochs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.losses import Array
from engine.text import phrase


@dataclass(frozen=True)
class Schedule:
    name: str
    label: str
    factor: Callable[[Any, Array], Array]  # (xp, epoch / half-life)


SCHEDULES = {
    schedule.name: schedule
    for schedule in (
        Schedule("constant", phrase("None"), lambda xp, t: xp.ones_like(t)),
        Schedule("inverse", phrase("Inverse time"), lambda xp, t: 1 / (1 + t)),
        Schedule("exponential", phrase("Exponential"), lambda xp, t: 0.5**t),
        Schedule("step", phrase("In steps"), lambda xp, t: 0.5 ** xp.floor(t)),
    )
}

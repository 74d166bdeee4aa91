"""How one problem is trained: its settings, with every automatic one decided."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.schedules import SCHEDULES, Schedule
from engine.model.settings import SPECS, Settings
from engine.text.i18n import tr
from engine.text.numbers import number

TOLERANCE = 1e-7

# What an automatic rate also decides, and what each of these is, if left automatic, beside a typed rate.
PLAIN: dict[str, Any] = {
    "schedule": "constant",
    "decorrelate": False,
    "even_batches": False,
    "rho": 0.9,
    "beta2": 0.999,
}
AUTOMATIC: dict[str, Any] = dict.fromkeys(("learning_rate", *PLAIN))


@dataclass(frozen=True)
class Plan:
    settings: Settings  # with a value for each of `PLAIN`
    rate: float
    batch_size: int | None  # None: every step uses all training rows
    limit: int  # the last epoch, unless the run converges or diverges first
    tolerance: float | None  # None: run to the limit
    noisy: bool  # the weights oscillate about the optimum unless the rate decays
    stable_below: float | None  # plain gradient descent converges at any smaller rate
    typical_loss: float  # of a residual as large as the targets' spread, or of a coin toss
    typical_gradient: float  # the loss's gradient there: the unit of the tolerance
    curvature: float  # of a row's loss, as the rate is planned for

    @property
    def schedule(self) -> Schedule:
        return SCHEDULES[self.settings.schedule or "constant"]

    @property
    def decays(self) -> bool:
        return self.settings.schedule != "constant"

    def rates(self, epochs: Indices) -> Floats:
        """The rate of the steps that follow each of these epochs."""
        return self.rate * self.decay(epochs)

    def decay(self, epochs: Indices) -> Floats:
        return self.schedule.factor(np, epochs / self.settings.half_life)

    @property
    def choices(self) -> dict[str, Any]:
        """The settings that take these same steps, whatever the rate."""
        return {name: getattr(self.settings, name) for name in (*PLAIN, "half_life")}

    @property
    def adjustments(self) -> dict[str, Any]:
        """Those of `choices` that a typed rate does not get by itself."""
        names = [name for name, plain in PLAIN.items() if getattr(self.settings, name) != plain]
        return {name: self.choices[name] for name in ([*names, "half_life"] if self.decays else names)}

    def with_rate(self, rate: float) -> dict[str, Any]:
        """The changes that set the rate and keep all else, also what was decided with an automatic one."""
        return {"learning_rate": rate} | ({} if self.settings.learning_rate else self.adjustments)


def described(plan: Plan) -> list[str]:
    """The adjustments, in a few words each."""
    settings, words = plan.settings, []
    if settings.decorrelate:
        words.append(tr("terms decorrelated"))
    if plan.decays:
        words.append(tr("rate halved after {count} epochs", count=f"{settings.half_life:,.0f}"))
    if settings.even_batches and plan.batch_size:
        words.append(tr("even batches"))
    for name, symbol in (("rho", "ρ"), ("beta2", "β₂")):
        if name in plan.adjustments and SPECS[name].shown(settings):
            words.append(f"{symbol} = {number(getattr(settings, name), 6)}")
    return words


def batches(rows: int, size: int | None, even: bool | None) -> tuple[int, int, int]:
    """The number of batches in an epoch, their size, and how many of the first have one row more."""
    size = size or rows
    count = -(-rows // size)
    return (count, *divmod(rows, count)) if even else (count, size, 0)

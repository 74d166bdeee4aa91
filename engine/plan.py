"""What the automatic settings come to for one problem."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    rate: float
    limit: int  # the last epoch, unless the run converges or diverges first
    tolerance: float | None  # None: run to the limit
    stable_below: float | None  # plain gradient descent converges at any smaller rate

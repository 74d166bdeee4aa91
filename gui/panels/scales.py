"""Ranges, ticks and short numbers for the panels' small plots."""

import numpy as np

from engine.dataset import Floats
from engine.text import number
from gui.plots.axes import Range, padded, round_up

FAR = 1e200  # a diverging run's values are cut here, so that ranges can still be worked out


def steady(values: Floats) -> Range:
    """Rounded outwards, so that the axis holds still while the values change a little."""
    low, high = padded(values, 0.04)
    step = round_up((high - low) / 12)
    return float(step * np.floor(low / step)), float(step * np.ceil(high / step))


def brief(value: float | None, digits: int = 3) -> str:
    """As `number`, but with an exponent from a million up, where that would spell out nine digits."""
    if value is None or not 1e6 <= abs(value) < 1e9:
        return number(value, digits)
    return f"{value:.{digits}g}".replace("e+0", "e").replace("-", "−")


def log_ticks(low: float, high: float) -> list[list[tuple[float, str]]]:
    """For `Axis.setTicks`: round numbers between two logarithms, each at its own."""
    high = min(high, 308)
    if high - low < 0.8:
        step = round_up((10**high - 10**low) / 6)
        ticks, digits = step * np.arange(np.ceil(10**low / step), 10**high / step), 4
    else:
        factors = [1, 2, 5] if high - low < 2.5 else [1, 3] if high - low < 3.5 else [1]
        powers = np.arange(np.floor(low), high, 1 + (high - low) // 6)
        ticks, digits = np.outer(10.0**powers, factors).ravel(), 1
    return [
        [(np.log10(at), brief(at, digits)) for at in ticks.tolist() if at and low <= np.log10(at) <= high]
    ]

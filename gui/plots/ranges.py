"""Axis ranges for values that change in every frame."""

import numpy as np

from engine.model.dataset import Floats
from gui.plots.axes import Range, padded, round_up

FAR = 1e200  # a diverging run's values are cut here, so that ranges can still be worked out


def steady(values: Floats) -> Range:
    """The range is rounded outwards, so that the axis holds still while the values change a little."""
    low, high = padded(values, 0.04)
    step = round_up((high - low) / 12)
    return float(step * np.floor(low / step)), float(step * np.ceil(high / step))


def near_view(heights: Floats, span: Range) -> Floats:
    """Heights are cut a little outside the view, since Qt cannot draw to a point far off the screen."""
    low, high = span
    return np.clip(heights, 2 * low - high, 2 * high - low)

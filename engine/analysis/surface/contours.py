"""The levels of a surface's contours, and their lines."""

import contourpy
import numpy as np

from engine.analysis.surface.grid import Surface
from engine.model.dataset import Floats

_CLOSED_RINGS = 3.5  # at least so many levels lie below the lowest point of the picture's edge


def contour_levels(surface: Surface, count: int, convex: bool, least: float = 0.0) -> Floats:
    """The levels are the lowest height, round numbers that give a bowl even rings, and the highest height."""
    heights = surface.fine
    low, high = max(float(heights.min()), least), float(heights.max())
    if not 1e-13 * high < high - low < np.inf:
        return np.array([low, low + (low or 1)])
    rim = min(heights[[0, -1]].min(), heights[:, [0, -1]].min())
    power = np.log(max((rim - low) / (high - low), 1e-9)) / np.log(_CLOSED_RINGS / count)
    even = low + (high - low) * np.linspace(0, 1, count + 1) ** np.clip(power, 2 if convex else 1.25, 3.5)
    slack = np.diff(even)[:-1] / 3
    units = 10 ** np.floor(np.log10(slack))
    units *= np.where(slack >= 5 * units, 5, np.where(slack >= 2 * units, 2, 1))
    return np.concatenate([[low], np.round(even[1:-1] / units) * units, [high]])


def contour_lines(surface: Surface, levels: Floats, side: int) -> list[Floats]:
    """Each level's line is (points, 2) in shares of the width and the height. NaN parts its pieces."""
    shares = np.linspace(0, 1, side)
    finder = contourpy.contour_generator(
        shares, shares, surface.resampled(side, side), line_type="ChunkCombinedNan"
    )
    lines = (finder.lines(level)[0][0] for level in levels)
    return [np.empty((0, 2)) if line is None else np.asarray(line) for line in lines]

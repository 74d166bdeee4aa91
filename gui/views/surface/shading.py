"""A surface as an image of filled contours, with smooth edges at any size."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from PySide6.QtGui import QImage

from engine.analysis.surface.grid import Surface, spline
from engine.model.dataset import Floats
from gui.style import theme

BANDS = 14
_STEPS = 16  # shades across the edge of a band
_EDGE = 2.4  # its width in pixels


@dataclass(frozen=True, eq=False)
class Shaded:
    image: QImage
    low: float  # the losses at the two ends of the colour scale
    high: float


def ramp(look: theme.Theme, shares: Floats) -> Floats:
    """(shares, 3) from the lowest loss at 0 to the highest at 1. The bottom is closest to the paper."""
    paper, sky, slate = map(theme.channels, (look.paper, look.classes[0 if look.dark else 5], look.point))
    mixes = ((0.04, 0), (0.2, 0.03), (0.26, 0.17)) if look.dark else ((0.03, 0), (0.33, 0.02), (0.46, 0.24))
    stops = np.array([paper + blue * (sky - paper) + grey * (slate - paper) for blue, grey in mixes])
    return np.column_stack([np.interp(shares, (0, 0.5, 1), channel) for channel in stops.T])


def crowding(convex: bool) -> float:
    """The power of the height that contours are evenly spaced in: a bowl gets even rings, a plateau few."""
    return 0.5 if convex else 0.8


def shade(surface: Surface, width: int, height: int, convex: bool, look: theme.Theme) -> Shaded:
    values = surface.values
    floor, span = values.min(), np.ptp(values) or 1.0
    up, across = spline(height + 1, len(values))[::-1], spline(width + 1, values.shape[1])
    field = (up @ ((values - floor) / span)).astype(np.float32) @ across.T.astype(np.float32)
    low, high = max(float(field.min()), -floor / span), float(field.max())
    field -= np.float32(low)
    field *= np.float32(1 / (high - low or 1))
    np.clip(field, 0, 1, out=field)
    field **= crowding(convex)
    field *= BANDS
    # Each pixel's distance from the nearest contour is its difference in level over the steepness there.
    rising, falling = field[1:, 1:] - field[:-1, :-1], field[1:, :-1] - field[:-1, 1:]
    level = field[:-1, :-1] + 0.5 * rising
    steepness = np.sqrt(rising * rising + falling * falling + 1e-12)
    nearest = np.rint(level)
    level -= nearest
    level /= steepness
    level *= 2**0.5 * _STEPS / _EDGE
    np.clip(level, -_STEPS / 2, _STEPS / 2 - 0.01, out=level)
    level += nearest * _STEPS + _STEPS / 2
    pixels = _colours(look).take(level.astype(np.intp), mode="clip")
    image = QImage(pixels.data, width, height, QImage.Format.Format_RGB32).copy()
    return Shaded(image, float(floor + low * span), float(floor + high * span))


@cache
def _colours(look: theme.Theme) -> np.ndarray:
    """For each contour, the pixels from the band below it, across its line, to the band above."""
    bands = ramp(look, np.linspace(0, 1, BANDS))
    below, above = np.vstack([bands[:1], bands])[:, None], np.vstack([bands, bands[-1:]])[:, None]
    distance = ((np.arange(_STEPS) + 0.5) / _STEPS - 0.5)[:, None] * _EDGE
    colours = below + np.clip(distance + 0.5, 0, 1) * (above - below)
    line = theme.channels(look.point)
    colours[1:-1] += 0.2 * np.clip(1 - np.abs(distance), 0, 1) * (line - colours[1:-1])
    return np.asarray(np.rint(colours) @ [1 << 16, 1 << 8, 1] + (255 << 24), np.uint32).ravel()

"""A surface as an image of filled contours, with smooth edges at any size, and the values on them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage

from engine.analysis.surface.contours import contour_lines
from engine.analysis.surface.grid import Surface
from engine.model.dataset import Floats
from engine.text.numbers import compact
from gui.style import theme

_STEPS = 16  # shades across the edge of a band
_EDGE = 2.4  # its width in pixels


class ContourLabel(NamedTuple):
    level: int  # a place in `levels`
    text: str
    position: Floats
    angle: float  # in degrees, clockwise


@dataclass(frozen=True, eq=False)
class ContourMap:
    image: QImage
    levels: Floats  # the lowest height, each contour's, and the highest
    labels: list[ContourLabel]
    touching: Floats | None  # the positions of the contour that touches the penalty's region


def ramp(look: theme.Theme, shares: Floats) -> Floats:
    """The colours are (shares, 3), from the lowest loss at 0, closest to the paper, to the highest at 1."""
    paper, sky, slate = map(theme.channels, (look.paper, look.classes[0 if look.dark else 5], look.point))
    mixes = ((0.04, 0), (0.2, 0.03), (0.26, 0.17)) if look.dark else ((0.03, 0), (0.33, 0.02), (0.46, 0.24))
    stops = np.array([paper + blue * (sky - paper) + grey * (slate - paper) for blue, grey in mixes])
    return np.column_stack([np.interp(shares, (0, 0.5, 1), channel) for channel in stops.T])


def contour_labels(
    surface: Surface, levels: Floats, box: Floats, path: Floats, unlabelled: float | None
) -> list[ContourLabel]:
    """`box` is the picture's size in heights of text. The labels keep off the `path`."""
    low, high = np.transpose(surface.ranges)
    texts = ["" if level == unlabelled else compact(level, 10) for level in levels[1:-1]]
    lines = [line * box for line in contour_lines(surface, levels[1:-1], 65)]
    places = _label_places(lines, texts, box, np.nan_to_num((path - low) / (high - low)) * box)
    return [
        ContourLabel(level + 1, texts[level], low + (high - low) * at / box, angle)
        for level, at, angle in places
    ]


@np.errstate(invalid="ignore")
def _label_places(
    lines: list[Floats], texts: list[str], box: Floats, path: Floats
) -> list[tuple[int, Floats, float]]:
    """Labels line up above or below the middle, where they can. Lengths are in heights of text."""
    side = -1 if path[0, 1] > path[-1, 1] else 1
    ends = path[np.unique(np.geomspace(1, len(path), 8).astype(int)) - 1]
    taken = np.linspace(ends[:-1], ends[1:], 5).reshape(-1, 2)
    found = []
    for level, (line, text) in enumerate(zip(lines, texts, strict=True)):
        at, way, half_length = line[2:-2], line[4:] - line[:-4], 0.25 * len(text) + 0.3
        if not text or len(line) < 5 or np.ptp(line[~np.isnan(line[:, 0])], axis=0).max() < 4 * half_length:
            continue
        along = (way[:, 0] + 1j * way[:, 1]) / np.hypot(*way.T)
        gaps = ((taken[:, 0] + 1j * taken[:, 1])[:, None] - (at[:, 0] + 1j * at[:, 1])) * along.conj()
        free = ((np.abs(gaps.real) > 2 * half_length) | (np.abs(gaps.imag) > 1.05)).all(axis=0)
        room = np.abs([along.real, along.imag]).T * half_length + 0.6
        free &= ((at > room) & (at < box - room)).all(axis=1)
        free &= (at + room < box - (12, 1.5)).any(axis=1)  # the key's corner
        if free.any():
            offsets = (at - box / 2) / box
            best = np.where(
                free, (side * offsets[:, 1] + 0.3 * offsets[:, 0]) / np.hypot(*offsets.T), -9
            ).argmax()
            taken = np.vstack([taken, at[best]])
            found.append((level, at[best], float((90 - np.angle(along[best], deg=True)) % 180 - 90)))
    return found


def shade(
    surface: Surface, levels: Floats, width: int, height: int, look: theme.Theme, line: float = 1
) -> QImage:
    """Contours are `line` pixels wide.

    The arithmetic is in place. Before NumPy reuses a large temporary it asks the system's loader, with the
    interpreter held, and that freezes the window for as long as TensorFlow is being linked.
    """
    span = levels[-1] - levels[0]
    heights = surface.resampled(width + 1, height + 1)[::-1] - levels[0]
    heights /= span
    field = heights.astype(np.float32)
    np.sqrt(np.clip(field, 0, 1, out=field), out=field)
    field = np.interp(field, np.sqrt((levels - levels[0]) / span), np.arange(len(levels))).astype(np.float32)
    # Each pixel's distance from the nearest contour is its difference in level over the steepness there.
    rising, falling = field[1:, 1:] - field[:-1, :-1], field[1:, :-1] - field[:-1, 1:]
    level = 0.5 * rising
    level += field[:-1, :-1]
    steepness = np.square(rising)
    steepness += np.square(falling)
    steepness += 1e-12
    nearest = np.rint(level)
    level -= nearest
    level /= np.sqrt(steepness)
    level *= 2**0.5 * _STEPS / (_EDGE * line)
    np.clip(level, -_STEPS / 2, _STEPS / 2 - 0.01, out=level)
    nearest *= _STEPS
    nearest += _STEPS / 2
    level += nearest
    pixels = _colours(look, len(levels) - 1).take(level.astype(np.intp), mode="clip")
    return QImage(pixels.data, width, height, QImage.Format.Format_RGB32).copy()


@lru_cache(maxsize=16)
def _colours(look: theme.Theme, count: int) -> np.ndarray:
    """Each contour has pixels from the band below it, across its line, to the band above."""
    bands = ramp(look, np.linspace(0, 1, count))
    below, above = np.vstack([bands[:1], bands])[:, None], np.vstack([bands, bands[-1:]])[:, None]
    distance = ((np.arange(_STEPS) + 0.5) / _STEPS - 0.5)[:, None] * _EDGE
    colours = below + np.clip(distance + 0.5, 0, 1) * (above - below)
    line = theme.channels(look.point)
    colours[1:-1] += 0.4 * np.clip(1 - np.abs(distance), 0, 1) * (line - colours[1:-1])
    return np.asarray(np.rint(colours) @ [1 << 16, 1 << 8, 1] + (255 << 24), np.uint32).ravel()

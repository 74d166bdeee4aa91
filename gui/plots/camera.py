"""A box seen from above and to one side, with its walls, ticks and titles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from engine.model.dataset import Floats
from engine.text.numbers import compact
from gui.plots import pens
from gui.plots.axes import multiples, round_up
from gui.plots.items import draw_segments
from gui.style import theme
from gui.widgets.labels import Title, fitting

_ASPECT = 0.62  # the box's height over its width
_LIGHT = np.array([-0.45, 0.6, 0.66])  # right, up, and towards the eye


@dataclass(frozen=True)
class Camera:
    """Places in the box run from −1 to 1 on each axis. There is no perspective, so lengths compare."""

    turn: float  # degrees about the upright axis
    tilt: float  # degrees above the floor
    size: tuple[int, int]

    @cached_property
    def _frame(self) -> Floats:
        """The picture's right and up, and the way to the eye."""
        turn, tilt = np.radians([self.turn, self.tilt])
        right = np.array([np.cos(turn), np.sin(turn), 0])
        eye = np.array([np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
        return np.array([right, np.cross(eye, right), eye])

    @property
    def eye(self) -> Floats:
        """The way to the eye, in the box's units."""
        return self._frame[2] / (1, 1, _ASPECT)

    def pixels(self, places: Floats) -> Floats:
        """The places go to pixels, at one scale for every turn."""
        (width, height), tilt = self.size, np.radians(self.tilt)
        tall = 2**0.5 * np.sin(tilt) + _ASPECT * np.cos(tilt)
        scale = min((width / 2 - theme.scaled(44)) / 2**0.5, (height / 2 - theme.scaled(19)) / tall)
        flat = (places * (1, 1, _ASPECT)) @ self._frame[:2].T * max(scale, 1)
        return flat * (1, -1) + (width / 2 + theme.scaled(6), height / 2 - theme.scaled(17))

    def faces(self, mesh: Floats) -> tuple[Floats, Floats, Floats]:
        """A mesh's cells from the furthest to the nearest: their corners, their light from 0 to 1, and how
        squarely their upper side faces the eye."""
        corners = np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, 1:], mesh[1:, :-1]], axis=2).reshape(
            -1, 4, 3
        )
        corners = corners[np.argsort(corners[:, 0, :2] @ self.eye[:2])]
        scaled = corners * (1, 1, _ASPECT)
        normals = np.cross(scaled[:, 2] - scaled[:, 0], scaled[:, 3] - scaled[:, 1]) @ self._frame.T
        normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-300)
        return corners, np.maximum(normals @ _LIGHT * np.sign(normals[:, 2]), 0), normals[:, 2]

    def paint_box(self, painter: QPainter, ranges: Floats, titles: Sequence[Title]) -> None:
        """The floor and the two far walls. `ranges` is (3, 2)."""
        look, far = theme.current(), np.where(self.eye > 0, -1.0, 1.0)
        ticks = [_ticks(*each) for each in ranges]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for wall in range(3):
            for along, other in ((wall + 1) % 3, (wall + 2) % 3), ((wall + 2) % 3, (wall + 1) % 3):
                for places, colour in ((list(ticks[along]), look.grid), ([-1, 1], look.rule)):
                    lines = np.tile(far, (2, len(places), 1))
                    lines[:, :, along], lines[1, :, other] = places, -far[other]
                    painter.setPen(pens.pen(colour))
                    draw_segments(painter, *self.pixels(lines))
        # Ticks go along the two near edges of the floor, and up the leftmost corner.
        corners = np.array([[far[0], -far[1], 0], [-far[0], far[1], 0]])
        edges = [0, -far[1], -1], [-far[0], 0, -1], corners[self.pixels(corners)[:, 0].argmin()]
        tags = pens.Tags(painter, QRectF(0, 0, *self.size))
        for axis, middle in enumerate(map(np.array, edges)):
            centre, end = self.pixels(np.array([middle, middle + np.eye(3)[axis]]))
            if (length := float(np.hypot(*(end - centre)))) < 25:
                continue  # seen end on
            along = (end - centre) / length
            out = np.array([-along[1], along[0]])
            out *= np.sign(out @ (centre - self.pixels(np.array([0, 0, middle[2]])))) or 1
            for place, text in ticks[axis].items():
                tags.add(text, centre + place * (end - centre), out, look.muted, 3, anywhere=False)
            widest = max(map(painter.fontMetrics().horizontalAdvance, ticks[axis].values()), default=0)
            room = abs(out[0]) * widest + abs(out[1]) * theme.scaled(14) + theme.scaled(13)
            _paint_title(
                painter, titles[axis], centre + room * out, along, 2 * length + theme.scaled(30), self.size
            )


def in_box(values: Floats, ranges: Floats) -> Floats:
    """(..., 3) in the box's units, from the data's. What has overflowed goes to the middle."""
    return np.nan_to_num(2 * (values - ranges[:, 0]) / (ranges[:, 1] - ranges[:, 0]) - 1)


def _ticks(low: float, high: float) -> dict[float, str]:
    """The labels of the ticks, by their places from −1 to 1."""
    step = round_up((high - low) / 5)
    values = multiples(step, low, high)
    digits = 2 + int(np.log10(max([1, *(abs(value) / step for value in values)])))
    return {2 * (value - low) / (high - low) - 1: compact(value, digits) for value in values}


def _paint_title(
    painter: QPainter, title: Title, at: Floats, along: Floats, room: float, size: tuple[int, int]
) -> None:
    """The title is moved in if long ticks have pushed an end of it out of the picture."""
    along = along * (np.sign(along[0]) if abs(along[0]) > 1e-6 else -np.sign(along[1]))
    metrics = painter.fontMetrics()
    text = fitting(title, metrics, room)
    half_size = np.abs(along) * metrics.horizontalAdvance(text) / 2 + metrics.height() / 2
    painter.save()
    painter.translate(QPointF(*np.clip(at, half_size, size - half_size)))
    painter.rotate(np.degrees(np.arctan2(along[1], along[0])))
    painter.setPen(pens.pen(theme.current().muted))
    painter.drawText(QRectF(-room, -20, 2 * room, 40), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()

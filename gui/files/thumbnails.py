"""A small picture of a data set, for a menu."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from engine.data.examples import ThumbnailPoints
from gui.style import theme

SIZE = 40
_MARGIN = 5


def thumbnail(thumbnail_points: ThumbnailPoints) -> QIcon:
    points, classes = thumbnail_points
    look, pixels = theme.current(), 2 * theme.scaled(SIZE)  # sharp on a dense screen too
    places = _MARGIN + (SIZE - 2 * _MARGIN) * (points - points.min(axis=0)) / np.ptp(points, axis=0)
    radius = 1.5 if len(points) < 30 else 0.9
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / SIZE, pixels / SIZE)
        painter.setPen(theme.pen(look.rule))
        painter.setBrush(theme.colour(look.paper))
        painter.drawRoundedRect(QRectF(0.5, 0.5, SIZE - 1, SIZE - 1), 4, 4)
        painter.setPen(Qt.PenStyle.NoPen)
        for row, (x, y) in enumerate(places):
            painter.setBrush(
                theme.colour(look.point if classes is None else theme.class_colour(classes[row]))
            )
            painter.drawEllipse(QPointF(x, SIZE - y), radius, radius)
    return QIcon(pixmap)

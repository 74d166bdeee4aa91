"""A regression on two features in three dimensions: the points, the fitted sheet, and the misses between."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.names import shortened
from gui.plots import pens
from gui.plots.axes import padded
from gui.plots.camera import Camera, in_box
from gui.plots.items import draw_segments
from gui.style import theme

MOST_POINTS = 600
_MOST_STEMS = 200


class Cloud:
    """What stays the same through a run."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        rows = np.unique(np.linspace(0, len(problem.splits) - 1, MOST_POINTS).astype(np.int64))
        rows = rows[problem.splits[rows] != Split.DROPPED]
        inputs = problem.inputs(rows) if len(rows) else np.empty((0, 2))
        points = np.column_stack([inputs, problem.experiment.target.values[rows]])
        self.ranges = np.array([padded(column, 0.05) for column in points.T])
        self.places, self.held_out = in_box(points, self.ranges), problem.splits[rows] != Split.TRAIN
        self.matrix = problem.basis.expand(inputs)
        side = 7 if problem.settings.degree == 1 else 17
        self.grid = np.dstack(np.meshgrid(*np.linspace(self.ranges[:2, 0], self.ranges[:2, 1], side).T))
        self.grid_matrix = problem.basis.expand(self.grid.reshape(-1, 2))


class Fitted:
    angles = 28.0, 24.0

    def __init__(self, problem: Problem, weights: Floats | None, old: object) -> None:
        known = old.cloud if isinstance(old, Fitted) else None
        self.cloud: Cloud = known if known and known.problem is problem else Cloud(problem)
        self._weights = weights

    def paint(self, painter: QPainter, camera: Camera) -> None:
        cloud, roles = self.cloud, self.cloud.problem.experiment.roles
        camera.paint_box(
            painter, cloud.ranges, [(shortened(name),) for name in (*roles.features, roles.target)]
        )
        feet = cloud.places.copy()
        if self._weights is None:
            self._paint_points(painter, camera, feet, np.ones(len(feet), bool))
            return
        heights = (cloud.grid_matrix @ self._weights).reshape(*cloud.grid.shape[:2], 1)
        mesh = np.nan_to_num(in_box(np.dstack([cloud.grid, heights]), cloud.ranges)).clip(-1e12, 1e12)
        feet[:, 2] = in_box(cloud.matrix @ self._weights, cloud.ranges[2:])[:, 0].clip(-1, 1)
        corners, light, facing = camera.faces(mesh)
        in_front = (cloud.places[:, 2] > feet[:, 2]) == (facing.mean() > 0)
        self._paint_points(painter, camera, feet, ~in_front)
        accent = theme.current().accent
        painter.setPen(pens.pen(accent, 0.8, 0.45))
        for cell, lit in zip(corners, light.tolist(), strict=True):
            if len(cell := _cut(cell)):
                painter.setBrush(theme.colour(accent, 0.42 - 0.2 * lit))
                painter.drawPolygon(pens.polygon(camera.pixels(cell)))
        self._paint_points(painter, camera, feet, in_front)

    def _paint_points(self, painter: QPainter, camera: Camera, feet: Floats, chosen: np.ndarray) -> None:
        cloud, look = self.cloud, theme.current()
        points = camera.pixels(cloud.places[chosen])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if len(chosen) <= _MOST_STEMS:
            painter.setPen(pens.pen(look.validation, 1, 0.7))
            draw_segments(painter, points, camera.pixels(np.nan_to_num(feet[chosen])))
        size = 6 if len(chosen) <= _MOST_STEMS else 4
        painter.setPen(pens.pen(look.point, size))
        pens.specks(painter, points)
        painter.setPen(pens.pen(look.paper, size - 2.2))
        pens.specks(painter, points[cloud.held_out[chosen]])


def _cut(cell: Floats) -> Floats:
    """The part of a cell between the floor and the top of the box."""
    for sign in (1, -1):
        over = sign * cell[:, 2] - 1
        if (over > 0).any():
            kept = []
            for at in range(len(cell)):
                if (over[at - 1] > 0) != (over[at] > 0):
                    kept.append(cell[at] + (cell[at - 1] - cell[at]) * over[at] / (over[at] - over[at - 1]))
                if over[at] <= 0:
                    kept.append(cell[at])
            cell = np.reshape(kept, (-1, 3))
    return cell

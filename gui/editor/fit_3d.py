"""A regression on two features in three dimensions: the points, the fitted surface, and the residuals."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from engine.model.dataset import Floats, Mask
from engine.model.problem import Problem
from engine.text.i18n import tr
from engine.text.names import shortened
from gui.editor.scene import Scene
from gui.plots import pens
from gui.plots.axes import padded
from gui.plots.camera import Camera, in_box
from gui.plots.items import draw_segments
from gui.plots.view_3d import View3D
from gui.state.highlight import Highlight
from gui.style import theme

_MOST_STEMS = 200
_HIT_RADIUS = 8  # pixels


class FitView3D(View3D):
    def __init__(self, highlight: Highlight) -> None:
        super().__init__(tr("Fit in 3D"))
        self._highlight = highlight
        self.setMouseTracking(True)
        highlight.changed.connect(self.update)

    def draw(self, scene: Scene) -> None:
        self.show_scene(Fit3D(scene, self._highlight))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            super().mouseMoveEvent(event)
        elif isinstance(fit := self.scene, Fit3D):
            distances = np.hypot(*(self.camera.pixels(fit.places) - event.position().toTuple()).T)
            near = distances.min(initial=np.inf) <= theme.scaled(_HIT_RADIUS)
            self._highlight.hover(int(fit.keys[distances.argmin()]) if near else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight.hover(None)


class Fit3D:
    angles = 28.0, 24.0

    def __init__(self, scene: Scene, highlight: Highlight) -> None:
        self._scene, self._highlight, points = scene, highlight, scene.points
        self.ranges = np.array([padded(each, 0.05) for each in (points.x, points.y, points.targets)])
        self.places = in_box(np.column_stack([points.x, points.y, points.targets]), self.ranges)
        self.keys = points.keys

    def surface(self, problem: Problem, weights: Floats, floor: Floats) -> Floats:
        """A fit lifts these (…, 2) places on the box's floor to (…, 3)."""
        canvas, (low, high) = self._scene.canvas, self.ranges[:2].T
        design = canvas.design(problem, *(low + (floor.reshape(-1, 2) + 1) / 2 * (high - low)).T)
        heights = canvas.target.plotted(problem, design @ weights).reshape(*floor.shape[:-1], 1)
        lifted = np.where(np.isnan(heights), np.nan, in_box(heights, self.ranges[2:]).clip(-1e12, 1e12))
        return np.concatenate([floor, lifted], axis=-1)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas, frame = self._scene.canvas, self._scene.frame
        names = canvas.x.title, canvas.y.title, canvas.target.column.name
        camera.paint_box(painter, self.ranges, [(shortened(name),) for name in names])
        feet, in_front = self.places.copy(), np.ones(len(self.places), bool)
        if frame:
            side = np.linspace(-1, 1, 7 if canvas.is_straight(frame.problem) else 17)
            mesh = self.surface(frame.problem, frame.weights, np.dstack(np.meshgrid(side, side)))
            feet = np.nan_to_num(self.surface(frame.problem, frame.weights, feet[:, :2])).clip(-1, 1)
            corners, light, facing = camera.faces(mesh)
            in_front = (self.places[:, 2] > feet[:, 2]) == (np.nansum(facing) > 0)
            self._paint_points(painter, camera, feet, ~in_front)
            accent = theme.current().accent
            painter.setPen(pens.pen(accent, 0.8, 0.45))
            for cell, lit in zip(corners, light.tolist(), strict=True):
                if np.isfinite(lit) and len(cell := _cut(cell)):
                    painter.setBrush(theme.colour(accent, 0.42 - 0.2 * lit))
                    painter.drawPolygon(pens.polygon(camera.pixels(cell)))
        self._paint_overlay_fits(painter, camera)
        self._paint_points(painter, camera, feet, in_front)
        self._paint_highlight(painter, camera)

    def _paint_points(self, painter: QPainter, camera: Camera, feet: Floats, chosen: Mask) -> None:
        look, points, few = theme.current(), camera.pixels(self.places[chosen]), len(chosen) <= _MOST_STEMS
        if few:
            painter.setPen(pens.pen(look.validation, 1, 0.7))
            draw_segments(painter, points, camera.pixels(feet[chosen]))
        size = 7 if few else 4
        painter.setPen(pens.pen(look.point, size))
        pens.dots(painter, points)
        painter.setPen(pens.pen(look.paper, size - 2.2))
        pens.dots(painter, points[self._scene.points.held_out(self._scene.problem)[chosen]])

    def _paint_overlay_fits(self, painter: QPainter, camera: Camera) -> None:
        """Another fit is drawn by its rim alone, which hides nothing."""
        along = np.linspace(0, 4, 49)
        rim = [np.interp(along, range(5), ends) for ends in ((-1, 1, 1, -1, -1), (-1, -1, 1, 1, -1))]
        for fit in self._scene.overlay_fits:
            places = self.surface(fit.problem, fit.weights, np.column_stack(rim))
            inside, pixels = np.abs(places[:, 2]) <= 1.25, camera.pixels(places)
            shown = inside[:-1] & inside[1:]
            painter.setPen(pens.pen(*fit.style))
            draw_segments(painter, pixels[:-1][shown], pixels[1:][shown])

    def _paint_highlight(self, painter: QPainter, camera: Camera) -> None:
        look, highlight, pixels = theme.current(), self._highlight, camera.pixels(self.places)
        painter.setPen(pens.pen(look.accent, 17, 0.4))
        pens.dots(painter, pixels[np.isin(self.keys, np.append(highlight.lit, highlight.selected))])
        painter.setPen(pens.pen(look.ink, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for at in pixels[self.keys == highlight.hovered]:
            painter.drawEllipse(QPointF(*at), theme.scaled(9), theme.scaled(9))


def _cut(cell: Floats) -> Floats:
    """A cell is cut to its part between the floor and the top of the box."""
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

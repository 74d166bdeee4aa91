"""The loss surface in three dimensions, with the paths over it."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from engine.analysis.surface.contours import contour_lines
from engine.model.dataset import Floats
from gui.plots import pens
from gui.plots.camera import Camera, in_box
from gui.plots.items import draw_segments
from gui.style import theme
from gui.views.surface import labels
from gui.views.surface.paths import DrawnPath, SurfaceScene
from gui.views.surface.shading import ramp

_SIDE, _ROUGH_SIDE = 41, 21
_MOST_PIECES = 24  # of a path that goes in and out of sight


class SurfaceMesh:
    """One picture's surface in the box. Playing repaints only what moves over it."""

    def __init__(self, scene: SurfaceScene, levels: Floats, side: int) -> None:
        self.surface, self.side, self._levels = scene.picture.surface, side, levels
        self.notation = scene.notation
        self._titles = labels.axis_titles(scene.picture, scene.notation)
        self._ranges = np.array([*self.surface.ranges, levels[[0, -1]]])
        self._heights, self._mesh = self._grid(129)[..., 2], self._grid(side)
        self._image: tuple[tuple[Camera, QSize], QImage] | None = None

    def _grid(self, side: int) -> Floats:
        across, up = np.meshgrid(*np.linspace(self._ranges[:2, 0], self._ranges[:2, 1], side).T)
        return in_box(np.dstack([across, up, self.surface.resampled(side, side)]), self._ranges).clip(-1, 1)

    def places(self, positions: Floats) -> Floats:
        """The positions are put on the surface, in the box's units."""
        places = in_box(np.column_stack([positions, positions[:, 0]]), self._ranges).clip(-9, 9)
        places[:, 2] = self._height(places)
        return places

    def _height(self, places: Floats) -> Floats:
        cells = np.rint((places[..., :2].clip(-1, 1) + 1) * (len(self._heights) - 1) / 2).astype(int)
        return self._heights[cells[..., 1], cells[..., 0]]

    def in_sight(self, places: Floats, camera: Camera) -> np.ndarray:
        """Whether no hill stands between each place and the eye."""
        rays = places + np.linspace(0.08, 2.4, 20)[:, None, None] * camera.eye
        over = np.abs(rays[..., :2]).max(axis=-1) <= 1
        return np.asarray(~(over & (self._height(rays) > rays[..., 2] + 0.03)).any(axis=0))

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if pens.exporting(painter):
            camera.paint_box(painter, self._ranges, self._titles)
            self._paint_cells(painter, camera, edged=True)
            self._paint_contours(painter, camera)
            return
        area = QRect(0, 0, *camera.size)
        size = painter.deviceTransform().mapRect(area).size()
        if not self._image or self._image[0] != (camera, size):
            # Smooth edges would show the seams or be slow, so cells are painted hard and twice as large.
            cells = QImage(size * 2, QImage.Format.Format_ARGB32_Premultiplied)
            cells.fill(0)
            with QPainter(cells) as large:
                large.setWindow(area)
                self._paint_cells(large, camera)
            image = QImage(size, QImage.Format.Format_RGB32)
            image.fill(theme.colour(theme.current().paper))
            with QPainter(image) as own:
                own.setWindow(area)
                own.setRenderHints(painter.renderHints() | QPainter.RenderHint.SmoothPixmapTransform)
                own.setFont(painter.font())
                camera.paint_box(own, self._ranges, self._titles)
                own.drawImage(area, cells)
                self._paint_contours(own, camera)
            self._image = (camera, size), image
        painter.drawImage(area, self._image[1])

    def _paint_cells(self, painter: QPainter, camera: Camera, edged: bool = False) -> None:
        corners, light, facing = camera.faces(self._mesh)
        look = theme.current()
        levels = in_box(self._levels[:, None], self._ranges[2:])[:, 0]
        colours = ramp(
            look, np.interp(corners[:, :, 2].mean(axis=1), levels, np.linspace(0.12, 1, len(levels)))
        )
        light = 0.7 + 0.75 * light if look.dark else 0.84 + 0.19 * light
        colours = np.minimum(colours * (light * np.where(facing < 0, 0.93, 1))[:, None], 255).astype(int)
        outlines = pens.polygon(camera.pixels(corners).reshape(-1, 2))
        painter.setPen(Qt.PenStyle.NoPen)
        for first, colour in zip(range(0, 4 * len(colours), 4), colours.tolist(), strict=True):
            painter.setBrush(QColor(*colour))
            if edged:
                painter.setPen(QPen(painter.brush(), 0.7, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawConvexPolygon(outlines.mid(first, 4))

    def _paint_contours(self, painter: QPainter, camera: Camera) -> None:
        """The contours are the same as on the map."""
        levels, rings = self._levels[1:-1], [np.full((1, 3), np.nan)]
        heights = in_box(levels[:, None], self._ranges[2:])[:, 0]
        for line, height in zip(contour_lines(self.surface, levels, self.side), heights, strict=True):
            rings += [np.column_stack([2 * line - 1, np.full(len(line), height)]), rings[0]]
        places = np.vstack(rings)
        seen = ~np.isnan(places[:, 0]) & self.in_sight(np.nan_to_num(places), camera)
        seen, points = seen[:-1] & seen[1:], camera.pixels(places)
        painter.setPen(pens.pen(theme.current().point, 0.8, 0.3))
        draw_segments(painter, points[:-1][seen], points[1:][seen])


class Surface3D:
    def __init__(self, scene: SurfaceScene, levels: Floats, old: object) -> None:
        picture = scene.picture
        side = _SIDE if picture.request.at_rest else _ROUGH_SIDE
        known = old.mesh if isinstance(old, Surface3D) else None
        same = (
            known
            and known.surface is picture.surface
            and known.side >= side
            and known.notation == scene.notation
        )
        self.mesh: SurfaceMesh = known if known and same else SurfaceMesh(scene, levels, side)
        self._scene = scene
        # From the corner opposite the start, so that the path runs down the far slope, in full view.
        x, y = np.nan_to_num((scene.path.positions[0] - picture.plane.centre) / picture.window.half)
        self.angles = 28 + 90 * np.rint((np.degrees(np.arctan2(-x, y)) - 28) / 90), 38.0

    def paint(self, painter: QPainter, camera: Camera) -> None:
        scene = self._scene
        self.mesh.paint(painter, camera)
        for other in scene.others:
            self._paint_path(painter, camera, other, 1.4)
        self._paint_path(painter, camera, scene.path, 2)
        best = (np.inf, np.inf) if scene.optimum is None else scene.optimum[0]
        places = self.mesh.places(np.array([*scene.path.positions[[0, -1]], best]))
        inside = np.abs(places).max(axis=1) <= 1
        start, here, star = (
            at if shown else None for at, shown in zip(camera.pixels(places), inside, strict=True)
        )
        pens.ends(painter, start, here, star)

    def _paint_path(self, painter: QPainter, camera: Camera, path: DrawnPath, width: float) -> None:
        """A path is faint where it is behind a hill."""
        places = self.mesh.places(path.positions)
        points, inside = camera.pixels(places), np.abs(places).max(axis=1) <= 1
        states = inside * (1 + self.mesh.in_sight(places, camera))
        firsts = [0, *(np.flatnonzero(np.diff(states)) + 1).tolist(), len(states)]
        for first, after in pairwise(firsts[:_MOST_PIECES]):
            if states[first]:
                joined = bool(first and states[first - 1])
                painter.setOpacity(1 if states[first] == 2 else 0.3)
                pens.path(painter, points[first - joined : after], path.colour, width, dotted=width > 1.5)
        painter.setOpacity(1)

"""The 95% confidence and prediction bands about the optimum."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.text.i18n import tr
from gui.editor.canvas import Canvas
from gui.editor.canvas_plot import CanvasPlot
from gui.editor.scene import Scene
from gui.plots.axes import Range
from gui.plots.ranges import near_view
from gui.style import theme
from gui.workers.job import Job

_SAMPLES, _SIDE = 160, 72
_EPSILON = 1e-13  # probabilities are kept this far from 0 and 1, so that their logits are finite


@dataclass(frozen=True, eq=False)
class Outlines:
    """Each band that can be drawn has closed loops of (x, y) to fill."""

    loops: dict[str, list[Floats]]
    reason: str = ""  # why one that was asked for is missing
    nested: bool = False  # a loop inside another is a hole in it


def outlines(
    problem: Problem, canvas: Canvas, ranges: tuple[Range, Range], wanted: tuple[str, ...]
) -> Outlines:
    from engine.analysis.inference import bands, why_no_inference

    if problem.outputs > 1:
        return Outlines({}, tr("Bands are drawn for two classes only."))
    if canvas.projected:
        return Outlines({}, tr("Bands need a feature on the x axis, so choose another picture."))
    if canvas.planar and not problem.classes:
        return Outlines({}, tr("Bands need the prediction on the y axis, so plot a single feature."))
    x, y = (np.linspace(*ends, _SIDE if canvas.planar else _SAMPLES) for ends in ranges)
    y = y if canvas.planar else canvas.group_levels
    found = bands(problem, canvas.features_at(np.tile(x, len(y)), np.repeat(y, len(x))))
    if found is None:
        return Outlines({}, tr("No band can be drawn. {reason}", reason=why_no_inference(problem)))
    loops, reason = {}, ""
    for name in wanted:
        edges = getattr(found, name)
        if edges is None:
            reason = tr("A prediction band is for regression: a new point's class has no range of values.")
        elif canvas.planar:
            loops[name] = _about_boundary(x, y, edges, canvas.threshold_score)
        else:
            lower, upper = near_view(canvas.heights(problem, edges), ranges[1])
            heights = np.hstack([lower.reshape(len(y), -1), upper.reshape(len(y), -1)[:, ::-1]])
            loops[name] = [
                np.column_stack([np.append(x, x[::-1]), each])[~np.isnan(each)] for each in heights
            ]
    return Outlines(loops, reason, canvas.planar)


def _about_boundary(x: Floats, y: Floats, edges: Floats, level: float) -> list[Floats]:
    """The band is where the interval holds the threshold: one edge is above it, but not both."""
    import contourpy  # start-up is spared it

    probabilities = np.clip(edges, _EPSILON, 1 - _EPSILON).reshape(2, len(y), len(x))
    loops = []
    for logits in np.log(probabilities / (1 - probabilities)):
        regions = contourpy.contour_generator(x, y, logits, fill_type="OuterOffset").filled(level, np.inf)
        for points, offsets in zip(*regions, strict=True):
            loops += np.split(points, offsets[1:-1])
    return loops


class BandLayer:
    def __init__(self, plot: CanvasPlot) -> None:
        self.areas: dict[str, QGraphicsPathItem] = {}
        for name, opacity in (("prediction", 0.1), ("confidence", 0.22)):
            area = self.areas[name] = plot.add(QGraphicsPathItem(), -50)
            area.setPen(pg.mkPen(None))
            area.setBrush(theme.colour(theme.current().accent, opacity))
        self.job = Job(plot, self._take)
        self._notes: list[str] = []

    def draw(self, scene: Scene) -> None:
        view, problem = scene.view, scene.problem
        bands = {"confidence": view.confidence_band, "prediction": view.prediction_band}
        wanted = tuple(name for name, shown in bands.items() if shown)
        if wanted and problem and scene.canvas.can_draw(problem):
            key = problem, scene.canvas.projected or scene.canvas.fit_key, scene.ranges, wanted
            self.job.submit(partial(outlines, problem, scene.canvas, scene.ranges, wanted), key)
            for area in self.areas.values():
                area.setOpacity(0.35 if scene.dimmed else 1)
            scene.notes.extend(self._notes)
        elif self.job.key:
            self.job.cancel()
            self._take(Outlines({}))

    def _take(self, found: Outlines) -> None:
        for name, area in self.areas.items():
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.OddEvenFill if found.nested else Qt.FillRule.WindingFill)
            for loop in found.loops.get(name, ()):
                path.addPath(pg.arrayToQPath(*loop.T))
            area.setPath(path)
        self._notes = [text for text in (_caption(tuple(found.loops)), found.reason) if text]


def _caption(names: tuple[str, ...]) -> str:
    if len(names) == 2:
        return tr("95% confidence and prediction bands of the optimum")
    if "prediction" in names:
        return tr("95% prediction band of the optimum")
    return tr("95% confidence band of the optimum") if names else ""

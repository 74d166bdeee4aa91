"""Draws a figure of the Samples view."""

from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from engine.text.i18n import tr
from gui.plots import pens
from gui.plots.items import BoxItem, draw_boxes, reporting_errors
from gui.plots.small_plot import SmallPlot
from gui.style import theme
from gui.views.samples.figures import Figure


class SamplesPlot(SmallPlot):
    def __init__(self) -> None:
        super().__init__(tr("Samples"))
        self.figure = Figure()
        self._marks = _Marks(self)

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self.bottom.name_ticks(list(figure.ticks))
        self.fit_titles(*figure.titles)
        self.set_ranges(*figure.ranges)
        self._marks.update()


class _Marks(BoxItem):
    """One item paints all the boxes, rules and labels, in the plot's pixels."""

    def __init__(self, plot: SamplesPlot) -> None:
        super().__init__(plot.box)
        self._plot = plot

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        plot, figure = self._plot, self._plot.figure
        ((left, _right), (_low, top)), (width, height) = plot.ranges(), plot.pixel_size()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for each in figure.boxes:
            sides = each.left - left, top - each.high, each.right - each.left, each.high - each.low
            painter.setBrush(theme.colour(each.colour, each.opacity))
            draw_boxes(painter, np.column_stack(sides) / (width, height, width, height))
        for rule in figure.rules:
            painter.setPen(pens.pen(rule.colour, 2))
            across = (rule.x - left) / width
            painter.drawLine(QLineF(across, 0, across, plot.box.height()))
        painter.setFont(plot.font())
        painter.setPen(pens.pen(theme.current().ink))
        metrics = painter.fontMetrics()
        for x, y, text in figure.labels:
            up = max((top - y) / height - theme.scaled(3), metrics.ascent())
            painter.drawText(QPointF((x - left) / width - metrics.horizontalAdvance(text) / 2, up), text)

"""The heat map's colour bar. It sits above the axes, and hides no point."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from engine.text.i18n import isolated
from gui.editor.scene import Scene
from gui.plots.items import reporting_errors
from gui.plots.plot import Plot
from gui.style import theme

_HEIGHT, _BAR, _GAP = 22, 90, 6


class ColourBar(pg.GraphicsObject):
    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._plot = plot
        self._margins = plot.plotItem.getContentsMargins()
        self.scale: tuple[str, ...] | None = None  # the name, and the values at the ends
        self.setParentItem(plot.plotItem)

    def draw(self, scene: Scene) -> None:
        target, scale = scene.canvas.target.column, None
        if scene.canvas.heat_map:
            scale = target.name, *(target.short_text(end, 3) for end in scene.value_range)
        if scale != self.scale:
            self.scale = scale
            left, top, right, bottom = self._margins
            self._plot.plotItem.setContentsMargins(
                left, theme.scaled(_HEIGHT) if scale else top, right, bottom
            )
            self.update()

    def boundingRect(self) -> QRectF:
        box = self._plot.box.geometry()
        return QRectF(box.left(), 0, box.width(), box.top())

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        if self.scale is None:
            return
        (name, low, high), area = self.scale, self.boundingRect()
        painter.setFont(self._plot.font())
        painter.setPen(QColor(theme.current().muted))

        def write(text: str) -> None:
            """The text goes at the right end of what is left."""
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideLeft, int(area.width()))
            painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
            area.setRight(area.right() - painter.fontMetrics().horizontalAdvance(text) - _GAP)

        write(high)
        bar = QRectF(0, 0, theme.scaled(_BAR), theme.scaled(8))
        bar.moveCenter(area.center())
        bar.moveRight(area.right())
        gradient = QLinearGradient(bar.topLeft(), bar.topRight())
        for shade in range(0, 256, 17):
            gradient.setColorAt(shade / 255, QColor(*theme.value_colours()[shade].tolist()))
        painter.fillRect(bar, gradient)
        area.setRight(bar.left() - _GAP)
        write(f"{isolated(name)}    {low}")

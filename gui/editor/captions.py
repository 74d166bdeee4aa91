"""Words on the canvas itself: the first hint, and notes on what is drawn."""

from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from engine.text.i18n import tr
from gui.editor.scene import Scene
from gui.plots.items import BoxItem, reporting_errors
from gui.plots.plot import Plot
from gui.style import theme

_Align = Qt.AlignmentFlag
_CORNERS = [
    edge | side
    for edge in (_Align.AlignTop, _Align.AlignBottom)
    for side in (_Align.AlignLeft, _Align.AlignRight)
]


class Captions(BoxItem):
    def __init__(self, plot: Plot) -> None:
        super().__init__(plot.box, z=1000)
        self._font = plot.font()
        self.text, self._blank, self._corner = "", False, 0
        self._inset = 0.0

    def draw(self, scene: Scene) -> None:
        """The notes go in the emptiest corner, and leave it only when another is far emptier."""
        points, count = scene.points, len(scene.canvas.experiment.data)
        if points.sampled:
            counts = {"shown": f"{len(points.x):,}", "count": f"{count:,}"}
            scene.notes.append(tr("Showing {shown} of {count} points. All are fitted.", **counts))
        shown = self.text, self._blank, self._corner
        self._inset = 0.13 if scene.canvas.y.ends else 0  # the rows of two classes lie along the edges
        self.text, self._blank = "\n".join(scene.notes), not count
        if self.text:
            x, y = (
                (at - low) / (high - low)
                for at, (low, high) in zip((points.x, points.y), scene.ranges, strict=True)
            )
            crowds = [
                np.sum(side & edge)
                for edge in (abs(y - 0.92 + self._inset) < 0.08, abs(y - 0.08 - self._inset) < 0.08)
                for side in (x < 0.45, x > 0.55)
            ]
            if 2 * min(crowds) + 1 < crowds[self._corner]:
                self._corner = int(np.argmin(crowds))
        if shown != (self.text, self._blank, self._corner):
            self.update()

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        area, look = self._box.rect().adjusted(10, 4, -10, -4), theme.current()
        wrap = Qt.TextFlag.TextWordWrap
        painter.setFont(self._font)
        painter.setPen(QColor(look.muted))
        if self.text:
            flags, inset = _CORNERS[self._corner] | wrap, self._inset * area.height()
            area.adjust(0, inset, 0, -inset)
            painter.setBackground(theme.colour(look.paper, 0.85))
            painter.setBackgroundMode(Qt.BGMode.OpaqueMode)  # behind each line, so that it hides the least
            painter.drawText(area, flags, self.text)
        if self._blank:
            half, font, centred = area.height() / 2, painter.font(), _Align.AlignHCenter | wrap
            more = tr("Or try an example, or a lesson from the Learn menu.")
            painter.drawText(area.adjusted(0, half + theme.scaled(10), 0, 0), centred | _Align.AlignTop, more)
            font.setPixelSize(theme.scaled(16 if area.width() > theme.scaled(420) else 14))
            painter.setFont(font)
            hint = tr("Click to add points, then press Space to fit them.")
            painter.drawText(area.adjusted(0, 0, 0, -half), centred | _Align.AlignBottom, hint)

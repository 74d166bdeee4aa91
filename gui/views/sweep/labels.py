"""The words inside the Sweep view's plot, placed so that none covers another."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication

from engine.model.dataset import Floats
from engine.text.i18n import tr
from gui.plots.items import BoxItem, reporting_errors
from gui.plots.plot import Plot
from gui.style import theme
from gui.views.sweep.figures import Guide, SweepCurve, SweepFigure
from gui.widgets.labels import fitting


class Labels(BoxItem):
    """One item paints them all, in pixels: a `TextItem` for each would lay out a document in every frame."""

    def __init__(self, box: pg.ViewBox) -> None:
        super().__init__(box, z=1000)
        self._font = QApplication.font()
        self._font.setPixelSize(theme.scaled(11))
        self._metrics = QFontMetrics(self._font)
        self._line = theme.scaled(13)
        self.placed: list[tuple[QRectF, str, str]] = []  # each with its text and its colour

    def width_of(self, text: str) -> int:
        return self._metrics.horizontalAdvance(text) + 6

    def arrange(
        self,
        plot: Plot,
        x: Floats,
        figure: SweepFigure,
        guides: Sequence[Guide],
        leftwards: bool,
        margin: float,
    ) -> None:
        """The curves' names go in a margin of so many pixels. A label that finds no room is left out."""
        self.placed, origin, line = [], self._box.scenePos(), self._line
        ends = (plot.to_pixel(x.min(), 0) - origin).x(), (plot.to_pixel(x.max(), 0) - origin).x()
        named = [each for each in figure.curves if each.name and np.isfinite(each.y).any()]
        named = named[: int(self._box.height() // line)]
        order = np.argsort(x if leftwards else -x)

        def height(curve: SweepCurve) -> float:
            y = curve.y[order]
            return (plot.to_pixel(0, y[np.isfinite(y)][0]) - origin).y()

        named.sort(key=height)
        for curve, top in zip(named, self._spread([height(each) - line / 2 for each in named]), strict=True):
            text = fitting((curve.name,), self._metrics, margin - 4)
            width = self.width_of(text)
            self.placed.append(
                (QRectF(ends[0] - width if leftwards else ends[1], top, width, line), text, curve.colour)
            )
        first = theme.scaled(10) if figure.crosses else 0
        if figure.crosses:
            note = Guide(0, theme.current().warning, tr("diverged"))
            width = self.width_of(note.text)
            self._place(note, [QRectF(self._box.width() - width, first, width, line)])
        for guide in guides:
            at, width = (plot.to_pixel(guide.at, 0) - origin).x(), self.width_of(guide.text)
            sides = (at - width - 1, at + 1) if at < np.mean(ends) else (at + 1, at - width - 1)
            across = min(max(at - width / 2, 0), self._box.width() - width)
            tops = (
                range(first, int(self._box.height() / 2.5), line) if ends[0] - 1 <= at <= ends[1] + 1 else ()
            )
            self._place(guide, [QRectF(left, top, width, line) for top in tops for left in (*sides, across)])
        for level in figure.levels:
            at, width = (plot.to_pixel(0, level.at) - origin).y(), self.width_of(level.text)
            self._place(level, [QRectF(ends[0], at - line - 1, width, line)])
        self.update()

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setFont(self._font)
        for area, text, colour in self.placed:
            painter.fillRect(area, theme.colour(theme.current().paper, 0.8))
            painter.setPen(theme.colour(colour))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _place(self, guide: Guide, choices: Sequence[QRectF]) -> None:
        for area in choices if guide.text else ():
            if self._box.rect().contains(area) and not any(area.intersects(each[0]) for each in self.placed):
                self.placed.append((area, guide.text, guide.colour))
                return

    def _spread(self, tops: Sequence[float]) -> list[float]:
        """Rising tops are moved a line apart, by the mean of pushing them down and pushing them up."""
        steps = self._line * np.arange(len(tops))
        flat = np.array(tops) - steps
        middle = (np.maximum.accumulate(flat) + np.minimum.accumulate(flat[::-1])[::-1]) / 2
        return list(middle.clip(0, self._box.height() - self._line * len(tops)) + steps)

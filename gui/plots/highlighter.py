"""Linked highlighting: a point that is hovered or selected in one plot is lit in all."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QObject, Slot

from engine.model.dataset import Floats, Indices
from engine.model.rows import lookup
from gui.plots.items import Dots
from gui.plots.plot import Plot, Pointer
from gui.state.highlight import Highlight
from gui.state.repaint_barrier import GATE
from gui.style import theme


class Highlighter(QObject):
    """This rings the highlighted ones among a plot's points, and reports the one under the mouse."""

    def __init__(self, plot: Plot, highlight: Highlight) -> None:
        super().__init__(plot)
        self._plot, self._highlight = plot, highlight
        self._keys, self._x, self._y, self._size = np.empty(0, np.int64), np.empty(0), np.empty(0), 0
        self.lit, self.selected, self.hovered = (plot.add(Dots(), z) for z in (9, 14, 40))
        accent = theme.current().accent
        self._styles = {
            self.lit: {"pen": pg.mkPen(None), "brush": pg.mkBrush(theme.colour(accent, 0.4))},
            self.selected: {"pen": theme.pen(accent, 2), "brush": pg.mkBrush(None)},
            self.hovered: {"pen": theme.pen(theme.current().ink, 2), "brush": pg.mkBrush(None)},
        }
        highlight.changed.connect(self._draw)
        plot.shown.connect(self._draw)
        plot.hovered.connect(self._hover)

    def set_points(self, keys: Indices, x: Floats, y: Floats, size: int) -> None:
        """The plot has drawn the rows with these keys at these places, `size` pixels wide."""
        self._keys, self._x, self._y, self._size = keys, x, y, size
        self._draw()

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        if GATE.closed:  # the points are about to move, and a ring that blinked would cost a repaint
            return
        found = self._keys[self._plot.hit(self._x, self._y, pointer) if pointer else slice(0)]
        self._highlight.hover(int(found[0]) if len(found) else None)

    @Slot()
    def _draw(self) -> None:
        if not self._plot.isVisible():
            return
        highlight, size = self._highlight, round(self._size * 1.75)
        lit, selected, nothing = highlight.lit, highlight.selected, slice(0)
        for dots, chosen, extra in (
            (self.lit, np.isin(self._keys, lit) if len(lit) else nothing, 5),
            (self.selected, lookup(selected, selected, self._keys, -1) >= 0 if len(selected) else nothing, 2),
            (self.hovered, self._keys == highlight.hovered, 4),
        ):
            dots.draw(self._x[chosen], self._y[chosen], symbol="o", size=size + extra, **self._styles[dots])

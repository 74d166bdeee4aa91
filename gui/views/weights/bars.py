"""The weights as bars, in which those that an L1 penalty has set to exactly zero stand out."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar

from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.softmax_weights import sum_to_zero
from engine.run.frame import Frame
from engine.text.i18n import tr
from gui import widgets
from gui.editor.fit_grid import segments
from gui.plots.items import Dots, paint
from gui.plots.legend import Legend, LegendEntry
from gui.plots.plot import Plot
from gui.plots.ranges import FAR, steady
from gui.state.player import Player
from gui.style import theme
from gui.views.computed import Computed
from gui.widgets.labels import fitting

_FEWEST_TERMS = 4  # room is left for this many, so that a lone bar is not a slab


@dataclass(frozen=True, eq=False)
class Heights:
    """(terms, outputs) as penalized, which is where the zeros are. The intercept is left out."""

    problem: Problem
    now: Floats
    optimum: Floats | None


def heights(frame: Frame) -> Heights:
    from engine.analysis.solvers.optimum import optimum

    problem, best = frame.problem, optimum(frame.problem).weights
    basis = problem.standard if problem.settings.standardize else problem.basis
    conversion = problem.basis.conversion(basis)[problem.terms.intercept :]
    now = conversion @ sum_to_zero(problem, np.clip(frame.weights, -FAR, FAR))
    return Heights(problem, now, None if best is None else conversion @ best)


class BarPlot(Plot):
    """Term k lies at height −k. The scroll bar chooses the first in sight, so the scale stays in view."""

    def __init__(self) -> None:
        super().__init__(tr("Weights as bars"))
        self.scroller = QScrollBar(Qt.Orientation.Vertical)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.setAccessibleName(tr("Scroll through the terms"))

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.scroller, event)


class Bars(Computed[Heights]):
    def __init__(self, player: Player) -> None:
        super().__init__(player, tr("Add points to see the weights as bars."), heights, player.moved)
        look = theme.current()
        self.plot, self.legend = BarPlot(), Legend()
        self.count = widgets.Readout(tr("Weights at zero"), tint=look.muted)
        self.bars: dict[str, tuple[pg.BarGraphItem, Dots]] = {}  # by colour
        self.zeros = self.plot.add(Dots(), 20)
        self.optimum = self.plot.add_line(theme.pen(look.ink, 1.5), 15)
        self._axis = self.plot.add_line(theme.pen(look.muted), 5)
        figure = widgets.row(self.plot, self.plot.scroller, spacing=0)
        self.body.setLayout(widgets.column(self.count, figure, self.legend, spacing=2))
        self.plot.scroller.valueChanged.connect(self.invalidate)
        self.plot.box.sigResized.connect(self.invalidate)

    def inputs(self) -> tuple[object, ...]:
        return (self.player.frame,)

    def present(self, result: Heights) -> None:
        problem, look, plot = result.problem, theme.current(), self.plot
        terms, rows = self._scroll(result)
        now, thickness = result.now[terms], 0.72 / problem.outputs
        places = -terms[:, None] - thickness * (np.arange(problem.outputs) - (problem.outputs - 1) / 2)
        best = result.now[:0] if result.optimum is None else result.optimum
        top = 0.5 - plot.scroller.value() + (rows - len(terms)) / 2
        plot.set_ranges(steady(np.concatenate([result.now, best, -result.now, -best])), (top - rows, top))
        plot.bottom.set_title(tr("standardized weight") if problem.settings.standardize else tr("weight"))
        self._name_terms(problem, terms)
        self._axis.draw((0, 0), (top - rows, top))
        entries = (
            list(map(LegendEntry.of_class, problem.class_names, problem.classes))
            if problem.outputs > 1
            else []
        )
        self._draw_bars(entries or [LegendEntry("", look.accent)], now, places, thickness)
        zero = places[now == 0]
        self.zeros.draw(np.zeros(len(zero)), zero, size=theme.scaled(8), **paint(look.warning, True, look))
        zeros, count = np.count_nonzero(result.now == 0), result.now.size
        if zeros or problem.settings.l1:
            entries.append(LegendEntry(tr("exactly 0"), look.warning, hollow=True))
        if len(best):
            x, y = best[terms].ravel(), places.ravel()
            self.optimum.draw(*segments(x, y - thickness / 2, x, y + thickness / 2))
            entries.append(LegendEntry(tr("optimum"), look.ink, "|"))
        else:
            self.optimum.draw()
        self.legend.show_entries(entries)
        self.count.setVisible(bool(problem.settings.l1))
        self.count.setText(tr("Exactly zero: {zeros} of {count}", zeros=zeros, count=count))

    def _scroll(self, result: Heights) -> tuple[np.ndarray, int]:
        """The terms in sight, and how many there is room for."""
        scroller, count = self.plot.scroller, len(result.now)
        room = max(self.fontMetrics().height(), theme.scaled(8) * result.problem.outputs)
        rows = min(
            max(1, int(self.plot.box.height() // room)), max(count, _FEWEST_TERMS // result.problem.outputs)
        )
        scroller.blockSignals(True)
        scroller.setRange(0, max(0, count - rows))
        scroller.blockSignals(False)
        scroller.setPageStep(rows)
        scroller.setVisible(count > rows)
        return np.arange(scroller.value(), min(count, scroller.value() + rows)), rows

    def _name_terms(self, problem: Problem, terms: np.ndarray) -> None:
        names, metrics = problem.terms.labels[problem.terms.intercept :], self.fontMetrics()
        room = min(metrics.horizontalAdvance(max(names, key=len)[:80]) + 8, 2 * self.width() // 5)
        ticks = [(-k, fitting((names[k],), metrics, room)) for k in terms.tolist()]
        if ticks != self.plot.left.named_ticks:
            self.plot.left.setWidth(room + 10)
            self.plot.left.name_ticks(ticks)

    def _draw_bars(
        self, entries: list[LegendEntry], values: Floats, places: Floats, thickness: float
    ) -> None:
        """With several classes, each bar ends in its class's symbol."""
        for colour in self.bars.keys() - {entry.colour for entry in entries}:
            for item in self.bars.pop(colour):
                self.plot.box.removeItem(item)
        for entry, x, y in zip(entries, values.T, places.T, strict=True):
            if entry.colour not in self.bars:
                brush = theme.colour(entry.colour, 0.7)
                item = pg.BarGraphItem(x0=[], width=[], y=[], height=[], pen=pg.mkPen(None), brush=brush)
                self.bars[entry.colour] = self.plot.add(item, 10), self.plot.add(Dots(), 12)
            bars, ends = self.bars[entry.colour]
            bars.setOpts(x0=np.minimum(x, 0), width=np.abs(x), y=y, height=0.85 * thickness)
            ended, style = (x != 0) & (len(entries) > 1), paint(entry.colour, False, theme.current())
            ends.draw(x[ended], y[ended], symbol=entry.symbol, size=theme.scaled(9), **style)

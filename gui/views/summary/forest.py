"""The forest plot: each weight with its interval, or as a bar where it has none. Exact zeros stand out."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from engine.analysis import listing
from engine.analysis.dependence import term_deviations
from engine.analysis.solvers.optimum import optimum
from engine.analysis.summary import Summary
from engine.model.dataset import Floats
from engine.model.softmax_weights import sum_to_zero
from engine.text.i18n import tr
from gui import widgets
from gui.plots.axes import Range
from gui.plots.items import Dots, marker_style
from gui.plots.legend import Legend, LegendEntry
from gui.plots.paths import segments
from gui.plots.ranges import FAR, steady
from gui.plots.small_plot import SmallPlot
from gui.style import theme
from gui.widgets.labels import Title, fitting

_MOST_ROWS = 20  # in sight, unless the plot has the whole view


@dataclass(frozen=True, eq=False)
class Effects:
    """The weights of all terms but the intercept, on the scale of the plot's axis."""

    labels: list[str]
    values: dict[str, Floats]  # "trained", and those of "estimate", "low" and "high" that exist
    title: Title
    log: bool  # the values are then common logarithms of odds ratios
    lasso: bool

    @property
    def span(self) -> Range:
        """A diverging run's weights leave the plot, and do not squeeze the estimates into a dot."""
        now = self.values["trained"]
        exact = np.concatenate([[0], *(each for key, each in self.values.items() if key != "trained")])
        return steady(
            np.append(exact, now[np.abs(now) < 20 * np.abs(exact).max()] if "low" in self.values else now)
        )


def effects(summary: Summary, weights: Floats, per_deviation: bool) -> Effects:
    """Penalized weights are given as they were penalized, because that is where the zeros are."""
    problem, table, settings = summary.problem, summary.coefficients, summary.problem.settings
    terms, log = problem.terms, False
    places = np.flatnonzero(np.arange(len(table.labels)) % len(terms) >= terms.intercept)
    if settings.has_penalty:
        basis = problem.standard if settings.standardize else problem.basis
        conversion = problem.basis.conversion(basis)
        fits = {"trained": sum_to_zero(problem, weights), "estimate": optimum(problem).weights}
        values = {
            key: listing.listed(problem, conversion @ fit) for key, fit in fits.items() if fit is not None
        }
        title: Title = (tr("standardized weight") if settings.standardize else tr("weight"),)
    else:
        log, scales = "odds_low" in table.fields, np.ones(len(terms))
        title = (tr("odds ratio") if log else tr("weight"),)
        numeric = [any(terms.inputs[index].level is None for index in each) for each in terms.products]
        if per_deviation and any(numeric):
            scales[numeric] = term_deviations(problem)[numeric[terms.intercept :]]
            title = (
                tr("{what}, per standard deviation of a numeric term", what=title[0]),
                tr("{what} per SD", what=title[0]),
            )
        scales = np.resize(scales, len(table.labels)) / (np.log(10) if log else 1)
        keys = table.fields.keys() & {"trained", "estimate", "low", "high"}
        values = {key: scales * table.fields[key].values for key in keys}
    limit = 300 if log else FAR
    values = {key: each[places].clip(-limit, limit) for key, each in values.items()}
    return Effects([table.labels[place] for place in places], values, title, log, bool(settings.l1))


class ForestPlot(SmallPlot):
    """Term k lies at height −k. The scroll bar chooses the first in sight, so the scale stays in view."""

    def __init__(self) -> None:
        super().__init__(tr("Forest plot"))
        self.left.least_width = 0
        widgets.ignore_size_hint(self)
        self.scroller = QScrollBar(Qt.Orientation.Vertical)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroller.setAccessibleName(tr("Scroll through the terms"))

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self.scroller, event)


class Forest(QWidget):
    def __init__(self) -> None:
        super().__init__()
        look, self.plot, self.legend = theme.current(), ForestPlot(), Legend()
        self.effects: Effects | None = None
        self.intervals = self.plot.add_line(theme.pen(look.ink, 1.5), 10)
        bar = theme.pen(look.accent, 7, 0.55)
        bar.setCapStyle(Qt.PenCapStyle.FlatCap)
        self.bars = self.plot.add_line(bar, 8)
        self._null = self.plot.add_line(theme.pen(look.muted, 1, dashed=True), 5)
        self.estimates, self.trained, self.zeros = (self.plot.add(Dots(), z) for z in (15, 12, 20))
        self._row_height = self.fontMetrics().height() + 2
        figure = widgets.row(self.plot, self.plot.scroller, spacing=0)
        self.setLayout(widgets.column(figure, self.legend, spacing=2))
        self.plot.scroller.valueChanged.connect(self._draw)
        self.plot.box.sigResized.connect(self._draw)

    def show_effects(self, found: Effects, alone: bool) -> None:
        self.effects, rows = found, 2 if alone else min(len(found.labels), _MOST_ROWS)
        self.plot.setMinimumHeight((max(rows, 2) + 4) * self._row_height)
        self.setMaximumHeight((3 * len(found.labels) + 6) * self._row_height * (10 if alone else 1))
        self._draw()

    @Slot()
    def _draw(self) -> None:
        if not (found := self.effects):
            return
        look, plot, size = theme.current(), self.plot, theme.scaled(8)
        shown = self._scroll(found)
        values, y = {key: each[shown] for key, each in found.values.items()}, -shown.astype(float)
        now, none = values["trained"], np.empty(0)
        top = 0.6 - plot.scroller.value()
        heights = top - len(shown) - 0.2, top
        if plot.bottom.logMode != found.log:
            plot.bottom.setLogMode(found.log)
        plot.set_ranges(found.span, heights)
        plot.fit_titles(found.title, ("",))
        self._null.draw((0, 0), heights)
        entries = [LegendEntry(tr("this epoch"), look.accent, hollow="low" in values)]
        if "low" in values:
            self.intervals.draw(*segments(values["low"], y, values["high"], y))
            self.bars.draw()
        else:
            self.intervals.draw()
            self.bars.draw(*segments(0 * now, y, now, y))
        self.trained.draw(now, y, size=size + 3, **marker_style(look.accent, "low" in values))
        estimates = values.get("estimate", none)
        self.estimates.draw(
            estimates, y[: len(estimates)], symbol="s", size=size - 1, **marker_style(look.ink)
        )
        if len(estimates):
            text = tr("estimate, 95% interval") if "low" in values else tr("optimum")
            entries.append(LegendEntry(text, look.ink, "s"))
        zero = (now == 0) & found.lasso
        self.zeros.draw(now[zero], y[zero], size=size + 3, **marker_style(look.warning, hollow=True))
        if found.lasso:
            zeros = np.count_nonzero(found.values["trained"] == 0)
            text = tr("exactly 0: {zeros} of {count}", zeros=zeros, count=len(found.labels))
            entries.append(LegendEntry(text, look.warning, hollow=True))
        self.legend.show_entries(entries)

    def _scroll(self, found: Effects) -> np.ndarray:
        """The terms in sight are named on the axis and returned."""
        plot, count, metrics = self.plot, len(found.labels), self.fontMetrics()
        rows = min(max(1, int(plot.box.height() // metrics.height())), count)
        plot.scroller.blockSignals(True)
        plot.scroller.setRange(0, count - rows)
        plot.scroller.blockSignals(False)
        plot.scroller.setPageStep(rows)
        plot.scroller.setVisible(count > rows)
        shown = plot.scroller.value() + np.arange(rows)
        room = min(metrics.horizontalAdvance(max(found.labels, key=len)[:80]) + 8, self.width() // 3)
        ticks = [(-float(k), fitting((found.labels[k],), metrics, room)) for k in shown.tolist()]
        if ticks != plot.left.named_ticks:
            plot.left.name_ticks(ticks)
            plot.left.setWidth(room + 10)
        return shown

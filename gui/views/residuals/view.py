"""Plots that check a fit's assumptions, and show which points sway it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from engine.analysis.residuals import residual_kinds
from engine.analysis.solvers.optimum import optimum
from engine.data.plottable import plottable_columns
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import shortened
from gui import widgets
from gui.plots.legend import Legend, LegendEntry
from gui.plots.row_scatter import RowScatter, label_axis
from gui.state.analysis import Analysis
from gui.state.highlight import Highlight
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedOverlays, SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.caption import Caption
from gui.views.computed import Computed
from gui.views.option_menu import add_choices
from gui.views.residuals import plots
from gui.views.residuals.plots import KINDS, Diagnostic, Subject

_PLOT, _X, _KIND, _CLASS, _EPOCH = (f"residuals.{name}" for name in ("plot", "x", "kind", "class", "epoch"))


@dataclass(frozen=True)
class _Plot:
    title: str
    advice: str
    make: Callable[[Subject], Diagnostic]
    has_x: bool = False  # whether the x axis can be chosen


_PLOTS = {
    "scatter": _Plot(
        phrase("Residuals vs"), phrase("A curve suggests a missing term; a funnel, unequal variance."),
        plots.against, has_x=True,
    ),
    "qq": _Plot(
        phrase("Normal Q-Q"), phrase("Normal residuals lie along the dashed line."), plots.quantile_quantile
    ),
    "histogram": _Plot(
        phrase("Histogram"), phrase("Normal residuals follow the dashed curve."), plots.histogram
    ),
    "scale-location": _Plot(
        phrase("Scale-location"), phrase("With equal variance, the trend is level."),
        plots.scale_location, has_x=True,
    ),
    "leverage": _Plot(
        phrase("Leverage"), phrase("Leaving out a redder point moves the fit more: Cook's distance, D."),
        plots.leverage,
    ),
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class ResidualsResult:
    subject: Subject
    plot: str
    diagnostic: Diagnostic | str  # or why there is none; the controls must stay, to choose another


@np.errstate(all="ignore")
def _diagnose(
    fit: Problem | Frame, plot: str, x: object, kind: object, output: object
) -> ResidualsResult | None:
    """A problem stands for its optimum. The choices may come from a file, and hold anything."""
    problem, weights = (fit.problem, fit.weights) if isinstance(fit, Frame) else (fit, optimum(fit).weights)
    if weights is None:
        return None  # the view hears of that from the analysis, and asks again with the frame
    kinds, columns = residual_kinds(problem), (*problem.features, *plottable_columns(problem.experiment))
    subject = Subject(
        problem, weights, fit is problem,
        kind=next((each for each in kinds if each == kind), kinds[0]),
        output=next((each for each in range(problem.outputs) if each == output), 0),
        column=next((each for each in columns if each.name == x and _PLOTS[plot].has_x), None),
    )  # fmt: skip
    try:
        return ResidualsResult(subject, plot, _PLOTS[plot].make(subject))
    except Refusal as refusal:
        return ResidualsResult(subject, plot, str(refusal))


class ResidualsView(Computed[ResidualsResult]):
    def __init__(
        self, player: Player, analysis: Analysis, view: SharedView, overlays: SharedOverlays,
        highlight: Highlight, tool_state: SharedTools,
    ) -> None:  # fmt: skip
        sources = player.moved, player.prepared, analysis.solved, view.changed
        super().__init__(player, tr("Add points to check the fit's residuals."), _diagnose, *sources)
        self._analysis, self._view, self._overlays = analysis, view, overlays
        self._drawn: ResidualsResult | None = None
        look, titles = theme.current(), {name: tr(each.title) for name, each in _PLOTS.items()}
        self.choice = widgets.combo(tr("Plot"), titles, tr("Which check to draw."), 9)
        self.x_axis = widgets.combo(tr("X axis"), {}, tr("The fitted values, or any column."), 9)
        menu = widgets.filled(QMenu(self), self._fill_menu)
        self.more = widgets.tool_button(
            tr("Which residuals"), tr("Which fit, and which residuals."), icon("tune"), menu=menu
        )
        self.plot, self.legend = RowScatter(tr("Residuals"), highlight, tool_state), Legend()
        self.reference = self.plot.add_line(theme.pen(look.muted, 1.25, dashed=True), 6)
        self.trend = self.plot.add_line(theme.pen(look.accent, 2), 20)
        self.contours = self.plot.add_line(theme.pen(look.warning, 1, 0.8, dashed=True), 7)
        brush, pen = theme.colour(look.point, 0.45), theme.pen(look.paper)
        self.bars = self.plot.add(pg.BarGraphItem(x0=[], x1=[], height=[], pen=pen, brush=brush), 2)
        self.labels: list[pg.TextItem] = []
        self.caption = Caption(tr("About the picture"), lines=1)
        self.reason = widgets.label(role="muted", wrap=True)
        self.reason.setMargin(theme.scaled(20))
        top = widgets.controls(widgets.row(self.choice, self.x_axis, None, self.more, spacing=4))
        self._figure = widgets.holding(
            widgets.column(self.plot, self.legend, self.caption, spacing=2, stretch=self.plot)
        )
        stretch = {self._figure: 1, self.reason: 1}
        self.body.setLayout(widgets.column(top, *stretch, spacing=2, margin=4, stretch=stretch))
        self.plot.box.sigResized.connect(self._place_labels)
        self.choice.chosen.connect(partial(view.set_option, _PLOT))
        self.x_axis.chosen.connect(partial(view.set_option, _X))

    def inputs(self) -> tuple[object, ...]:
        """The optimum is checked, unless the playhead is asked for or there is no optimum."""
        options, solution = self._view.now.options, self._analysis.solution
        plot = self._view.chosen(_PLOT, _PLOTS)
        unsolved = solution is not None and solution[1].weights is None
        follows = unsolved or (options.get(_EPOCH) and plot != "leverage")
        fit = self.player.frame if follows else self.player.problem
        return fit, plot, options.get(_X), options.get(_KIND), options.get(_CLASS)

    def present(self, result: ResidualsResult) -> None:
        if result is self._drawn:
            return
        self._drawn, subject, found = result, result.subject, result.diagnostic
        self.choice.show_choice(result.plot)
        self._offer_columns(subject)
        self.x_axis.setVisible(_PLOTS[result.plot].has_x)
        self._figure.setVisible(not isinstance(found, str))
        self.reason.setVisible(isinstance(found, str))
        self._tint(None if isinstance(found, str) else found.tints)
        if isinstance(found, str):
            self.reason.setText(found)
            return
        self._draw(found)
        which = tr("At the optimum.") if subject.at_optimum else tr("At this epoch.")
        advice = tr(_PLOTS[result.plot].advice)
        if subject.kind == "quantile" and result.plot == "scatter":
            advice = tr("These are randomized, to be standard normal if the model is right.")
        elif subject.kind in ("deviance", "pearson") and result.plot != "leverage":
            grouped = subject.problem.experiment.grouped
            advice = advice if grouped else tr("Of single outcomes, these are never normal.")
        self.caption.say(which, found.points.note, advice)

    def withdraw(self) -> None:
        self._drawn = None
        self._tint(None)

    def _tint(self, tints: object) -> None:
        if self._overlays.now.tints is not tints:
            self._overlays.set(tints=tints)

    def _draw(self, found: Diagnostic) -> None:
        plot, look, (edges, counts) = self.plot, theme.current(), found.bars
        label_axis(plot.bottom, found.column)
        plot.fit_titles(*found.titles)
        plot.set_ranges(*found.ranges)
        plot.show_points(found.points, found.detail)
        self.reference.draw(*found.reference)
        self.trend.draw(*found.trend)
        self.contours.draw(*found.contours)
        self.bars.setVisible(bool(len(counts)))
        if len(counts):
            self.bars.setOpts(x0=edges[:-1], x1=edges[1:], height=counts)
        self._place_labels()
        points = found.points
        entries = [entry for entry in points.palette if entry.text]
        if any(points.palette[style].hollow for style in np.unique(points.styles[points.drawn])):
            entries.append(LegendEntry(tr("held out"), look.point, hollow=True))
        self.legend.show_entries(entries)

    @Slot()
    def _place_labels(self) -> None:
        """A label that would cover an earlier one is left out."""
        found = self._drawn.diagnostic if self._drawn else ""
        plot, taken = self.plot, list[QRectF]()
        for item in self.labels:
            item.hide()
        for x, y, text in [] if isinstance(found, str) else found.labels:
            if len(taken) == len(self.labels):
                self.labels.append(plot.add(pg.TextItem("", theme.current().muted), 30))
            item, leftwards = self.labels[len(taken)], x > np.mean(plot.ranges()[0])
            item.setText(text)
            box = item.textItem.boundingRect().adjusted(3, 5, -3, -5)
            (low, high), inset = plot.ranges()[1], box.height() / 2 * plot.pixel_size()[1]
            y = min(max(y, low + inset), high - inset)
            box.moveTo(plot.to_pixel(x, y) - QPointF(leftwards * box.width(), box.height() / 2))
            if not any(map(box.intersects, taken)):
                taken.append(box)
                item.setAnchor((leftwards, 0.5))
                item.setPos(x, y)
                item.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        tall, narrow = self.height() > theme.scaled(240), self.width() < theme.scaled(520)
        self.caption.set_lines(2 if tall and narrow else 1)
        self.legend.setVisible(tall or widgets.is_exported(self))  # the editor has the same legend

    def _offer_columns(self, subject: Subject) -> None:
        experiment = subject.problem.experiment
        names = [each.name for each in plottable_columns(experiment) if each.name != experiment.roles.target]
        self.x_axis.show_items({"": tr("Fitted values"), **{name: shortened(name) for name in names}})
        self.x_axis.show_choice(subject.column.name if subject.column else "")

    def _fill_menu(self, menu: QMenu) -> None:
        if not self.result:
            return
        subject, problem = self.result.subject, self.result.subject.problem
        fits = {False: tr("Of the optimum"), True: tr("Of the fit at this epoch")}
        add_choices(menu, self._view, _EPOCH, not subject.at_optimum, fits)
        if problem.classes:
            kinds = {kind: tr(KINDS[kind]) for kind in residual_kinds(problem)}
            add_choices(menu, self._view, _KIND, subject.kind, kinds)
        if problem.outputs > 1:
            names = (tr("“{name}” against the rest", name=shortened(name)) for name in problem.class_names)
            add_choices(menu, self._view, _CLASS, subject.output, dict(enumerate(names)))

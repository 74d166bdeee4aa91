"""The regression summary, with the weights at the playhead beside the exact ones."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.analysis import interpretation
from engine.analysis.solvers.optimum import optimum
from engine.analysis.summary import Summary, summarize
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import tr
from engine.text.numbers import compact
from gui import widgets
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.view_state import SharedOverlays, SharedView
from gui.style.icons import icon
from gui.views.caption import Caption
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.views.summary.forest import Effects, Forest, effects
from gui.views.summary.sharing import SharingMenu
from gui.views.summary.tables import Figures, TableGrid

_PLOT_ONLY, _PER_UNIT = "summary.plot_only", "summary.per_unit"
_CONVERGED, _CLOSE = 1e-11, 1e-5  # as shares of the loss
# The columns that a narrow pane gives up, in that order. The forest plot shows the intervals.
_OPTIONAL = (
    ("vif",), ("low", "high"), ("odds_low", "odds_high"), ("statistic",), ("odds_ratio",),
    ("standard_error",), ("p_value",),
)  # fmt: skip
Pinned = tuple[tuple[str, Problem], ...]


@dataclass(frozen=True, eq=False)
class SummaryResult:
    pins: Pinned
    exact: Summary
    with_trained: Summary
    effects: Effects
    distance: str  # of the playhead from the optimum; "" if there is none


@np.errstate(over="ignore", invalid="ignore")
def _page(frame: Frame, pins: Pinned, per_unit: bool, last: SummaryResult | None) -> SummaryResult:
    """While only the playhead moves, the exact part is that of the `last` page."""
    problem, least, distance = frame.problem, optimum(frame.problem).loss, ""
    same = last and last.exact.problem is problem and last.pins == pins
    exact = last.exact if last and same else summarize(problem, pins=pins)
    summary = exact.with_trained(frame.weights)
    if least is not None and "estimate" in summary.coefficients.fields:
        distance = _distance(frame.metrics[Metric.LOSS] - least, least + frame.plan.typical_loss)
    return SummaryResult(pins, exact, summary, effects(summary, frame.weights, not per_unit), distance)


def _distance(excess: float, scale: float) -> str:
    if excess <= _CONVERGED * scale:
        return tr("The run is at the optimum.")
    if excess <= _CLOSE * scale:
        return tr("The run is very close to the optimum.")
    return tr("This epoch's loss is {loss} above the optimum.", loss=compact(excess))


class SummaryView(Computed[SummaryResult]):
    def __init__(
        self, document: Document, player: Player, view: SharedView, overlays: SharedOverlays,
        analysis: Analysis, notices: Notices,
    ) -> None:  # fmt: skip
        empty_state = tr("Add points to see the estimates, their standard errors and tests.")
        super().__init__(player, empty_state, _page, player.moved, view.changed, overlays.changed)
        self._view, self._overlays = view, overlays
        self._shown: Summary | None = None
        self.heading = widgets.label(wrap=True)
        self.jump = widgets.tool_button(
            tr("Jump to the optimum"),
            tr("Jump to the optimum: start the run at the estimates."),
            icon("target"),
        )
        self.plot_only = widgets.tool_button(
            tr("Forest plot only"), tr("Give the whole view to the forest plot."), icon("chart-gantt")
        )
        self.plot_only.setCheckable(True)
        self.plot_only.setProperty("controls", True)
        self.share = widgets.tool_button(
            tr("Copy or save"), tr("Copy or save the summary for Word, Markdown, LaTeX or a spreadsheet."),
            icon("content-copy"), menu=SharingMenu(self, self._to_share, document, notices),
        )  # fmt: skip
        self.notes, self.help = Note(), Note()
        self.coefficients = TableGrid(tr("Coefficients"), self._explain_coefficient, _OPTIONAL)
        self.distance = Caption(tr("Distance from the optimum"), lines=1)
        self.figures, self.tests = Figures(tr("Fit")), TableGrid(tr("Joint tests"), self._explain_test)
        self.forest = Forest()
        self.per_unit = widgets.check_box(
            tr("In the table's units"),
            tr("Plot the weights as in the table. Their sizes then depend on the units."),
        )
        self.above = widgets.holding(widgets.column(self.coefficients, self.distance, spacing=5))
        hint = widgets.controls(widgets.column(self.help))
        self.below = widgets.holding(widgets.column(self.figures, self.tests, hint, spacing=5))
        parts = self.notes, self.above, self.forest, widgets.controls(widgets.row(self.per_unit)), self.below
        page = widgets.column(
            *parts, None, spacing=4, stretch={self.forest: 1000}
        )  # up to its greatest height
        top = widgets.row(
            self.heading, self.jump, self.plot_only, self.share, spacing=0, stretch=self.heading
        )
        self.body.setLayout(widgets.column(top, widgets.scrolling(page), spacing=1, margin=4))
        self.jump.clicked.connect(analysis.jump_to_optimum)
        self.plot_only.clicked[bool].connect(partial(view.set_option, _PLOT_ONLY))  # type: ignore[index]
        self.per_unit.clicked[bool].connect(partial(view.set_option, _PER_UNIT))  # type: ignore[index]

    def inputs(self) -> tuple[object, ...]:
        pins = tuple((run.name, run.frame.problem) for run in self._overlays.now.runs)
        return self.player.frame, pins, bool(self._view.now.options.get(_PER_UNIT))

    def warm_start(self) -> tuple[object, ...]:
        return (self.result,)

    def present(self, result: SummaryResult) -> None:
        summary, options, settings = result.exact, self._view.now.options, result.exact.problem.settings
        plotted = bool(result.effects.labels)
        alone = plotted and bool(options.get(_PLOT_ONLY))
        if summary is not self._shown:
            self._show_exact(summary)
        self.coefficients.show_table(result.with_trained.coefficients)
        self.distance.say(
            result.distance, widgets.instruction(self, tr("Point at a figure for its meaning."))
        )
        self.jump.setEnabled(bool(result.distance))
        self.plot_only.setChecked(alone)
        for tables in (self.above, self.below):
            tables.setVisible(not alone)
        unpinned = summary.figures and not result.pins
        self.help.say(
            tr("To test one model against another, pin it and change the terms.") if unpinned else ""
        )
        self.forest.setVisible(plotted)
        self.per_unit.setChecked(bool(options.get(_PER_UNIT)))
        self.per_unit.setVisible(plotted and not settings.has_penalty)
        if plotted:
            self.forest.show_effects(result.effects, alone)

    def withdraw(self) -> None:
        self._shown = None

    def _show_exact(self, summary: Summary) -> None:
        self._shown = summary
        self.heading.setText(summary.heading)
        self.notes.say(*summary.notes)
        self.figures.show_table(summary.fit, partial(interpretation.explain_fit, summary))
        self.figures.setVisible(bool(summary.figures))
        self.tests.show_table(summary.tests)
        self.tests.setVisible(bool(summary.hypotheses))

    def _to_share(self) -> Summary | None:
        """A report wants the estimates. Where there are none, the trained weights are all there is."""
        if self.result is None:
            return None
        return self.result.exact if self.result.distance else self.result.with_trained

    def _explain_coefficient(self, row: int, key: str) -> str:
        return interpretation.explain_coefficient(self.result.with_trained, row, key) if self.result else ""

    def _explain_test(self, row: int, key: str) -> str:
        return interpretation.explain_test(self.result.exact, row) if self.result else ""

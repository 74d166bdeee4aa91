"""The correlations between the table's columns. A cell opens the scatter behind it."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QResizeEvent

from engine.analysis.correlations import correlations
from engine.data.plottable import plottable_columns
from engine.model.dataset import Column, Dataset, Floats
from engine.model.experiment import Experiment
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui import widgets
from gui.plots.legend import Legend, LegendEntry
from gui.plots.row_scatter import RowPoints, RowScatter, jittered, label_axis
from gui.state.document import Document
from gui.state.highlight import Highlight
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.caption import Caption
from gui.views.computed import Computed
from gui.views.correlations.matrix import Matrix

_X, _Y = "correlations.x", "correlations.y"
_MOST_COLUMNS = 40
_BOTH = 520  # in a lower view, the scatter takes the matrix's place


@dataclass(frozen=True, eq=False)
class CorrelationsResult:
    experiment: Experiment
    columns: list[Column]
    values: Floats
    notes: list[str]
    pair: tuple[int, int] | None = None  # the places of the scatter's x and y
    points: RowPoints | None = None


def _matrix(experiment: Experiment) -> CorrelationsResult:
    plottable = plottable_columns(experiment)
    usable = [each for each in plottable if each.levels is None or len(each.levels) == 2]
    columns, weights = usable[:_MOST_COLUMNS], experiment.roles.weights
    if len(columns) < 2:
        raise Refusal(tr("A correlation needs two columns of numbers."))
    notes = [tr("Pearson's r, over the rows that have both values.")]
    if weights:
        notes.append(tr("Rows are weighted by “{name}”.", name=shortened(weights)))
    if len(plottable) > len(usable):
        notes.insert(0, tr("Categories of three or more levels are left out."))
    if len(usable) > len(columns):
        notes.insert(0, tr("These are the first {count} columns.", count=len(columns)))
    values = correlations(columns, experiment.data[weights].values if weights else None)
    return CorrelationsResult(experiment, columns, values, notes)


def _scatter(data: Dataset, target: Column, x: Column, y: Column) -> RowPoints:
    """Classes keep their colours, and a row with no class is plain."""
    rows, plain = np.arange(len(data)), LegendEntry("", theme.current().point)
    palette = [plain, *map(LegendEntry.of_class, target.levels or (), range(len(theme.SYMBOLS)))]
    levels = np.nan_to_num(target.values, nan=-1).astype(np.int64) + 1 if target.levels else 0 * rows
    styles = np.where(levels < len(palette), levels, 0)
    return RowPoints.of(data, rows, jittered(x, rows, data), jittered(y, rows, data, 1), styles, palette)


def _compute(
    experiment: Experiment, x: object, y: object, last: CorrelationsResult | None
) -> CorrelationsResult:
    same = last and last.experiment.data is experiment.data and last.experiment.roles == experiment.roles
    found = replace(last, pair=None, points=None) if last and same else _matrix(experiment)
    names = [column.name for column in found.columns]
    if x not in names or y not in names:
        return found
    pair = names.index(str(x)), names.index(str(y))
    points = _scatter(experiment.data, experiment.target, *(found.columns[place] for place in pair))
    return replace(found, pair=pair, points=points)


def _label(column: Column) -> str:
    """A category of two levels counts 1 for its second."""
    return f"{column.name}[{column.levels[1]}]" if column.levels else column.name


class CorrelationsView(Computed[CorrelationsResult]):
    def __init__(
        self,
        document: Document,
        player: Player,
        view: SharedView,
        highlight: Highlight,
        tool_state: SharedTools,
    ) -> None:
        empty_state = tr("Add points to see how their columns go together.")
        super().__init__(player, empty_state, _compute, document.changed, view.changed)
        self._document, self._view = document, view
        self.matrix, self.caption = Matrix(), Caption(tr("About the picture"), lines=1)
        self.plot, self.legend = RowScatter(tr("Scatter"), highlight, tool_state), Legend()
        self.back = widgets.tool_button(
            tr("All pairs"), tr("Close the scatter."), icon("arrow-left"), text=True
        )
        self.reading = widgets.Readout(tr("Correlation r"), right=True)
        parts = widgets.row(self.back, self.reading), self.plot, self.legend
        self.scatter = widgets.holding(widgets.column(*parts, spacing=2, stretch=self.plot))
        figures = {self.matrix: 1, self.scatter: 1}
        self.body.setLayout(widgets.column(*figures, self.caption, spacing=3, margin=4, stretch=figures))
        self.matrix.opened.connect(self._open)
        self.back.clicked.connect(self._close)

    def inputs(self) -> tuple[object, ...]:
        experiment, options = self._document.experiment, self._view.now.options
        return experiment if len(experiment.data) else None, options.get(_X), options.get(_Y)

    def warm_start(self) -> tuple[object, ...]:
        return (self.result,)

    def present(self, result: CorrelationsResult) -> None:
        self.matrix.show_matrix([*map(_label, result.columns)], result.values)
        self.matrix.setVisible(not result.pair or self.height() >= theme.scaled(_BOTH))
        self.scatter.setVisible(bool(result.pair))
        if not (result.pair and result.points):
            self.caption.say(widgets.instruction(self, tr("Click a cell for its scatter.")), *result.notes)
            return
        x, y = (result.columns[place] for place in result.pair)
        label_axis(self.plot.bottom, x)
        label_axis(self.plot.left, y)
        self.plot.fit_titles((shortened(x.name),), (shortened(y.name),))
        self.plot.set_ranges(*result.points.ranges)
        self.plot.show_points(result.points)
        self.legend.show_entries(result.points.palette[1:])
        self.reading.setText(f"r = {number(result.values[result.pair], zeros=True)}")
        self.caption.say(result.points.note, *result.notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.invalidate()

    @Slot(int, int)
    def _open(self, row: int, column: int) -> None:
        if self.result:
            names = {_X: self.result.columns[column].name, _Y: self.result.columns[row].name}
            self._view.set_options(names)

    @Slot()
    def _close(self) -> None:
        self._view.set_option(_X, "")
        self.matrix.setFocus()

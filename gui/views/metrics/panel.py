"""How good the fit at the playhead is: a table of figures for each split of the rows, and a picture."""

from functools import partial

from PySide6.QtCore import Slot

from engine.analysis.metrics import LABELS, SPLIT_LABELS, how_scored
from engine.model.split import Split
from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from engine.text.numbers import LOWEST_SCORE, number
from gui import widgets
from gui.state.highlight import Highlight
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView
from gui.views.computed import Computed
from gui.views.elided_grid import ElidedGrid
from gui.views.labels import Note
from gui.views.metrics.confusion import Confusion
from gui.views.metrics.curves import ClassCurves
from gui.views.metrics.predicted import PredictedPlot
from gui.views.metrics.report import Report, report
from gui.views.metrics.threshold import Threshold
from gui.views.subviews import SubView, SubViews
from gui.widgets.grid import score_cell

_ROWS = "metrics.rows"

_CLASS_PLOTS = {
    "confusion": SubView(
        phrase("Confusion"),
        phrase("How many points of each class were given each class. Right answers lie on the diagonal."),
        Confusion,
    ),
    "roc": SubView(
        phrase("ROC"),
        phrase("True against false positive rate, over every threshold. AUC is the area under the curve."),
        partial(ClassCurves, "roc"),
    ),
    "precision-recall": SubView(
        phrase("PR"),
        phrase("Precision against recall, over every threshold. AP, the average precision, is its area."),
        partial(ClassCurves, "precision-recall"),
    ),
    "calibration": SubView(
        phrase("Calibration"),
        phrase("The share of points in a class against their predicted probability. Ideal is the diagonal."),
        partial(ClassCurves, "calibration"),
    ),
}
_MEANINGS = {
    "r2": phrase("The share of the target's variance that the fit explains."),
    "adjusted_r2": phrase("R² with a penalty for each term, so that useless terms do not raise it."),
    "rmse": phrase("The root of the mean squared residual, in the target's units."),
    "mae": phrase("The mean absolute residual, in the target's units."),
    "accuracy": phrase("The share of points whose class is predicted rightly."),
    "precision": phrase("Of the points predicted to be in a class, the share that are."),
    "recall": phrase("Of the points in a class, the share that are predicted to be: the sensitivity."),
    "specificity": phrase("Of the points outside a class, the share that are predicted to be outside it."),
    "f1": phrase("The harmonic mean of precision and recall."),
    "auc": phrase("The probability that a point in a class scores above one outside it. Guessing gives 0.5."),
}
# The columns that a narrow pane gives up, in that order.
_OPTIONAL = "adjusted_r2", "specificity", "f1", "auc", "mae", "precision", "recall"


class MetricsPanel(Computed[Report]):
    def __init__(
        self,
        player: Player,
        view: SharedView,
        notices: Notices,
        highlight: Highlight,
        tool_state: SharedTools,
    ) -> None:
        empty_state = tr("Add points to see how good the fit is.")
        super().__init__(player, empty_state, report, player.moved, view.changed)
        self._view = view
        help = tr("Click a row to picture those points. Ctrl+C copies the table.")
        self.figures, self.note = ElidedGrid(tr("Metrics"), help, fitted=3, pickable=True), Note()
        self.predicted = PredictedPlot(highlight, tool_state)
        self.pictures, self.threshold = SubViews(view, "metrics.part", _CLASS_PLOTS), Threshold(view, notices)
        self.pictures.layout().setContentsMargins(0, 0, 0, 0)  # type: ignore[union-attr]
        self.pictures.choices.setProperty("controls", True)
        for picture in (self.predicted, self.pictures):
            widgets.ignore_size_hint(picture)
        # Without a holder, the scrolling page would overlook the pictures' least height.
        holder = widgets.holding(widgets.column(self.predicted, self.pictures))
        page = widgets.column(self.figures, holder, self.note, spacing=3, stretch=holder)
        slider = widgets.controls(widgets.row(self.threshold))
        self.body.setLayout(widgets.column(widgets.scrolling(page), slider, spacing=3, margin=4))
        self.figures.picked.connect(self._pick)

    def inputs(self) -> tuple[object, ...]:
        return self.player.frame, self._view.now.threshold, self._view.now.options.get(_ROWS)

    def present(self, result: Report) -> None:
        problem, splits = result.problem, list(result.metrics)
        names = [name for name in result.metrics[Split.TRAIN].figures if name in _MEANINGS]
        self.figures.show_columns(
            ["", *(tr(LABELS[name]) for name in names)],
            [
                [tr(SPLIT_LABELS[split]), *(score_cell(each.figures.get(name)) for name in names)]
                for split, each in result.metrics.items()
            ],
            [[names.index(name) + 1] for name in _OPTIONAL if name in names],
            ["", *(tr(_MEANINGS[name]) for name in names)],
        )
        pictured = -1 if result.pictured is None or len(splits) == 1 else splits.index(result.pictured)
        self.figures.show_current(pictured)
        notes = [how_scored(problem, result.threshold)]
        if pictured >= 0:
            notes.append(tr("Pictured: {rows}.", rows=tr(SPLIT_LABELS[splits[pictured]])))
        if problem.classes:
            scored = result.metrics[result.pictured or Split.TRAIN]
            name = shortened(problem.class_names[scored.commonest])
            value = number(scored.figures["baseline_accuracy"])
            notes.append(tr("Always guessing “{name}” has an accuracy of {value}.", name=name, value=value))
        elif (result.metrics[Split.TRAIN].figures.get("r2") or 0) < LOWEST_SCORE:
            notes.append(tr("The fit is far worse than always guessing the mean, which has an R² of 0."))
        self.note.say(*notes)
        self.threshold.setVisible(len(problem.classes) == 2)
        self.predicted.setVisible(not problem.classes)
        self.pictures.setVisible(bool(problem.classes))
        for picture in (self.predicted, self.pictures):
            picture.setMinimumHeight(self.fontMetrics().height() * max(8, len(problem.classes) + 4))
        (self.pictures.current if problem.classes else self.predicted).draw(result)  # type: ignore[attr-defined]

    @Slot(int)
    def _pick(self, row: int) -> None:
        if self.result:
            split = list(self.result.metrics)[row]
            again = split == self.result.pictured and not self.result.problem.classes
            self._view.set_option(_ROWS, "all" if again else split.name.lower())

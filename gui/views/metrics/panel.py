"""How good the fit at the playhead is: a table of figures for each part of the rows, and a picture."""

from collections.abc import Mapping

from PySide6.QtCore import Slot

from engine.analysis.metrics import LABELS, SPLIT_LABELS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from gui import widgets
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.views.metrics.confusion import Confusion
from gui.views.metrics.report import Report, report
from gui.views.metrics.roc import RocPlot
from gui.views.metrics.scatters import PredictedPlot, ResidualPlot
from gui.views.metrics.threshold import Threshold
from gui.views.subviews import SubView, SubViews
from gui.widgets.grid import Grid

_ROWS = "metrics.rows"

_LINEAR = {
    "residuals": SubView(
        phrase("Residuals"),
        phrase("Actual minus predicted. A curve or a funnel here means that the model misses something."),
        ResidualPlot,
    ),
    "predicted": SubView(
        phrase("Predicted"),
        phrase("Predicted against actual, for any number of features. Perfect is the dashed line."),
        PredictedPlot,
    ),
}
_LOGISTIC = {
    "confusion": SubView(
        phrase("Confusion"),
        phrase("How many points of each class were given each class. Right answers lie on the diagonal."),
        Confusion,
    ),
    "roc": SubView(
        phrase("ROC"),
        phrase("True against false positive rate, over every threshold. AUC is the area under the curve."),
        RocPlot,
    ),
}
_MEANINGS = {
    "r2": phrase("The share of the target's variance that the fit explains."),
    "adjusted_r2": phrase("R² with a penalty for each term, so that useless terms do not raise it."),
    "rmse": phrase("The root of the mean squared residual, in the target's units."),
    "mae": phrase("The mean absolute residual, in the target's units."),
    "accuracy": phrase("The share of points whose class is predicted rightly."),
    "precision": phrase("Of the points predicted to be in a class, the share that are."),
    "recall": phrase("Of the points in a class, the share that are predicted to be."),
    "f1": phrase("The harmonic mean of precision and recall."),
    "auc": phrase("The probability that a point in a class scores above one outside it. Guessing gives 0.5."),
}


def _how_scored(problem: Problem) -> str:
    if problem.outputs > 1:
        return tr("Precision, recall, F1 and AUC are means over the classes.")
    return (
        tr("“{name}” counts as positive.", name=shortened(problem.class_names[1])) if problem.classes else ""
    )


class MetricPlots(SubViews):
    def __init__(self, document: Document, view: SharedView) -> None:
        super().__init__(view, "metrics.part", _LINEAR | _LOGISTIC)
        self._document = document
        document.changed.connect(self.invalidate)

    def offered(self) -> Mapping[str, SubView]:
        return _LOGISTIC if self._document.experiment.roles.family.classifies else _LINEAR


class MetricsPanel(Computed[Report]):
    def __init__(self, document: Document, player: Player, view: SharedView, notices: Notices) -> None:
        empty_state = tr("Add points to see how good the fit is.")
        super().__init__(player, empty_state, report, player.moved, view.changed)
        self._view = view
        help = tr("Click a row to picture those points. Ctrl+C copies the table.")
        self.figures = Grid(tr("Metrics"), help, fitted=3, pickable=True)
        self.note = Note()
        self.pictures, self.threshold = MetricPlots(document, view), Threshold(view, notices)
        self.rows = widgets.combo(tr("Points shown"), {}, tr("Which points the picture shows."), 8)
        self.pictures.bar.addWidget(self.rows)
        self.pictures.layout().setContentsMargins(0, 0, 0, 0)  # type: ignore[union-attr]
        self._choices: dict[str, list[Split]] = {}
        page = widgets.column(self.figures, self.note, self.pictures, spacing=5, stretch=self.pictures)
        self.body.setLayout(widgets.column(widgets.scrolling(page), self.threshold, spacing=3, margin=5))
        self.figures.picked.connect(self._pick)
        self.rows.activated.connect(self._choose)

    def inputs(self) -> tuple[object, ...]:
        return self.player.frame, self._view.now.threshold

    def present(self, result: Report) -> None:
        problem = result.problem
        names = [name for name in result.parts[Split.TRAIN].metrics.figures if name in _MEANINGS]
        self.figures.show_rows(
            ["", *(tr(LABELS[name]) for name in names)],
            [
                [tr(SPLIT_LABELS[part]), *(scored.metrics.figures[name] for name in names)]
                for part, scored in result.parts.items()
            ],
            ["", *(tr(_MEANINGS[name]) for name in names)],
        )
        self.note.say(_how_scored(problem))
        self.pictures.setMinimumHeight(self.fontMetrics().height() * max(8, len(problem.classes) + 4))
        self.threshold.setVisible(len(problem.classes) == 2)
        self.pictures.current.draw(result, self._pictured(result))  # type: ignore[attr-defined]

    def _pictured(self, result: Report) -> list[Split]:
        present = list(result.parts)
        choices = {} if result.problem.classes else {"all": present}
        choices |= {part.name.lower(): [part] for part in present}
        if choices != self._choices:
            self._choices = choices
            self.rows.clear()
            for name, parts in choices.items():
                self.rows.addItem(tr("All points") if name == "all" else tr(SPLIT_LABELS[parts[0]]), name)
        name = self._view.chosen(_ROWS, choices)
        self.rows.setVisible(len(present) > 1)
        self.rows.setCurrentIndex(list(choices).index(name))
        self.figures.show_current(
            -1 if name == "all" or len(present) == 1 else present.index(choices[name][0])
        )
        return choices[name]

    @Slot(int)
    def _pick(self, row: int) -> None:
        self._view.set_option(_ROWS, [name for name in self._choices if name != "all"][row])

    @Slot()
    def _choose(self) -> None:
        self._view.set_option(_ROWS, self.rows.currentData())

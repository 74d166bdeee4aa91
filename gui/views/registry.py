"""Every view that a pane can show, grouped by the question that it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from engine.text.i18n import phrase

LEARNING = phrase("How does it learn?")
FIT = phrase("How good is the fit?")
GENERALIZATION = phrase("Will it generalize?")
DATA = phrase("What is in the data?")
GROUPS = LEARNING, FIT, GENERALIZATION, DATA


@dataclass(frozen=True)
class View:
    group: str
    title: str
    help: str
    widget: str  # the class, by name so that it is imported only when wanted
    height: float = 1.0  # the share of a column that it asks for


VIEWS = {
    "surface": View(
        LEARNING, phrase("Loss surface"),
        phrase("The loss for every choice of weights, and the path downhill."),
        "gui.views.surface.panel:SurfacePanel",
    ),
    "curve": View(
        LEARNING, phrase("Loss curve"), phrase("The loss after each epoch."),
        "gui.views.curves:Curves", height=0.66,
    ),
    "step": View(
        LEARNING, phrase("Step"), phrase("One update worked out with your numbers."),
        "gui.views.step.panel:StepPanel",
    ),
    "runs": View(
        LEARNING, phrase("Runs"), phrase("Pin runs or race the optimizers, and see how each does."),
        "gui.views.compare.runs:Runs",
    ),
    "filmstrip": View(
        LEARNING, phrase("Filmstrip"), phrase("The fit at eight epochs, side by side."),
        "gui.views.compare.filmstrip:Filmstrip",
    ),
    "summary": View(
        FIT, phrase("Summary"),
        phrase("The estimates, their standard errors and tests, beside the weights at the playhead."),
        "gui.views.summary.view:SummaryView", height=1.25,
    ),
    "metrics": View(
        FIT, phrase("Metrics"), phrase("How good the fit is, on training and held-out points."),
        "gui.views.metrics.panel:MetricsPanel",
    ),
    "residuals": View(
        FIT, phrase("Residuals"), phrase("Check the model's assumptions, and see which points sway it."),
        "gui.views.residuals.view:ResidualsView",
    ),
    "point-loss": View(
        FIT, phrase("Loss of a point"), phrase("What each point adds to the loss, under each of the losses."),
        "gui.views.point_loss:PointLossView",
    ),
    "predict": View(
        FIT, phrase("Predict"), phrase("Type the features of a new point to get its prediction."),
        "gui.views.predict.view:Predict",
    ),
    "sweep": View(
        GENERALIZATION, phrase("Sweep"), phrase("Cross-validated error across the values of one setting."),
        "gui.views.sweep.view:SweepView",
    ),
    "samples": View(
        GENERALIZATION, phrase("Samples"), phrase("Draw the fits that other samples might have given."),
        "gui.views.samples.view:SamplesView",
    ),
    "table": View(
        DATA, phrase("Table"), phrase("The points as numbers that you can edit."),
        "gui.views.table.panel:TablePanel",
    ),
    "correlations": View(
        DATA, phrase("Correlations"), phrase("How each pair of columns goes together, with its scatter."),
        "gui.views.correlations.view:CorrelationsView",
    ),
}  # fmt: skip


def view_class(name: str) -> Callable[..., QWidget]:
    return resolve_name(VIEWS[name].widget)

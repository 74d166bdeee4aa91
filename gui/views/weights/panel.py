"""The weights, as a table or as bars."""

from functools import partial

from engine.text.i18n import phrase
from gui.state.build import Build
from gui.state.view_state import SharedView
from gui.views.subviews import SubView, SubViews
from gui.views.weights.bars import Bars
from gui.views.weights.coefficients import Coefficients


class WeightsPanel(SubViews):
    def __init__(self, view: SharedView, build: Build) -> None:
        table = phrase("The weights in the data's units, beside the exact answer and how sure it is.")
        bars = phrase("The size of each weight as trained. An L1 penalty sets weak ones to exactly zero.")
        parts = {
            "table": SubView(phrase("Coefficients"), table, partial(build, Coefficients)),
            "bars": SubView(phrase("Bars"), bars, partial(build, Bars)),
        }
        super().__init__(view, "summary.part", parts)

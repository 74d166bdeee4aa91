"""The loss across learning rates or across polynomial degrees."""

from functools import partial

from engine.text.i18n import phrase
from gui.state.build import Build
from gui.state.view_state import SharedView
from gui.views.compare.sweep import Sweep
from gui.views.explore.degrees import Degrees
from gui.views.subviews import SubView, SubViews


class SweepPanel(SubViews):
    def __init__(self, view: SharedView, build: Build) -> None:
        rates = phrase("The final loss at forty learning rates.")
        degree = phrase("Training and validation error for each polynomial degree.")
        parts = {
            "rates": SubView(phrase("Learning rates"), rates, partial(build, Sweep)),
            "degree": SubView(phrase("Degree"), degree, partial(build, Degrees)),
        }
        super().__init__(view, "sweep.part", parts)

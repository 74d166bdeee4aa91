"""Three ways to compare: pinned runs, learning rates, and epochs."""

from dataclasses import replace
from functools import partial

from engine.text.i18n import phrase
from gui.state.session import Session
from gui.views.compare.filmstrip import Filmstrip
from gui.views.compare.runs import Runs
from gui.views.compare.sweep import Sweep
from gui.views.subviews import SubView, SubViews

PARTS = {
    "runs": SubView(phrase("Runs"), phrase("Pin runs or race the optimizers, and see how each does."), Runs),
    "sweep": SubView(phrase("Learning rates"), phrase("The final loss at forty learning rates."), Sweep),
    "film": SubView(phrase("Filmstrip"), phrase("The fit at eight epochs, side by side."), Filmstrip),
}


class ComparePanel(SubViews):
    def __init__(self, session: Session) -> None:
        parts = {
            name: replace(part, build=partial(session.build, part.build)) for name, part in PARTS.items()
        }
        super().__init__(session.view, "compare.part", parts)

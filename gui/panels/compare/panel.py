"""Three ways to compare: pinned runs, learning rates, and epochs."""

from engine.text import phrase
from gui.panels.compare.filmstrip import Filmstrip
from gui.panels.compare.runs import Runs
from gui.panels.compare.sweep import Sweep
from gui.panels.parts import Part, Parts
from gui.session import Session

PARTS = {
    "runs": Part(phrase("Runs"), phrase("Pin runs or race the optimizers, and see how each does."), Runs),
    "sweep": Part(phrase("Learning rates"), phrase("The final loss at forty learning rates."), Sweep),
    "film": Part(phrase("Filmstrip"), phrase("The fit at eight epochs, side by side."), Filmstrip),
}


class ComparePanel(Parts):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "compare.part", PARTS)

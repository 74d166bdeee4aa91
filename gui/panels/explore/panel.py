"""The data's part in the fit: which points matter, how much luck does, and how much bend it supports."""

from engine.text import phrase
from gui.panels.explore.bootstrap import Bootstrap
from gui.panels.explore.degrees import Degrees
from gui.panels.explore.influence import Influence
from gui.panels.parts import Part, Parts
from gui.session import Session

_PARTS = {
    "influence": Part(
        phrase("Influence"), phrase("Colour the points by how much they sway the fit."), Influence
    ),
    "bootstrap": Part(
        phrase("Bootstrap"), phrase("Draw the fits that other samples might have given."), Bootstrap
    ),
    "degree": Part(
        phrase("Degree"), phrase("Training and validation error for each polynomial degree."), Degrees
    ),
}


class ExplorePanel(Parts):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "explore.part", _PARTS)

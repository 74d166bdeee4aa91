"""The data's part in the fit: which points matter, how much luck does, and how much bend it supports."""

from dataclasses import replace
from functools import partial

from engine.text.i18n import phrase
from gui.state.session import Session
from gui.views.explore.bootstrap import Bootstrap
from gui.views.explore.degrees import Degrees
from gui.views.explore.influence import InfluenceView
from gui.views.subviews import SubView, SubViews

_PARTS = {
    "influence": SubView(
        phrase("Influence"), phrase("Colour the points by how much they sway the fit."), InfluenceView
    ),
    "bootstrap": SubView(
        phrase("Bootstrap"), phrase("Draw the fits that other samples might have given."), Bootstrap
    ),
    "degree": SubView(
        phrase("Degree"), phrase("Training and validation error for each polynomial degree."), Degrees
    ),
}


class ExplorePanel(SubViews):
    def __init__(self, session: Session) -> None:
        parts = {
            name: replace(part, build=partial(session.build, part.build)) for name, part in _PARTS.items()
        }
        super().__init__(session.view, "explore.part", parts)

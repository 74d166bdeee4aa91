"""The weights: as a table, as bars, and put to use."""

from dataclasses import replace
from functools import partial

from engine.text.i18n import phrase
from gui.state.session import Session
from gui.views.predict.view import Predict
from gui.views.subviews import SubView, SubViews
from gui.views.weights.bars import Bars
from gui.views.weights.coefficients import Coefficients

_PARTS = {
    "table": SubView(
        phrase("Coefficients"),
        phrase("The weights in the data's units, beside the exact answer and how sure it is."),
        Coefficients,
    ),
    "bars": SubView(
        phrase("Bars"),
        phrase("The size of each weight as trained. An L1 penalty sets weak ones to exactly zero."),
        Bars,
    ),
    "predict": SubView(
        phrase("Predict"), phrase("Type the features of a new point to get its prediction."), Predict
    ),
}


class WeightsPanel(SubViews):
    def __init__(self, session: Session) -> None:
        parts = {
            name: replace(part, build=partial(session.build, part.build)) for name, part in _PARTS.items()
        }
        super().__init__(session.view, "weights.part", parts)

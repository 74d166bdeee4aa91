"""The score of the student's line against the run."""

import numpy as np

from engine.run.history import Metric
from engine.text.i18n import tr
from engine.text.numbers import number
from gui import widgets
from gui.state.player import Player
from gui.state.view_state import SharedOverlays
from gui.style import theme
from gui.widgets.reactive import ReactiveView


class Race(ReactiveView):
    def __init__(self, player: Player, overlays: SharedOverlays) -> None:
        super().__init__(player.moved, overlays.changed)
        self._player, self._overlays = player, overlays
        self.score = widgets.Readout(tr("Race"), tint=theme.current().accent)
        self.score.set_lines(2)
        self.setLayout(widgets.column(self.score))

    def refresh(self) -> None:
        frame, runs = self._player.frame, self._overlays.now.runs
        if not (frame and runs):
            self.score.setText("")
            return
        yours = runs[0].frame.metrics[Metric.LOSS]  # the student's line is the first pin
        losses = frame.history.metrics[: frame.index + 1, Metric.LOSS]
        lines = [tr("You {yours}, the machine {its}", yours=number(yours), its=number(losses[-1]))]
        if losses[-1] < yours:
            epoch = frame.history.epochs[np.argmax(losses < yours)]
            lines.append(tr("It passed you at epoch {epoch}.", epoch=epoch))
        self.score.setText("\n".join(lines))

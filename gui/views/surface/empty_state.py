"""What the panel shows while there is nothing to fit."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent

from engine.text.i18n import tr
from gui.plots import pens
from gui.state.player import Player
from gui.style import theme
from gui.views.labels import Hint


class EmptyState(Hint):
    """One line under a small sketch of what is to come."""

    def __init__(self, player: Player) -> None:
        text = tr("Once there are points to fit, this maps the loss of every fit, and the way downhill.")
        super().__init__(player, text)
        self.column.insertSpacing(1, theme.scaled(96))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit = theme.current(), theme.scaled(100) / 100
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, self.line.y() - 62 * unit)
            painter.rotate(-14)
            painter.setPen(pens.pen(look.rule))
            for ring in range(1, 5):
                painter.drawEllipse(QPointF(), 21 * ring * unit, 10 * ring * unit)
            steps = np.arange(24)
            path = unit * np.column_stack([-66 * 0.8**steps, -24 * (-0.62) ** steps])
            pens.path(painter, path, look.muted, 1.25, dotted=True)

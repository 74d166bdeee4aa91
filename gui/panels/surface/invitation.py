"""What the panel shows while there is nothing to fit."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.text import tr
from gui import theme, widgets
from gui.panels.surface import pens


class Invitation(QWidget):
    """One line under a small sketch of what is to come."""

    def __init__(self) -> None:
        super().__init__()
        text = tr("Once there are points to fit, this maps the loss of every fit, and the way downhill.")
        self.line = widgets.label(text, "muted", wrap=True)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = widgets.column(None, self.line, None, margin=32)
        layout.insertSpacing(1, theme.scaled(96))
        self.setLayout(layout)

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
            pens.path(painter, path, look.muted, 1.25, beads=True)

"""A linear model's predictions against the actual values."""

import numpy as np
from PySide6.QtWidgets import QWidget

from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.plots.ranges import steady
from gui.plots.row_scatter import RowScatter
from gui.state.highlight import Highlight
from gui.state.tools import SharedTools
from gui.style import theme
from gui.views.labels import Note
from gui.views.metrics.report import Report


class PredictedPlot(QWidget):
    """Held-out points are hollow. A perfect fit would put every point on the dashed line."""

    def __init__(self, highlight: Highlight, tool_state: SharedTools) -> None:
        super().__init__()
        self.plot, self.note = RowScatter(tr("Predicted against actual"), highlight, tool_state), Note()
        widgets.ignore_size_hint(self.plot)  # or beside the note it would ask for more height than a pane has
        self._ideal = self.plot.add_line(theme.pen(theme.current().accent, 1.25, dashed=True), 20)
        self.setLayout(widgets.column(self.plot, self.note, spacing=0, stretch=self.plot))

    def draw(self, report: Report) -> None:
        if points := report.points:
            name, across = shortened(report.problem.response.name), points.ranges[0]
            self.plot.fit_titles((tr("actual {name}", name=name), tr("actual")), (tr("predicted"),))
            self.plot.set_ranges(across, steady(np.append(points.x[points.drawn], points.y[points.drawn])))
            self.plot.show_points(points)
            self._ideal.draw(across, across)
            self.note.say(points.note)

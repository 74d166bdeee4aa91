"""A linear model's errors: the residual plot, and predicted against actual."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QWidget

from engine.model.dataset import Floats
from engine.model.split import Split
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.editor.point_layers import point_size
from gui.plots.items import Dots, paint
from gui.plots.ranges import steady
from gui.plots.small_plot import SmallPlot
from gui.style import theme
from gui.views.metrics.report import Report


class _Scatter(QWidget):
    """Held-out points are hollow. A perfect fit would put every point on the dashed line."""

    def __init__(self, name: str) -> None:
        super().__init__()
        look = theme.current()
        self.plot = SmallPlot(name)
        self.dots = {hollow: self.plot.add(Dots(), 10 + hollow) for hollow in (False, True)}
        self._ideal = self.plot.add_line(theme.pen(look.accent, 1.25, dashed=True), 20)
        self.note = widgets.Readout(tr("Points drawn"), size=11, tint=look.muted, right=True)
        self.setLayout(widgets.column(self.plot, self.note, spacing=0, stretch=self.plot))

    def draw(self, report: Report, parts: Sequence[Split]) -> None:
        scored = [report.parts[part] for part in parts]
        actual = np.concatenate([each.actual for each in scored])
        predicted = np.concatenate([each.predicted for each in scored])
        held_out = np.repeat([part != Split.TRAIN for part in parts], [len(each.actual) for each in scored])
        x, y = self._arrange(actual, predicted, shortened(report.problem.experiment.roles.target))
        look, size = theme.current(), round(0.8 * point_size(len(x)))
        for hollow, dots in self.dots.items():
            chosen = (held_out == hollow) & np.isfinite(predicted)
            dots.draw(x[chosen], y[chosen], size=size, **paint(look.point, hollow, look))
        count = sum(each.count for each in scored)
        self.note.setVisible(count > len(x))
        self.note.setText(
            tr("Showing {shown} of {count} points. All are scored.", shown=f"{len(x):,}", count=f"{count:,}")
        )

    def _arrange(self, actual: Floats, predicted: Floats, target: str) -> tuple[Floats, Floats]:
        """A subclass sets the axes and the dashed line, and gives the points' places."""
        raise NotImplementedError


class ResidualPlot(_Scatter):
    def __init__(self) -> None:
        super().__init__(tr("Residuals"))

    def _arrange(self, actual: Floats, predicted: Floats, target: str) -> tuple[Floats, Floats]:
        residuals, across = actual - predicted, steady(predicted)
        self.plot.fit_titles((tr("predicted {name}", name=target), tr("predicted")), (tr("residual"),))
        self.plot.set_ranges(across, steady(np.append(residuals, -residuals)))
        self._ideal.draw(across, (0, 0))
        return predicted, residuals


class PredictedPlot(_Scatter):
    def __init__(self) -> None:
        super().__init__(tr("Predicted against actual"))

    def _arrange(self, actual: Floats, predicted: Floats, target: str) -> tuple[Floats, Floats]:
        across = steady(actual)
        self.plot.fit_titles((tr("actual {name}", name=target), tr("actual")), (tr("predicted"),))
        self.plot.set_ranges(across, steady(np.append(actual, predicted)))
        self._ideal.draw(across, across)
        return actual, predicted

"""A plot in a side panel, where long ticks and titles have to be made to fit."""

from PySide6.QtCore import Slot

from gui.plots.plot import Plot
from gui.style import theme
from gui.widgets.labels import Title, fitting


class SmallPlot(Plot):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._titles: tuple[Title, Title] = ("",), ("",)
        self.left.least_width = theme.scaled(48)
        self.box.sigResized.connect(self._fit)

    def fit_titles(self, x: Title, y: Title) -> None:
        if (x, y) != self._titles:
            self._titles = x, y
            self._fit()

    @Slot()
    def _fit(self) -> None:
        metrics, (x, y), spare = self.fontMetrics(), self._titles, theme.scaled(16)
        self.set_titles(
            fitting(x, metrics, self.box.width() + spare), fitting(y, metrics, self.box.height() + spare)
        )

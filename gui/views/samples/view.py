"""The Samples view. Its fan of fits is on the canvas for as long as the view is on show."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from engine.data.populations import population_of
from engine.text.i18n import phrase, tr
from engine.text.numbers import percent
from gui import widgets
from gui.plots.legend import Legend
from gui.state.player import Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.view_state import Fan, SharedOverlays, SharedView
from gui.style import theme
from gui.views.caption import Caption
from gui.views.elided_grid import ElidedGrid
from gui.views.many_runs import ManyRuns
from gui.views.samples.bar import SamplesBar
from gui.views.samples.options import FRESH, Options
from gui.views.samples.plot import SamplesPlot
from gui.views.samples.work import Result, Sampler

_SOURCES = {
    "rows": phrase("Fresh samples: {count}."),
    "targets": phrase("Samples with fresh noise: {count}."),
    "bootstrap": phrase("Bootstrap resamples: {count}."),
    "permutation": phrase("Permutations: {count}."),
}


class SamplesView(ManyRuns[Result]):
    def __init__(
        self, player: Player, view: SharedView, overlays: SharedOverlays, repaint_barrier: RepaintBarrier
    ) -> None:
        self._sampler, self.bar = Sampler(), SamplesBar(view)
        empty_state = tr("Add points to see how sure the fit is.")
        super().__init__(player, view, repaint_barrier, self.bar, empty_state, self._sampler.results)
        self._overlays = overlays
        self._drawn: Result | None = None
        self.plot, self.legend = SamplesPlot(), Legend()
        self.grid = ElidedGrid(tr("Spread of the weights"), tr("Ctrl+C copies the table."))
        self.caption = Caption(tr("About the picture"), lines=2)
        footer = widgets.row(self.cancel, self.caption, spacing=4)
        figures: dict[QWidget, int] = {self.plot: 1, self.grid: 1}
        self.body.setLayout(
            widgets.column(*figures, self.legend, footer, spacing=1, margin=(4, 2, 4, 2), stretch=figures)
        )
        self.grid.hide()
        self.state_truth = QPushButton(tr("Type one, or use the fit"))
        self.state_truth.clicked.connect(lambda: view.set(truth=True))
        self.hint.column.insertLayout(2, widgets.row(None, self.state_truth, None))
        for signal in (player.moved, player.prepared):
            signal.connect(self.start_at_once)

    @property
    def options(self) -> Options:
        return Options.of(self._view, self.player.problem)

    def inputs(self) -> tuple[object, ...]:
        options = self.options
        return self.player.frame if options.playhead else self.player.problem, options

    def refresh(self) -> None:
        options, problem = self.options, self.player.problem
        self.bar.show_options(options)
        lacking = problem is not None and options.kind in FRESH and not population_of(problem.experiment)
        self.state_truth.setVisible(lacking)
        super().refresh()

    def present(self, result: Result) -> None:
        figure = result.figure
        if result is not self._drawn:
            self._drawn = result
            self.bar.show_weights(result.spread.names)
            self.plot.setVisible(not figure.rows)
            self.grid.setVisible(bool(figure.rows))
            if figure.rows:
                self.grid.show_columns(figure.header, figure.rows, figure.optional)
            else:
                self.plot.show_figure(figure)
            self.legend.show_entries(figure.legend)
            self._show_fan(result.fan)
        self.show_progress(result.progress)
        self.caption.say(*self._sentences(result))

    def withdraw(self) -> None:
        super().withdraw()
        self._drawn = None
        self._sampler.forget()
        self._show_fan(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        narrow, tall = self.width() < theme.scaled(520), self.height() > theme.scaled(330)
        self.caption.set_lines(3 if narrow and tall else 2)

    def _show_fan(self, fan: Fan | None) -> None:
        if self._overlays.now.fan is not fan:
            self._overlays.set(fan=fan)

    def _sentences(self, result: Result) -> list[str]:
        """The caption drops its last sentences for want of room, so what qualifies the figures is first."""
        fits, (finding, *others) = result.spread.fits, result.figure.sentences or [""]
        when = (
            tr("At the optimum.") if fits.epoch is None else tr("At epoch {epoch}.", epoch=f"{fits.epoch:,}")
        )
        progress = left_out = ""
        if result.progress < 1:
            text = phrase("Fitting: {share} done.") if self.busy else phrase("Cancelled at {share}.")
            progress = tr(text, share=percent(result.progress))
        if lost := len(fits.found) - int(fits.found.sum()):
            text = (
                phrase("Left out, with no optimum: {count}.")
                if fits.epoch is None
                else phrase("Left out, as they diverged: {count}.")
            )
            left_out = tr(text, count=f"{lost:,}")
        source = tr(_SOURCES[result.options.kind], count=f"{len(fits.found):,}")
        return [progress, when, finding, left_out, *others, source]

"""The loss of one point against its residual or margin, for each loss, with the points riding the curve."""

import numpy as np

from engine.analysis.point_loss import PointLosses, loss_curves, point_losses
from engine.run.frame import Frame
from engine.text.i18n import tr
from engine.text.numbers import number
from gui import widgets
from gui.editor.point_layers import point_size
from gui.plots.highlighter import Highlighter
from gui.plots.items import Dots, Line, marker_style
from gui.plots.legend import DASHES, LINE, Legend, LegendEntry
from gui.plots.ranges import steady
from gui.plots.small_plot import SmallPlot
from gui.state.highlight import Highlight
from gui.state.player import Player
from gui.style import theme
from gui.views.computed import Computed

_MOST_POINTS = 1000
_LEAST_MARGIN = 3.0  # the sigmoid's losses need this much room either side to show their shape


class PointLossView(Computed[PointLosses]):
    def __init__(self, player: Player, highlight: Highlight) -> None:
        empty_state = tr("Add points to see what each one adds to the loss.")
        super().__init__(player, empty_state, point_losses, player.moved)
        look = theme.current()
        self.plot, self.legend = SmallPlot(tr("Loss of a point")), Legend()
        self.curves: dict[str, Line] = {}  # by colour
        self.dots: dict[int, Dots] = {}  # by class
        self.mean = self.plot.add_line(theme.pen(look.ink, 1, 0.6, dashed=True), 2)
        self.highlighter = Highlighter(self.plot, highlight)
        self.body.setLayout(widgets.column(self.legend, self.plot, spacing=0, margin=4, stretch=self.plot))

    def inputs(self) -> tuple[Frame | None, int]:
        return self.player.frame, _MOST_POINTS

    def present(self, result: PointLosses) -> None:
        problem, look = result.problem, theme.current()
        extent = np.abs(result.x).max() or 1
        shown = np.append(result.x, (-_LEAST_MARGIN, _LEAST_MARGIN) if problem.classes else (-extent, extent))
        left, right = steady(shown)
        x = np.union1d(np.linspace(left, right, 241), (-1e-9 * extent, 0))  # the corner and the step are at 0
        own, *others = loss_curves(problem, x).items()
        top = steady(np.append(result.losses, (0, 2.0 if problem.classes else own[1].max() * 0.8)))[1]
        self.plot.set_ranges((left, right), (-0.05 * top, top))
        titles = (tr("residual: actual − predicted"), tr("residual"))
        if problem.classes:
            titles = (tr("margin: log-odds of the point's own class"), tr("margin"))
        self.plot.fit_titles(titles, (tr("loss of a point"), tr("loss")))
        colours, entries = (look.accent, *look.classes[2:]), []
        for line in self.curves.values():
            line.draw()
        for colour, (label, losses) in zip(colours, (own, *others), strict=False):
            if colour not in self.curves:
                chosen = colour == look.accent
                self.curves[colour] = self.plot.add_line(
                    theme.pen(colour, 2.5 if chosen else 1.5), 4 + chosen
                )
            self.curves[colour].draw(x, np.minimum(losses, 3 * top))
            entries.append(LegendEntry(tr(label), colour, LINE))
        self.mean.draw((left, right), (result.mean, result.mean))
        entries.append(LegendEntry(tr("mean {value}", value=number(result.mean)), look.muted, DASHES))
        self.legend.show_entries(entries)
        self._draw_points(result)

    def _draw_points(self, result: PointLosses) -> None:
        look, size = theme.current(), round(0.85 * point_size(len(result.x)))
        for level in self.dots.keys() | set(result.levels.tolist()):
            if level not in self.dots:
                self.dots[level] = self.plot.add(Dots(), 10)
            colour = theme.class_colour(level) if result.problem.classes else look.point
            chosen = result.levels == level
            style = marker_style(colour)
            self.dots[level].draw(
                result.x[chosen], result.losses[chosen], symbol=theme.class_symbol(level), size=size, **style
            )
        self.highlighter.set_points(result.keys, result.x, result.losses, size)

"""Colours the points by leverage or Cook's distance, and lists those that matter most."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui import widgets
from gui.state.player import Player
from gui.state.view_state import SharedOverlays, SharedView
from gui.style import theme
from gui.views.computed import Computed
from gui.widgets.grid import Cell, Grid

_OPTION = "explore.influence"
_LISTED = 30
_MEASURES = {
    "cooks": (
        phrase("Cook's distance"),
        phrase("The redder a point, the more the optimum would move if that point were left out."),
    ),
    "leverage": (
        phrase("Leverage"),
        phrase("The redder a point, the more its position lets it pull the optimum towards itself."),
    ),
}


@dataclass(frozen=True, eq=False)
class Ranking:
    measure: str
    tints: tuple[Indices, Floats]
    greatest: float
    header: list[str]
    tips: list[str]
    rows: list[list[Cell]]  # the most influential first
    keys: list[int]  # of those rows


def ranking(problem: Problem, measure: str) -> Ranking:
    from engine.analysis.influence import influence, why_no_influence

    found, experiment = influence(problem), problem.experiment
    if found is None:
        raise Refusal(why_no_influence(problem))
    values: Floats = getattr(found, measure)
    greatest = float(np.fmax.reduce(values))
    # A point that the fit is bound to pass through has no distance, because without it there is no fit.
    strengths = np.where(np.isnan(values), found.leverage > 1 - 1e-6, values / (greatest or 1))
    top = np.argpartition(-strengths, min(_LISTED, len(values)) - 1)[:_LISTED]
    top = top[np.lexsort((top, -strengths[top]))]
    column, rows, keys = experiment.features[0], found.rows[top], experiment.data.keys
    places: list[Cell] = [
        shortened(column.text(at), 16) if column.levels else at for at in column.values[rows].tolist()
    ]
    cells = zip(
        (rows + 1).tolist(), places, found.cooks[top].tolist(), found.leverage[top].tolist(), strict=True
    )
    header = [tr("Row"), shortened(column.name, 16), *(tr(title) for title, _ in _MEASURES.values())]
    tips = [tr("The point's row in the Table panel."), column.name]
    tints = keys[found.rows], strengths
    return Ranking(measure, tints, greatest, header, tips, list(map(list, cells)), keys[rows].tolist())


class Scale(QWidget):
    """The key to the colours, from 0 to the greatest value."""

    def __init__(self) -> None:
        super().__init__()
        self.greatest = ""
        self.setAccessibleName(tr("Colour scale"))
        self.setFixedHeight(self.fontMetrics().height() + theme.scaled(8))

    def paintEvent(self, event: QPaintEvent) -> None:
        gradient, flag = QLinearGradient(0, 0, self.width(), 0), Qt.AlignmentFlag
        for share in (0, 1):
            gradient.setColorAt(share, theme.colour(theme.heat_colour(share)))
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), theme.scaled(7), gradient)
            painter.setPen(theme.colour(theme.current().muted))
            painter.drawText(self.rect(), flag.AlignLeft | flag.AlignBottom, "0")
            painter.drawText(self.rect(), flag.AlignRight | flag.AlignBottom, self.greatest)


class InfluenceView(Computed[Ranking]):
    def __init__(self, player: Player, view: SharedView, overlays: SharedOverlays) -> None:
        empty_state = tr("Add points to see which of them sway the fit most.")
        super().__init__(player, empty_state, ranking, player.prepared, view.changed)
        self._view, self._overlays = view, overlays
        titles = {name: tr(title) for name, (title, _) in _MEASURES.items()}
        self.measure = widgets.combo(tr("Measure"), titles, tr("What the points are coloured by."), 13)
        self.sentence, self.scale = widgets.label(role="muted", wrap=True), Scale()
        help = tr("Click a row to light up its point. Ctrl+C copies the table.")
        self.grid = Grid(tr("Most influential rows"), help, names=0, pickable=True)
        self._lit: int | None = None  # a key, so that the light follows its point through edits
        top = widgets.row(self.measure, self.scale, spacing=12, stretch=self.scale)
        self.body.setLayout(widgets.column(self.sentence, top, self.grid, stretch=self.grid))
        self.measure.activated.connect(self._choose)
        self.grid.picked.connect(self._light)

    def inputs(self) -> tuple[object, ...]:
        return self.player.problem, self._view.chosen(_OPTION, _MEASURES)

    def present(self, result: Ranking) -> None:
        self.measure.setCurrentIndex(self.measure.findData(result.measure))
        self.sentence.setText(tr(_MEASURES[result.measure][1]))
        self.scale.greatest = number(result.greatest, 3)
        self.scale.update()
        self.grid.show_rows(result.header, result.rows, result.tips)
        if self._lit not in result.keys:
            self._unlight()
        self.grid.show_current(-1 if self._lit is None else result.keys.index(self._lit))
        if self._overlays.now.tints is not result.tints:
            self._overlays.set(tints=result.tints)

    def withdraw(self) -> None:
        if self._overlays.now.tints:
            self._overlays.set(tints=None)
        self._unlight()

    def _unlight(self) -> None:
        if self._lit is not None:
            self._lit = None
            self._overlays.set(lit=None)

    @Slot()
    def _choose(self) -> None:
        self._view.set_option(_OPTION, self.measure.currentData())

    @Slot(int)
    def _light(self, row: int) -> None:
        if self.result:
            self._lit = self.result.keys[row]
            self._overlays.set(lit=np.array([self._lit]))

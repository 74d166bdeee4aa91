"""The Sweep view's plot: it draws a figure, and lets the mouse and the keys choose a value."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from engine.model.dataset import Floats
from engine.text.i18n import tr
from gui.plots.axes import padded
from gui.plots.items import Dots, Line, marker_style
from gui.plots.keys import ARROWS, claims
from gui.plots.plot import Gesture, Pointer
from gui.plots.small_plot import SmallPlot
from gui.style import theme
from gui.views.sweep.figures import Guide, SweepFigure
from gui.views.sweep.labels import Labels
from gui.views.sweep.scale import Scale

_Stroke = tuple[str, float, bool]  # a colour, a width, and whether it is dashed
_NAMES_SHARE = 0.36  # of the plot's width, at most


class SweepPlot(SmallPlot):
    stepped = Signal(int, int)  # by an arrow key: along the axis, and through the folds
    confirmed = Signal()

    def __init__(self, choose: Callable[[Pointer], Gesture]) -> None:
        super().__init__(tr("Sweep"))
        self.setAccessibleDescription(
            tr("Left and Right use the next value, Enter the recommended one. Up and Down show the folds.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        look, self._choose = theme.current(), choose
        self._shown: tuple[Scale, SweepFigure, Sequence[Guide], float | None] | None = None
        self.titled = True  # whether the X axis has its title
        self.lines: dict[_Stroke, Line] = {}  # those that look alike share one
        self.dots: dict[str, Dots] = {}
        self.crosses = self.add(Dots(), 10)
        self.band = self.add(QGraphicsPolygonItem(), 1)
        self.band.setPen(QPen(Qt.PenStyle.NoPen))
        self.band.setBrush(theme.colour(look.validation, 0.2))
        self.in_use = self.add_line(theme.pen(look.wash, 9), -5)
        self._pointed = self.add_line(theme.pen(look.ink, 1, 0.6), 20)
        self.labels = Labels(self.box)
        self.box.sigResized.connect(self._draw)

    def show_figure(
        self, scale: Scale, figure: SweepFigure, guides: Sequence[Guide], in_use: float | None
    ) -> None:
        """The guides are vertical, the most important first."""
        self._shown = scale, figure, guides, in_use
        for axis, logarithmic in ((self.bottom, scale.logarithmic), (self.left, figure.logarithmic)):
            if axis.logMode != logarithmic:
                axis.setLogMode(logarithmic)
        self.fit_titles(scale.title if self.titled else ("",), figure.title)
        self._draw()

    def point_at(self, x: float | None) -> None:
        self._pointed.draw(*self._vertical(x))

    def gesture(self, press: Pointer) -> Gesture | None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        return self._choose(press) if press.button == Qt.MouseButton.LeftButton else None

    def event(self, event: QEvent) -> bool:
        return (event.type() == QEvent.Type.ShortcutOverride and claims(event)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.stepped.emit(*ARROWS[Qt.Key(event.key())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.confirmed.emit()
        else:
            event.ignore()

    @Slot()
    def _draw(self) -> None:
        if self._shown is None:
            return
        scale, figure, guides, in_use = self._shown
        x, (low, high), look = scale.x, figure.heights, theme.current()
        # Names stand where the paths are furthest apart: at the weakest penalty, or the last value.
        leftwards = scale.is_penalty and x[0] < x[-1]
        margin = self._set_ranges(x, figure, leftwards)
        ticks = [] if scale.logarithmic else x[:: 1 + int(theme.scaled(16) * self.pixel_size()[0])].tolist()
        self.bottom.name_ticks([(each, f"{each:g}") for each in ticks])

        def near(y: Floats) -> Floats:  # Qt is slow to stroke what lies far outside
            return np.clip(y, low - 20 * (high - low), high + 20 * (high - low))

        strokes: list[tuple[_Stroke, Any, Any]] = [
            ((each.colour, each.width, each.dashed), x, near(each.y)) for each in figure.curves
        ]
        strokes += [((each.colour, 1, each.dashed), x[[0, -1]], [each.at] * 2) for each in figure.levels]
        strokes += [((each.colour, 1.25, each.dashed), *self._vertical(each.at)) for each in guides]
        self._draw_lines(strokes)
        self._draw_band(x, np.empty((2, 0)) if figure.band is None else near(figure.band))
        for colour in {each.colour for each in figure.dots} - self.dots.keys():
            self.dots[colour] = self.add(Dots(), 10)
        for colour, dots in self.dots.items():
            own = [each for each in figure.dots if each.colour == colour]
            places, heights = [each.place for each in own], np.array([each.y for each in own])
            dots.draw(x[places], heights, size=theme.scaled(8), **marker_style(colour))
        lost, cross = x[list(figure.crosses)], marker_style(look.warning, edge=look.warning)
        top = np.full(len(lost), high - theme.scaled(5) * self.pixel_size()[1])
        self.crosses.draw(lost, top, symbol="x", size=theme.scaled(7), **cross)
        self.in_use.draw(*self._vertical(in_use))
        self.labels.arrange(self, x, figure, guides, leftwards, margin)

    def _set_ranges(self, x: Floats, figure: SweepFigure, leftwards: bool) -> float:
        """The result is the room for the curves' names, in pixels."""
        width = max(self.box.width(), 1)
        widest = max((self.labels.width_of(each.name) for each in figure.curves if each.name), default=0)
        margin = min(widest, _NAMES_SHARE * width)
        left, right = padded(x, 0.04)
        more = (right - left) * margin / (width - margin)
        self.set_ranges((left - more, right) if leftwards else (left, right + more), figure.heights)
        return margin

    def _vertical(self, x: float | None) -> tuple[Sequence[float], Sequence[float]]:
        left, right = padded(self._shown[0].x, 0.04) if self._shown else (0, 0)
        return ((x, x), self.ranges()[1]) if x is not None and left <= x <= right else ((), ())

    def _draw_lines(self, strokes: Iterable[tuple[_Stroke, Any, Any]]) -> None:
        groups: dict[_Stroke, list[Floats]] = {stroke: [] for stroke in self.lines}
        for stroke, x, y in strokes:
            groups.setdefault(stroke, []).append(np.array([[*x, np.nan], [*y, np.nan]]))
        for stroke, parts in groups.items():
            if stroke not in self.lines:
                colour, width, dashed = stroke
                self.lines[stroke] = self.add_line(theme.pen(colour, width, dashed=dashed), 2 + width)
            self.lines[stroke].draw(*(np.hstack(parts)[:, :-1] if parts else ()))

    def _draw_band(self, x: Floats, band: Floats) -> None:
        """Across a gap in the curve, the band has no width."""
        points: list[QPointF] = []
        known = np.flatnonzero(np.isfinite(band).all(axis=0))
        for run in np.split(known, np.flatnonzero(np.diff(known) > 1) + 1):
            ring = [*map(QPointF, x[run], band[0, run]), *map(QPointF, x[run[::-1]], band[1, run[::-1]])]
            points += [*ring, *ring[:1], *points[:1]]
        self.band.setPolygon(QPolygonF(points))

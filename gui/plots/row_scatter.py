"""A scatter with one point for each row, whose hovered and selected points are lit in every view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Slot

from engine.model.dataset import Column, Dataset, Floats, Indices
from engine.model.rows import find_rows, stratified_sample, strided
from engine.model.split import hash_keys
from engine.text.i18n import tr
from engine.text.names import shortened
from gui.plots.axes import Axis, Range
from gui.plots.highlighter import Highlighter
from gui.plots.items import Dots, marker_style
from gui.plots.legend import LegendEntry
from gui.plots.plot import Gesture, Pointer
from gui.plots.ranges import FAR, steady
from gui.plots.small_plot import SmallPlot
from gui.state.highlight import Highlight
from gui.state.tools import SharedTools
from gui.style import theme

_MOST_POINTS = 2000
_EXTREMES = 30  # at each end of each axis, which a sample would miss
_DRAG_PIXELS = 4


@dataclass(frozen=True, eq=False)
class RowPoints:
    """All the rows that have a place, in the table's order, and which of them are drawn."""

    rows: Indices
    keys: Indices
    x: Floats
    y: Floats
    styles: Indices  # places in `palette`
    palette: Sequence[LegendEntry]
    sample: Indices  # a fair sample of the points
    drawn: Indices  # that, and the extreme ones

    @classmethod
    def of(
        cls,
        data: Dataset,
        rows: Indices,
        x: Floats,
        y: Floats,
        styles: Indices | None = None,
        palette: Sequence[LegendEntry] = (),
    ) -> Self:
        """This takes time for many rows, so it belongs in a job."""
        styles = np.zeros(len(rows), np.int64) if styles is None else styles
        placed = (np.abs(x) < FAR) & (np.abs(y) < FAR)
        if not placed.all() or (rows[1:] < rows[:-1]).any():
            kept = np.flatnonzero(placed)[np.argsort(rows[placed], kind="stable")]
            rows, x, y, styles = rows[kept], x[kept], y[kept], styles[kept]
        drawn = sample = stratified_sample(np.arange(len(rows)), _MOST_POINTS)
        if len(sample) < len(rows):
            drawn = np.unique(np.concatenate([sample, *map(_tail, (x, -x, y, -y))]))
        palette = palette or [LegendEntry("", theme.current().point)]
        return cls(rows, data.keys[rows], x, y, styles, palette, sample, drawn)

    @property
    def ranges(self) -> tuple[Range, Range]:
        return steady(self.x[self.drawn]), steady(self.y[self.drawn])

    @property
    def note(self) -> str:
        if len(self.drawn) == len(self.rows):
            return ""
        counts = {"shown": f"{len(self.drawn):,}", "count": f"{len(self.rows):,}"}
        return tr("Showing {shown} of {count} points, the most extreme among them.", **counts)


def greatest(values: Floats, count: int) -> Indices:
    """The places of the `count` greatest values, the greatest first. NaN is never among them."""
    return _descending(values, count)[:count]


def _tail(values: Floats) -> Indices:
    """The greatest values, and ever fewer of those below. Alone, the greatest would look like a cluster."""
    places = _descending(values, _EXTREMES)
    return places[np.rint(np.geomspace(1, len(places), _EXTREMES)).astype(int) - 1]


def _descending(values: Floats, count: int) -> Indices:
    """The places of at least the `count` greatest values, in order. A large table gives many more."""
    some = strided(values, 4096)
    some = np.sort(some[~np.isnan(some)])
    candidates = np.flatnonzero(values >= (some[-count] if len(some) >= count else -np.inf))
    return candidates[np.argsort(-values[candidates], kind="stable")]


def jittered(column: Column, rows: Indices, data: Dataset, seed: int = 0) -> Floats:
    """A column's places along an axis, where each category's points are spread out."""
    values = column.values[rows]
    if column.levels is None:
        return values
    return values + 0.4 * (hash_keys(data.keys[rows], seed + 11) / 2.0**64 - 0.5)


def label_axis(axis: Axis, column: Column | None) -> None:
    """The ticks name a column's categories or dates. Without a column they are numbers."""
    levels = (column.levels or ()) if column else ()
    length = max(48 // max(len(levels), 3), 3)
    axis.name_ticks(
        [(float(k), shortened(level, length)) for k, level in enumerate(levels)][:: len(levels) // 13 + 1]
    )
    axis.set_time(column.time if column else None)


class RowScatter(SmallPlot):
    """A click selects a point and a drag a box of them. Shift adds to the selection."""

    def __init__(self, name: str, highlight: Highlight, tool_state: SharedTools) -> None:
        super().__init__(name)
        look = theme.current()
        self.points: RowPoints | None = None
        self.dots: dict[LegendEntry, Dots] = {}
        self.highlighter = Highlighter(self, highlight)
        self._highlight, self._tools = highlight, tool_state
        self._shown = np.empty(0, np.int64)
        self._detail: Callable[[int], str] | None = None
        self._box = self.add_line(theme.pen(look.accent, 1, dashed=True), 45)
        self.hover_label = self.add(pg.TextItem("", look.ink, fill=theme.colour(look.paper, 0.85)), 50)
        highlight.changed.connect(self._follow_highlight)
        self.shown.connect(self._follow_highlight)

    def show_points(self, points: RowPoints, detail: Callable[[int], str] | None = None) -> None:
        """`detail` says more about a hovered row of the table."""
        self.points, self._detail = points, detail
        self._draw(points, self._with_highlighted(points))

    def gesture(self, press: Pointer) -> Gesture | None:
        return self._select(press) if press.button == Qt.MouseButton.LeftButton else None

    def _select(self, press: Pointer) -> Gesture:
        last = press
        while pointer := (yield):
            last = pointer
            self._box.draw(
                [press.x, last.x, last.x, press.x, press.x], [press.y, press.y, last.y, last.y, press.y]
            )
        self._box.draw()
        if (points := self.points) is None:
            return
        if (last.pixel - press.pixel).manhattanLength() < _DRAG_PIXELS:
            chosen = self._shown[self.hit(points.x[self._shown], points.y[self._shown], press)]
        else:
            (left, right), (low, high) = sorted((press.x, last.x)), sorted((press.y, last.y))
            chosen = np.flatnonzero(
                (left <= points.x) & (points.x <= right) & (low <= points.y) & (points.y <= high)
            )
        keys = points.keys[chosen]
        keys = (
            np.union1d(keys, self._highlight.selected) if press.shift else keys[np.diff(keys, prepend=-1) > 0]
        )
        self._tools.set(selection=keys)

    def _with_highlighted(self, points: RowPoints) -> Indices:
        """A row that another view points out is drawn even if the sample lacks it."""
        if len(points.drawn) == len(points.rows):
            return points.drawn
        hovered, selected = self._highlight.hovered, self._highlight.selected
        keys = np.append(
            selected if len(selected) <= _MOST_POINTS else selected[:0], -1 if hovered is None else hovered
        )
        return np.union1d(points.drawn, find_rows(points.keys, keys))

    @Slot()
    def _follow_highlight(self) -> None:
        if self.points and self.isVisible():
            self._draw(self.points, self._with_highlighted(self.points))

    def _draw(self, points: RowPoints, shown: Indices) -> None:
        self._shown = shown
        size = theme.scaled(8 if len(points.drawn) <= 60 else 6 if len(points.drawn) <= 600 else 4.5)
        x, y, styles = points.x[shown], points.y[shown], points.styles[shown]
        for entry in self.dots.keys() - {*points.palette}:
            self.box.removeItem(self.dots.pop(entry))
        for style, entry in enumerate(points.palette):
            if entry not in self.dots:
                self.dots[entry] = self.add(Dots(), 10 + style / 100)
            own, colours = styles == style, marker_style(entry.colour, entry.hollow)
            self.dots[entry].draw(x[own], y[own], symbol=entry.symbol, size=size, **colours)
        self.highlighter.set_points(points.keys[shown], x, y, size)
        hovered = shown[points.keys[shown] == self._highlight.hovered]
        self.hover_label.setVisible(bool(len(hovered)))
        for at in hovered[:1]:
            row, ((left, right), (low, high)) = int(points.rows[at]), self.ranges()
            text = tr("row {row}", row=row + 1)
            self.hover_label.setText(f"{text}\n{self._detail(row)}" if self._detail else text)
            rightwards, upwards = points.x[at] < (left + right) / 2, points.y[at] < (low + high) / 2
            self.hover_label.setAnchor((-0.1 if rightwards else 1.1, 1.1 if upwards else -0.1))
            self.hover_label.setPos(points.x[at], points.y[at])

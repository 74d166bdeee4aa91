"""Final loss against learning rate. A click adopts a rate."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent

from engine.model.dataset import Floats
from engine.text.i18n import tr
from engine.text.numbers import compact, number
from engine.training.rate_sweep import Swept, sweeps
from gui import widgets
from gui.plots.axes import padded
from gui.plots.items import Dots, Line, paint
from gui.plots.plot import Gesture, Pointer
from gui.plots.small_plot import SmallPlot
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.views.computed import Computed

_LENGTH = "compare.epochs"


class SweepPlot(SmallPlot):
    """The plot's units are powers of ten."""

    def __init__(self, document: Document, player: Player) -> None:
        super().__init__(tr("Loss against learning rate"))
        self.setAccessibleDescription(tr("The left and right arrow keys adopt the next rate."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.bottom.setLogMode(True)
        self.left.setLogMode(True)
        self._document, self._player = document, player
        self.rates: Floats = np.empty(0)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        document.changed.connect(self.interrupt)  # an undo in the middle of a drag ends it

    def nearest(self, pointer: Pointer) -> int:
        return int(np.abs(np.log10(self.rates) - pointer.x).argmin())

    def gesture(self, press: Pointer) -> Gesture | None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        return self._adopt(press) if press.button == Qt.MouseButton.LeftButton else None

    def _adopt(self, pointer: Pointer | None) -> Gesture:
        document = self._document
        while pointer:
            rate = float(self.rates[self.nearest(pointer)])
            if rate != document.experiment.settings.learning_rate:
                document.preview(document.experiment.with_settings(**self._player.with_rate(rate)))
            pointer = yield
        document.commit(tr("Adopt a learning rate"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        frame = self._player.frame
        rate = self._document.experiment.settings.learning_rate or (frame.plan.rate if frame else None)
        if rate is None or event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
            return
        right = event.key() == Qt.Key.Key_Right
        beyond = self.rates[self.rates > rate] if right else self.rates[self.rates < rate][::-1]
        if len(beyond):
            changes = self._player.with_rate(float(beyond[0]))
            self._document.change_settings(tr("Adopt a learning rate"), **changes)


class Sweep(Computed[Swept]):
    uses = "tensorflow"

    def __init__(self, document: Document, player: Player, view: SharedView) -> None:
        empty_state = tr("Add points to try many rates on them.")
        super().__init__(player, empty_state, sweeps, player.prepared, view.changed)
        self._document, self._view = document, view
        look = theme.current()
        self._pointer: Pointer | None = None
        self._x = self._y = np.empty(0)  # where each rate is drawn
        self._lengths = {0: tr("automatic length")} | {
            n: tr("{count} epochs", count=f"{n:,}") for n in (10, 100, 1000)
        }
        self.length = widgets.combo(
            tr("Epochs at each rate"),
            self._lengths,
            tr(
                "How long to train at each rate. Automatic is the run's epochs if they are set, and else 100."
            ),
            letters=11,
        )
        self.reading = widgets.Readout(tr("Rate under the pointer"), tint=look.muted)
        self.plot = plot = SweepPlot(document, player)
        self.curve = plot.add_line(theme.pen(look.point, 1.25), 5)
        self.dots, self.diverged, self._ring = (plot.add(Dots(), z) for z in (10, 10, 11))
        self.current = plot.add_line(theme.pen(look.accent, 2), 4)
        self.limit = plot.add_line(theme.pen(look.warning, 1, dashed=True), 3)
        self._start = plot.add_line(theme.pen(look.muted, 1, 0.6, dashed=True), 2)
        self._labels = {
            self.current: self._label(tr("your rate"), look.accent),
            self.limit: self._label(tr("stability limit"), look.warning),
            self._start: self._label(tr("loss at the start"), look.muted),
            self.diverged: self._label(tr("diverged"), look.warning),
        }
        top = widgets.row(self.reading, self.length)
        self.body.setLayout(widgets.column(top, plot, spacing=0, stretch=plot))
        self.length.activated.connect(self._choose_length)
        plot.hovered.connect(self._hover)

    def inputs(self) -> tuple[object, ...]:
        return self.player.problem, self._view.chosen(_LENGTH, self._lengths)

    def warm_start(self) -> tuple[object, ...]:
        return (self.result,)

    def present(self, result: Swept) -> None:
        plot, look = self.plot, theme.current()
        self.length.setCurrentIndex(self.length.findData(self._view.chosen(_LENGTH, self._lengths)))
        plot.rates = result.rates
        places, heights = np.log10(result.rates), _heights(result.losses)
        x, lost = places[: len(heights)], np.isinf(heights)
        start = _heights(np.array([result.start_loss]))
        low, high = padded(np.append(heights, start), 0.12)
        high += 0.08 * (high - low) * lost.any()  # room for the crosses and their label
        plot.fit_titles((tr("learning rate"),), (tr("loss at epoch {epoch}", epoch=f"{result.epochs:,}"),))
        plot.set_ranges(padded(places, 0.03), (low, high))
        self._x, self._y = x, np.where(lost, high - 0.03 * (high - low), heights)
        self.curve.draw(x, np.where(lost, np.nan, heights))
        self.dots.draw(x[~lost], heights[~lost], size=theme.scaled(6), **paint(look.point, False, look))
        cross = paint(look.warning, False, look, look.warning)
        self.diverged.draw(x[lost], self._y[lost], symbol="x", size=theme.scaled(7), **cross)
        self._labels[self.diverged].setVisible(bool(lost.any()))
        self._place_label(self.diverged, plot.ranges()[0][1], high - 0.04 * (high - low), (1, 0))
        self._start.draw(plot.ranges()[0], start[[0, 0]])
        self._place_label(self._start, places[0], start[0], (0, 1))
        rate = self._document.experiment.settings.learning_rate or result.automatic.rate
        limit = result.automatic.stable_below
        # The labels go on the roomier side of the starting loss, which has its own.
        room = (low, start[0]) if start[0] - low > high - start[0] else (start[0] + 0.1 * (high - low), high)
        upper, lower = np.interp([0.75, 0.5], (0, 1), room).tolist()
        self._vertical_line(self.current, rate, upper, leftwards=limit is not None and rate < limit)
        self._vertical_line(self.limit, limit, lower, leftwards=limit is not None and rate >= limit)
        self._hover(self._pointer)

    def _label(self, text: str, tint: str) -> pg.TextItem:
        return self.plot.add(pg.TextItem(text, tint, fill=theme.colour(theme.current().paper, 0.8)), 4.5)

    def _place_label(self, item: object, x: float, y: float, anchor: tuple[float, float]) -> None:
        self._labels[item].setAnchor(anchor)
        self._labels[item].setPos(x, y)

    def _vertical_line(self, line: Line, rate: float | None, height: float, leftwards: bool) -> None:
        """The line's label goes on the side asked for, unless only the other has room."""
        (left, right), (low, high) = self.plot.ranges()
        self._labels[line].setVisible(rate is not None)
        if rate is None:
            line.draw()
            return
        x, width = math.log10(rate), self._labels[line].boundingRect().width() * self.plot.pixel_size()[0]
        line.draw([x, x], [low, high])
        leftwards = x + width > right or (leftwards and x - width > left)
        self._place_label(line, max(x, left), height, (leftwards, 0.5))

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        if self.result:
            look, place = theme.current(), self.plot.nearest(pointer) if pointer else None
            ringed = slice(0) if place is None else slice(place, place + 1)
            ring = paint(look.accent, True, look)
            self._ring.draw(self._x[ringed], self._y[ringed], size=theme.scaled(11), **ring)
            self.reading.setText(_reading(self.result, place))

    @Slot(int)
    def _choose_length(self, index: int) -> None:
        self._view.set_option(_LENGTH, self.length.itemData(index))


def _reading(swept: Swept, place: int | None) -> str:
    if not swept.done:
        return tr("Trying each rate…")
    if place is None:
        return tr("Click a rate to use it.")
    rate, loss = number(swept.rates[place]), swept.losses[place]
    if np.isinf(loss):
        return tr("Rate {rate} diverges.", rate=rate)
    return tr("Rate {rate}: loss {loss}", rate=rate, loss=compact(loss, 4))


def _heights(losses: Floats) -> Floats:
    """A perfect fit has no logarithm, so it is drawn at the rounding error's level."""
    return np.log10(np.maximum(losses, 1e-32 * max(np.max(losses[np.isfinite(losses)], initial=0), 1e-250)))

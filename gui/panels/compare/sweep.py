"""Final loss against learning rate. A click adopts a rate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent

from engine.comparison import epoch_work, swept_rates
from engine.dataset import Floats
from engine.experiment import Experiment
from engine.plan import Plan, plan
from engine.problem import Problem
from engine.text import number, tr
from gui import theme, widgets
from gui.live import Live
from gui.panels.parts import chosen
from gui.plots.axes import padded
from gui.plots.items import Dots, paint
from gui.plots.plot import Gesture, Plot, Pointer
from gui.session import Session

_USUAL_EPOCHS = 100  # for a run that has no length of its own
_SLICE_WORK = 1e8  # multiplications, or their like, between two reports
_RATE_WORK = 2e8  # and at most for one rate, which cannot be interrupted


@dataclass(frozen=True, eq=False)
class Swept:
    experiment: Experiment  # with the rate left automatic
    automatic: Plan
    wanted: int  # epochs
    epochs: int  # fewer, where so many would take too long
    start_loss: float
    rates: Floats
    losses: Floats  # of the first rates, until all are done; infinite where the run diverged

    @property
    def done(self) -> bool:
        return len(self.losses) == len(self.rates)


def _sweep(experiment: Experiment, wanted: int, rate: float | None, last: Swept | None) -> Iterator[Swept]:
    """Goes on from `last` if only the present rate has moved."""
    from engine.training.runtime import load

    load()
    from engine.training.sweep import sweep

    if last and (last.experiment, last.wanted) != (experiment, wanted):
        last = None
    if last and not np.array_equal(last.rates, swept_rates(last.automatic, rate or last.automatic.rate)):
        last = None
    if last and last.done:
        yield last
        return
    problem = Problem(experiment)
    automatic = plan(problem)
    work = epoch_work(problem, automatic)
    epochs = min(wanted, max(10, int(float(f"{_RATE_WORK / work:.1g}"))))
    rates, start = swept_rates(automatic, rate or automatic.rate), problem.objective(problem.start)
    swept = last or Swept(experiment, automatic, wanted, epochs, start, rates, np.empty(0))
    count = max(1, int(_SLICE_WORK / (work * max(epochs, 10))))
    while not swept.done:
        more = sweep(problem, rates[len(swept.losses) :][:count], epochs)
        swept = replace(swept, losses=np.append(swept.losses, more))
        yield swept


class SweepPlot(Plot):
    """Its units are powers of ten."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Loss against learning rate"))
        self.setAccessibleDescription(tr("The left and right arrow keys adopt the next rate."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.left.setWidth(theme.scaled(58))
        self.left.setLogMode(True)
        self.bottom.setLogMode(True)
        self._session = session
        self.rates: Floats = np.empty(0)

    def nearest(self, pointer: Pointer) -> int:
        return int(np.abs(np.log10(self.rates) - pointer.x).argmin())

    def gesture(self, press: Pointer) -> Gesture:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        document = self._session.document
        pointer: Pointer | None = press
        while pointer:
            if len(self.rates):
                rate = float(self.rates[self.nearest(pointer)])
                if rate != document.experiment.settings.learning_rate:
                    document.preview(document.experiment.with_settings(learning_rate=rate))
            pointer = yield
        document.commit(tr("Adopt a learning rate"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rate = _present_rate(self._session)
        if rate is None or event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
            return
        right = event.key() == Qt.Key.Key_Right
        beyond = self.rates[self.rates > rate] if right else self.rates[self.rates < rate][::-1]
        if len(beyond):
            self._session.change_settings(tr("Adopt a learning rate"), learning_rate=float(beyond[0]))


def _present_rate(session: Session) -> float | None:
    frame = session.player.frame
    return session.document.experiment.settings.learning_rate or (frame.plan.rate if frame else None)


class Sweep(Live):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.player.prepared, session.view.changed)
        look = theme.current()
        self.swept: Swept | None = None
        self._asked: tuple[Problem, int] | None = None
        self._pointer: Pointer | None = None
        self._x = self._y = np.empty(0)  # where each rate is drawn
        self._lengths = {0: tr("automatic")} | {
            n: tr("{count} epochs", count=f"{n:,}") for n in (10, 100, 1000)
        }
        self.length = widgets.combo(
            tr("Epochs at each rate"),
            self._lengths,
            tr(
                "How long to train at each rate. Automatic is the run's epochs if they are set, and else 100."
            ),
            letters=9,
        )
        self.reading = widgets.Readout(tr("Rate under the pointer"), tint=look.muted)
        self.plot = plot = SweepPlot(session)
        self.curve = plot.add_line(theme.pen(look.point, 1.25), 5)
        self.dots, self.diverged, self._ring = (plot.add(Dots(), z) for z in (10, 10, 11))
        self.current = plot.add_line(theme.pen(look.accent, 2), 4)
        self.limit = plot.add_line(theme.pen(look.warning, 1, dashed=True), 3)
        self._start = plot.add_line(theme.pen(look.muted, 1, 0.6, dashed=True), 2)
        self._labels = {
            self.current: self._label(tr("your rate"), look.accent),
            self.limit: self._label(tr("stability limit"), look.warning),
            self._start: self._label(tr("loss at the start"), look.muted),
        }
        top = widgets.row(self.reading, self.length)
        self.setLayout(widgets.column(top, plot, spacing=0, stretch=plot))
        self.length.activated.connect(self._choose_length)
        plot.hovered.connect(self._hover)

    def refresh(self) -> None:
        session = self.session
        problem, length = session.player.problem, chosen(session, "compare.epochs", self._lengths)
        self.length.setCurrentIndex(self.length.findData(length))
        if problem is None:
            session.tensorflow.cancel(self._take)
            self.swept = self._asked = None
        elif (problem, length) != self._asked:
            self._asked, settings = (problem, length), problem.settings
            epochs = length or settings.epochs or _USUAL_EPOCHS
            experiment = problem.experiment.with_settings(learning_rate=None)
            job = partial(_sweep, experiment, epochs, settings.learning_rate, self.swept)
            session.tensorflow.submit(self._take, job)
        self._draw()

    def hideEvent(self, event: object) -> None:
        self.session.tensorflow.cancel(self._take)
        self._asked = None
        self.invalidate()

    def _take(self, swept: Swept) -> None:
        self.swept = swept
        self._draw()

    def _label(self, text: str, tint: str) -> pg.TextItem:
        return self.plot.add(pg.TextItem(text, tint), 20)

    def _draw(self) -> None:
        swept, plot, look = self.swept, self.plot, theme.current()
        plot.rates = swept.rates if swept else np.empty(0)
        plot.setVisible(swept is not None)
        self.length.setVisible(swept is not None)
        if swept:
            places, heights = np.log10(swept.rates), _heights(swept.losses)
            x, lost = places[: len(heights)], np.isinf(heights)
            start = _heights(np.array([swept.start_loss]))
            low, high = padded(np.append(heights, start), 0.12)
            plot.set_ranges(padded(places, 0.03), (low, high))
            plot.left.setTicks(_round_ticks(low, high))
            plot.set_titles(tr("learning rate"), tr("loss after {count} epochs", count=f"{swept.epochs:,}"))
            self._x, self._y = x, np.where(lost, high - 0.03 * (high - low), heights)
            self.curve.draw(x, np.where(lost, np.nan, heights))
            self.dots.draw(x[~lost], heights[~lost], size=theme.scaled(6), **paint(look.point, False, look))
            cross = paint(look.warning, False, look, look.warning)
            self.diverged.draw(x[lost], self._y[lost], symbol="x", size=theme.scaled(7), **cross)
            rate = self.session.document.experiment.settings.learning_rate or swept.automatic.rate
            self._upright(self.current, rate, 0.62)
            self._upright(self.limit, swept.automatic.stable_below, 0.4)
            self._start.draw(plot.ranges()[0], start[[0, 0]])
            self._labels[self._start].setAnchor((0, 1))
            self._labels[self._start].setPos(places[0], start[0])
        self._hover(self._pointer)

    def _upright(self, line: pg.PlotCurveItem, rate: float | None, height: float) -> None:
        """Its label goes on the right, where there is room."""
        (left, right), (low, high) = self.plot.ranges()
        label = self._labels[line]
        label.setVisible(rate is not None)
        if rate is None:
            line.draw()
            return
        x = math.log10(rate)
        line.draw([x, x], [low, high])
        label.setAnchor((x + label.boundingRect().width() * self.plot.pixel_size()[0] > right, 0.5))
        label.setPos(max(x, left), low + height * (high - low))

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        self._pointer, swept = pointer, self.swept
        place = self.plot.nearest(pointer) if pointer and swept else None
        ringed = slice(0) if place is None else slice(place, place + 1)
        if swept:
            look = theme.current()
            ring = paint(look.accent, True, look)
            self._ring.draw(self._x[ringed], self._y[ringed], size=theme.scaled(11), **ring)
        self.reading.setText(self._describe(place))

    def _describe(self, place: int | None) -> str:
        swept = self.swept
        if self.session.player.problem is None:
            return tr("Add points to try many rates on them.")
        if swept is None or not swept.done:
            return tr("Trying each rate…")
        if place is None:
            return tr("Click a rate. × diverged.")
        rate, loss = number(swept.rates[place]), swept.losses[place]
        if np.isinf(loss):
            return tr("Rate {rate} diverges.", rate=rate)
        return tr("Rate {rate} ends at loss {loss}.", rate=rate, loss=number(loss))

    @Slot(int)
    def _choose_length(self, index: int) -> None:
        self.session.set_option("compare.epochs", self.length.itemData(index))


def _round_ticks(low: float, high: float) -> list[list[tuple[float, str]]] | None:
    """Round numbers, written short. Over a narrow range the axis chooses."""
    if high - low < 0.7:
        return None
    powers = np.arange(math.floor(low), math.ceil(high), math.ceil((high - low) / 6))
    places = np.add.outer(powers, np.log10([1, 2, 5] if high - low < 3 else [1])).ravel()
    ticks = [(place, 10**place) for place in places.tolist() if low <= place <= min(high, 308)]
    return [
        [
            (at, number(value, 1) if value < 1e5 else f"{value:.0e}".replace("+0", "").replace("+", ""))
            for at, value in ticks
        ]
    ]


def _heights(losses: Floats) -> Floats:
    """A perfect fit has no logarithm, so it is drawn at the rounding error's level."""
    return np.log10(np.maximum(losses, 1e-32 * max(np.max(losses[np.isfinite(losses)], initial=0), 1e-250)))

"""Loss, or R² or accuracy, against the epoch, with the figures at the playhead."""

from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from engine.model.dataset import Floats, Indices
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.history import History, Metric
from engine.text.i18n import tr
from engine.text.numbers import number
from gui import widgets
from gui.plots.axes import Range, round_up
from gui.plots.items import Dots, Line, marker_style
from gui.plots.plot import Gesture, Pointer
from gui.plots.ranges import near_view
from gui.plots.small_plot import SmallPlot
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedOverlays, SharedView
from gui.style import theme
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

_BUCKETS = 120
_SAMPLES = 16  # epochs read from each bucket: enough to see an oscillation
_HIGHEST = 10  # times the first loss
_COLUMNS = {"loss": (Metric.LOSS, Metric.VALIDATION_LOSS), "score": (Metric.SCORE, Metric.VALIDATION_SCORE)}


def thinned(history: History, column: int, last: int) -> Indices:
    """A few hundred places stand for a curve of any length up to place `last`, with its highs and lows."""
    if last < 4 * _BUCKETS:
        return np.arange(last + 1)
    early, starts = _early_places_and_buckets(last)
    windows = starts[:, None] + np.arange(min(_SAMPLES, last // _BUCKETS))
    seen = history.metrics[windows, column]
    extremes = starts + np.array([seen.argmin(axis=1), seen.argmax(axis=1)])
    return np.unique(np.concatenate([[0, last], early, extremes.ravel()]))


@lru_cache(maxsize=4)
def _early_places_and_buckets(last: int) -> tuple[Indices, Indices]:
    early = np.geomspace(1, last / _BUCKETS, 24).astype(int)
    return early, np.linspace(0, last - _SAMPLES, _BUCKETS).astype(int)


def _values(frame: Frame, column: int, places: Indices | None = None, penalty: bool = False) -> Floats:
    """The training loss leaves out the penalties unless asked, as the held-out losses beside it do."""
    if column == Metric.LOSS and not penalty:
        return frame.training_loss(places)
    return (frame.metrics if places is None else frame.history.metrics[places])[..., column]


class CurvePlot(SmallPlot):
    def __init__(self, player: Player) -> None:
        super().__init__(tr("Training curves"))
        self.player = player

    def gesture(self, press: Pointer) -> Gesture:
        pointer: Pointer | None = press
        while pointer:
            if self.player.frame:
                self.player.seek(min(round(pointer.x), self.player.frame.history.last))
            pointer = yield


class Curves(ReactiveView):
    def __init__(
        self, document: Document, player: Player, view: SharedView, overlays: SharedOverlays
    ) -> None:
        super().__init__(player.moved, view.changed, overlays.changed)
        self._document, self.player, self.view, self.overlays = document, player, view, overlays
        look, button = theme.current(), widgets.tool_button
        self._testing = Job(self, self._take_test)
        self.plot = CurvePlot(player)
        self.kind = widgets.Choices(
            {
                "loss": button(tr("Loss"), tr("The mean loss after each epoch. Dashed: with the penalty.")),
                "score": button("R²", tr("R², or for classes the share that is predicted rightly.")),
            }
        )
        self.log = widgets.check_box(tr("log scale"), tr("A logarithmic axis shows the slow late progress."))
        tints = look.accent, look.validation
        self.lines = [self.plot.add_line(theme.pen(tint, 1.75), 10 - k) for k, tint in enumerate(tints)]
        self._ahead = [self.plot.add_line(theme.pen(tint, 1, 0.3), 2) for tint in tints]
        self.objective_line = self.plot.add_line(theme.pen(look.muted, 1.25, dashed=True), 8)
        self._others: list[Line] = []
        self._dots = [self.plot.add(Dots(), 20) for _ in tints]
        self._cursor = self.plot.add_line(theme.pen(look.muted, 1, 0.6), 1)
        self.where = widgets.Readout(tr("Epoch"), tint=look.muted, right=True)
        names = tr("Training figure"), tr("Validation figure"), tr("Test figure")
        self.figures = [
            widgets.Readout(name, tint=tint) for name, tint in zip(names, (*tints, look.ink), strict=True)
        ]
        self.objective = widgets.Readout(tr("Training loss with the penalty"), tint=look.muted)
        self._hovered: int | None = None
        self._drawn: object = None
        self._figures = widgets.row(*self.figures, spacing=4)
        self._readouts = widgets.row(
            self._figures, self.objective, self.where, spacing=0, margin=(8, 0, 8, 0)
        )
        choices = widgets.controls(widgets.row(self.kind, None, self.log, margin=(6, 2, 6, 0)))
        self.setLayout(widgets.column(choices, self._readouts, self.plot, spacing=1, stretch=self.plot))

        self.kind.chosen.connect(self._choose)
        self.log.clicked.connect(self._choose_log)
        self.plot.hovered.connect(self._hover)

    def refresh(self) -> None:
        frame, view = self.player.frame, self.view.now
        classifies = self._document.experiment.roles.family.classifies
        self.kind.buttons["score"].setText(tr("Accuracy") if classifies else "R²")
        self.kind.show_choice(view.curve)
        self.plot.fit_titles((tr("epoch"),), self._quantity(classifies))
        self.log.setChecked(view.log_loss)
        self.log.setVisible(view.curve == "loss")
        log = view.log_loss and view.curve == "loss"
        if (inputs := (frame, view.curve, log, self.overlays.now.runs)) != self._drawn:
            self._drawn = inputs
            with np.errstate(all="ignore"):
                self._draw(frame, view.curve, log)
        self._read(frame, view.curve)

    def _quantity(self, classifies: bool) -> tuple[str, ...]:
        """With a penalty, the objective's symbol belongs to the dashed line alone."""
        settings = self._document.experiment.settings
        if self.view.now.curve == "score":
            return (tr("accuracy") if classifies else "R²",)
        return (tr("loss"),) if settings.has_penalty else self.view.notation.objective_title(settings)

    def _draw(self, frame: Frame | None, kind: str, log: bool) -> None:
        def curve(run: Frame, column: int, last: int, penalty: bool = False) -> tuple[Floats, Floats]:
            places = thinned(run.history, column, last)
            epochs, values = run.history.epochs[places].astype(float), _values(run, column, places, penalty)
            if run.batch and last == run.index:
                epochs = np.append(epochs, run.epoch + run.batch / run.batches)
                values = np.append(values, _values(run, column, None, penalty))
            return epochs, np.log10(values) if log else values

        drawn: dict[Line, tuple[Floats, Floats]] = {}
        for line, ahead, column in zip(self.lines, self._ahead, _COLUMNS[kind], strict=True):
            if frame and not np.isnan(frame.metrics[column]):
                drawn[line] = curve(frame, column, frame.index)
                if frame.index < len(frame.history) - 1:
                    drawn[ahead] = curve(frame, column, len(frame.history) - 1)
        if frame and frame.has_penalty and kind == "loss":
            drawn[self.objective_line] = curve(frame, Metric.LOSS, frame.index, penalty=True)
        runs = self.overlays.now.runs
        self._others += [
            self.plot.add_line(theme.pen(theme.current().muted), 5) for _ in runs[len(self._others) :]
        ]
        for line, run in zip(self._others, runs, strict=False):
            line.setPen(theme.pen(run.colour, 1))
            drawn[line] = curve(run.frame, _COLUMNS[kind][0], run.frame.index)
        last = max((epochs[-1] for epochs, _ in drawn.values()), default=0)
        # A pin that overshoots or diverges leaves by the top, and does not flatten the others.
        capped = self._others if kind == "loss" else []
        heights = [np.minimum(y, y[0]) if line in capped else y for line, (_, y) in drawn.items()]
        if frame and kind == "loss" and not log:  # and so does a run that blows up, once that is plain
            ceiling = _HIGHEST * max(frame.history.metrics[0, Metric.LOSS], frame.plan.typical_loss)
            heights = [np.minimum(each, ceiling) for each in heights]
        low, high = _y_range(heights, kind, log)
        if log != self.plot.left.logMode:
            self.plot.left.setLogMode(log)
        right = max(10, np.ceil(last / round_up(last / 5)) * round_up(last / 5))
        self.plot.set_ranges((-0.015 * right, 1.015 * right), (low, high))
        for line in (*self.lines, *self._ahead, self.objective_line, *self._others):
            epochs, values = drawn.get(line, (np.empty(0), np.empty(0)))
            line.draw(epochs, near_view(values, (low, high)))
        look = theme.current()
        for line, dot, tint in zip(self.lines, self._dots, (look.accent, look.validation), strict=True):
            x, y = line.getData() if line in drawn else (np.empty(0), np.empty(0))
            dot.draw(x[-1:], y[-1:], size=theme.scaled(8), **marker_style(tint))

    def _read(self, frame: Frame | None, kind: str) -> None:
        """The readouts show the epoch under the mouse, or else the playhead's."""
        hovering = frame is not None and self._hovered is not None
        if frame and self._hovered is not None:
            frame = frame.at(self._hovered)
        self._cursor.draw(*([[frame.epoch] * 2, self.plot.ranges()[1]] if frame and hovering else []))
        self.where.setText(tr("at epoch {epoch}", epoch=f"{frame.epoch:,}") if frame and hovering else "")
        train, validation, test = self.figures
        values = [float(_values(frame, column)) for column in _COLUMNS[kind]] if frame else []
        train.setText(tr("training {value}", value=number(values[0])) if frame else "")
        self.objective.setText("")
        if frame and frame.has_penalty and kind == "loss":
            symbol, value = self.view.notation.symbols.objective, number(frame.metrics[Metric.LOSS])
            total = tr("{symbol} with penalty {value}", symbol=symbol, value=value)
            self.objective.setText(f"- - {total}")
        validates = frame and not np.isnan(frame.metrics[Metric.VALIDATION_LOSS])
        validation.setText(tr("validation {value}", value=number(values[1])) if validates else "")
        settings = self._document.experiment.settings
        validation.setVisible(bool(settings.validation))
        test.setVisible(bool(settings.test))
        self.where.setVisible(hovering)  # these two share their room
        self.objective.setVisible(not hovering and bool(self.objective.text()))
        self._share_room()
        if not (frame and frame.problem.settings.test):
            self._testing.cancel()
            test.setText("")
        else:
            self._testing.submit(
                partial(_test_metric, frame, kind), key=(frame.history, frame.index, frame.batch, kind)
            )

    def _share_room(self) -> None:
        """The words decide the room, so that no digit moves a readout. The penalty may need a line."""
        advance = self.fontMetrics().horizontalAdvance
        *rooms, penalty = (
            advance(each.text().rpartition(" ")[0] + " 0.0000") for each in (*self.figures, self.objective)
        )
        needed = sum(room for room, each in zip(rooms, self.figures, strict=True) if not each.isHidden())
        for place, room in enumerate(rooms):
            self._figures.setStretch(place, room)
        stacked = bool(self.objective.text()) and needed + penalty > self.width() - 24
        self._readouts.setDirection(
            QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight
        )
        for place, room in enumerate((needed, penalty, max(penalty, theme.scaled(100)))):
            self._readouts.setStretch(place, room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _take_test(self, value: float | None) -> None:
        self.figures[2].setText(tr("test {value}", value=number(value)))

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        self._hovered = max(round(pointer.x), 0) if pointer else None
        self._read(self.player.frame, self.view.now.curve)

    @Slot(object)
    def _choose(self, kind: str) -> None:
        self.view.set(curve=kind)

    @Slot(bool)
    def _choose_log(self, log: bool) -> None:
        self.view.set(log_loss=log)


def _y_range(curves: list[Floats], kind: str, log: bool) -> Range:
    """The range is rounded outwards, so that the axis holds still while the curve changes a little."""
    values = np.concatenate([*curves, []])
    values = values[np.isfinite(values)]
    if not len(values):
        return -0.03, 1.03
    low, high = float(values.min()), float(min(values.max(), 1e300))
    if kind == "score":
        low, high = max(low, 0.0), 1.0  # R² starts far below 0, which would flatten the rest
    elif not log:
        low = 0.0
    step = round_up((high - low) / 8) if high > low else 0.5
    low, high = step * np.floor(low / step), step * max(np.ceil(high / step), np.floor(low / step) + 1)
    return low - 0.03 * (high - low), high + 0.03 * (high - low)


def _test_metric(frame: Frame, kind: str) -> float | None:
    from engine.analysis import metrics

    if kind == "score":
        return metrics.score(frame.problem, frame.weights, Split.TEST)
    return (
        frame.problem.mean_loss(frame.weights, Split.TEST) if len(frame.problem.sample(Split.TEST)) else None
    )

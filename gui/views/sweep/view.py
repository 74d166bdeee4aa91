"""The Sweep view. Hovering shows a value's fit on the canvas, and a click adopts the value."""

from typing import Any

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from engine.model.dataset import Indices
from engine.resampling.axes import AXES
from engine.text.i18n import phrase, tr
from engine.text.numbers import percent
from gui import widgets
from gui.plots.legend import Legend
from gui.plots.plot import Gesture, Pointer
from gui.state.document import Document
from gui.state.player import END, Player
from gui.state.repaint_barrier import RepaintBarrier
from gui.state.view_state import OverlayFit, SharedOverlays, SharedView
from gui.style import theme
from gui.views.caption import Caption
from gui.views.many_runs import ManyRuns
from gui.views.sweep import captions, figures
from gui.views.sweep.bar import SweepBar
from gui.views.sweep.figures import Guide
from gui.views.sweep.options import FOLD, Options
from gui.views.sweep.plot import SweepPlot
from gui.views.sweep.scale import Scale
from gui.views.sweep.work import Request, Result, Sweeper


class SweepView(ManyRuns[Result]):
    def __init__(
        self, document: Document, player: Player, view: SharedView, overlays: SharedOverlays,
        repaint_barrier: RepaintBarrier,
    ) -> None:  # fmt: skip
        empty_state = tr("Add points to find the degree, penalty or rate that predicts held-out points best.")
        self.bar = SweepBar(view)
        super().__init__(player, view, repaint_barrier, self.bar, empty_state, Sweeper().results)
        self._document, self._overlays = document, overlays
        self.scale: Scale | None = None
        self._drawn: object = None
        self._pointer: Pointer | None = None
        self._fits: object = None
        self._lit: Indices | None = None
        self._compact = False
        self.plot, self.legend = SweepPlot(self._drag), Legend()
        self.caption = Caption(tr("About the picture"), lines=2)
        self.adopt = QPushButton()
        widgets.describe(
            self.adopt,
            tr("Use the recommended value"),
            tr("The simplest choice whose validation error is within one standard error of the least."),
        )
        self._footer = widgets.row(self.cancel, self.caption, self.adopt, spacing=4)
        self._footer.addStrut(theme.scaled(33))  # what it holds must not move the plot
        self._page = widgets.column(self.plot, self.legend, self._footer, spacing=1, stretch=self.plot)
        self._page.setContentsMargins(4, 0, 4, 2)
        self.body.setLayout(self._page)
        self.plot.hovered.connect(self._hover)
        self.plot.stepped.connect(self._step)
        self.plot.confirmed.connect(self.adopt.click)
        self.adopt.clicked.connect(self._adopt_recommended)
        self.bar.folds.clicked.connect(lambda: self._step(0, 1))
        document.changed.connect(self.plot.interrupt)  # an undo in the middle of a drag ends it
        player.prepared.connect(self.start_at_once)  # a sweep needs only the problem, not its run

    @property
    def options(self) -> Options:
        return Options.of(self._view, self.player.problem)

    def inputs(self) -> tuple[object, ...]:
        problem, frame, options = self.player.problem, self.player.frame, self.options
        if problem is None or (options.playhead and frame is None):
            return (None,)
        epoch = None if AXES[options.axis].exact or options.axis == "epochs" else options.epochs or None
        return Request.of(problem, options), frame.epoch if options.playhead and frame else epoch

    def refresh(self) -> None:
        self.bar.show_options(self.options)
        super().refresh()

    def present(self, result: Result) -> None:
        problem, settings = result.request.problem, self._document.experiment.settings
        self.scale = scale = Scale(result.request.axis, result.values, problem, settings, self._view.notation)
        plot, fold, in_use = self.options.plot, self._fold, self._in_use()
        guides = self._guides(result, scale)
        drawn = result, plot, fold, in_use, guides, scale.title, scale.notation, self.plot.titled
        if drawn != self._drawn:
            self._drawn = drawn
            figure = figures.figure_of(result, plot, fold)
            self.plot.show_figure(scale, figure, guides, in_use)
            self.legend.show_entries(figure.legend)
        self.bar.folds.setChecked(fold is not None)
        self._show_buttons(result, scale)
        self._hover(self._pointer)

    def withdraw(self) -> None:
        self._pointer = self._fits = None
        super().withdraw()
        self._overlays.show_fits("sweep", ())
        self._light(None)
        self.bar.folds.setChecked(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low pane, the legend and the caption take turns, and the bar names the X axis."""
        super().resizeEvent(event)
        self._compact = self.height() < theme.scaled(250)
        self.plot.titled = not self._compact or theme.presenting() or widgets.is_exported(self)
        (self._footer if self._compact else self._page).insertWidget(1, self.legend, self._compact)
        self.invalidate()

    @property
    def _fold(self) -> int | None:
        chosen = self._view.chosen_index(FOLD, len(self.result.sweep.folds) + 1) if self.result else 0
        return chosen - 1 if chosen else None

    def _value(self) -> float | None:
        """The swept setting's present value, automatic or not."""
        assert self.scale
        axis, frame = self.scale.axis, self.player.frame
        value: float | None = getattr(self._document.experiment.settings, axis, None)
        if value is None and axis == "learning_rate":
            return frame.plan.rate if frame else None
        if axis == "batch_size":
            return min(value or np.inf, self.scale.values.max().item())
        return value

    def _in_use(self) -> float | None:
        value = self._value()
        return None if value is None or not self.scale else float(self.scale.positions([value])[0])

    def _guides(self, result: Result, scale: Scale) -> list[Guide]:
        look, guides, frame = theme.current(), [], self.player.frame
        if result.recommended is not None:
            text = tr("1 SE: {value}", value=scale.text(result.recommended))
            if result.recommended == result.least:
                text = tr("least: {value}", value=scale.text(result.recommended))
            guides.append(Guide(scale.x[result.recommended], figures.recommended_colour(), text, False))
        if result.stable_below:
            guides.append(
                Guide(scale.positions([result.stable_below])[0], look.warning, tr("stability limit"))
            )
        if result.least is not None and result.least != result.recommended:
            guides.append(Guide(scale.x[result.least], look.muted, tr("least")))
        if scale.axis == "epochs" and frame and frame.epoch:
            guides.append(Guide(scale.positions([frame.epoch])[0], look.accent, "", False))
        return guides

    def _show_buttons(self, result: Result, scale: Scale) -> None:
        place = result.recommended
        self.show_progress(result.progress)
        if place is not None:
            text = phrase("Stop at {value}") if scale.axis == "epochs" else phrase("Use {value}")
            self.adopt.setText(tr(text, value=scale.text(place)))
            self.adopt.setEnabled(self._value() != result.values[place].item())

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        self._pointer, result, scale, fold = pointer, self.result, self.scale, self._fold
        if not (result and scale):
            return
        place = scale.nearest(pointer.x) if pointer else None
        self.plot.point_at(None if place is None else scale.x[place])
        if fold is not None and place is None:
            place = scale.nearest(np.inf if (in_use := self._in_use()) is None else in_use)
        if place is not None:
            reading = captions.reading(result, scale, place, fold, self.options.plot)
        elif result.progress < 1:
            text = phrase("Sweeping: {share} done.") if self.busy else phrase("Cancelled at {share}.")
            reading = tr(text, share=percent(result.progress))
        else:
            reading = ""
        click = widgets.instruction(self, tr("Point to see a fit; click to use it."))
        overview = captions.overview(result, scale), result.sweep.note, "" if result.least is None else click
        self.caption.say(*([reading] if reading else overview))
        crowded = self._compact and bool(reading)
        self.legend.setVisible(bool(self.legend.entries) and not crowded)
        self.caption.setVisible(self.legend.isHidden() or not self._compact)
        self.adopt.setVisible(result.recommended is not None and not crowded)
        self._show_on_canvas(result, place, fold)

    def _show_on_canvas(self, result: Result, place: int | None, fold: int | None) -> None:
        if (result, place, fold) == self._fits:
            return
        self._fits, sweep, fits = (result, place, fold), result.sweep, []
        if place is not None and sweep.done[place] and not result.diverged[place]:
            weights = sweep.weights[place] if fold is None else sweep.fold_weights[place][fold]
            if np.isfinite(weights).all():
                fits = [OverlayFit(sweep.problems[place], weights, theme.current().validation, 2)]
        self._overlays.show_fits("sweep", fits)
        keys = sweep.problems[0].experiment.data.keys
        self._light(None if fold is None else keys[sweep.folds.validation_rows(fold)])

    def _light(self, keys: Indices | None) -> None:
        """Another view's lit points are left alone, unless there is a fold to show."""
        if keys is not None or (self._lit is not None and self._overlays.now.lit is self._lit):
            self._overlays.set(lit=keys)
        self._lit = keys

    def _changes(self, place: int) -> dict[str, Any]:
        assert self.result
        axis, value = self.result.request.axis, self.result.values[place].item()
        if axis == "learning_rate":  # the run's own plan saves making another
            return self.player.with_rate(value)
        return self.result.sweep.changes(place)

    def _drag(self, pointer: Pointer | None) -> Gesture:
        document = self._document
        while pointer and self.result and self.scale:
            changed = document.experiment.with_settings(**self._changes(self.scale.nearest(pointer.x)))
            if changed.settings != document.experiment.settings:
                document.preview(changed)
            pointer = yield
        document.commit(tr("Use a swept value"))
        self._show_stop()

    def _adopt(self, place: int) -> None:
        self._document.change_settings(tr("Use a swept value"), **self._changes(place))
        self._show_stop()

    def _show_stop(self) -> None:
        """Stopping early shows the fit that the run now ends with."""
        if self.scale and self.scale.axis == "epochs":
            self.player.seek(END)

    @Slot()
    def _adopt_recommended(self) -> None:
        if self.result and self.result.recommended is not None:
            self.plot.setFocus()  # the button is about to be disabled
            self._adopt(self.result.recommended)

    @Slot(int, int)
    def _step(self, along: int, folds: int) -> None:
        """After the last fold comes none."""
        if not (self.result and self.scale):
            self.bar.folds.setChecked(False)
        elif folds:
            number = 0 if self._fold is None else self._fold + 1
            self._view.set_option(FOLD, (number + folds) % (len(self.result.sweep.folds) + 1))
        else:
            in_use = self._in_use()
            ahead = along * (self.scale.x - (np.inf if in_use is None else in_use))
            if len(beyond := np.flatnonzero(ahead > 1e-9)):
                self._adopt(int(beyond[(along * self.scale.x[beyond]).argmin()]))

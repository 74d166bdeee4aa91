"""Under the canvas: a generator's count, noise and seed, and the true function."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QWidget

from engine.data.populations import (
    function_text,
    population_of,
    regenerated,
    with_fit_as_truth,
    with_function,
)
from engine.model.experiment import Experiment
from engine.text.i18n import Refusal, tr
from engine.text.numbers import number, rounded, typed_number
from gui import widgets
from gui.state.document import Document
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

_STEPS = 60
_COUNTS = 5, 2000  # at the slider's ends; others can be typed
_MOST_NOISE = 3.0  # likewise, for generated points


class NumberField(QWidget):
    """A title and a typed number, with a slider between them."""

    def __init__(self, title: str, help: str, width: int) -> None:
        super().__init__()
        self.slider, self.entry = widgets.Slider(), widgets.Entry(title, help, width)
        self.slider.setRange(0, _STEPS)
        self.slider.setMinimumWidth(theme.scaled(30))
        widgets.describe(self.slider, title, help)
        self.setLayout(widgets.row(widgets.label(title, "muted"), self.slider, self.entry, spacing=4))

    @property
    def share(self) -> float:
        return self.slider.sliderPosition() / _STEPS

    def show_value(self, text: str, share: float) -> None:
        self.entry.show_text(text)
        if not self.slider.isSliderDown():
            self.slider.setValue(round(_STEPS * min(max(share, 0), 1)))


class PopulationBar(ReactiveView):
    """The bar takes no room unless the data has a population, or the true function is asked for."""

    committed = Signal()

    def __init__(self, document: Document, player: Player, view: SharedView, tool_state: SharedTools) -> None:
        super().__init__(document.changed, view.changed, tool_state.changed)
        self._document, self._player, self._view, self._tools = document, player, view, tool_state
        self._job = Job(self, self._take, self._refuse)
        self._before: Experiment | None = None  # the drag that is under way began with it
        self._shown: Experiment | None = None  # the document's, unless something else has changed it
        self._step, self._most_noise = "", _MOST_NOISE
        self.setProperty("controls", True)
        self._column = widgets.column(spacing=2)
        self.setLayout(self._column)
        self._rows: list[QWidget] = []

    @property
    def busy(self) -> bool:
        return self._job.busy

    def _build(self) -> None:
        self.count = NumberField(tr("Points"), tr("How many points to make. Your own edits are kept."), 50)
        self.noise = NumberField(tr("Noise"), tr("The standard deviation of the points about the truth."), 46)
        self.seed = NumberField(tr("Seed"), tr("The same seed makes the same points."), 36)
        self.seed.slider.hide()
        self.next_seed = widgets.tool_button(
            tr("Next seed"), tr("Draw other points."), icon("dice-5-outline")
        )
        self.truth = widgets.tool_button(
            tr("True function"), tr("Draw the true function, or change it."), icon("function-variant")
        )
        self.truth.setCheckable(True)
        help = tr("Arithmetic on the columns, such as 2 + 3*sin(x). Generated points are drawn from it.")
        self.subject, self.function = widgets.label("", "muted"), widgets.Entry(tr("True function"), help)
        self.function.takes_spaces = True
        self.adopt = widgets.tool_button(
            tr("Use the fit"),
            tr("Take the present fit as the truth, and its residuals' spread as the noise."),
        )
        numbers = widgets.row(self.count, self.noise, self.seed, self.next_seed, None, self.truth, spacing=6)
        for each in (self.count, self.noise):
            numbers.setStretchFactor(each, 100)
            each.setMaximumWidth(theme.scaled(280))
            each.slider.sliderReleased.connect(self._commit)
        for row in (numbers, widgets.row(self.subject, self.function, self.adopt)):
            row.setContentsMargins(10, 0, 6, 2)
            self._rows.append(widgets.holding(row))
            self._column.addWidget(self._rows[-1])
        low, high = _COUNTS
        self.count.slider.actionTriggered.connect(
            lambda: self._change(count=round(rounded(low * (high / low) ** self.count.share, 2)))
        )
        self.noise.slider.actionTriggered.connect(
            lambda: self._change(noise=rounded(self._most_noise * self.noise.share, 3))
        )
        for name in ("count", "noise", "seed"):
            getattr(self, name).entry.entered.connect(partial(self._type, name))
        self.next_seed.clicked.connect(self._next_seed)
        self.truth.clicked.connect(lambda on: self._view.set(truth=on))
        self.function.entered.connect(self._type_function)
        self.adopt.clicked.connect(self._adopt)

    def refresh(self) -> None:
        experiment, asked = self._document.experiment, self._view.now.truth
        population, allowed = population_of(experiment), "generator" not in self._tools.now.hidden
        if not self._rows:
            if not (allowed and (population or asked)):
                return
            self._build()
        linear, generated = not experiment.roles.family.classifies, bool(population and population.generator)
        self._rows[0].setVisible(allowed and population is not None)
        self._rows[1].setVisible(allowed and asked)
        self.truth.setChecked(asked)
        if asked:
            self.subject.setText(tr("True mean =") if linear else tr("True log-odds ="))
            self.function.setPlaceholderText(
                tr("the generator's own") if generated else tr("type a function")
            )
            self.function.show_text(function_text(experiment))
        if population is None:
            return
        for each in (self.count, self.seed, self.next_seed):
            each.setVisible(generated)
        self.noise.setVisible(generated or linear)
        if generated:
            self._most_noise = _MOST_NOISE
        elif not self.noise.slider.isSliderDown() and not 1 < self._most_noise / (population.noise or 1) < 60:
            self._most_noise = rounded(3 * (population.noise or 1), 1)
        low, high = _COUNTS
        self.count.show_value(str(population.count), math.log(max(population.count, 1) / low, high / low))
        self.noise.show_value(number(population.noise, 3), population.noise / self._most_noise)
        self.seed.entry.show_text(str(population.seed))

    def _type(self, name: str, text: str) -> None:
        try:
            value = typed_number(text, whole=name != "noise")
            self._change(**{name: value if name == "noise" else round(value)})
        except Refusal as refusal:
            self._refuse(str(refusal))

    @Slot()
    def _next_seed(self) -> None:
        if population := self._document.experiment.population:
            self._change(seed=population.seed + 1)

    @Slot(str)
    def _type_function(self, text: str) -> None:
        self._submit(partial(with_function, text=text), tr("Change the true function"))

    @Slot()
    def _adopt(self) -> None:
        frame = self._player.frame
        if frame and frame.problem.experiment is self._document.experiment:
            self._submit(
                lambda _: with_fit_as_truth(frame.problem, frame.weights), tr("Change the true function")
            )

    def _change(self, **changes: Any) -> None:
        if population_of(self._document.experiment):
            self._submit(partial(regenerated, **changes), tr("Generate points"))

    def _submit(self, change: Callable[[Experiment], Experiment], step: str) -> None:
        """Each place of a drag is worked out from its beginning, so that going back loses nothing."""
        if self._before is None or self._shown is not self._document.experiment:
            self._job.stop()
            self._before = self._shown = self._document.experiment
        self._step = step
        self._job.submit(partial(change, self._before))

    def _take(self, changed: Experiment) -> None:
        if self._shown is self._document.experiment:
            self._shown = changed
            self._document.preview(changed)
            self._commit()

    def _refuse(self, reason: str) -> None:
        self._document.refused.emit(reason)
        self._commit()

    @Slot()
    def _commit(self) -> None:
        if not (self._job.busy or self.count.slider.isSliderDown() or self.noise.slider.isSliderDown()):
            if self._shown is self._document.experiment:
                self._document.commit(self._step)
                self.committed.emit()
            self._before = self._shown = None

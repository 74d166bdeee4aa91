"""Training and validation error against polynomial degree. A click adopts a degree."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from engine.model.dataset import Floats
from engine.model.experiment import Experiment
from engine.model.limits import MAX_DEGREE
from engine.model.row_weights import ROUNDING
from engine.model.settings import SPECS, Settings
from engine.text.i18n import Refusal, tr
from engine.text.numbers import compact
from gui import widgets
from gui.plots.axes import Range, padded
from gui.plots.items import Dots, paint
from gui.plots.legend import Legend, LegendEntry
from gui.plots.plot import Pointer
from gui.plots.small_plot import SmallPlot
from gui.state.document import Document
from gui.state.player import Player
from gui.style import theme
from gui.views.computed import Computed, paced
from gui.views.labels import Note

if TYPE_CHECKING:
    from engine.analysis.degrees import DegreeError

# The optimum depends on no other setting, so a change to one of those computes nothing again.
_SETTINGS = ["seed", *(name for name, spec in SPECS.items() if spec.group in ("model", "holdout"))]
_TIE = 1e-9
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1}


@dataclass(frozen=True, eq=False)
class Errors:
    degrees: "list[DegreeError]"  # from 1 up
    best: int | None  # the lowest degree with the least validation error, once all are known
    notes: list[str]
    floor: float  # smaller errors are all as good as zero


def errors(experiment: Experiment) -> Iterator[Errors]:
    from engine.analysis.degrees import degree_errors, hold_out_note

    floor = max((ROUNDING * np.fmax.reduce(np.abs(experiment.target.values))) ** 2, 1e-250)
    for found, complete in paced(degree_errors(experiment)):
        known = {each.degree: max(each.validation, floor) for each in found if each.validation is not None}
        if complete and not known:
            raise Refusal(found[0].reason)
        good = (degree for degree, error in known.items() if error <= min(known.values()) * (1 + _TIE))
        notes = [hold_out_note(experiment)]
        for each in [each for each in found if each.reason][:1]:
            notes.append(tr("Degree {degree}: {reason}", degree=each.degree, reason=each.reason))
        if complete and len(found) < MAX_DEGREE:
            notes.append(tr("Higher degrees are past the size limits."))
        yield Errors(found, next(good, None) if complete else None, notes, floor)


class DegreePlot(SmallPlot):
    picked = Signal(int)
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("Error against degree"))
        help = tr("Click a degree to use it, or step with the arrow keys.")
        self.setAccessibleDescription(help)
        self.left.setLogMode(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.fit_titles((tr("degree"),), (tr("mean loss"), tr("loss")))
        self.bottom.name_ticks([(degree, str(degree)) for degree in range(1, MAX_DEGREE + 1)])

    def gesture(self, press: Pointer) -> None:
        if press.button == Qt.MouseButton.LeftButton:
            self.picked.emit(round(press.x))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(event.key() in _STEPS)
        if event.isAccepted():
            self.stepped.emit(_STEPS[Qt.Key(event.key())])


class Degrees(Computed[Errors]):
    def __init__(self, document: Document, player: Player) -> None:
        empty_state = tr("Add points to see which polynomial degree suits them.")
        super().__init__(player, empty_state, errors, document.changed)
        self._document = document
        look = theme.current()
        sentence = tr(
            "Higher degrees fit the training points better; held-out points show when to stop. "
            "Click a degree to use it."
        )
        self.plot, self.legend = DegreePlot(), Legend()
        self.lines = [self.plot.add_line(theme.pen(tint, 1.75), 5) for tint in (look.accent, look.validation)]
        self._dots = [self.plot.add(Dots(), 10) for _ in self.lines]
        self._in_use = self.plot.add_line(theme.pen(look.wash, 14), -5)
        self._read = self.plot.add_line(theme.pen(look.grid, 14), -6)  # the degree that the key is about
        self.note = Note()
        self.adopt = QPushButton()
        widgets.describe(self.adopt, tr("Use the best degree"), tr("It has the least validation error."))
        self._hovered = 0
        bottom = widgets.row(self.legend, self.adopt, stretch=self.legend)
        parts = widgets.label(sentence, "muted", True), self.plot, bottom, self.note
        self.body.setLayout(widgets.column(*parts, spacing=2, stretch=self.plot))
        self.plot.picked.connect(self._adopt)
        self.plot.stepped.connect(self._step)
        self.plot.hovered.connect(self._hover)
        self.adopt.clicked.connect(self._adopt_best)

    @property
    def _degree(self) -> int:
        return self._document.experiment.settings.degree

    def inputs(self) -> tuple[object, ...]:
        experiment = self._document.experiment
        kept = {name: getattr(experiment.settings, name) for name in _SETTINGS if name != "degree"}
        return (replace(experiment, settings=Settings(**kept)) if len(experiment.data) else None,)

    def present(self, result: Errors) -> None:
        look, degrees = theme.current(), np.arange(1.0, len(result.degrees) + 1)
        losses = np.array([(each.training, each.validation) for each in result.degrees], float).T
        heights = np.log10(np.clip(losses, result.floor, 1e250))
        low, high = _height(heights)
        self.plot.set_ranges((0.5, MAX_DEGREE + 0.5), (low, high))
        fitted = [each.degree for each in result.degrees if not each.reason]
        read = self._hovered if self._hovered in fitted else self._degree
        self._in_use.draw([self._degree] * 2, (low, high))
        self._read.draw([read] * 2, (low, high))
        there = losses[:, read - 1] if 1 <= read <= len(degrees) else (None, None)
        entries = [
            LegendEntry(tr("training {value}", value=compact(there[0])), look.accent),
            LegendEntry(tr("validation {value}", value=compact(there[1])), look.validation, hollow=True),
        ]
        for line, dots, entry, values in zip(self.lines, self._dots, entries, heights, strict=True):
            values = np.clip(values, 2 * low - high, 2 * high - low)
            line.draw(degrees, values)
            known = ~np.isnan(values)
            dots.draw(
                degrees[known],
                values[known],
                size=theme.scaled(8),
                **paint(entry.colour, entry.hollow, look),
            )
        self.legend.show_entries(entries)
        self.note.say(*result.notes)
        if result.best == self._degree:
            self.adopt.setText(tr("Degree {degree} is best", degree=result.best))
        else:
            self.adopt.setText(tr("Use degree {degree}", degree=result.best or "…"))
        self.adopt.setEnabled(result.best not in (None, self._degree))

    @Slot(int)
    def _adopt(self, degree: int) -> None:
        if self.result and 1 <= degree <= len(self.result.degrees) and degree != self._degree:
            self._document.change_settings(tr("Change the degree"), degree=degree)

    @Slot(int)
    def _step(self, step: int) -> None:
        self._adopt(self._degree + step)

    @Slot()
    def _adopt_best(self) -> None:
        if self.result and self.result.best:
            self._adopt(self.result.best)

    @Slot(object)
    def _hover(self, pointer: Pointer | None) -> None:
        hovered = round(pointer.x) if pointer else 0
        if hovered != self._hovered:
            self._hovered = hovered
            self.invalidate()


def _height(logs: Floats) -> Range:
    """A wild validation error runs off the top, and one of zero off the bottom, not to flatten the rest."""
    training, validation = logs[:, ~np.isnan(logs).any(axis=0)]
    if not len(training):
        return -1.0, 1.0
    top = max(training.max(), validation[0]) + 1.5
    low, high = padded(np.minimum(logs[logs > top - 8], top))
    room = max(0, 0.02 - (high - low))
    return low - room, high + room

"""One control for each kind of setting."""

import math
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLabel, QMenu, QSlider, QStyle, QToolButton, QWidget

from engine.analysis.notation import PENALTY_OPTION
from engine.model.losses import losses_of
from engine.model.penalty_scales import PENALTY_SCALES, Strength, strength
from engine.model.settings import SPECS, Settings, Start
from engine.run.plan import AUTOMATIC, PLAIN, described
from engine.text.i18n import Refusal, listed, tr
from engine.text.numbers import number, rounded, typed_number
from gui import widgets
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon

_STEPS = 280


class Field(QWidget):
    def __init__(self, document: Document, player: Player, view: SharedView, name: str) -> None:
        super().__init__()
        self.view = view
        self.document, self.player, self.name, self.spec = document, player, name, SPECS[name]
        self.title, self.help = tr(self.spec.label), tr(self.spec.help)
        self.setToolTip(widgets.tip(self.help))
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        raise NotImplementedError

    def flatten(self) -> None:
        """The field is put on one line, for the strip that is kept while presenting."""
        rows = self.findChild(QBoxLayout)
        assert rows
        rows.setDirection(QBoxLayout.Direction.LeftToRight)
        rows.setSpacing(theme.scaled(8))
        for label in self.findChildren(QLabel):
            label.setContentsMargins(0, 0, 4, 0)
        for wide in (*self.findChildren(QSlider), *self.findChildren(QComboBox)):
            wide.setFixedWidth(theme.scaled(150))
        for note in self.findChildren(widgets.Readout):
            note.hide()

    def change(self, value: Any) -> None:
        self.document.change_settings(self._step_name(), **{self.name: value})

    @property
    def decided(self) -> Any:
        """What the setting comes to in the run on show, if it is one that Auto decides."""
        frame = self.player.frame
        return getattr(frame.plan.settings, self.name) if frame and self.name in PLAIN else None

    def _step_name(self) -> str:
        return tr("Change {setting}", setting=self.title)


class Switch(Field):
    def build(self) -> None:
        self.box = widgets.check_box(self.title, self.help)
        self.box.clicked.connect(self.change)
        self.setLayout(widgets.row(self.box))

    def show_value(self, value: bool | None) -> None:
        self.box.setChecked(bool(self.decided if value is None else value))
        self.box.setText(tr("{choice} (auto)", choice=self.title) if value is None else self.title)


class ChoiceField(Field):
    def build(self) -> None:
        self.box = widgets.combo(self.title, {}, self.help)
        self.box.chosen.connect(self.change)
        self.setLayout(widgets.column(widgets.label(self.title), self.box, spacing=2))

    def show_value(self, value: str | None) -> None:
        names = list(self.spec.choices)
        if self.name == "loss":
            names = [loss.name for loss in losses_of(self.document.experiment.roles.model)]
        labels: dict[str | None, str] = {name: tr(self.spec.choices[name].label) for name in names}
        if self.name in PLAIN:
            decided = labels[self.decided or PLAIN[self.name]]
            labels = {None: tr("Auto") if value else tr("{choice} (auto)", choice=decided), **labels}
        elif self.spec.blank and self.name != "loss":  # whose default is the first in the list
            labels = {None: tr(self.spec.blank), **labels}
        self.box.show_items(labels)
        self.box.show_choice(value)


class Typed(Field):
    """A number. Left empty, it is automatic where the setting allows that."""

    def build(self) -> None:
        self.entry = widgets.Entry(self.title, self.help, 90)
        self.entry.setPlaceholderText(tr(self.spec.blank))
        self.entry.entered.connect(self._enter)
        self.label = widgets.label(self.title)
        self.line = widgets.row(self.label, None, self.entry, spacing=2)
        self.rows = widgets.column(self.line, spacing=2)
        self.setLayout(self.rows)

    def show_value(self, value: Any) -> None:
        self.label.setText(self.view.notation.label(self.document.experiment.settings, self.name))
        if self.name in PLAIN:
            self.entry.setPlaceholderText(number(self.decided or PLAIN[self.name], 6))
        self.entry.show_text(
            "" if value is None else str(value) if self.spec.kind is int else number(value, 6)
        )

    def parse(self, text: str) -> Any:
        if self.spec.kind is not int:
            return typed_number(text)
        value = typed_number(text, whole=True)
        if not value.is_integer():
            raise Refusal(tr("{label} must be a whole number.", label=self.title))
        return int(value)

    def add_menu(self, name: str) -> QToolButton:
        """A small button beside the entry opens a menu."""
        button = widgets.tool_button(name, icon=icon("chevron-down"), menu=QMenu(self))
        button.setStyleSheet("QToolButton { padding: 0; }")
        button.setFixedSize(theme.scaled(20), theme.scaled(20))
        self.line.insertWidget(2, button)
        return button

    @Slot(str)
    def _enter(self, text: str) -> None:
        blank = text.lower() in ("", tr(self.spec.blank).lower())
        try:
            self.change(getattr(Settings, self.name) if blank else self.parse(text))
        except Refusal as refusal:
            self.document.refused.emit(str(refusal))


class Batch(Typed):
    """A typed size, with the usual ones a click away."""

    def build(self) -> None:
        super().build()
        self.presets = self.add_menu(tr("Usual batch sizes"))
        sizes = {None: tr("Full batch: all points"), 32: tr("Mini-batch: 32"), 1: tr("One point")}
        for size, text in sizes.items():
            self.presets.menu().addAction(text, partial(self.change, size))


class Weights(Typed):
    def build(self) -> None:
        super().build()
        self.entry.takes_spaces = True
        self.entry.setMaximumWidth(1000)
        self.rows.addWidget(self.entry)

    def show_value(self, value: Start | None) -> None:
        problem = self.player.problem
        if value and problem and problem.has_seen_held_out(value):
            value = None
        weights = value.weights if value else ()
        if value and value.origin and problem and problem.fits(value):
            weights = tuple(problem.in_data_units(problem.start).ravel(order="F"))
        self.entry.show_text(", ".join(number(weight, 6) for weight in weights))

    def parse(self, text: str) -> Start:
        parts = text.split(";") if ";" in text else text.replace(",", " ").split()
        start, problem = Start(tuple(map(typed_number, parts))), self.player.problem
        if problem and not problem.fits(start):
            count = len(problem.terms) * problem.outputs
            raise Refusal(
                tr("This model has {count} weights; you gave {given}.", count=count, given=len(parts))
            )
        return start


class Track(widgets.Slider):
    """A slider that can mark everything past a limit."""

    def __init__(self) -> None:
        super().__init__()
        self.limit: float | None = None  # as a share of the track

    def mark(self, limit: float | None) -> None:
        if limit != self.limit:
            self.limit = limit
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.limit is not None and self.limit < 1:
            width = theme.scaled(widgets.KNOB)
            left = width / 2 + max(self.limit, 0) * (self.width() - width)
            knob = QStyle.sliderPositionFromValue(
                self.minimum(), self.maximum(), self.sliderPosition(), self.width() - width
            )
            with QPainter(self) as painter:
                painter.setClipRegion(QRegion(self.rect()) - QRegion(knob, 0, width, self.height()))
                warning = theme.current().warning
                painter.fillRect(QRectF(left - 1, 1, 2, self.height() - 2), theme.colour(warning))
                rest = QRectF(left, self.height() / 2 - 2, self.width() - left, 4)
                painter.fillRect(rest, theme.colour(warning, 0.35))


class Ranged(Typed):
    """A typed number with a slider. The run follows the slider, and one drag is one undo step."""

    def build(self) -> None:
        super().build()
        assert self.spec.slider
        self._low, self._high = self.spec.slider
        self._log = self._low > 0
        self.slider = Track()
        widgets.describe(self.slider, self.title, self.help)
        if self.spec.kind is int:
            self.slider.setRange(int(self.spec.low), int(self._high))
            self.slider.setPageStep(1)
        else:
            self.slider.setRange(0, _STEPS if self._log else round(100 * self._high))
            self.slider.setSingleStep(4 if self._log else 5)
            self.slider.setPageStep(40 if self._log else 10)
        self.slider.actionTriggered.connect(self._slide)
        self.slider.sliderReleased.connect(self._release)
        self.rows.addWidget(self.slider)

    def show_value(self, value: float | None) -> None:
        super().show_value(value)
        if value is not None:
            self.show_position(value)

    def show_position(self, value: float) -> None:
        if not self.slider.isSliderDown():
            scale = _STEPS if self._log else 1 if self.spec.kind is int else 100
            self.slider.setValue(round(scale * (self.share(value) if self._log else value)))

    def share(self, value: float) -> float:
        """How far along a logarithmic slider a value is."""
        return math.log(value / self._low, self._high / self._low) if value > 0 else 0

    @Slot()
    def _slide(self) -> None:
        value: float = self.slider.sliderPosition()
        if self._log:
            off = value == 0 and self.spec.low == 0
            value = 0.0 if off else rounded(self._low * (self._high / self._low) ** (value / _STEPS), 2)
        elif self.spec.kind is float:
            value /= 100
        experiment = self.document.experiment
        if value != getattr(experiment.settings, self.name):
            self.document.preview(experiment.with_settings(**self.settings_at(value)))
        if not self.slider.isSliderDown():
            self._release()

    def settings_at(self, value: float) -> dict[str, Any]:
        return {self.name: value}

    @Slot()
    def _release(self) -> None:
        self.document.commit(self._step_name())


class Rate(Ranged):
    """The rate's field shows what Auto comes to, and where plain descent becomes unstable on this data."""

    def build(self) -> None:
        super().build()
        self.note = widgets.Readout(tr("Stability limit"), size=11, tint=theme.current().muted, right=True)
        self.auto = widgets.check_box(
            tr("Auto"),
            tr("Choose the rate, and any decay and decorrelation, so that the run ends at the optimum."),
        )
        self.auto.clicked.connect(self._toggle_auto)
        self.rows.addLayout(widgets.row(self.auto, self.note, spacing=0))
        self.adjustments = widgets.Readout(tr("Chosen automatically"), size=11, tint=theme.current().muted)
        self.rows.addWidget(self.adjustments)

    def show_value(self, value: float | None) -> None:
        super().show_value(value)
        frame = self.player.frame
        self.auto.setChecked(value is None)
        if value is None:
            self.entry.setPlaceholderText(number(frame.plan.rate, 3) if frame else tr("auto"))
            self.show_position(frame.plan.rate if frame else 0.1)
        limit = frame.plan.stable_below if frame else None
        self.slider.mark(round(self.share(limit), 3) if limit else None)
        self.note.setText(tr("stable below {rate}", rate=number(limit, 3)) if limit else "")
        self.adjustments.setText(listed(described(frame.plan)) if frame else "")

    def settings_at(self, value: float) -> dict[str, Any]:
        return self.player.with_rate(value)

    @Slot(bool)
    def _toggle_auto(self, automatic: bool) -> None:
        frame = self.player.frame
        changes = AUTOMATIC if automatic else self.settings_at(frame.plan.rate if frame else 0.1)
        self.document.change_settings(self._step_name(), **changes)


class PenaltyField(Ranged):
    """The strength is typed and shown on the course's scale, above the formula that this scale means."""

    def build(self) -> None:
        super().build()
        self.entry.setFixedWidth(theme.scaled(70))
        self.scales = self.add_menu(tr("What the number means"))
        widgets.filled(self.scales.menu(), self._list_scales)
        self.formula = widgets.label(role="note")
        self.formula.setMinimumWidth(1)
        self.rows.addWidget(self.formula)

    @property
    def _strength(self) -> Strength:
        problem, scale = self.player.problem, self.view.notation.scale
        return strength(problem, self.name, scale) if problem else Strength(scale, 1, 1)

    def show_value(self, value: float | None) -> None:
        problem, notation = self.player.problem, self.view.notation
        assert self.spec.slider
        self._high = self.spec.slider[1]
        if problem and self.name == "l1" and not problem.classes and problem.sample().variance > 25:
            self._high = 10 ** math.ceil(math.log10(2 * problem.sample().variance ** 0.5))  # which zeroes all
        super().show_value(value)
        shown = self._strength.shown(value or 0)
        self.entry.setPlaceholderText("∞" if notation.scale == "C" else "")
        self.entry.show_text(number(shown, 6) if shown < math.inf else "")
        self.formula.setText(notation.minimized(problem, self.name) if problem else "")

    def parse(self, text: str) -> float:
        value = typed_number(text)
        if value <= 0 and self._strength.scale == "C":
            raise Refusal(tr("C must be above 0. Leave it empty for no penalty."))
        return self._strength.stored(value)

    def settings_at(self, value: float) -> dict[str, Any]:
        scale = self._strength
        return {self.name: scale.stored(rounded(scale.shown(value), 2)) if value else 0.0}

    def _list_scales(self, menu: QMenu) -> None:
        for scale, label in PENALTY_SCALES.items():
            choose = partial(self.view.set_option, PENALTY_OPTION, scale)
            widgets.add_check(menu, tr(label), scale == self.view.notation.scale, choose)


_SPECIAL: dict[str, type[Field]] = {
    "learning_rate": Rate,
    "batch_size": Batch,
    "l1": PenaltyField,
    "l2": PenaltyField,
}
_BY_KIND: dict[type, type[Field]] = {bool: Switch, str: ChoiceField, Start: Weights}


def make_field(document: Document, player: Player, view: SharedView, name: str) -> Field:
    spec = SPECS[name]
    kind = _SPECIAL.get(name) or _BY_KIND.get(spec.kind) or (Ranged if spec.slider else Typed)
    return kind(document, player, view, name)

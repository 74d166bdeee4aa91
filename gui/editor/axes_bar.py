"""With more than two features: which are plotted, and where the others are held."""

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from engine.model.dataset import Column
from engine.text.i18n import Refusal, tr
from engine.text.numbers import number, typed_number
from gui import widgets
from gui.editor.canvas import Canvas
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.view_state import SharedView
from gui.style import theme
from gui.widgets.reactive import ReactiveView

_STEPS = 200


class AxesBar(ReactiveView):
    def __init__(self, document: Document, view: SharedView, notices: Notices) -> None:
        super().__init__(document.changed, view.changed)
        self._document, self._view, self._notices = document, view, notices
        self._body: QWidget | None = None
        self._built_for: object = None
        self.held: dict[str, HeldValue] = {}
        self.x_axis, self.y_axis = QComboBox(), QComboBox()
        self._rows = widgets.column()
        self.setLayout(self._rows)

    def refresh(self) -> None:
        canvas = Canvas(self._document.experiment, self._view.now)
        features = [(column.name, column.levels) for column in canvas.experiment.features]
        wanted = (features, [column.name for column in canvas.axes]) if len(features) > 2 else None
        if wanted != self._built_for:
            self._built_for = wanted
            self._build(canvas)
        for name, control in self.held.items():
            control.show_value(canvas.experiment.data[name], canvas.held[name])

    def _build(self, canvas: Canvas) -> None:
        focused = [combo.hasFocus() for combo in (self.x_axis, self.y_axis)] if self._body else [False, False]
        if self._body:
            self._body.hide()
            self._body.deleteLater()
        self._body, self.held = None, {}
        if self._built_for is None:
            return
        names = canvas.experiment.roles.features
        self.x_axis = self._picker(tr("X axis"), names, canvas.x.name)
        self.y_axis = self._picker(tr("Y axis"), names, canvas.axes[1].name if canvas.two_features else None)
        self.y_axis.insertItem(0, tr("the prediction"), None)
        self.y_axis.setCurrentIndex(self.y_axis.currentIndex() if canvas.two_features else 0)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setSpacing(4)
        grid.setHorizontalSpacing(14)
        for place, name in enumerate(canvas.held):
            self.held[name] = HeldValue(self._view, self._notices, canvas.experiment.data[name])
            grid.addWidget(self.held[name], *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        area = widgets.scrolling(grid)
        pitch = max(control.sizeHint().height() for control in self.held.values())
        for control in self.held.values():
            control.setFixedHeight(pitch)
        area.setFixedHeight((pitch + 4) * min(grid.rowCount(), 2) - 4)
        pickers = (
            widgets.label(tr("X axis"), "muted"),
            self.x_axis,
            widgets.label(tr("Y axis"), "muted"),
            self.y_axis,
        )
        held = widgets.Readout(tr("Held features"), tint=theme.current().muted)
        held.setText(tr("The others are held at:"))
        top = widgets.row(*pickers, held)
        self._body = widgets.holding(widgets.column(top, area, margin=6, spacing=4))
        self._rows.addWidget(self._body)
        for combo, had in zip((self.x_axis, self.y_axis), focused, strict=True):
            if had:
                combo.setFocus()

    def _picker(self, title: str, names: tuple[str, ...], chosen: str | None) -> QComboBox:
        combo = widgets.combo(title, {name: name for name in names}, letters=10)
        combo.setCurrentIndex(names.index(chosen) if chosen else 0)
        combo.activated.connect(self._choose_axes)
        return combo

    @Slot()
    def _choose_axes(self) -> None:
        axes = (self.x_axis.currentData(), self.y_axis.currentData())
        self._view.set(axes=tuple(dict.fromkeys(name for name in axes if name is not None)))


class HeldValue(QWidget):
    """A number is held with a slider and a field, and a category with a list."""

    def __init__(self, view: SharedView, notices: Notices, column: Column) -> None:
        super().__init__()
        self._view, self._notices = view, notices
        self._name, self._ends = column.name, (0.0, 1.0)
        self._column: Column | None = None
        title = tr("Held value of {name}", name=column.name)
        name = widgets.Readout(title, "m" * 8)
        name.setText(column.name)
        self.levels: QComboBox | None = None
        if column.levels is not None:
            self.levels = widgets.combo(title, dict(enumerate(column.levels[:1000])))
            self.levels.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.levels.activated.connect(self._hold)
            self.setLayout(widgets.row(name, self.levels))
            return
        self.slider, self.entry = widgets.Slider(), widgets.Entry(title, width=60)
        self.slider.setRange(0, _STEPS)
        widgets.describe(self.slider, title)
        self.slider.actionTriggered.connect(self._slide)
        self.entry.entered.connect(self._type)
        self.setLayout(widgets.row(name, self.slider, self.entry))

    def show_value(self, column: Column, value: float) -> None:
        if self.levels:
            self.levels.setCurrentIndex(int(np.nan_to_num(value)))
            return
        if column is not self._column and len(column.values):
            self._column = column
            some = column.values[:: len(column.values) // 20_000 + 1]
            self._ends = float(np.fmin.reduce(some)), float(np.fmax.reduce(some))
        low, high = self._ends
        self.slider.setValue(round(np.clip((value - low) / (high - low), 0, 1) * _STEPS) if high > low else 0)
        self.entry.show_text(number(value, 6))

    @Slot()
    def _slide(self) -> None:
        low, high = self._ends
        if high > low:
            value = low + (high - low) * self.slider.sliderPosition() / _STEPS
            self._hold(round(value, 3 - int(np.floor(np.log10(high - low)))))

    def _type(self, text: str) -> None:
        try:
            self._hold(typed_number(text))
        except Refusal as refusal:
            self._notices.warn(str(refusal))

    def _hold(self, value: float) -> None:
        self._view.set(held={**self._view.now.held, self._name: float(value)})

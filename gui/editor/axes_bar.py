"""With several features: which picture is drawn, what its axes are, and where other features are held."""

import numpy as np
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from engine.model.dataset import Column
from engine.model.rows import strided, typical_value
from engine.text.i18n import phrase, tr
from gui import widgets
from gui.editor.canvas import Canvas, pictures
from gui.state.notices import Notices
from gui.state.view_state import SharedView
from gui.style import theme

_STEPS = 200
_LIST_WIDTH = 175  # pixels, with its title; where the lists have less, they take two rows
_PICTURES = {
    "slice": phrase("Slice"),
    "partial": phrase("Partial residuals"),
    "score": phrase("Model's score"),
    "3d": phrase("3D"),
}
_HELP = phrase(
    "A slice holds the other features fixed, so its fit may miss the points. Partial residuals keep each "
    "point's true distance from the fit. The model's score sums all the features up in one or two axes."
)


def picture_name(canvas: Canvas, picture: str) -> str:
    """Two features are no slice, since nothing is held."""
    two = len(canvas.experiment.features) <= 2
    return tr("Features") if two and picture == "slice" else tr(_PICTURES[picture])


class AxesBar(QWidget):
    def __init__(self, view: SharedView, notices: Notices) -> None:
        super().__init__()
        self._view, self._notices = view, notices
        self._built_for: object = None
        self.held: dict[str, HeldValue] = {}
        self._held_area = QWidget()
        self.hide()

    def show_canvas(self, canvas: Canvas) -> None:
        self._canvas, features = canvas, canvas.experiment.features
        plain = canvas.classifies and canvas.picture == "slice" and canvas.planar and not canvas.groupable
        self.setVisible(len(features) > 2 or (len(features) == 2 and not plain))
        if self.isHidden():
            return
        if not self.layout():
            self._build()
        levels = [(column.name, column.levels) for column in features]
        shown = [column.name for column in (*canvas.axes, canvas.group) if column]
        count = 4 if canvas.picture == "slice" and canvas.has_lines and canvas.groupable else 3
        narrow = self.width() < count * theme.scaled(_LIST_WIDTH)
        wanted = levels, shown, canvas.picture, canvas.planar, canvas.classifies, narrow
        if wanted != self._built_for:
            self._built_for = wanted
            self._fill(canvas)
            self._arrange(narrow)
            self._build_held(canvas, 1 if narrow else 2)
        for name, control in self.held.items():
            control.show_value(canvas.experiment.data[name], canvas.held[name])

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._built_for:
            self.show_canvas(self._canvas)

    def _build(self) -> None:
        titles = tr("Picture"), tr("X axis"), tr("Y axis"), tr("A line for each")
        self.picture, self.x_axis, self.y_axis, self.lines = combos = [
            widgets.combo(title, {}, letters=14) for title in titles
        ]
        self._groups: dict[QComboBox, QWidget] = {}
        for combo in combos:
            label = [] if combo is self.picture else [widgets.label(combo.accessibleName(), "muted")]
            self._groups[combo] = widgets.holding(widgets.row(*label, combo))
            combo.setMinimumWidth(theme.scaled(60))
        self._lists = widgets.row(*self._groups.values()), widgets.row()
        self._rows = widgets.column(*self._lists, self._held_area, margin=6, spacing=4)
        self.setLayout(self._rows)
        widgets.describe(self.picture, titles[0], tr(_HELP))
        self.picture.chosen.connect(lambda picture: self._view.set(picture=picture))
        self.x_axis.activated.connect(self._choose_axes)
        self.y_axis.activated.connect(self._choose_axes)
        self.lines.activated.connect(self._choose_lines)

    def _fill(self, canvas: Canvas) -> None:
        experiment, axes = canvas.experiment, [column.name for column in canvas.axes]
        names: dict[str | None, str] = {name: name for name in experiment.roles.features}
        sliced, on_feature = canvas.picture == "slice", canvas.picture in ("slice", "partial")
        groups: dict[str | None, str] = {
            name: name for name in canvas.groupable if name not in axes and canvas.has_lines
        }
        offered = {each: picture_name(canvas, each) for each in pictures(experiment)}
        x, y, *_ = (*axes, None, None)
        for combo, items, chosen in (
            (self.picture, offered, canvas.picture),
            (self.x_axis, names if on_feature else {}, x),
            (self.y_axis, {None: tr("the prediction"), **names} if sliced else {}, y),
            (self.lines, {None: tr("none"), **groups} if groups else {}, canvas.group and canvas.group.name),
        ):
            combo.show_items(items)
            combo.show_choice(chosen)
            self._groups[combo].setVisible(bool(items))

    def _arrange(self, narrow: bool) -> None:
        for place, group in enumerate(self._groups.values()):
            self._lists[narrow and place > 1].addWidget(group)
        for row in self._lists:
            row.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def _build_held(self, canvas: Canvas, across: int) -> None:
        self._held_area.hide()
        self._held_area.deleteLater()
        self._held_area, data = QWidget(self), canvas.experiment.data
        names = canvas.held if canvas.picture == "slice" else ()
        self.held = {name: HeldValue(self._view, self._notices, data[name]) for name in names}
        if not self.held:
            return
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setSpacing(4)
        grid.setHorizontalSpacing(14)
        pitch = max(control.sizeHint().height() for control in self.held.values())
        for place, control in enumerate(self.held.values()):
            control.setFixedHeight(pitch)
            grid.addWidget(control, *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
        area = widgets.scrolling(grid)
        area.setFixedHeight((pitch + 4) * min(grid.rowCount(), 2) - 4)
        title = widgets.label(tr("The others are held at:"), "muted")
        self._held_area.setLayout(widgets.column(title, area, spacing=2))
        self._rows.addWidget(self._held_area)
        self._held_area.show()

    @Slot()
    def _choose_axes(self) -> None:
        axes = dict.fromkeys(filter(None, (self.x_axis.currentData(), self.y_axis.currentData())))
        self._view.set(picture=self._canvas.picture, axes=tuple(axes))

    @Slot()
    def _choose_lines(self) -> None:
        """A category has its lines by being the one that is not held."""
        data = self._canvas.experiment.data
        held = {name: typical_value(data[name]) for name in self._canvas.groupable} | self._view.now.held
        held.pop(self.lines.currentData(), None)
        self._view.set(held=held)


class HeldValue(QWidget):
    """A number is held with a slider and a field, and a category with a list."""

    def __init__(self, view: SharedView, notices: Notices, column: Column) -> None:
        super().__init__()
        self._view, self._notices = view, notices
        self._name = column.name
        self._ends: tuple[float, ...] = ()
        self._column = column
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
        self.slider, self.entry = widgets.Slider(), widgets.Entry(title, width=90 if column.time else 60)
        self.slider.setRange(0, _STEPS)
        widgets.describe(self.slider, title)
        self.slider.actionTriggered.connect(self._slide)
        self.entry.entered.connect(self._type)
        self.setLayout(widgets.row(name, self.slider, self.entry))

    def show_value(self, column: Column, value: float) -> None:
        if self.levels:
            self.levels.setCurrentIndex(int(np.nan_to_num(value)))
            return
        if len(column.values) and (column is not self._column or not self._ends):
            self._column = column
            some = strided(column.values, 20_000)
            self._ends = float(np.fmin.reduce(some)), float(np.fmax.reduce(some))
        low, high = self._ends or (0.0, 1.0)
        self.slider.setValue(round(np.clip((value - low) / (high - low), 0, 1) * _STEPS) if high > low else 0)
        self.entry.show_text(column.short_text(value, 6))

    @Slot()
    def _slide(self) -> None:
        low, high = self._ends or (0.0, 1.0)
        if high > low:
            value = low + (high - low) * self.slider.sliderPosition() / _STEPS
            self._hold(round(value, 3 - int(np.floor(np.log10(high - low)))))

    def _type(self, text: str) -> None:
        with self._notices.warning_if_refused():
            self._hold(self._column.typed_value(text))

    def _hold(self, value: float) -> None:
        self._view.set(held={**self._view.now.held, self._name: float(value)})

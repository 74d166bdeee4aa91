"""The prediction at the playhead for typed values, with its intervals."""

from itertools import zip_longest

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QFormLayout

from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui import widgets
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.views.predict.probabilities import ProbabilityBars
from gui.views.predict.typed_values import VALUE, Feature, TypedResult, predict_typed

_PAGE = 60  # more fields than any screen has room for
_INTERVALS = (
    (phrase("95% confidence"), phrase("The interval for the mean, or the probability, of all such points.")),
    (phrase("95% prediction"), phrase("The interval for one new point, which also scatters about the mean.")),
)


class TypedPage(Computed[TypedResult]):
    def __init__(self, player: Player, view: SharedView, notices: Notices) -> None:
        empty_state = tr("Add points, and you can type a new one here to get its prediction.")
        super().__init__(player, empty_state, predict_typed, player.moved, view.changed)
        self._view, self._notices = view, notices
        look = theme.current()
        self.title = widgets.Readout(tr("What is predicted"), tint=look.muted)
        self.headline = widgets.Readout(tr("Prediction"), size=22, tint=look.accent)
        self.probabilities, self.note = ProbabilityBars(), Note()
        self.fields: dict[str, widgets.Entry | widgets.Combo] = {}
        self._built_for: object = None
        self._features: dict[str, Feature] = {}
        self._form = QFormLayout()
        self._form.setContentsMargins(6, 0, 4, 0)
        self.area = widgets.scrolling(self._form)
        self._added_at = 0  # the scroll bar's range when fields were last added; it grows a moment later
        self.area.verticalScrollBar().valueChanged.connect(self.invalidate)
        self.intervals = [widgets.Readout(tr(name), right=True) for name, _ in _INTERVALS]
        self._interval_rows = []
        for (name, help), readout in zip(_INTERVALS, self.intervals, strict=True):
            title = widgets.label(tr(name), "muted")
            title.setToolTip(widgets.tip(tr(help)))
            self._interval_rows.append(widgets.holding(widgets.row(title, readout)))
        self.choose_file = widgets.push_button(
            tr("Predict a file…"), tr("Predict every row of a table with the same columns.")
        )
        top = widgets.row(self.title, self.choose_file)
        results = widgets.column(
            top, self.headline, self.probabilities, *self._interval_rows, self.note, spacing=1, margin=6
        )
        stretch = {self.area: 100}  # up to the height of its fields
        self.body.setLayout(widgets.column(widgets.card(results), self.area, None, margin=2, stretch=stretch))

    def inputs(self) -> tuple[object, ...]:
        view = self._view.now
        return self.player.frame, view.options, view.threshold

    def present(self, result: TypedResult) -> None:
        self._features = result.features
        wanted = [(name, each.levels, each.column.time) for name, each in result.features.items()]
        if wanted != self._built_for:
            self._built_for = wanted
            self.fields = {}
            while self._form.rowCount():
                self._form.removeRow(0)
        if len(self.fields) < len(wanted) and self._near_end():
            self._add_fields([*result.features.values()][len(self.fields) :][:_PAGE])
        for name, field in self.fields.items():
            if isinstance(field, widgets.Combo):
                field.show_choice(int(result.values[name]))
            else:
                time, value = result.features[name].column.time, result.values[name]
                field.show_text(time.format(value) if time else number(value, 15))
        self.title.setText(tr("predicted {name}", name=result.response))
        self.headline.setText(result.predicted)
        self.probabilities.show_probabilities(result.probabilities)
        for row, readout, text in zip_longest(self._interval_rows, self.intervals, result.intervals):
            row.setVisible(text is not None)
            readout.setText(text or "")
        self.note.say(*result.notes)

    def _near_end(self) -> bool:
        """Hundreds of fields take long to build, so more are added as the form is scrolled."""
        bar = self.area.verticalScrollBar()
        return not self.fields or (
            self._added_at != bar.maximum() and bar.value() >= bar.maximum() - bar.pageStep()
        )

    def _add_fields(self, features: list[Feature]) -> None:
        self._added_at = self.area.verticalScrollBar().maximum()
        for each in features:
            field: widgets.Entry | widgets.Combo
            name = each.column.name
            if each.levels is None:
                help = tr(
                    "In the training points, “{name}” runs from {low} to {high}.",
                    name=name,
                    low=each.column.short_text(each.low),
                    high=each.column.short_text(each.high),
                )
                field = widgets.Entry(name, help)
                field.takes_spaces = each.column.time is not None
                field.entered.connect(self._type)
            else:
                help = tr("The value of “{name}” to predict for.", name=name)
                field = widgets.combo(name, {at: level for level, at in each.levels.items()}, help)
                field.textActivated.connect(self._store)
            field.setObjectName(VALUE + name)
            self.fields[name] = field
            self._form.addRow(widgets.label(shortened(name, 23)), field)
        gap = self._form.verticalSpacing()
        self.area.setMaximumHeight(sum(field.sizeHint().height() + gap for field in self.fields.values()))

    @Slot(str)
    def _store(self, value: float | str) -> None:
        """Each field is named after its option."""
        self._view.set_option(self.sender().objectName(), value)

    @Slot(str)
    def _type(self, text: str) -> None:
        column = self._features[self.sender().objectName().removeprefix(VALUE)].column
        with self._notices.warning_if_refused():
            self._store(column.typed_value(text))

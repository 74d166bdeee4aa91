"""Type the features of a new point, and get the prediction at the playhead."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QComboBox, QFormLayout

from engine.text.i18n import Refusal, tr
from engine.text.names import shortened
from engine.text.numbers import number, typed_number
from gui import widgets
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.views.computed import Computed
from gui.views.labels import Note
from gui.views.predict.probabilities import ProbabilityBars
from gui.views.predict.typed_values import VALUE, Feature, PredictionResult, answer

_PAGE = 60  # more fields than any screen has room for


class Predict(Computed[PredictionResult]):
    def __init__(self, player: Player, view: SharedView, notices: Notices) -> None:
        empty_state = tr("Add points, and you can type a new one here to get its prediction.")
        super().__init__(player, empty_state, answer, player.moved, view.changed)
        self._view, self._notices = view, notices
        look = theme.current()
        self.title = widgets.Readout(tr("What is predicted"), tint=look.muted)
        self.headline = widgets.Readout(tr("Prediction"), size=22, tint=look.accent)
        self.probabilities, self.note = ProbabilityBars(), Note()
        self.fields: dict[str, widgets.Entry | QComboBox] = {}
        self._built_for: object = None
        self._form = QFormLayout()
        self._form.setContentsMargins(0, 0, 4, 0)
        self.area = widgets.scrolling(self._form)
        self._added_at = 0  # the scroll bar's range when fields were last added; it grows a moment later
        self.area.verticalScrollBar().valueChanged.connect(self.invalidate)
        card = widgets.card(
            widgets.column(self.title, self.headline, self.probabilities, self.note, spacing=1, margin=8)
        )
        parts = widgets.label(tr("Type the values of a new point:"), "muted", True), self.area, card, None
        layout = widgets.column(*parts, margin=2)
        layout.setStretchFactor(self.area, 100)  # up to the height of its fields
        self.body.setLayout(layout)

    def inputs(self) -> tuple[object, ...]:
        view = self._view.now
        return self.player.frame, view.options, view.threshold

    def present(self, result: PredictionResult) -> None:
        wanted = [(each.name, each.levels) for each in result.features]
        if wanted != self._built_for:
            self._built_for = wanted
            self.fields = {}
            while self._form.rowCount():
                self._form.removeRow(0)
        if len(self.fields) < len(wanted) and self._near_end():
            self._add_fields(result.features[len(self.fields) :][:_PAGE])
        for name, field in self.fields.items():
            if isinstance(field, QComboBox):
                field.setCurrentIndex(field.findData(int(result.values[name])))
            else:
                field.show_text(number(result.values[name], 15))
        self.title.setText(tr("predicted {name}", name=result.target))
        self.headline.setText(result.predicted)
        self.probabilities.show_probabilities(result.probabilities)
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
            field: widgets.Entry | QComboBox
            if each.levels is None:
                help = tr(
                    "In the training points, “{name}” runs from {low} to {high}.",
                    name=each.name,
                    low=number(each.low),
                    high=number(each.high),
                )
                field = widgets.Entry(each.name, help)
                field.entered.connect(self._type)
            else:
                help = tr("The value of “{name}” to predict for.", name=each.name)
                field = widgets.combo(each.name, {at: name for name, at in each.levels.items()}, help)
                field.textActivated.connect(self._store)
            field.setObjectName(VALUE + each.name)
            self.fields[each.name] = field
            self._form.addRow(widgets.label(shortened(each.name, 23)), field)
        gap = self._form.verticalSpacing()
        self.area.setMaximumHeight(sum(field.sizeHint().height() + gap for field in self.fields.values()))

    @Slot(str)
    def _store(self, value: float | str) -> None:
        """Each field is named after its option."""
        self._view.set_option(self.sender().objectName(), value)

    @Slot(str)
    def _type(self, text: str) -> None:
        try:
            self._store(typed_number(text))
        except Refusal as refusal:
            self._notices.warn(str(refusal))

"""Type the features of a new point, and get the prediction at the playhead."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from engine.analysis.memo import per_problem
from engine.frame import Frame
from engine.problem import Problem
from engine.split import Part
from engine.text import Refusal, number, tr
from gui import theme, widgets
from gui.editor.canvas import typical
from gui.panels.computed import Computed
from gui.panels.key import Key, Mark
from gui.session import Session

_OPTION = "weights.value."  # and the feature's name
_PAGE = 60  # more fields than any screen has room for


@dataclass(frozen=True)
class Feature:
    name: str
    usual: float
    low: float
    high: float
    levels: dict[str, int] | None  # the categories that the model was trained on

    def value(self, option: object) -> float:
        if self.levels is not None:
            return self.levels.get(str(option), self.usual)
        return float(option) if isinstance(option, int | float) and abs(option) < 1e308 else self.usual


@dataclass(frozen=True, eq=False)
class Answer:
    features: list[Feature]
    values: dict[str, float]
    headline: str
    chances: list[Mark]
    note: str


@per_problem
def _features(problem: Problem) -> list[Feature]:
    rows, features = problem.sample(Part.TRAIN).rows, []
    for column in problem.experiment.features:
        values, levels = column.values[rows], None
        if column.levels is not None:
            levels = {
                column.levels[at]: at for at in np.flatnonzero(np.bincount(values.astype(int))).tolist()
            }
        usual = typical(column.with_values(values))
        low, high = float(values.min()), float(values.max())
        if high > low:
            usual = min(max(round(usual, 2 - math.floor(math.log10(high - low))), low), high)
        features.append(Feature(column.name, usual, low, high, levels))
    return features


def answer(frame: Frame, options: Mapping[str, object], threshold: float) -> Answer:
    from engine.analysis.inference import bands

    problem, features = frame.problem, _features(frame.problem)
    values = {each.name: each.value(options.get(_OPTION + each.name)) for each in features}
    scores = problem.scores(values, frame.weights)
    predicted, chances, notes = number(scores[0, 0]), [], []
    if problem.classes:
        shares = problem.respond(scores)[0]
        shares = shares if problem.outputs > 1 else np.array([1 - shares[0], shares[0]])
        chances = [
            Mark.of_class(f"P({name}) = {share:.3f}", level)
            for name, share, level in zip(problem.class_names, shares, problem.classes, strict=True)
            if not math.isnan(share)
        ]
        predicted = problem.class_names[problem.decide(scores, threshold)[0]] if chances else number(None)
    elif (found := bands(problem, values)) and found.prediction is not None:
        low, high = map(number, found.prediction[:, 0])
        notes.append(
            tr("At the optimum, the 95% prediction interval is {low} to {high}.", low=low, high=high)
        )
    for each in [each for each in features if not each.low <= values[each.name] <= each.high][:1]:
        notes.append(tr("“{name}” is outside the range that the model learned from.", name=_short(each.name)))
    headline = tr("predicted {name} = {value}", name=_short(problem.experiment.roles.target), value=predicted)
    return Answer(features, values, headline, chances, " ".join(notes))


def _short(name: str) -> str:
    return name[:20] + "…" * (len(name) > 20)


class Predict(Computed[Answer]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, answer, session.player.moved, session.view.changed)
        self.headline = widgets.Readout(tr("Prediction"), size=15, tint=theme.current().accent)
        self.chances, self.note = Key(), widgets.label(role="muted", wrap=True)
        self.fields: dict[str, widgets.Entry | QComboBox] = {}
        self._built_for: object = None
        self._form = QFormLayout()
        self._form.setContentsMargins(0, 4, 4, 0)
        form = self.area = widgets.scrolling(self._form)
        self._added_at = 0  # the scroll bar's range when fields were last added; it grows a moment later
        form.verticalScrollBar().valueChanged.connect(self.invalidate)
        parts = self.headline, self.chances, self.note, form
        self.body.setLayout(widgets.column(*parts, spacing=4, margin=4, stretch=form))

    def inputs(self) -> tuple[object, ...] | None:
        frame, view = self.session.player.frame, self.session.view.now
        return (frame, view.options, view.threshold) if frame else None

    def present(self, result: Answer) -> None:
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
        self.headline.setText(result.headline)
        self.chances.show_marks(result.chances)
        self.note.setText(result.note)
        self.note.setVisible(bool(result.note))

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
            help = tr("The value of “{name}” to predict for.", name=each.name)
            if each.levels is None:
                field = widgets.Entry(each.name, help)
                field.entered.connect(self._type)
            else:
                field = widgets.combo(each.name, {at: name for name, at in each.levels.items()}, help)
                field.textActivated.connect(self._choose)
            self.fields[each.name] = field
            self._form.addRow(widgets.label(_short(each.name)), field)

    def _store(self, value: float | str) -> None:
        field = self.sender()
        assert isinstance(field, QWidget)
        self.session.set_option(_OPTION + field.accessibleName(), value)

    @Slot(str)
    def _choose(self, level: str) -> None:
        self._store(level)

    @Slot(str)
    def _type(self, text: str) -> None:
        try:
            self._store(widgets.parse_number(text))
        except Refusal as refusal:
            self.session.warn(str(refusal))

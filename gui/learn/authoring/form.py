"""The form for one step's question."""

from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QWidget,
)

from engine.data.lesson import MAX_CHOICES, Goal, Kind, Number, Question
from engine.lessons.faults import converted
from engine.lessons.quantities import ALLOWANCES, EXACT, OF_A_TERM, QUANTITIES, SPLITS
from engine.text.i18n import phrase, tr
from engine.text.numbers import in_full, typed_number
from gui import widgets
from gui.style import theme

KINDS: dict[Kind, str] = {
    "reading": phrase("Reading"),
    "choice": phrase("Choice"),
    "number": phrase("Number"),
    "written": phrase("Written answer"),
    "goal": phrase("Goal"),
}
_NUMBERS = "value", "tolerance", "epoch", "above", "below", "within", "points"
Field = QLineEdit | QPlainTextEdit | QComboBox | QCheckBox


class StepForm(QWidget):
    """Each field is named after the key that it sets, in a question, its number or its goal."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 6, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._shown = Question("")
        self.fields: dict[str, Field] = {}
        self._add("kind", tr("Kind"), _list(KINDS))
        self._add("ask", tr("Text"), _paragraph())
        self._add_choices()
        self._add("quantity", tr("Quantity"), _list({"": phrase("A value that I type"), **QUANTITIES}))
        self._add("term", tr("Term"), _list({}))
        self._add("split", tr("Rows"), _list(SPLITS))
        self._add("value", tr("Right value"), _line())
        self._add("epoch", tr("At epoch"), _line(tr("the run’s end")))
        self._add("tolerance", tr("Tolerance"), _line())
        self._add("above", tr("Above"), _line(tr("no bound")))
        self._add("below", tr("Below"), _line(tr("no bound")))
        self._add("within", tr("Within epochs"), _line(tr("at the run’s end")))
        self._add("settings", tr("May change"), _list(ALLOWANCES))
        self._add("points", tr("Points to move"), _line())
        own = tr("Each student gets their own seed, and with it their own 80% of the rows.")
        self._add("own_seed", "", widgets.check_box(tr("Own data for each student"), own))
        self._add("math", tr("Equation"), _line(tr("optional, in LaTeX")))
        self._add("do", tr("What to try"), _line(tr("optional")))
        self._add("explain", tr("Explanation"), _paragraph(tr("optional; not in the students’ copy")))
        self.edited.connect(self._show_rows)

    def show_question(self, question: Question, terms: list[str]) -> None:
        self._shown, measure = question, question.number or question.goal
        term = self.fields["term"]
        assert isinstance(term, QComboBox)
        self.blockSignals(True)
        term.clear()
        term.addItem(tr("The first, or slope"), "")
        for name in dict.fromkeys(filter(None, [*terms, measure.term if measure else ""])):
            term.addItem(name, name)
        for name, field in self.fields.items():
            holder = next(each for each in (question, measure, Number(), Goal()) if hasattr(each, name))
            _set(field, getattr(holder, name))
        self._right.setExclusive(False)  # so that none is right until the teacher says which
        for at, (right, choice, reply) in enumerate(self.choices):
            right.setChecked(at + 1 == question.answer)
            _set(choice, "".join(question.choices[at : at + 1]))
            _set(reply, "".join(question.replies[at : at + 1]))
        self._right.setExclusive(True)
        self.blockSignals(False)
        self._show_rows()

    def question(self) -> Question:
        """The question as it is filled in. Raises `Refusal` for a number that cannot be read."""
        values = {name: _get(self.fields[name]) for name in self._wanted()}
        values |= {name: _number(values[name]) for name in _NUMBERS if name in values}
        values = {name: value for name, value in values.items() if value is not None}
        kind = values.pop("kind")
        if measure := {"number": Number, "goal": Goal}.get(kind):
            values[kind] = {name: values.pop(name) for name in measure.__struct_fields__ if name in values}
        if kind == "choice":
            rows = [row for row in self.choices if row[1].text().strip()] or self.choices[:1]
            replies = [reply.text() for _, _, reply in rows]
            values["choices"] = [choice.text() for _, choice, _ in rows]
            values["replies"] = replies if any(replies) else []
            values["answer"] = next((at for at, row in enumerate(rows, 1) if row[0].isChecked()), 0)
        # Only a TOML file can set these.
        kept = {name: getattr(self._shown, name) for name in ("change", "reveal", "show", "line")}
        return converted({**values, **kept, "written": kind == "written"}, Question)

    def _wanted(self) -> list[str]:
        kind, quantity = _get(self.fields["kind"]), _get(self.fields["quantity"])
        names = ["kind", "ask", "math", "do", "explain"]
        if kind not in ("number", "goal"):
            return [*names, "own_seed"] if self._shown.own_seed else names
        names += ["quantity", "own_seed"]
        if quantity not in ("", "epochs"):
            names.append("term" if quantity in OF_A_TERM else "split")
        trains = quantity not in ("", "epochs", *EXACT)
        if kind == "goal":
            return [*names, "above", "below", "settings", "points", *(["within"] if trains else [])]
        return [*names, "tolerance", *(["epoch"] if trains else [] if quantity else ["value"])]

    @Slot()
    def _show_rows(self) -> None:
        wanted = self._wanted()
        for name, field in self.fields.items():
            self._form.setRowVisible(field, name in wanted)
        self._form.setRowVisible(self._choices, _get(self.fields["kind"]) == "choice")
        used = max((at for at, row in enumerate(self.choices, 1) if row[1].text()), default=1)
        for at, (right, choice, reply) in enumerate(self.choices):
            right.setVisible(at <= used)
            choice.setVisible(at <= used)
            reply.setVisible(bool(choice.text()))

    def _add(self, name: str, label: str, field: Field) -> None:
        self.fields[name] = field
        if label:
            widgets.describe(field, label)
        self._form.addRow(label, field)
        signals = "textChanged", "currentIndexChanged", "toggled"
        next(getattr(field, each) for each in signals if hasattr(field, each)).connect(self._edit)

    def _add_choices(self) -> None:
        self._right, rows = QButtonGroup(self), widgets.column(spacing=3)
        self.choices = [
            (QRadioButton(), _line(tr("A choice")), _line(tr("Reply to it, optional")))
            for _ in range(MAX_CHOICES)
        ]
        for right, choice, reply in self.choices:
            widgets.describe(right, tr("The right choice"))
            self._right.addButton(right)
            rows.addLayout(widgets.row(right, choice, spacing=3))
            rows.addLayout(indented := widgets.row(reply))
            indented.setContentsMargins(theme.scaled(40), 0, 0, 0)
            for signal in (right.clicked, choice.textChanged, reply.textChanged):
                signal.connect(self._edit)
        self._choices = widgets.holding(rows)
        self._form.addRow(tr("Choices"), self._choices)

    @Slot()
    def _edit(self) -> None:
        self.edited.emit()


def _line(hint: str = "") -> QLineEdit:
    line = QLineEdit(placeholderText=hint)
    line.setAccessibleName(hint)
    return line


def _paragraph(hint: str = "") -> QPlainTextEdit:
    field = QPlainTextEdit(tabChangesFocus=True, placeholderText=hint)
    field.setFixedHeight(theme.scaled(62))
    return field


def _list(items: dict[Any, str]) -> QComboBox:
    return widgets.combo("", {key: tr(text) for key, text in items.items()})


def _number(text: str) -> float | None:
    if not text.strip():
        return None
    value = typed_number(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _get(field: Field) -> Any:
    if isinstance(field, QComboBox):
        return field.currentData()
    if isinstance(field, QCheckBox):
        return field.isChecked()
    return field.text() if isinstance(field, QLineEdit) else field.toPlainText()


def _set(field: Field, value: Any) -> None:
    if isinstance(field, QComboBox):
        field.setCurrentIndex(max(field.findData(value), 0))
    elif isinstance(field, QCheckBox):
        field.setChecked(value)
    elif isinstance(field, QPlainTextEdit):
        field.setPlainText(value)
    else:
        field.setText(value if isinstance(value, str) else "" if value is None else in_full(value))
        field.setCursorPosition(0)

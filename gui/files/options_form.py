"""The guesses on how to read a table, as controls that overrule them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from engine.data.table.options import DECIMALS, ENCODINGS, SEPARATORS, Answer, ReadOptions
from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from gui import widgets
from gui.files.reading import Reading

# Never guessed, since any bytes are valid in most of them.
_OTHER_ENCODINGS = {
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "mac-roman": "Mac Roman",
    "big5": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
}


class OptionsForm(QWidget):
    """Shows what was guessed. `asked` has only what the user changed, so the rest is guessed afresh."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.asked = ReadOptions()
        separators = {mark: tr(name) for mark, name in (SEPARATORS | {":": phrase("Colon")}).items()}
        decimals = {".": tr(DECIMALS["."]) + "  1,234.5", ",": tr(DECIMALS[","]) + "  1.234,5"}
        self.lists = {
            "sheet": widgets.combo(tr("Sheet"), {}, tr("Which sheet of the workbook holds the table.")),
            "encoding": widgets.combo(
                tr("Encoding"), ENCODINGS | _OTHER_ENCODINGS, tr("Change this if letters look garbled.")
            ),
            "separator": widgets.combo(tr("Separator"), separators, tr("What stands between two cells.")),
            "decimal": widgets.combo(tr("Decimal mark"), decimals, tr("Whether a half is 0.5 or 0,5.")),
        }
        self.header = QSpinBox(maximum=9999)
        self.header.setSpecialValueText(tr("None"))
        self.header.setKeyboardTracking(False)
        widgets.describe(self.header, tr("Header row"), tr("The row that holds the names of the columns."))
        self.missing = widgets.Entry(
            tr("Missing value"),
            tr("Text that means missing, besides an empty cell, NA and ?. Put ; between several."),
        )
        self.missing.takes_spaces = True
        self.missing.setPlaceholderText(tr("such as -999"))
        self.answers = widgets.combo(tr("Read as"), {}, tr("The file can be read in more than one way."))
        self.answers.setPlaceholderText(tr("Choose…"))
        self.answers.activated.connect(self._answer)
        self._answers: tuple[Answer, ...] = ()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in (*self.lists.values(), self.header, self.missing, self.answers):
            self._form.addRow(field.accessibleName(), field)
        for combo in self.lists.values():
            combo.setPlaceholderText(tr("Choose…"))
            combo.activated.connect(self._pick)
        self.header.valueChanged.connect(self._choose_header)
        self.missing.entered.connect(self._choose_missing)

    def show_reading(self, reading: Reading) -> None:
        self.asked, table = reading.asked, reading.table
        options, sheets = table.options if table else reading.asked, self.lists["sheet"]
        if table:  # a sheet that cannot be read leaves the list as it is, to choose another from
            sheets.clear()
            for name in table.sheets:
                sheets.addItem(shortened(name), name)
        text = bool(table.options.separator) if table else not sheets.count()
        self._form.setRowVisible(sheets, sheets.count() > 0)
        self._form.setRowVisible(self.lists["encoding"], text and isinstance(reading.source, Path))
        self._form.setRowVisible(self.lists["separator"], text)
        for name, combo in self.lists.items():
            _show(combo, getattr(options, name))
        self.header.blockSignals(True)
        self.header.setValue(1 if options.header_row is None else options.header_row)
        self.header.blockSignals(False)
        self.missing.show_text("; ".join(reading.asked.missing))
        questions = [each for each in table.questions if each.topic != "decimal"] if table else []
        self._answers = questions[0].answers if questions else ()
        self.answers.clear()
        self.answers.addItems([each.label for each in self._answers])
        self._form.setRowVisible(self.answers, bool(questions))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field shows its effect, and does not close the dialog."""
        typed = self.focusWidget() in (self.header, self.missing)
        event.setAccepted(typed and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _ask(self, **changes: Any) -> None:
        self.asked = replace(self.asked, **changes)
        self.changed.emit()

    @Slot()
    def _pick(self) -> None:
        name = next(name for name, combo in self.lists.items() if combo is self.sender())
        if name == "sheet":
            self.asked = replace(self.asked, header_row=None, range=None, transpose=None)
        self._ask(**{name: self.lists[name].currentData()})

    @Slot(int)
    def _answer(self, index: int) -> None:
        self._ask(**vars(self._answers[index].options))

    @Slot(int)
    def _choose_header(self, row: int) -> None:
        self._ask(header_row=row)

    @Slot(str)
    def _choose_missing(self, text: str) -> None:
        self.missing.show_text(text)
        self._ask(missing=tuple(filter(None, map(str.strip, text.split(";")))))


def _show(combo: QComboBox, value: str | None) -> None:
    if value is not None and combo.findData(value) < 0:
        combo.addItem(value, value)
    combo.setCurrentIndex(-1 if value is None else combo.findData(value))

"""The guesses on how to read a table, as controls that overrule them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from engine.data.table.options import DECIMALS, ENCODINGS, SEPARATORS, Range, ReadOptions, Table
from engine.data.table.reading import Reading
from engine.text.i18n import Refusal, phrase, tr
from engine.text.names import shortened
from gui import widgets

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
    """The form shows what was guessed. `asked` has only what was changed; the rest is guessed afresh."""

    changed = Signal()
    refused = Signal(str)  # what was typed cannot be used

    def __init__(self) -> None:
        super().__init__()
        self.asked = ReadOptions()
        self._table: Table | None = None
        separators = {mark: tr(name) for mark, name in (SEPARATORS | {":": phrase("Colon")}).items()}
        decimals = {".": tr(DECIMALS["."]) + "  1,234.5", ",": tr(DECIMALS[","]) + "  1.234,5"}
        orders = {True: tr("Day first") + "  31/12", False: tr("Month first") + "  12/31"}
        self.lists = {
            "sheet": widgets.combo(tr("Sheet"), {}, tr("Which sheet of the workbook holds the table.")),
            "encoding": widgets.combo(
                tr("Encoding"), ENCODINGS | _OTHER_ENCODINGS, tr("Change this if letters look garbled.")
            ),
            "separator": widgets.combo(tr("Separator"), separators, tr("What stands between two cells.")),
            "decimal": widgets.combo(tr("Decimal mark"), decimals, tr("Whether a half is 0.5 or 0,5.")),
            "day_first": widgets.combo(
                tr("Date order"), orders, tr("Whether 03/04 is in April or in March.")
            ),
        }
        self.range = widgets.Entry(tr("Cells"), tr("Where the table is, header included, such as A1:C20."))
        self.transpose = widgets.check_box(tr("Transpose"), tr("Each row is a variable"))
        self.summaries = widgets.check_box(
            tr("Leave out summary rows"), tr("Rows that hold totals, means and the like are not data.")
        )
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
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in (*self.lists.values(), self.range, self.header, self.missing):
            self._form.addRow(field.accessibleName(), field)
        self._form.addRow(self.transpose)
        self._form.addRow(self.summaries)
        for combo in self.lists.values():
            combo.setPlaceholderText(tr("Choose…"))
            combo.activated.connect(self._pick)
        self.header.valueChanged.connect(self._choose_header)
        self.range.entered.connect(self._type_range)
        self.transpose.clicked.connect(self._transpose)
        self.summaries.clicked.connect(self._leave_out_summaries)
        self.missing.entered.connect(self._choose_missing)

    def show_reading(self, reading: Reading) -> None:
        self.asked, table = reading.asked, reading.table
        self._table = table
        options, sheets = table.options if table else reading.asked, self.lists["sheet"]
        if table:  # a sheet that cannot be read leaves the list as it is, to choose another from
            sheets.clear()
            for name in table.sheets:
                sheets.addItem(shortened(name), name)
        text = bool(table.options.separator) if table else not sheets.count()
        self._form.setRowVisible(sheets, sheets.count() > 0)
        self._form.setRowVisible(self.lists["encoding"], text and isinstance(reading.source, Path))
        self._form.setRowVisible(self.lists["separator"], text)
        dates_in_doubt = table and any(each.topic == "date order" for each in table.questions)
        self._form.setRowVisible(
            self.lists["day_first"], bool(dates_in_doubt) or options.day_first is not None
        )
        for name, combo in self.lists.items():
            _show(combo, getattr(options, name))
        self.header.blockSignals(True)
        self.header.setValue(1 if options.header_row is None else options.header_row)
        self.header.blockSignals(False)
        self.missing.show_text("; ".join(reading.asked.missing))
        self.range.show_text(str(table.blocks[0].range if table else options.range or ""))
        self.transpose.setChecked(bool(options.transpose))
        left_out = bool(table and table.summary_rows)
        self.summaries.setChecked(left_out)
        self._form.setRowVisible(self.summaries, left_out or bool(options.keep_rows))

    def ask(self, options: ReadOptions) -> None:
        self.asked = options
        self.changed.emit()

    @Slot(object)
    def choose_range(self, area: Range | None) -> None:
        self._change_layout(range=area, header_row=None)

    @Slot(int)
    def toggle_summary(self, row: int) -> None:
        self._change(keep_rows=tuple(sorted({*self.asked.keep_rows} ^ {row})))

    @Slot(str, str)
    def set_missing(self, column: str, text: str) -> None:
        """Replaces the missing codes of one column."""
        others = [each for each in self.asked.missing if each.rpartition("=")[0] != column]
        self._change(missing=(*others, *(f"{column}={code}" for code in _codes(text))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field shows its effect, and does not close the dialog."""
        typed = self.focusWidget() in (self.range, self.header, self.missing)
        event.setAccepted(typed and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _change(self, **changes: Any) -> None:
        self.ask(replace(self.asked, **changes))

    def _change_layout(self, **changes: Any) -> None:
        """The change is meant for the sheet on show, though another might win under it."""
        self._change(sheet=self._table.options.sheet if self._table else self.asked.sheet, **changes)

    @Slot()
    def _pick(self) -> None:
        name = next(name for name, combo in self.lists.items() if combo is self.sender())
        if name == "sheet":
            self.asked = replace(self.asked, header_row=None, range=None, transpose=None, keep_rows=())
        self._change(**{name: self.lists[name].currentData()})

    @Slot(str)
    def _type_range(self, text: str) -> None:
        try:
            self.choose_range(Range.parse(text) if text else None)
        except Refusal as refusal:
            self.refused.emit(str(refusal))

    @Slot(bool)
    def _transpose(self, on: bool) -> None:
        self._change_layout(transpose=on, header_row=None, keep_rows=())

    @Slot(bool)
    def _leave_out_summaries(self, on: bool) -> None:
        left_out = self._table.summary_rows if self._table else ()
        self._change(keep_rows=() if on else (*self.asked.keep_rows, *left_out))

    @Slot(int)
    def _choose_header(self, row: int) -> None:
        self._change_layout(header_row=row)

    @Slot(str)
    def _choose_missing(self, text: str) -> None:
        self.missing.show_text(text)
        self._change(missing=_codes(text))


def _codes(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(";"))))


def _show(combo: QComboBox, value: str | bool | None) -> None:
    if value is not None and combo.findData(value) < 0:
        combo.addItem(str(value), value)
    combo.setCurrentIndex(-1 if value is None else combo.findData(value))

"""The preview of how a table is read, and the dialog that changes the columns later."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QProgressBar, QPushButton, QWidget

from engine.data.table import reading as readings
from engine.data.table.choosing import ColumnChoice, Outcome, resolve
from engine.data.table.options import Range
from engine.data.table.reading import Reading
from engine.text.i18n import tr
from gui import widgets
from gui.files.importing.columns import ColumnChooser
from gui.files.importing.options_form import OptionsForm
from gui.files.importing.preview import Preview
from gui.state.document import Document
from gui.style import theme
from gui.workers.job import Job

_MOST_ANSWERS = 5  # that get a button; the preview and the form offer any others


class _ColumnsBase(QDialog):
    """The columns, what comes of them, and the buttons. It can be accepted once `outcome` is up to date."""

    chosen = Signal(object)  # once accepted: the Outcome, or for an import the Reading

    def __init__(self, window: QWidget, document: Document, title: str, accepting: str) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.outcome = Outcome(ColumnChoice(), None)
        self._accepting = False
        self.task = Job(self, uses="files")
        self.chooser = ColumnChooser()
        self.message = widgets.label(wrap=True)
        self.message.setAccessibleName(tr("Message"))
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 10)
        self.as_missing, self.as_categories = (
            QPushButton(tr("Leave those rows out")),
            QPushButton(tr("Treat as categories")),
        )
        widgets.describe(self.as_missing, self.as_missing.text(), tr("Count the text as missing values."))
        widgets.describe(
            self.as_categories, self.as_categories.text(), tr("Make each different value a category.")
        )
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMaximumHeight(theme.scaled(8))
        self.bar.hide()
        self.bar.setAccessibleName(tr("Progress"))
        buttons = QDialogButtonBox()
        self.ok = buttons.addButton(accepting, QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel = buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.ok.setDefault(True)
        for fix in (self.as_missing, self.as_categories):
            fix.setAutoDefault(False)
            fix.hide()
        self._remedies = widgets.row(self.as_missing, self.as_categories)
        self._foot = widgets.column(self.message, widgets.row(self._remedies, self.bar, None, buttons))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.as_missing.clicked.connect(self._treat_as_missing)
        self.as_categories.clicked.connect(self._treat_as_categories)
        self.task.progressed.connect(self._show_progress)
        self.task.ended.connect(self.bar.hide)
        self.finished.connect(self.task.cancel)
        document.leaving.connect(self._abandon)

    def accept(self) -> None:
        self._accepting = self.task.busy
        if not self._accepting and self.ok.isEnabled():
            super().accept()
            self.chosen.emit(self._result())

    def _result(self) -> object:
        return self.outcome

    def _lay_out(self, body: QLayout, width: int, height: int) -> None:
        layout = widgets.column(body, self._foot, margin=12, spacing=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        room = self.screen().availableSize()
        self.resize(
            min(theme.scaled(width), room.width() - 40), min(theme.scaled(height), room.height() - 60)
        )

    def _show_outcome(self, outcome: Outcome, is_open: bool = False) -> None:
        """`is_open` says that a question must be answered first."""
        self.outcome = outcome
        rows = f"{len(outcome.experiment.data):,}" if outcome.experiment else ""
        text = outcome.error or outcome.left_out or tr("All {rows} rows are used.", rows=rows)
        self._say(text, bool(outcome.error))
        for fix in (self.as_missing, self.as_categories):
            fix.setVisible(outcome.invalid_column is not None)
        self.ok.setEnabled(outcome.experiment is not None and not is_open)
        if self._accepting and not outcome.error:
            self.accept()
        self._accepting = False

    @Slot(str)
    def _say(self, text: str, warning: bool = True) -> None:
        self.message.setText(text[:600])
        wash = theme.current().warning_wash if warning else "transparent"
        self.message.setStyleSheet(f"background: {wash}; border-radius: 6px; padding: 4px 8px;")

    @Slot()
    def _abandon(self) -> None:
        if self.isVisible():
            self.reject()

    @Slot(float)
    def _show_progress(self, share: float) -> None:
        self.bar.setValue(round(100 * share))
        self.bar.show()

    @Slot()
    def _treat_as_missing(self) -> None:
        self.chooser.report(
            invalid_as_missing=self.chooser.choice.invalid_as_missing | {self.outcome.invalid_column}
        )

    @Slot()
    def _treat_as_categories(self) -> None:
        self.chooser.report(categories=self.chooser.choice.categories | {self.outcome.invalid_column})


class ColumnsDialog(_ColumnsBase):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window, document, tr("Columns"), tr("Use these columns"))
        experiment = document.experiment
        self._data, roles = experiment.data, experiment.roles
        self._lay_out(widgets.column(self.chooser), 600, 420)
        self.task.done.connect(self._take)
        self.chooser.chosen.connect(self._choose)
        self._choose(ColumnChoice(roles.model, roles.target, roles.features))

    @Slot(object)
    def _choose(self, choice: ColumnChoice) -> None:
        data = self._data
        self.task.start(lambda progress: resolve(data, choice))

    @Slot(object)
    def _take(self, outcome: Outcome) -> None:
        self.chooser.show_outcome(outcome)
        self._show_outcome(outcome)


class ImportDialog(_ColumnsBase):
    def __init__(self, window: QWidget, document: Document, reading: Reading) -> None:
        super().__init__(
            window, document, tr("How “{name}” is read", name=reading.name), tr("Use this table")
        )
        self.reading = reading
        self.options, self.preview = OptionsForm(), Preview()
        self.notes = widgets.label(role="muted", wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        left = widgets.column(self.options, widgets.scrolling(widgets.column(self.notes)), spacing=12)
        hint = widgets.label(tr("The outlined block is read. Click another, or drag over cells."), "muted")
        sheet = widgets.column(hint, widgets.card(widgets.column(self.preview, margin=3)), spacing=4)
        right = widgets.column(sheet, self.chooser, spacing=10)
        self.answers = [QPushButton(autoDefault=False) for _ in range(_MOST_ANSWERS)]
        for button in self.answers:
            self._remedies.addWidget(button)
            button.clicked.connect(self._answer_question)
        body = widgets.row(left, right, spacing=16)
        for layout, shares in ((body, (1, 3)), (right, (5, 3))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self._lay_out(body, 980, 660)
        self.task.done.connect(self._take)
        self.options.changed.connect(self._update)
        self.options.refused.connect(self._say)
        self.preview.range_chosen.connect(self._choose_range)
        self.preview.summary_toggled.connect(self.options.toggle_summary)
        self.chooser.chosen.connect(self._update)
        self.chooser.missing_entered.connect(self.options.set_missing)
        self._take(reading)
        self._update()  # a reading that went straight to the canvas has no summaries yet

    def _result(self) -> object:
        return self.reading

    @Slot()
    def _update(self) -> None:
        reading, choice = self.reading, self.chooser.choice
        asked = self.options.asked
        if asked == reading.asked:
            self.task.start(lambda progress: readings.with_choice(reading, choice))
        else:
            self.task.start(partial(readings.read, reading.source, asked, choice, True))

    @Slot(object)
    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.options.show_reading(reading)
        self.preview.show_reading(reading)
        unused = (
            summary.remark for summary in reading.outcome.summaries if summary.remark and not summary.faulty
        )
        notes = [*dict.fromkeys((*(reading.table.notes if reading.table else ()), *unused))]
        self.notes.setText("\n\n".join(notes[:200]))
        self.chooser.show_outcome(reading.outcome, reading.asked.missing)
        answers = reading.question.answers if reading.question else ()
        for button, answer in zip_longest(self.answers, answers[:_MOST_ANSWERS]):
            button.setVisible(answer is not None)
            if answer:
                room = self.width() * 3 // 4 // min(len(answers), _MOST_ANSWERS) - theme.scaled(30)
                label = button.fontMetrics().elidedText(answer.label, Qt.TextElideMode.ElideRight, room)
                button.setText(widgets.literal(label))
                button.setToolTip(widgets.tip(answer.label))
        self._show_outcome(reading.outcome, is_open=bool(answers))

    @Slot()
    def _answer_question(self) -> None:
        if question := self.reading.question:
            place = next(place for place, button in enumerate(self.answers) if button is self.sender())
            self.options.ask(question.answers[place].options)

    @Slot(object)
    def _choose_range(self, area: Range) -> None:
        """A click in the block that is read changes nothing, unless it answers a question."""
        table = self.reading.table
        if self.reading.question or not table or area != table.blocks[0].range:
            self.options.choose_range(area)

"""The dialog that shows how a table is read, and asks what is in doubt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QPushButton, QWidget

from engine.data.table.choosing import ColumnChoice
from engine.data.table.options import Range
from engine.data.table.reading import Reading, read, with_choice
from engine.model.dataset import has_few_values
from engine.text.i18n import sentences, tr
from gui import widgets
from gui.files.importing.columns import ColumnTable
from gui.files.importing.options_form import OptionsForm
from gui.files.importing.preview import Preview
from gui.state.document import Document
from gui.style import theme
from gui.widgets.labels import fitting
from gui.workers.job import Job

_MOST_ANSWERS = 5  # that get a button; the preview and the form offer any others


class ImportDialog(QDialog):
    """The dialog can be accepted once `reading` is up to date."""

    chosen = Signal(object)  # the Reading, once accepted

    def __init__(self, window: QWidget, document: Document, reading: Reading) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("How “{name}” is read", name=reading.name))
        self.reading, self._choice, self._accepting = reading, reading.choice, False
        self._actions: list[Callable[[], None]] = []  # of the answers on offer
        self._job = Job(self, self._take, uses="files")
        self.options, self.preview, self.columns = OptionsForm(), Preview(), ColumnTable()
        self.notes, self.message = widgets.label(role="muted", wrap=True), widgets.label(wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.message.setAccessibleName(tr("Message"))
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 10)
        self.answers = [QPushButton(autoDefault=False) for _ in range(_MOST_ANSWERS)]
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMaximumHeight(theme.scaled(8))
        self.bar.hide()
        self.bar.setAccessibleName(tr("Progress"))
        buttons = QDialogButtonBox()
        self.ok = buttons.addButton(tr("Use this table"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel = buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.ok.setDefault(True)
        self._lay_out(buttons)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        for button in self.answers:
            button.clicked.connect(self._answer)
        self._job.progressed.connect(self._show_progress)
        self._job.ended.connect(self.bar.hide)
        self.finished.connect(self._job.cancel)
        document.leaving.connect(self._abandon)
        self.options.changed.connect(self._update)
        self.options.refused.connect(self._say)
        self.preview.range_chosen.connect(self._choose_range)
        self.preview.summary_toggled.connect(self.options.toggle_summary)
        self.columns.missing_entered.connect(self.options.set_missing)
        self._take(reading)
        self._update()  # a reading that went straight to the canvas has no summaries yet

    def accept(self) -> None:
        self._accepting = self._job.busy
        if not self._accepting and self.ok.isEnabled():
            super().accept()
            self.chosen.emit(self.reading)

    def _lay_out(self, buttons: QWidget) -> None:
        left = widgets.column(self.options, widgets.scrolling(widgets.column(self.notes)), spacing=12)
        hint = widgets.label(tr("The outlined block is read. Click another, or drag over cells."), "muted")
        cards = (widgets.card(widgets.column(each, margin=3)) for each in (self.preview, self.columns))
        right = widgets.column(hint, *cards)
        body = widgets.row(left, right, spacing=16)
        foot = widgets.row(*self.answers, self.bar, None, buttons)
        whole = widgets.column(body, self.message, foot, margin=12)
        for layout, shares in ((whole, (1,)), (body, (1, 3)), (right, (0, 2, 1))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self.setLayout(whole)
        room = self.screen().availableSize()
        self.resize(min(theme.scaled(980), room.width() - 40), min(theme.scaled(660), room.height() - 60))

    @Slot()
    def _update(self) -> None:
        reading, choice, asked = self.reading, self._choice, self.options.asked
        if asked == reading.asked:
            self._job.start(lambda progress: with_choice(reading, choice, with_summaries=True))
        else:
            self._job.start(partial(read, reading.source, asked, choice, True))

    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.options.show_reading(reading)
        self.preview.show_reading(reading)
        self.columns.show_columns(reading.summaries, reading.asked.missing)
        used = reading.experiment.roles.columns if reading.experiment else ()
        unused = (each.remark for each in reading.summaries if each.remark and each.name not in used)
        notes = [*dict.fromkeys((*(reading.table.notes if reading.table else ()), *unused))]
        self.notes.setText("\n\n".join(notes[:200]))
        self._offer(self._remedies(reading)[:_MOST_ANSWERS])
        if reading.error or not reading.experiment:
            self._say(reading.error)
        else:
            rows = reading.left_out or tr(
                "All {rows} rows are used.", rows=f"{len(reading.experiment.data):,}"
            )
            self._say(sentences(reading.purpose, rows), warning=False)
        self.ok.setEnabled(bool(reading.experiment) and not reading.question)
        if self._accepting and not reading.error:
            self.accept()
        self._accepting = False

    def _remedies(self, reading: Reading) -> list[tuple[str, Callable[[], None]]]:
        """The answers to the open question, or else the remedies for a column with invalid cells."""
        if reading.question:
            return [
                (each.label, partial(self.options.ask, each.options)) for each in reading.question.answers
            ]
        if reading.invalid_column is None:
            return []
        choice, name = self._choice, {reading.invalid_column}
        remedies = {tr("Leave those rows out"): replace(choice, as_missing=choice.as_missing | name)}
        if reading.table and has_few_values(reading.table.data[reading.invalid_column]):
            remedies[tr("Treat as categories")] = replace(choice, as_categories=choice.as_categories | name)
        remedies[tr("Do not use the column")] = replace(choice, unused=choice.unused | name)
        return [(text, partial(self._choose, each)) for text, each in remedies.items()]

    def _offer(self, answers: list[tuple[str, Callable[[], None]]]) -> None:
        self._actions = [action for _, action in answers]
        for button, answer in zip_longest(self.answers, answers):
            button.setVisible(answer is not None)
            if answer:
                room = self.width() * 3 // 4 // len(answers) - theme.scaled(30)
                button.setText(widgets.literal(fitting(answer[:1], button.fontMetrics(), room)))
                button.setToolTip(widgets.tip(answer[0]))

    @Slot()
    def _answer(self) -> None:
        self._actions[[each is self.sender() for each in self.answers].index(True)]()

    def _choose(self, choice: ColumnChoice) -> None:
        self._choice = choice
        self._update()

    @Slot(object)
    def _choose_range(self, area: Range) -> None:
        """A click in the block that is read changes nothing, unless it answers a question."""
        table = self.reading.table
        if self.reading.question or not table or area != table.blocks[0].range:
            self.options.choose_range(area)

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

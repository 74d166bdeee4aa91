"""The preview of how a table is read, and the dialog that changes the columns later."""

from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QProgressBar, QPushButton, QWidget

from engine.data.table.choosing import ColumnChoice, Outcome, resolve
from engine.text.i18n import tr
from gui import widgets
from gui.files import reading as readings
from gui.files.columns import ColumnChooser
from gui.files.options_form import OptionsForm
from gui.files.preview import Preview
from gui.files.reading import Reading
from gui.state.session import Session
from gui.style import theme
from gui.workers.job import Job


class _Choosing(QDialog):
    """The columns, what comes of them, and the buttons. It can be accepted once `outcome` is up to date."""

    chosen = Signal(object)  # once accepted: the Outcome, or for an import the Reading

    def __init__(self, window: QWidget, session: Session, title: str, accepting: str) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.outcome = Outcome(ColumnChoice(), None)
        self._accepting = False
        self.task = Job(self, uses="files")
        self.chooser = ColumnChooser()
        self.verdict = widgets.label(wrap=True)
        self.verdict.setAccessibleName(tr("Message"))
        self.verdict.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 10)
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
        self._foot = widgets.column(
            self.verdict, widgets.row(self.as_missing, self.as_categories, self.bar, None, buttons)
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.as_missing.clicked.connect(self._blank_strays)
        self.as_categories.clicked.connect(self._keep_strays)
        self.task.progressed.connect(self._show_progress)
        self.task.ended.connect(self.bar.hide)
        self.finished.connect(self.task.cancel)
        session.document.leaving.connect(self._abandon)

    def accept(self) -> None:
        self._accepting = self.task.busy
        if not self._accepting and self.outcome.experiment:
            super().accept()
            self.chosen.emit(self._answer())

    def _answer(self) -> object:
        return self.outcome

    def _lay_out(self, body: QLayout, width: int, height: int) -> None:
        layout = widgets.column(body, self._foot, margin=12, spacing=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        room = self.screen().availableSize()
        self.resize(
            min(theme.scaled(width), room.width() - 40), min(theme.scaled(height), room.height() - 60)
        )

    def _show_outcome(self, outcome: Outcome) -> None:
        self.outcome, look = outcome, theme.current()
        self.chooser.show_outcome(outcome)
        rows = f"{len(outcome.experiment.data):,}" if outcome.experiment else ""
        text = outcome.trouble or outcome.left_out or tr("All {rows} rows are used.", rows=rows)
        self.verdict.setText(text[:600])
        wash = look.warning_wash if outcome.trouble else "transparent"
        self.verdict.setStyleSheet(f"background: {wash}; border-radius: 6px; padding: 4px 8px;")
        for fix in (self.as_missing, self.as_categories):
            fix.setVisible(outcome.stray is not None)
        self.ok.setEnabled(outcome.experiment is not None)
        if self._accepting and not outcome.trouble:
            self.accept()
        self._accepting = False

    @Slot()
    def _abandon(self) -> None:
        if self.isVisible():
            self.reject()

    @Slot(float)
    def _show_progress(self, share: float) -> None:
        self.bar.setValue(round(100 * share))
        self.bar.show()

    @Slot()
    def _blank_strays(self) -> None:
        self.chooser.report(blanked=self.chooser.choice.blanked | {self.outcome.stray})

    @Slot()
    def _keep_strays(self) -> None:
        self.chooser.report(categories=self.chooser.choice.categories | {self.outcome.stray})


class ColumnsDialog(_Choosing):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window, session, tr("Columns"), tr("Use these columns"))
        experiment = session.document.experiment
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
        self._show_outcome(outcome)


class ImportDialog(_Choosing):
    def __init__(self, window: QWidget, session: Session, reading: Reading) -> None:
        super().__init__(window, session, tr("How “{name}” is read", name=reading.name), tr("Use this table"))
        self.reading = reading
        self.options, self.preview = OptionsForm(), Preview()
        self.remarks = widgets.label(role="muted", wrap=True)
        self.remarks.setAlignment(Qt.AlignmentFlag.AlignTop)
        left = widgets.column(self.options, widgets.scrolling(widgets.column(self.remarks)), spacing=12)
        right = widgets.column(widgets.card(widgets.column(self.preview, margin=3)), self.chooser, spacing=10)
        body = widgets.row(left, right, spacing=16)
        for layout, shares in ((body, (3, 7)), (right, (4, 5))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self._lay_out(body, 900, 600)
        self.task.done.connect(self._take)
        self.options.changed.connect(self._update)
        self.chooser.chosen.connect(self._update)
        self._take(reading)
        self._update()  # a reading that went straight to the canvas has no facts yet

    def _answer(self) -> object:
        return self.reading

    @Slot()
    def _update(self) -> None:
        reading, choice = self.reading, self.chooser.choice
        asked = self.options.asked
        if asked == reading.asked:
            self.task.start(lambda progress: readings.rechosen(reading, choice))
        else:
            self.task.start(partial(readings.read, reading.source, asked, choice, True))

    @Slot(object)
    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.options.show_reading(reading)
        self.preview.show_reading(reading)
        unused = (fact.remark for fact in reading.outcome.facts if fact.remark and not fact.faulty)
        remarks = [*dict.fromkeys((*(reading.table.notes if reading.table else ()), *unused))]
        self.remarks.setText("\n\n".join(remarks[:200]))
        self._show_outcome(reading.outcome)

"""The target, the list of features and the formula, which all show one model."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPushButton

from engine.model.editing import include_only, included
from engine.model.exclusions import Exclusion
from engine.model.formula.syntax import FormulaError
from engine.model.split import Split
from engine.text.i18n import Refusal, sentences, tr
from engine.text.names import shortened
from gui import widgets
from gui.controls.terms.column_list import ColumnList
from gui.controls.terms.column_menu import ColumnMenu
from gui.controls.terms.formula_field import FormulaField
from gui.controls.terms.target_box import TargetBox
from gui.state.document import Document
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

_FEW_COLUMNS = 15  # more get a field to find them by
_MOST_EXCLUSIONS = 3


class TermsPanel(ReactiveView):
    """The list is open for a table. For clicked points only the formula shows at first."""

    def __init__(self, document: Document, player: Player, tool_state: SharedTools) -> None:
        super().__init__(document.changed, player.prepared, tool_state.changed)
        self._document, self._player, self._tool_state = document, player, tool_state
        self._shown: object = None
        self._error: Refusal | None = None
        self._exclusions: tuple[Exclusion, ...] = ()
        self._job = Job(self, self._take_exclusions)
        self.header = widgets.section_header(tr("Target and features"))
        self.target = TargetBox(document, tr("Target"))
        self.target_menu = widgets.tool_button(
            tr("Ways to use the target"),
            tr("Transform the target, or choose its positive class."),
            icon("dots-horizontal"),
        )
        self.all = widgets.tool_button(tr("All"), tr("Predict from every other usable column."))
        self.none = widgets.tool_button(tr("None"), tr("Untick every feature, to start afresh."))
        for button in (self.all, self.none, self.target_menu):
            button.setProperty("role", "small")
        self.filter = QLineEdit(placeholderText=tr("Find a column"), clearButtonEnabled=True)
        self.filter.setAccessibleName(self.filter.placeholderText())
        self.list, self.formula = ColumnList(document), FormulaField(document)
        self.note, self.fix = widgets.label(role="note", wrap=True), QPushButton()
        target = widgets.row(
            widgets.label(tr("Target")), self.target, self.target_menu, spacing=4, stretch=self.target
        )
        features = widgets.row(widgets.label(tr("Features")), None, self.all, self.none, spacing=0)
        self.body = widgets.holding(widgets.column(target, features, self.filter, self.list, spacing=2))
        parts = widgets.row(self.header, None), self.body, self.formula, self.note, self.fix
        self._content = widgets.holding(widgets.column(*parts, spacing=3, margin=(0, 0, 0, 6)))
        self.setLayout(widgets.column(self._content))
        self.body.hide()
        self.header.toggled.connect(self.body.setVisible)
        self.target_menu.clicked.connect(self._open_target_menu)
        self.all.clicked.connect(self._include_all)
        self.none.clicked.connect(self._include_none)
        self.filter.textChanged.connect(self.invalidate)
        self.formula.refused.connect(self._show_error)
        self.fix.clicked.connect(self._fix)
        document.replaced.connect(self._start_afresh)
        self._start_afresh()

    def refresh(self) -> None:
        experiment = self._document.experiment
        self._content.setVisible("features" not in self._tool_state.now.hidden)
        roles, settings = experiment.roles, experiment.settings
        kinds = [(each.name, each.levels) for each in experiment.data.columns]
        shown = roles, settings.degree, settings.intercept, kinds, self.filter.text()
        if shown != self._shown:  # as it is not while a point is dragged
            self._shown = shown
            names = [name for name in experiment.data.names if name != roles.test_rows]
            self.target.offer(names)
            self.filter.setVisible(len(names) > _FEW_COLUMNS)
            wanted = self.filter.text().strip().casefold()
            found = [name for name in names if name != roles.target and wanted in name.casefold()]
            self.list.show_names(found, len(names) - 1)
            self.formula.show_formula()
        problem = self._player.problem
        if problem and (problem.splits == Split.DROPPED.value).any():
            self._job.submit(lambda: problem.exclusions, key=problem)
        else:
            self._job.cancel()
            self._take_exclusions(())

    def edit_formula(self) -> None:
        self.header.setChecked(True)
        self.formula.setFocus()
        self.formula.moveCursor(QTextCursor.MoveOperation.End)

    def _take_exclusions(self, exclusions: tuple[Exclusion, ...]) -> None:
        self._exclusions = exclusions
        self._show_note()

    def _show_note(self) -> None:
        """The note gives the formula's mistake, or else the rows that are left out."""
        error, exclusions = self._error, self._exclusions
        text, fix = sentences(*(each.message for each in exclusions[:_MOST_EXCLUSIONS])), ""
        if error:
            text = str(error)[:400]
            if isinstance(error, FormulaError) and error.suggestion:
                fix = tr("Use {suggestion}", suggestion=shortened(error.suggestion, 20))
        elif any(each.missing in self._document.experiment.roles.features for each in exclusions):
            fix = tr("Fill missing values")
        if (text, fix) != (self.note.text(), self.fix.accessibleName()) or self.note.isHidden() == bool(text):
            self.note.setText(text)
            self.note.setStyleSheet(f"color: {theme.current().warning};" if error else "")
            self.fix.setText(widgets.literal(fix))
            self.fix.setAccessibleName(fix)
            self.note.setVisible(bool(text))
            self.fix.setVisible(bool(fix))

    @Slot()
    def _start_afresh(self) -> None:
        self.filter.clear()
        self.header.setChecked(self._document.origin.loaded is not None)
        self.invalidate()
        self.catch_up()  # or the next click could reach a column that is gone

    @Slot()
    def _open_target_menu(self) -> None:
        menu = ColumnMenu(self, self._document, self._document.experiment.roles.target)
        menu.popup(self.target_menu.mapToGlobal(self.target_menu.rect().bottomLeft()))

    @Slot()
    def _include_all(self) -> None:
        """With a filter, All and None act on the columns that it has found."""
        from engine.data.table.unused import unused_columns

        experiment = self._document.experiment
        unused = set(experiment.roles.counts)
        if not self.filter.text():
            unused.update(unused_columns(experiment.data, experiment.roles.target))
        found = [name for name in self.list.columns.names if name not in unused]
        self._include([*included(experiment), *found])

    @Slot()
    def _include_none(self) -> None:
        found = set(self.list.columns.names)
        self._include([name for name in included(self._document.experiment) if name not in found])

    def _include(self, names: list[str]) -> None:
        self._document.try_edit(partial(include_only, names=names), tr("Change the terms"))

    @Slot(object)
    def _show_error(self, error: Refusal | None) -> None:
        self._error = error
        self._show_note()

    @Slot()
    def _fix(self) -> None:
        if isinstance(self._error, FormulaError):
            self.formula.use_suggestion(self._error)
        else:
            self._document.change_settings(tr("Fill missing values"), impute="median")

"""Choosing the model, the target, the features and the categories."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import QHeaderView, QPushButton, QTableWidget, QTableWidgetItem, QWidget

from engine.data.table.choosing import ColumnChoice, ColumnSummary, Outcome
from engine.model.experiment import retargeted
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.style import theme

FEATURE, CATEGORIES, MISSING, HOLDS = range(4)
_Flag, _Trigger = Qt.ItemFlag, QTableWidget.EditTrigger


class ColumnChooser(QWidget):
    """The chooser reports each change as a whole `ColumnChoice`, and is answered with `show_outcome`."""

    chosen = Signal(object)
    missing_entered = Signal(str, str)  # a column's name, and the texts that mean missing in it

    def __init__(self) -> None:
        super().__init__()
        self.choice = ColumnChoice()
        self._names: tuple[str, ...] = ()
        self._usable: set[str] = set()  # the columns that would be features by default
        models = {"linear": tr("Regression"), "logistic": tr("Classification")}
        self.model = widgets.combo(
            tr("Model"), models, tr("Regression predicts a number; classification predicts a class."), 12
        )
        self.target = widgets.combo(tr("Target"), {}, tr("The column to predict."), 12)
        self.all, self.none = QPushButton(tr("All")), QPushButton(tr("None"))
        widgets.describe(self.all, tr("All features"), tr("Predict from every other column."))
        widgets.describe(self.none, tr("No features"), tr("Untick every feature, to start afresh."))
        self.list = QTableWidget(0, 4)
        look = theme.current()  # Qt's own empty box cannot be seen in the dark
        box = f"width: 12px; height: 12px; border: 1px solid {look.muted}; border-radius: 2px"
        self.list.setStyleSheet(
            f"QTableView::indicator:unchecked {{ {box}; }}"
            f"QTableView::indicator:unchecked:disabled {{ border-color: {look.rule}; }}"
        )
        self.list.setShowGrid(False)
        self.list.setWordWrap(False)
        self.list.setTabKeyNavigation(False)
        widgets.describe(
            self.list,
            tr("Columns"),
            tr("Tick the features to predict from. A column of categories gets one weight for each kind."),
        )
        self.list.setHorizontalHeaderLabels(
            [tr("Features"), tr("Categories"), tr("Missing value"), tr("Holds")]
        )
        self.list.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.list.setEditTriggers(_Trigger.EditKeyPressed | _Trigger.AnyKeyPressed)
        self.list.verticalHeader().hide()
        self.list.verticalHeader().setDefaultSectionSize(theme.scaled(22))
        header = self.list.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setStretchLastSection(True)
        header.resizeSection(FEATURE, theme.scaled(170))
        for column in (CATEGORIES, MISSING):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, header.sectionSizeHint(column) + 16)
        titles = widgets.label(tr("Predict"), "muted"), widgets.label(tr("by"), "muted")
        top = widgets.row(titles[0], self.target, titles[1], self.model, None, self.all, self.none)
        self.setLayout(widgets.column(top, widgets.card(widgets.column(self.list, margin=3))))
        for button in (self.all, self.none):
            button.setAutoDefault(False)
        self.model.activated.connect(self._choose_model)
        self.target.activated.connect(self._choose_target)
        self.list.itemChanged.connect(self._tick)
        self.list.itemClicked.connect(self._edit)
        self.all.clicked.connect(self._choose_all)
        self.none.clicked.connect(self._choose_none)

    def show_outcome(self, outcome: Outcome, missing: Sequence[str] | None = None) -> None:
        """`missing` is the reader's option. Without it, the table cannot be read again with other codes."""
        self.list.setColumnHidden(MISSING, missing is None)
        self.choice, names = outcome.choice, tuple(summary.name for summary in outcome.summaries)
        self._usable = {summary.name for summary in outcome.summaries if not summary.remark}
        self.setEnabled(bool(names))
        if names != self._names:
            self._names = names
            self.target.clear()
            self.target.addItems([*map(shortened, names)])
        roles = outcome.experiment.roles if outcome.experiment else outcome.choice
        self.target.setCurrentIndex(names.index(roles.target) if roles.target in names else -1)
        self.model.setCurrentIndex(self.model.findData(roles.model))
        if outcome.experiment or roles.features is not None:
            features = set(roles.features or ())
        else:
            features = self._usable - {roles.target}
        self.list.blockSignals(True)
        self.list.setRowCount(len(names))
        for row, summary in enumerate(outcome.summaries):
            self._show_column(row, summary, summary.name in features, summary.name == roles.target)
            self._show_missing(row, summary.name, missing or ())
        self.list.blockSignals(False)

    def report(self, **changes: object) -> None:
        self.choice = replace(self.choice, **changes)  # type: ignore[arg-type]
        self.chosen.emit(self.choice)

    def _show_column(self, row: int, summary: ColumnSummary, feature: bool, target: bool) -> None:
        look = theme.current()
        name = tr("{name} (target)", name=shortened(summary.name)) if target else shortened(summary.name)
        for place, text, ticked, free in (
            (FEATURE, name, feature, not target),
            (CATEGORIES, "", summary.categories, summary.may_be_numbers and not target),
            (HOLDS, summary.holds, None, True),
        ):
            item = QTableWidgetItem(text)
            item.setFlags(_Flag.ItemIsEnabled if free else _Flag.NoItemFlags)
            if ticked is None:
                item.setForeground(theme.colour(look.warning if summary.faulty else look.muted))
            else:
                item.setFlags(item.flags() | _Flag.ItemIsUserCheckable)
                item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            if target and place == FEATURE:
                item.setForeground(theme.colour(look.accent))
            item.setToolTip(widgets.tip(summary.remark or f"{summary.name}\n{summary.holds}"))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, text or name)
            self.list.setItem(row, place, item)

    def _show_missing(self, row: int, name: str, missing: Sequence[str]) -> None:
        entries = (entry.rpartition("=") for entry in missing)
        item = QTableWidgetItem("; ".join(code for column, _, code in entries if column == name))
        item.setBackground(theme.colour(theme.current().grid))
        item.setToolTip(
            widgets.tip(tr("Click and type what means missing in this column only, such as -999."))
        )
        self.list.setItem(row, MISSING, item)

    def _is_ticked(self, row: int, place: int) -> bool:
        item = self.list.item(row, place)
        return item is not None and item.checkState() == Qt.CheckState.Checked

    def _target(self) -> str | None:
        return self._names[self.target.currentIndex()] if self.target.currentIndex() >= 0 else None

    @Slot()
    def _choose_model(self) -> None:
        self.report(model=self.model.currentData(), target=self._target())

    @Slot()
    def _choose_target(self) -> None:
        target, old, features = self._target(), self.choice.target, self.choice.features
        if target is not None and target != old:
            others = features and retargeted(features, target, old if old in self._usable else None)
            self.report(target=target, model=None, features=others or None)

    @Slot(QTableWidgetItem)
    def _tick(self, item: QTableWidgetItem) -> None:
        choice, name = self.choice, self._names[item.row()]
        if item.column() == MISSING:
            self.missing_entered.emit(name, item.text())
        elif item.column() == FEATURE:
            ticked = [each for row, each in enumerate(self._names) if self._is_ticked(row, FEATURE)]
            kept = [each for each in choice.features or () if each in ticked]  # the order sets the axes
            self.report(target=self._target(), features=tuple(dict.fromkeys(kept + ticked)))
        elif self._is_ticked(item.row(), CATEGORIES):
            self.report(categories=choice.categories | {name}, numbers=choice.numbers - {name})
        else:
            self.report(categories=choice.categories - {name}, numbers=choice.numbers | {name})

    @Slot(QTableWidgetItem)
    def _edit(self, item: QTableWidgetItem) -> None:
        if item.column() == MISSING:
            self.list.editItem(item)

    @Slot()
    def _choose_all(self) -> None:
        target = self._target()
        self.report(target=target, features=tuple(name for name in self._names if name != target))

    @Slot()
    def _choose_none(self) -> None:
        self.report(target=self._target(), features=())

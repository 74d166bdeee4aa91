"""The summary's tables on screen. Pointing at a figure tells what it means."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from engine.analysis.summary import SummaryTable
from gui import widgets
from gui.style import theme
from gui.views.elided_grid import ElidedGrid
from gui.widgets.grid import GridModel, set_label_width, tab_separated
from gui.widgets.item_models import Index, Role

_MOST_ROWS = 24  # a longer table scrolls by itself, so that what follows it stays within reach
_MOST_ACROSS, _PAIR_GAPS = 4, 24


class _SummaryModel(GridModel):
    _grid: "TableGrid"

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return super().data(index, role)
        grid, column = self._grid, index.column()
        text = grid.tips[column]
        if column < len(grid.columns):
            text = grid.explain(index.row(), list(grid.table.fields)[grid.columns[column]])
        return widgets.tip(text) if text and role == Role.ToolTipRole else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal:
            return super().headerData(section, orientation, role)
        label = self._grid.table.labels[section][:400]
        return {Role.DisplayRole: label, Role.ToolTipRole: widgets.tip(label)}.get(Role(role))


class TableGrid(ElidedGrid):
    """The labels are the rows' header."""

    def __init__(
        self, name: str, explain: Callable[[int, str], str], optional: Sequence[Sequence[str]] = ()
    ) -> None:
        """`explain` is given a row and a column's key. `optional` has groups of such keys."""
        super().__init__(name, names=0, fitted=_MOST_ROWS)
        self.table, self.explain = SummaryTable("", "", [], {}), explain
        self._optional_keys = optional
        self.setModel(_SummaryModel(self))
        self.setToolTip("")
        self.setCornerButtonEnabled(False)
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalHeader().setHighlightSections(False)
        self.verticalHeader().show()
        self._corner = QLabel(self, indent=3)
        self._corner.setProperty("role", "muted")
        self._widest = 0

    def show_table(self, table: SummaryTable) -> None:
        relabelled, self.table = table.labels != self.table.labels, table
        keys, rows = list(table.fields), zip(*(each.texts for each in table.fields.values()), strict=True)
        optional = [[keys.index(key) for key in group] for group in self._optional_keys if group[0] in keys]
        self.show_columns(table.header[1:], list(rows), optional)
        if relabelled:
            self._corner.setText(table.corner)
            longest = sorted([table.corner, *table.labels], key=len)[-20:]
            self._widest = max(self.fontMetrics().horizontalAdvance(label[:80]) for label in longest)
            self.verticalHeader().viewport().update()
            self._fit_labels()

    def text(self) -> str:
        """Ctrl+C copies every digit."""
        rows = zip(self.table.labels, *self.table.columns.values(), strict=True)
        return tab_separated(
            self.table.header, [["" if cell is None else cell for cell in row] for row in rows]
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_labels()
        super().resizeEvent(event)

    def _fit_labels(self) -> None:
        width = min(self._widest + 10, self.width() // 3)
        set_label_width(self, width)
        self._corner.resize(width, self.row_height - 1)


class Figures(QWidget):
    """Named figures run down as many columns as there is room for."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.pairs: list[tuple[QLabel, QLabel]] = []
        self._grid, self._shape = QGridLayout(self), (0, 0)
        self._grid.setContentsMargins(3, 0, 3, 0)
        self._grid.setVerticalSpacing(1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(name)

    def show_table(self, table: SummaryTable, explain: Callable[[int], str]) -> None:
        while len(self.pairs) > len(table.labels):
            for label in self.pairs.pop():
                label.hide()
                label.deleteLater()
        self.pairs += [
            (widgets.label(role="muted"), widgets.label()) for _ in table.labels[len(self.pairs) :]
        ]
        for row, (pair, texts) in enumerate(zip(self.pairs, table.rows, strict=True)):
            tip = widgets.tip(explain(row))
            for label, text in zip(pair, texts, strict=True):
                label.setText(text)
                label.setToolTip(tip)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        widest = sum(
            max(label.sizeHint().width() for label in side) for side in zip(*self.pairs, strict=True)
        )
        across = min(max(self.width() // (widest + theme.scaled(_PAIR_GAPS)), 1), _MOST_ACROSS)
        if (across, len(self.pairs)) == self._shape:
            return
        self._shape, down = (across, len(self.pairs)), -(-len(self.pairs) // across)
        for place, (name, value) in enumerate(self.pairs):
            column, row = divmod(place, down)
            self._grid.addWidget(name, row, 3 * column)
            self._grid.addWidget(value, row, 3 * column + 1, Qt.AlignmentFlag.AlignRight)
        for column in range(_MOST_ACROSS):  # spare room goes between the pairs, so that each is read as one
            self._grid.setColumnStretch(3 * column + 2, int(column * down < len(self.pairs)))

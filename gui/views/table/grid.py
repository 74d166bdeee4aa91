"""The table view. Its selection is the canvas's: Qt's own would crawl with many scattered rows."""

import math

import numpy as np
from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from engine.data import cells
from engine.model.dataset import Indices
from engine.model.rows import find_rows
from engine.model.split import Split
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened
from gui import widgets
from gui.state.document import Document
from gui.state.highlight import Highlight
from gui.state.notices import Notices
from gui.state.tools import SharedTools
from gui.style import theme
from gui.views.table.model import SPLIT_NAMES, Rows, heading
from gui.widgets.entry import typed_text
from gui.widgets.grid import set_label_width
from gui.widgets.item_models import Index

Key, _Modifier, _Keys = Qt.Key, Qt.KeyboardModifier, QKeySequence.StandardKey
_Hint = QAbstractItemDelegate.EndEditHint
_Align = Qt.AlignmentFlag
_MOVES = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End)
_ENTERS = (Key.Key_Return, Key.Key_Enter)


class PointGrid(QTableView):
    copying = Signal()
    pasting = Signal()

    def __init__(
        self, rows: Rows, document: Document, tool_state: SharedTools, notices: Notices, highlight: Highlight
    ) -> None:
        super().__init__(wordWrap=False, cornerButtonEnabled=False)
        self.setTabKeyNavigation(False)
        self._document, self._tool_state, self._notices = document, tool_state, notices
        self.rows = rows
        rows.setParent(self)
        self.wanted: list[int] = []  # the width of each column's widest text so far
        self._fitted: list[int] = []
        self._anchor = 0
        self._editing: QLineEdit | None = None
        self._refused = False
        self._selection = tool_state.now.selection
        widgets.describe(
            self, tr("Points"), tr("Type in a cell to change it, or in the last row to add a point.")
        )
        self.setModel(self.rows)
        self.setItemDelegate(_Cells(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        down, across = self.verticalHeader(), self.horizontalHeader()
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setDefaultSectionSize(theme.scaled(22))
        down.setResizeContentsPrecision(0)
        for header in (down, across):
            header.setHighlightSections(False)
            header.setDefaultAlignment(_Align.AlignRight | _Align.AlignVCenter)
        down.sectionPressed.connect(self._press_number)
        self._highlight, self.hovered_row = highlight, -1
        self.setMouseTracking(True)
        highlight.changed.connect(self._follow_hover)

    def catch_up(self) -> None:
        keys, rows = self.rows.experiment.data.keys, self.rows
        other_columns = rows.catch_up()
        if self._editing and (other_columns or keys is not rows.experiment.data.keys):
            self.closeEditor(self._editing, _Hint.NoHint)  # it would be over another cell
        measure = self.fontMetrics().horizontalAdvance
        if other_columns:
            self.wanted = [max(map(measure, ["00.000", *heading(name).split("\n")])) for name in rows.names]
            self._fitted = [0] * len(self.wanted)
            self._widen()
        words = max((measure(tr(SPLIT_NAMES[part]) + "  ") for part in rows.counts), default=0)
        set_label_width(self, words + measure(f"{rows.rowCount():02}") + 16)
        selection = self._tool_state.now.selection
        if selection is not self._selection:
            self._selection = selection
            if len(first := find_rows(rows.experiment.data.keys, selection[:1])):
                self.go_to(int(first[0]), max(self.currentIndex().column(), 0))
        self._follow_hover()
        for part in (self, self.verticalHeader(), self.horizontalHeader()):
            part.viewport().update()

    @Slot()
    def _follow_hover(self) -> None:
        """The row of a point that is hovered in another view is brought into sight."""
        key = self._highlight.hovered
        found = find_rows(self.rows.experiment.data.keys, np.array([-1 if key is None else key]))
        row = int(found[0]) if len(found) and self.isVisible() else -1
        if row != self.hovered_row:
            self.hovered_row = row
            if row >= 0 and not (self._editing or self.viewport().underMouse()):
                self.scrollTo(self.rows.index(row, self.columnAt(0)))
            self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self._highlight.hover(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._widen()

    def _widen(self) -> None:
        """Columns grow with what comes into view, so no row is measured before it is seen."""
        for place, (wanted, fitted) in enumerate(zip(self.wanted, self._fitted, strict=True)):
            if wanted > fitted:
                self.setColumnWidth(place, min(wanted + 14, theme.scaled(220)))
        self._fitted = self.wanted.copy()

    def go_to(self, row: int, column: int) -> None:
        self._anchor = row
        self.setCurrentIndex(self.rows.index(row, column))
        self.scrollTo(self.currentIndex())

    @Slot()
    def start_row(self) -> None:
        self.setFocus()  # which enters what is half typed, unless another window is active
        self.go_to(self.rows.rowCount() - 1, 0)
        if self._editing:
            self._editing.setFocus()
        else:
            self.edit(self.currentIndex())

    def select(self, keys: Indices) -> None:
        self._selection = keys
        self._tool_state.set(selection=keys)

    def write(self, here: Index, block: list[list[str]], label: str) -> None:
        """The block is written from this cell on, as one undo step. Raises `Refusal`."""
        document = self._document
        before, names = document.experiment, self.rows.names[here.column() :]
        after = cells.written(before, here.row(), names, block)
        document.edit(after, label)
        self.rows.catch_up()  # now, so that Enter and Tab find the next blank row
        for name in names:
            if added := (after.data[name].levels or ())[len(before.data[name].levels or ()) :]:
                text = tr("“{level}” is a new category of “{name}”.", level=shortened(added[0]), name=name)
                self._notices.inform(text)

    def enter(self, editor: QLineEdit, index: Index) -> None:
        data, shown = self._document.experiment.data, self.rows.experiment.data
        current = data.keys is shown.keys and data.names == shown.names  # other data may have just arrived
        if current and editor is self._editing and editor.text() != index.data():
            try:
                self.write(index, [[editor.text()]], tr("Edit cell"))
            except Refusal as refusal:
                self._refused = True
                self._notices.warn(str(refusal))

    def new_editor(self, parent: QWidget) -> QLineEdit:
        self._editing, self._refused = QLineEdit(parent, alignment=_Align.AlignRight), False
        self._editing.setAccessibleName(self.rows.names[self.currentIndex().column()])
        return self._editing

    def closeEditor(self, editor: QWidget, hint: _Hint) -> None:
        refused, self._refused = self._refused, False
        if refused and hint != _Hint.NoHint:
            return  # what was typed stays, to be corrected
        self._editing = None
        super().closeEditor(editor, hint)
        if hint == _Hint.SubmitModelCache:
            here = self.currentIndex()
            self.go_to(min(here.row() + 1, self.rows.rowCount() - 1), here.column())
        if hint in (_Hint.SubmitModelCache, _Hint.EditNextItem, _Hint.EditPreviousItem):
            self._select_here(_Modifier.NoModifier)

    def event(self, event: QEvent) -> bool:
        """Keys that are the window's shortcuts elsewhere are typing here. Space still plays."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typed = typed_text(event).strip()
            here = self.currentIndex().isValid()
            ours = event.matches(_Keys.SelectAll) or event.matches(_Keys.Copy) or event.key() in _MOVES
            if ours or (here and (typed or event.matches(_Keys.Paste))):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._editing and key in (Key.Key_Up, Key.Key_Down):
            self.commitData(self._editing)
            self.closeEditor(self._editing, _Hint.RevertModelCache)
        keys = self.rows.experiment.data.keys
        if self._editing:  # what the editor left unused
            event.ignore()
        elif event.matches(_Keys.SelectAll):
            self.select(keys)
        elif event.matches(_Keys.Copy):
            self.copying.emit()
        elif event.matches(_Keys.Paste):
            self.pasting.emit()
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self._tool_state.delete_selection()
        elif key == Key.Key_Escape:
            self.select(keys[:0])
        elif key in _ENTERS and self.currentIndex().isValid():
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)
            if key in _MOVES:
                self._select_here(event.modifiers() & _Modifier.ShiftModifier)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid():
            self._select_here(event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row = self.currentIndex().row()
        super().mouseMoveEvent(event)
        under, keys = self.rowAt(event.position().toPoint().y()), self.rows.experiment.data.keys
        self._highlight.hover(int(keys[under]) if 0 <= under < len(keys) else None)
        if event.buttons() & Qt.MouseButton.LeftButton and row != self.currentIndex().row():
            self._select_here(_Modifier.ShiftModifier)

    def _press_number(self, row: int) -> None:
        self.setFocus()
        self.setCurrentIndex(self.rows.index(row, max(self.currentIndex().column(), 0)))
        self._select_here(QGuiApplication.keyboardModifiers())

    def _select_here(self, modifiers: Qt.KeyboardModifier) -> None:
        row, keys = self.currentIndex().row(), self.rows.experiment.data.keys
        if modifiers & _Modifier.ShiftModifier:
            self.select(keys[min(row, self._anchor) : max(row, self._anchor) + 1])
            return
        self._anchor, here = row, keys[row : row + 1]
        toggling = modifiers & _Modifier.ControlModifier
        self.select(np.setxor1d(self._tool_state.now.selection, here, True) if toggling else here)


class _Cells(QStyledItemDelegate):
    """The delegate paints a cell in one call, where Qt's delegate would ask Python seven questions."""

    def __init__(self, grid: PointGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, rows, look, box = self._grid, self._grid.rows, theme.current(), option.rect
        row, used = index.row(), index.column() < rows.chosen
        if row < rows.rowCount() - 1:
            missing = used and math.isnan(rows.value(index))
            if missing or rows.is_selected(row):
                painter.fillRect(box, theme.colour(look.warning_wash if missing else look.wash))
            if row == grid.hovered_row:
                painter.fillRect(box, theme.colour(look.ink, 0.12))
            counts = used and rows.splits[row] != Split.DROPPED
            painter.setPen(theme.colour(look.warning if missing else look.ink if counts else look.muted))
            text, place = rows.shown(index), index.column()
            grid.wanted[place] = max(grid.wanted[place], option.fontMetrics.horizontalAdvance(text))
            text = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() - 8)
            painter.drawText(box.adjusted(4, 0, -4, 0), _Align.AlignRight | _Align.AlignVCenter, text)
        if option.state & QStyle.StateFlag.State_HasFocus and grid.hasFocus():
            painter.setPen(theme.colour(look.accent))
            painter.drawRect(box.adjusted(0, 0, -1, -1))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return self._grid.new_editor(parent)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Qt acts on Enter only later, so the next digits of a quick typist would join this cell's."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTERS:
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, _Hint.SubmitModelCache)
            return True
        return super().eventFilter(editor, event)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QLineEdit)
        self._grid.enter(editor, index)

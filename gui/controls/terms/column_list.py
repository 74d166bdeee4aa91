"""The columns as a list: a tick includes one, and its tag opens the other ways to use it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from engine.model.editing import column_use, include, included
from engine.model.experiment import Experiment
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.controls.terms.column_menu import ColumnMenu
from gui.state.document import Document
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.entry import typed_text
from gui.widgets.item_models import ROOT, Index, Role
from gui.widgets.labels import fitting

_Key = Qt.Key
_ROW_HEIGHT, _ARROW_WIDTH = 20, 22
_MOST_ROWS = 7.5  # half a row shows that there are more


class ColumnModel(QAbstractListModel):
    """Only the rows in sight are worked out, so that hundreds of columns cost no more than ten."""

    def __init__(self, parent: QListView, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.names: Sequence[str] = ()

    def show_names(self, names: Sequence[str]) -> None:
        if len(names) != len(self.names):
            self.beginResetModel()
            self.names = names
            self.endResetModel()
        elif names:
            self.names = names
            self.dataChanged.emit(self.index(0), self.index(len(names) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.names)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        name, experiment = self.names[index.row()], self._document.experiment
        if role == Role.DisplayRole:
            return shortened(name)
        if role == Role.CheckStateRole:
            return Qt.CheckState.Checked if name in included(experiment) else Qt.CheckState.Unchecked
        if role == Role.AccessibleDescriptionRole and name in experiment.data.names:
            return _tag(experiment, name)
        if role == Role.ToolTipRole and name in experiment.data.names:
            return widgets.tip(f"{name[:200]}\n{_tag(experiment, name)}".strip())
        return None


class _TagDelegate(QStyledItemDelegate):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self._arrow = icon("chevron-down", theme.current().muted)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, theme.scaled(_ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, metrics = QRect(option.rect), option.fontMetrics
        text = row.adjusted(0, 0, -theme.scaled(_ARROW_WIDTH), 0)
        name_width = metrics.horizontalAdvance(index.data()) + theme.scaled(34)
        room = max(text.width() - name_width, text.width() // 3)
        tag = index.data(Role.AccessibleDescriptionRole) or ""
        tag = fitting((tag, "".join(tag.partition("×")[:2])), metrics, room)
        option.rect = text.adjusted(0, 0, -metrics.horizontalAdvance(tag), 0)
        super().paint(painter, option, index)
        look = theme.current()
        painter.setPen(
            look.accent if index.data(Role.CheckStateRole) == Qt.CheckState.Checked else look.muted
        )
        painter.drawText(text, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, tag)
        self._arrow.paint(painter, row.adjusted(text.width(), 2, 0, -2))


class ColumnList(QListView):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.columns = ColumnModel(self, document)
        self.setModel(self.columns)
        self.setItemDelegate(_TagDelegate(self))
        self.setObjectName("columns")
        self.setUniformItemSizes(True)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, Space must still train
        self.setAccessibleName(tr("Features"))
        self.setAccessibleDescription(tr("Space includes a column, and Enter shows other ways to use it."))

    def show_names(self, names: Sequence[str], unfiltered: int) -> None:
        self.columns.show_names(names)
        self.setFixedHeight(
            round(min(unfiltered, _MOST_ROWS) * theme.scaled(_ROW_HEIGHT)) + 2 * self.frameWidth()
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typed = typed_text(event)  # a letter goes to a name
            event.setAccepted(
                bool(typed) or event.key() in (_Key.Key_Up, _Key.Key_Down, _Key.Key_Home, _Key.Key_End)
            )
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Space:
            self._toggle(self.currentIndex())
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self._open_menu(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        widgets.finish_typing()
        place = event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if place.x() < self.viewport().width() - theme.scaled(2 * _ARROW_WIDTH):
            self._toggle(self.indexAt(place))
        else:
            self._open_menu(self.indexAt(place))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # two quick clicks are two clicks

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self._open_menu(self.indexAt(event.pos()) if by_mouse else self.currentIndex())

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid():
            on = index.data(Role.CheckStateRole) != Qt.CheckState.Checked
            change = partial(include, name=self.columns.names[index.row()], on=on)
            self._document.try_edit(change, tr("Change the terms"))

    def _open_menu(self, index: QModelIndex) -> None:
        if index.isValid():
            corner = self.visualRect(index).bottomRight() - QPoint(theme.scaled(_ARROW_WIDTH), 0)
            ColumnMenu(self, self._document, self.columns.names[index.row()]).popup(
                self.viewport().mapToGlobal(corner)
            )


def _tag(experiment: Experiment, name: str) -> str:
    """The tag says in a few signs how a column is used, unless that is as plain numbers."""
    roles, use = experiment.roles, column_use(experiment, name)
    category = tr("vs {level}", level=shortened(use.reference)) if use.reference else tr("category")
    parts = {
        tr("weights"): name == roles.weights,
        tr("trials"): name == roles.trials,
        category: use.category,
        use.transform or "": use.transform,
        tr("square"): use.squared,
        **{f"×{shortened(other)}": True for other in use.times[:3]},
    }
    return " ".join(text for text, applies in parts.items() if applies)

"""The formula as text: it completes names, and marks the place of a mistake."""

from PySide6.QtCore import QEvent, QStringListModel, Qt, Signal, Slot
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit, QTextEdit

from engine.model.editing import formula_text
from engine.model.formula.completion import Completion, complete
from engine.model.formula.syntax import FormulaError
from engine.text.i18n import Refusal, tr
from gui import widgets
from gui.state.document import Document
from gui.style import theme

_Key, _Keys = Qt.Key, QKeySequence.StandardKey
_MOST_LINES = 4


class FormulaField(QPlainTextEdit):
    """Enter, or leaving the field, applies it. A mistake stays until it is corrected, or until Escape."""

    refused = Signal(object)  # the `Refusal`, or None once it no longer applies

    def __init__(self, document: Document) -> None:
        super().__init__(tabChangesFocus=True)
        self._document = document
        self._applied = ""
        self._completion = Completion(0, 0)
        self._choices = QStringListModel(self)
        self.completer = QCompleter(self._choices, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated.connect(self._insert)
        self.setObjectName("formula")
        widgets.describe(
            self,
            tr("Formula"),
            tr(
                "The target, then ~ and the terms, as in log(y) ~ a + b*c + I(a^2). "
                "C(a) is a category, and a dot stands for all other columns. Enter applies it."
            ),
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(theme.scaled(3))
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self.textChanged.connect(self._unmark)
        self._fit_height()

    def show_formula(self) -> None:
        """What is being typed is left alone, unless the model has changed under it."""
        text = formula_text(self._document.experiment)
        if text != self._applied:
            self._applied = text
            self._revert()

    def use_suggestion(self, error: FormulaError) -> None:
        self._span(error.start, error.end).insertText(error.suggestion)
        self._apply()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            undoes = event.matches(_Keys.Undo) or event.matches(_Keys.Redo)
            if undoes and not self._is_modified:
                return False  # undo is then the document's
            if event.key() == _Key.Key_Escape:
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup, key = self.completer.popup(), event.key()
        assert popup
        if popup.isVisible() and key in (_Key.Key_Tab, _Key.Key_Escape):
            popup.hide()
            if key == _Key.Key_Tab:
                self._insert(self._completion.choices[max(popup.currentIndex().row(), 0)])
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if popup.isVisible() and popup.currentIndex().isValid():
                event.ignore()  # the completer inserts it
                return
            popup.hide()
            self._apply()
        elif key == _Key.Key_Escape and self._is_modified:
            self._revert()
        elif key == _Key.Key_Escape:
            self.clearFocus()  # the keys are the window's again, this one included
            event.ignore()
        else:
            super().keyPressEvent(event)
            self._offer(
                typed=bool(event.text()) and (event.text().isprintable() or key == _Key.Key_Backspace)
            )

    def focusNextPrevChild(self, forwards: bool) -> bool:
        popup = self.completer.popup()
        return not (popup and popup.isVisible()) and super().focusNextPrevChild(forwards)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self._apply()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()  # a new width wraps the text again, with no `documentSizeChanged`

    @property
    def _is_modified(self) -> bool:
        return self.toPlainText() != self._applied

    def _apply(self) -> None:
        from engine.data.table.formula import with_formula

        if not self._is_modified:
            return
        try:
            changed = with_formula(self._document.experiment, self.toPlainText())
        except Refusal as refusal:
            if isinstance(refusal, FormulaError):
                self._mark(refusal)
            self.refused.emit(refusal)
            return
        self._applied = formula_text(changed)
        self._revert()
        self._document.edit(changed, tr("Change the formula"))

    def _revert(self) -> None:
        self.setPlainText(self._applied)
        if self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.End)

    def _span(self, start: int, end: int) -> QTextCursor:
        """A cursor that selects this part of the text. Qt counts a rare character, such as 𝑥, as two."""
        text, cursor = self.toPlainText(), self.textCursor()
        for place, mode in ((start, QTextCursor.MoveMode.MoveAnchor), (end, QTextCursor.MoveMode.KeepAnchor)):
            cursor.setPosition(len(text[:place].encode("utf-16-le", "replace")) // 2, mode)
        return cursor

    def _mark(self, error: FormulaError) -> None:
        look, mark = theme.current(), QTextEdit.ExtraSelection()
        last = len(self.toPlainText().rstrip()) - 1  # is marked if something is lacking at the end
        start = max(min(error.start, last), 0)
        style = QTextCharFormat()
        style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        style.setUnderlineColor(theme.colour(look.warning))
        style.setBackground(theme.colour(look.warning, 0.25))
        mark.cursor, mark.format = self._span(start, max(error.end, start + 1)), style
        self.setExtraSelections([mark])
        self.setTextCursor(self._span(error.end, error.end))

    @Slot()
    def _unmark(self) -> None:
        self.setExtraSelections([])
        self.refused.emit(None)

    def _offer(self, typed: bool) -> None:
        popup, text, before = self.completer.popup(), self.toPlainText(), self.textCursor()
        assert popup
        before.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        found = self._completion = complete(text, len(before.selectedText()), self._document.experiment.data)
        if not typed or found.choices in ((), (text[found.start : found.end],)):
            popup.hide()
            return
        self._choices.setStringList([*found.choices])
        place = self.cursorRect(self._span(found.start, found.start))
        place.setWidth(popup.sizeHintForColumn(0) + theme.scaled(28))
        self.completer.complete(place)
        popup.setCurrentIndex(popup.rootIndex())  # none, so that Enter still applies what is typed

    @Slot(str)
    def _insert(self, choice: str) -> None:
        cursor = self._span(self._completion.start, self._completion.end)
        cursor.insertText(choice)
        self.setTextCursor(cursor)

    @Slot()
    def _fit_height(self) -> None:
        lines = min(max(round(self.document().size().height()), 1), _MOST_LINES)  # a plain layout counts them
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAsNeeded if lines == _MOST_LINES else policy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + theme.scaled(11))

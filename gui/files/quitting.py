"""Whether the window may close. It asks only where work would otherwise be lost or left out of its file."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.files.recovery import Recovery
from gui.files.saving import Saver
from gui.state.document import Document
from gui.state.notices import Notice, Notices
from gui.workers.awaited import AwaitedJob

_Role = QMessageBox.ButtonRole


class Quitting(QObject):
    """Nothing here waits for the user or for a file: the window is closed again when they are done."""

    def __init__(
        self, window: QWidget, document: Document, notices: Notices, saver: Saver, recovery: Recovery
    ) -> None:
        super().__init__(window)
        self._window, self._saver, self._recovery = window, saver, recovery
        self._document, self._notices = document, notices
        self._after_saving = self._after_exporting = self._discarding = self._regardless = False
        self._question: QMessageBox | None = None
        saver.finished.connect(self._saved)

    def may_close(self) -> bool:
        discarding, regardless = self._discarding, self._regardless
        self._regardless = False
        self._finish_editing()
        if self._question:
            return False
        if self._saver.busy:
            self._after_saving = True
            return False
        if self._exports() and not self._after_exporting:  # asking again gives them up
            self._await_exports()
            return False
        if self._document.origin.file and self._document.modified and not discarding:
            text = tr("Save the changes to “{name}”?", name=self._document.title)
            self._ask(text, tr("Save"), tr("Don’t save"), self._discard)
            return False
        if (cause := self._recovery.flush(discarding)) and not regardless:
            self._recovery.show_unkept()
            text = tr("Your unsaved work cannot be kept for the next launch. {cause}", cause=cause)
            self._ask(text, tr("Save…"), tr("Quit and lose it"), self._insist)
            return False
        self._recovery.close()
        return True

    def keep_work(self) -> str:
        """Unsaved work is kept for a process that must end now. The result is the cause if it cannot be."""
        self._finish_editing()
        cause = self._recovery.flush(self._discarding)
        self._recovery.close()
        return cause

    def _finish_editing(self) -> None:
        widgets.finish_typing()
        self._document.commit(tr("Edit"))

    def _exports(self) -> list[AwaitedJob]:
        windows = (each for each in QApplication.topLevelWidgets() if not each.parent())  # the marks' too
        jobs = (job for owner in (self._document, *windows) for job in owner.findChildren(AwaitedJob))
        return [job for job in jobs if job.busy]

    def _await_exports(self) -> None:
        self._after_exporting = True
        for export in self._exports():
            export.finished.connect(self._exported)
        text = tr("Fitscope will close when the export is done.")
        self._notices.notify(Notice(text, True, tr("Quit now"), self._close))

    @Slot(bool)
    def _exported(self, succeeded: bool) -> None:
        if self._after_exporting and succeeded:
            self._close()  # which waits again if there are more
        self._after_exporting = False

    def _ask(self, text: str, saving: str, losing: str, lose: Callable[[], None]) -> None:
        box = self._question = QMessageBox(QMessageBox.Icon.Warning, "Fitscope", "", parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        save = box.addButton(widgets.literal(saving), _Role.AcceptRole)
        leave = box.addButton(widgets.literal(losing), _Role.DestructiveRole)
        box.addButton(tr("Cancel"), _Role.RejectRole)
        box.setDefaultButton(save)

        def answered() -> None:
            self._question = None
            box.deleteLater()
            if box.clickedButton() is leave:
                lose()
                return
            self._discarding = self._after_exporting = False
            if box.clickedButton() is save:
                self._after_saving = True
                self._saver.save()

        box.finished.connect(answered)
        box.open()

    def _discard(self) -> None:
        self._discarding = True
        self._close()

    def _insist(self) -> None:
        self._regardless = True
        self._close()

    @Slot(bool)
    def _saved(self, succeeded: bool) -> None:
        if self._after_saving and succeeded:
            self._close()
        self._after_saving = False

    def _close(self) -> None:
        QTimer.singleShot(0, self, self._window.close)

"""The project's notes, in a small window beside the work."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Slot
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.state.document import Document
from gui.style import theme

_PAUSE_MS = 1000  # typing up to a pause this long is one undo step


class Notes(QDialog):
    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window, Qt.WindowType.Tool)
        self._document = document
        self._shown = ""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Notes"))
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setPlaceholderText(
            tr("What did you try, and what did you find? Notes are saved in the file.")
        )
        widgets.describe(self.text, tr("Notes"), tr("Your own words, kept with the experiment."))
        self.setLayout(widgets.column(self.text, margin=6))
        self.resize(theme.scaled(360), theme.scaled(170))
        corner = QPoint(window.width() - self.width() - 16, window.height() - self.height() - 64)
        self.move(window.mapToGlobal(corner))
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._commit)
        self.text.textChanged.connect(self._type)
        document.changed.connect(self._show)
        self._show()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self._pause.isActive():
            self._commit()
        super().changeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._pause.isActive():
            self._commit()
        super().hideEvent(event)

    @Slot()
    def _show(self) -> None:
        if self._document.project.notes != self._shown:
            self._shown = self._document.project.notes
            self.text.blockSignals(True)
            self.text.setPlainText(self._shown)
            self.text.blockSignals(False)

    @Slot()
    def _type(self) -> None:
        self._shown = self.text.toPlainText()
        self._document.preview(replace(self._document.project, notes=self._shown))
        self._pause.start()

    @Slot()
    def _commit(self) -> None:
        self._pause.stop()
        self._document.commit(tr("Edit notes"))

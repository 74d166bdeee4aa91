"""Views that repaint after an edit or any other change in their sources, and cost nothing while hidden."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt, SignalInstance, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.state.repaint_barrier import GATE
from gui.workers.paint_priority import drawing

_REFRESH = QEvent.Type(QEvent.registerEventType())


class ReactiveView(QWidget):
    """Any number of changes lead to one `refresh`, ahead of the next paint."""

    def __init__(self, *sources: SignalInstance) -> None:
        super().__init__()
        self._outdated = True
        for source in sources:
            source.connect(self.invalidate)
        GATE.opened.connect(self._request_refresh)

    def refresh(self) -> None:
        """A subclass shows the present state here."""
        raise NotImplementedError

    @Slot()
    def invalidate(self) -> None:
        if not self._outdated:
            self._outdated = True
            self._request_refresh()

    @Slot()
    def _request_refresh(self) -> None:
        if self._outdated and not GATE.closed and self.isVisible():
            QCoreApplication.postEvent(self, QEvent(_REFRESH), Qt.EventPriority.HighEventPriority.value)

    def catch_up(self) -> None:
        if self._outdated:
            self._outdated = False
            with drawing():
                self.refresh()

    def customEvent(self, event: QEvent) -> None:
        if event.type() == _REFRESH and not GATE.closed and self.isVisible():
            self.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()

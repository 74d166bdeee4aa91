"""The plain lines that every panel has: one for when it has nothing to show, and notes."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel

from engine.text.i18n import retranslated, tr
from gui import widgets
from gui.state.session import Session
from gui.widgets.reactive import ReactiveView

_BLANK_MS = 300  # a shorter wait is not worth a word, which would only flash


class Hint(ReactiveView):
    """Stands in for a panel's content. It says why there is none: no points, a refusal, or a wait."""

    def __init__(self, session: Session, empty_state: str) -> None:
        """The `empty_state` is for when there are no points."""
        super().__init__(session.document.changed, session.player.prepared, session.tensorflow.changed)
        self.session = session
        self._invitation, self._reason = empty_state, ""
        self.line = widgets.label(role="muted", wrap=True)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column = widgets.column(None, self.line, None, spacing=12, margin=24)
        self.setLayout(self.column)
        self._blank = QTimer(self, interval=_BLANK_MS, singleShot=True)
        self._blank.timeout.connect(self.invalidate)

    def text(self) -> str:
        return self.line.text()

    def say(self, reason: str) -> None:
        """The panel's own reason, or "" if it has none."""
        if reason != self._reason:
            self._reason = reason
            self.invalidate()

    def refresh(self) -> None:
        session = self.session
        waiting = "" if self._blank.isActive() else tr("Working it out…")
        reason = self._reason or session.player.refusal or session.tensorflow.fault or waiting
        self.line.setText(retranslated(reason) if len(session.document.experiment.data) else self._invitation)

    def showEvent(self, event: QShowEvent) -> None:
        self._blank.start()
        self.invalidate()
        super().showEvent(event)


class Note(QLabel):
    """Small plain sentences that take no room while there are none."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("role", "note")
        self.hide()

    def say(self, *sentences: str) -> None:
        self.setText(" ".join(filter(None, sentences)))
        self.setVisible(bool(self.text()))

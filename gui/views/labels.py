"""The plain lines that every view has: one for when it has nothing to show, and notes."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel

from engine.text.i18n import retranslated, sentences, tr
from gui import widgets
from gui.state.player import Player
from gui.widgets.reactive import ReactiveView

_BLANK_MS = 300  # a shorter wait is not worth a word, which would only flash


class Hint(ReactiveView):
    """A hint stands in for a view's content. It says why there is none: no points, a refusal, or a wait."""

    def __init__(self, player: Player, empty_state: str) -> None:
        """The `empty_state` is for when there are no points."""
        super().__init__(player.changed, player.prepared)
        self._player = player
        self._empty_state, self._reason = empty_state, ""
        self.line = widgets.label(role="muted", wrap=True)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.column = widgets.column(None, self.line, None, spacing=12, margin=24)
        self.setLayout(self.column)
        self._blank = QTimer(self, interval=_BLANK_MS, singleShot=True)
        self._blank.timeout.connect(self.invalidate)

    def text(self) -> str:
        return self.line.text()

    def say(self, reason: str) -> None:
        """The hint gives the view's own reason, which is "" if it has none."""
        if reason != self._reason:
            self._reason = reason
            self.invalidate()

    def refresh(self) -> None:
        waiting = "" if self._blank.isActive() else tr("Working it out…")
        reason = self._reason or self._player.refusal or self._player.fault or waiting
        self.line.setText(retranslated(reason) if self._player.has_points else self._empty_state)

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

    def say(self, *texts: str) -> None:
        self.setText(sentences(*texts))
        self.setVisible(bool(self.text()))

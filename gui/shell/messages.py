"""The one line under the canvas: what needs saying most, with its fix."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtWidgets import QFrame, QLabel, QPushButton

from engine.text.i18n import retranslated, tr
from gui import widgets
from gui.editor.canvas import Canvas
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.layouts import EDITOR
from gui.state.notices import Notice, Notices
from gui.state.player import Player
from gui.state.tensorflow_loader import TensorFlowLoader
from gui.state.tools import TOOLS, SharedTools
from gui.state.view_state import SharedOverlays, SharedPresentation, SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView

if TYPE_CHECKING:
    from engine.analysis.diagnoses import Diagnosis

_NOTICE_MS = 5000  # after this, a notice gives way to a diagnosis or a fault


class Messages(ReactiveView):
    def __init__(
        self,
        document: Document,
        player: Player,
        view: SharedView,
        overlays: SharedOverlays,
        notices: Notices,
        tool_state: SharedTools,
        analysis: Analysis,
        tensorflow: TensorFlowLoader,
        presentation: SharedPresentation,
    ) -> None:
        sources = notices.changed, tensorflow.changed, player.prepared, analysis.diagnosed
        super().__init__(*sources, view.changed, tool_state.changed, overlays.changed)
        self._player, self._document, self._view, self._overlays = player, document, view, overlays
        self._notices, self._tool_state, self._analysis = notices, tool_state, analysis
        self._tensorflow, self._presenting = tensorflow, presentation.now.presenting
        self._trained = player.playhead > 0  # whether a run was ever seen to move
        player.moved.connect(self._watch_first_run)
        self.shown = Notice("")
        self.text = widgets.label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setAccessibleName(tr("Message"))
        self.button = QPushButton()
        self.dismiss = widgets.tool_button(tr("Dismiss"), icon=icon("close"))
        self._sign, self._frame = QLabel(), QFrame()
        self._frame.setObjectName("message")
        parts = self._sign, self.text, self.button, self.dismiss
        self._frame.setLayout(widgets.row(*parts, spacing=8, margin=(10, 3, 6, 3), stretch=self.text))
        self._newest = notices.current if self._presenting else None
        self._fresh = QTimer(self, interval=_NOTICE_MS, singleShot=True)
        self._fresh.timeout.connect(self.invalidate)
        self._warning: bool | None = None
        # Room for two lines, so that the canvas does not jump when a message comes.
        self.setMinimumHeight(0 if self._presenting else 2 * self.fontMetrics().lineSpacing() + 12)
        self.setLayout(widgets.column(self._frame))
        self.button.clicked.connect(self._act)
        self.dismiss.clicked.connect(self._dismiss)

    def refresh(self) -> None:
        notice, look = self._most_pressing(), theme.current()
        self.dismiss.setVisible(notice is self._notices.current)
        self._frame.setVisible(bool(notice.text))
        old, self.shown = self.shown, notice
        if replace(old, act=None) == replace(notice, act=None):
            return
        self.text.setText(retranslated(notice.text)[:600])
        self.button.setText(widgets.literal(retranslated(notice.button)))
        self.button.setVisible(bool(notice.act))
        if notice.warning != self._warning:
            self._warning = notice.warning
            name, tint = (
                ("alert-outline", look.warning) if notice.warning else ("information-outline", look.muted)
            )
            self._sign.setPixmap(icon(name, tint).pixmap(theme.scaled(18)))
            wash, ink = (look.warning_wash, look.ink) if notice.warning else ("transparent", look.muted)
            self._frame.setStyleSheet(
                f"#message {{ background: {wash}; border-radius: 6px; }} QLabel {{ color: {ink}; }}"
            )

    def _most_pressing(self) -> Notice:
        if self._notices.current is not self._newest:
            self._newest = self._notices.current
            self._fresh.start()
        if self._presenting:
            return self._while_presenting()
        notice, diagnoses = self._notices.current, self._analysis.diagnoses
        if notice and (notice.warning or self._fresh.isActive() or not (diagnoses or self._tensorflow.fault)):
            return notice
        if self._tensorflow.fault:
            return Notice(self._tensorflow.fault, warning=True)
        if self._player.refusal and self._player.has_points:
            return Notice(self._player.refusal)
        if not self._tensorflow.ready and self._player.problem:
            return Notice(tr("TensorFlow is starting. You can go on placing points."))
        if diagnoses:
            first = diagnoses[0]
            return Notice(first.text, True, first.fix_label, first.fix and partial(self._fix, first))
        return Notice(self._hint() if self._view.now.maximized in ("", EDITOR) else "")

    def _while_presenting(self) -> Notice:
        """Hints and diagnoses would give a lecture away, so only what stops the teacher is said."""
        notice = self._notices.current
        if notice and (notice.warning or (notice.act and self._fresh.isActive())):
            return notice
        return Notice(self._tensorflow.fault or (self._player.refusal if self._player.has_points else ""))

    def _hint(self) -> str:
        """Until the first run, a line that ignores the points looks like a mistake."""
        tools = self._tool_state.now
        if tools.tool == "add" and not self._player.has_points:
            return ""  # an empty canvas has its own hint
        picture = Canvas(self._document.experiment, self._view.now).picture
        if picture == "3d" or (picture == "score" and tools.tool in ("add", "brush")):
            return ""  # the tool does nothing there
        two_lines = self._player.frame and self._overlays.now.overlay_fits.get("optimum")
        if tools.tool == "add" and two_lines and not (self._trained or tools.hidden):
            return tr("The dashed line is the best fit. Press Space to train.")
        return tr(TOOLS[tools.tool].help) if tools.can_edit else ""

    @Slot()
    def _watch_first_run(self) -> None:
        if not self._trained:
            self._trained = self._player.playhead > 0
            self.invalidate()

    def _fix(self, diagnosis: "Diagnosis") -> None:
        document = self._document
        assert diagnosis.fix
        document.edit(diagnosis.fix(document.experiment), diagnosis.fix_label)

    @Slot()
    def _act(self) -> None:
        if self.shown.act:
            self.shown.act()

    @Slot()
    def _dismiss(self) -> None:
        self._notices.notify(None)

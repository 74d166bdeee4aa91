"""Below the canvas: play, step, the timeline and the speed."""

import math

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolButton

from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import phrase, tr
from engine.text.numbers import decimals, number, score_text
from gui import widgets
from gui.state.player import END, UNLIMITED, Player
from gui.state.view_state import SharedPresentation, SharedView, ViewState
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView

_STEPS = 10_000
_KNEE = 10  # the timeline is even up to about this epoch, and logarithmic after


class Timeline(widgets.Slider):
    """The timeline gives the early epochs, where most happens, the most room."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self._length = 0
        self.setRange(0, _STEPS)
        self.setPageStep(_STEPS // 10)
        widgets.describe(
            self, tr("Timeline"), tr("Drag to see the run at any epoch. Early epochs get more room.")
        )
        self.actionTriggered.connect(self._scrub)

    def show_epoch(self, epoch: int, length: int) -> None:
        self.setEnabled(length > 0)
        if not self.isSliderDown():  # the scale must not change under the mouse
            self._length = length
            self.setValue(round(_STEPS * math.log1p(epoch / _KNEE) / math.log1p(max(length, 1) / _KNEE)))

    @Slot()
    def _scrub(self) -> None:
        share = self.sliderPosition() / _STEPS
        self._player.seek(
            END if share == 1 else round(_KNEE * math.expm1(share * math.log1p(self._length / _KNEE)))
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._player.step(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)


class Transport(ReactiveView):
    def __init__(self, player: Player, view: SharedView, presentation: SharedPresentation) -> None:
        super().__init__(player.moved, player.changed, view.changed)
        self._player, self._view = player, view
        button, paper = widgets.tool_button, theme.current().paper
        self.restart = button(tr("Restart"), tr("Back to epoch 0 (R)."), icon("skip-backward"))
        self.back = button(tr("Step back"), tr("One epoch back (,)."), icon("step-backward"))
        self._icons = {False: icon("play", paper), True: icon("pause", paper)}
        self.play = button(tr("Train"), tr("Play or pause the training (Space)."), self._icons[False], True)
        self.play.setProperty("role", "primary")
        self.play.setMinimumWidth(theme.scaled(92))
        self.forward = button(tr("Step forward"), tr("One epoch on (.)."), icon("step-forward"))
        self.end = button(tr("Go to the end"), tr("Skip to the last epoch (End)."), icon("skip-forward"))
        self.update_back = button(tr("Previous update"), tr("One batch back (<)."), icon("chevron-left"))
        self.update_forward = button(tr("Next update"), tr("One batch on (>)."), icon("chevron-right"))
        for each, updates in (self.update_back, -1), (self.update_forward, 1):
            each.setAutoRepeat(True)
            each.clicked.connect(lambda _, updates=updates: player.step_update(updates))
            each.hide()
        self.timeline = Timeline(player)
        self.epoch = widgets.Readout(tr("Epoch"), tr("epoch {epoch}", epoch="0,000"))
        self.status = widgets.Readout(
            tr("State of the run"), tr("computing {percent}%", percent=99), tint=theme.current().muted
        )
        self.figures = widgets.Readout(tr("Training figures"), _widest(None, False))
        speeds: dict[float | None, str] = {None: tr("Slow, then fast")}
        speeds |= {
            speed: tr("{count} a second", count=f"{speed:,}") for speed in (1, 5, 20, 60, 1000, 10_000)
        }
        speeds |= {UNLIMITED: tr("Unlimited")}
        self.speed = widgets.combo(tr("Speed"), speeds, tr("How many epochs play in a second."), 11)
        self._playing = False
        middle = self.update_back, self.play, self.update_forward
        buttons = widgets.row(self.restart, self.back, *middle, self.forward, self.end, spacing=2)
        rest = self.timeline, self.epoch, self.status, self.figures, self.speed
        line = widgets.row(buttons, *rest, spacing=10, stretch=self.timeline)
        if presentation.now.presenting:
            self.menu = button(
                tr("Menus"), tr("Choose the controls to keep, or open any menu."), icon("menu")
            )
            self.menu.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            self.leave = button(tr("Stop presenting"), tr("Stop presenting (Esc)."), icon("fullscreen-exit"))
            self.leave.clicked.connect(presentation.toggle_presenting)
            line.addLayout(widgets.row(self.menu, self.leave, spacing=0))
        self.setLayout(line)

        self.restart.clicked.connect(lambda: player.seek(0))
        self.back.clicked.connect(lambda: player.step(-1))
        self.play.clicked.connect(player.toggle)
        self.forward.clicked.connect(lambda: player.step(1))
        self.end.clicked.connect(lambda: player.seek(END))
        self.speed.chosen.connect(player.set_speed)

    def refresh(self) -> None:
        player = self._player
        frame = player.frame
        if player.playing != self._playing:
            self._playing = player.playing
            self.play.setIcon(self._icons[player.playing])
            self.play.setText(tr("Pause") if player.playing else tr("Train"))
        self.timeline.show_epoch(frame.epoch if frame else 0, player.length)
        self.epoch.setText(tr("epoch {epoch}", epoch=f"{frame.epoch if frame else 0:,}"))
        self.epoch.make_room_for(
            tr("epoch {epoch}", epoch=f"{max(frame.plan.limit if frame else 0, 1000):,}")
        )
        self.speed.show_choice(player.speed)
        for button in self.update_back, self.update_forward:
            button.setVisible(bool(frame and frame.batches > 1))
        status = ""
        if frame and not player.playing and 0 < player.progress < 1:
            status = tr("computing {percent}%", percent=int(100 * player.progress))
        elif frame and frame.update:
            status = tr("batch {batch} of {count}", batch=f"{frame.batch + 1:,}", count=f"{frame.batches:,}")
        elif frame and frame.ended:
            words = {"converged": tr("converged"), "finished": tr("finished"), "diverged": tr("diverged")}
            status = words[frame.history.status]
        elif frame and frame.epoch == 0:
            status = tr("starting guess")
        self.status.setText(status)
        # The run records accuracy at 0.5. With the canvas at another threshold, that needs saying.
        two_classes = frame is not None and len(frame.problem.classes) == 2
        moved = two_classes and self._view.now.threshold != ViewState.threshold
        self.figures.make_room_for(_widest(frame, moved))
        self.figures.setText(_figures(frame, moved) if frame else "")


def _figures(frame: Frame, threshold_moved: bool) -> str:
    score = frame.metrics[Metric.SCORE]
    quality = _accuracy(score, threshold_moved) if frame.problem.classes else f"R² {score_text(score)}"
    return _loss(frame, number(frame.metrics[Metric.LOSS])) + "   " + quality


def _widest(frame: Frame | None, threshold_moved: bool) -> str:
    return _loss(frame, "0.000000") + "   " + _accuracy(1, threshold_moved)


def _loss(frame: Frame | None, value: str) -> str:
    text = phrase("loss + penalty {loss}") if frame and frame.has_penalty else phrase("loss {loss}")
    return tr(text, loss=value)


def _accuracy(share: float, threshold_moved: bool) -> str:
    text = phrase("accuracy at 0.5: {percent}%") if threshold_moved else phrase("accuracy {percent}%")
    return tr(text, percent=decimals(100 * share, 1))

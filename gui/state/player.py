"""The playhead: which epoch of the document's run is on screen."""

import time
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from engine.model.limits import MAX_EPOCHS
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import Refusal
from gui.state.document import Document
from gui.state.replay import ReplayJob
from gui.workers.training import EpochBlock, TrainingRequest, TrainingThread

END = MAX_EPOCHS + 1  # a playhead here stays at the end of the run, wherever edits move that
UNLIMITED = float("inf")
_TICK_MS = 16
# Past this, a run could not follow the mouse, and trying would make the mouse lag: it waits for a pause.
_LIVE_ROWS = 250_000
_DEBOUNCE_MS = 70  # also the pace at which runs follow a brush or an eraser


def natural_speed(epoch: float) -> float:
    """The speed is in epochs a second. Most movement is early, so 30 epochs take 2.5 s and 20,000 7 s."""
    return max(7.0, 1.4 * epoch)


class Player(QObject):
    """`frame` may lag an edit by one recompute; `current` says when it has caught up."""

    moved = Signal()  # another `frame`
    prepared = Signal()  # another `problem` or `refusal`
    changed = Signal()  # `playing`, `speed`, `current` or `progress`

    def __init__(self, document: Document, thread: TrainingThread) -> None:
        super().__init__()
        self.frame: Frame | None = None
        self.problem: Problem | None = None
        self.refusal = ""
        self.fault = ""  # why there is no engine, if there is none
        self.playing = False
        self.speed: float | None = None  # epochs a second; None accelerates
        self.playhead = 0
        self._updates: int | None = None  # past the playhead, while stepping from batch to batch
        self._replay = ReplayJob(self, self._take_update)
        self.progress = 1.0  # of the recompute that is under way
        self._document, self._thread = document, thread
        self._request = TrainingRequest(document.experiment, 0, 0)
        self._generation = 0
        self._shown: EpochBlock | None = None
        self._position = self._ticked = self._sent = 0.0
        self._clock = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        # Blocks that arrive together are drawn once.
        self._publisher = QTimer(self, interval=0, singleShot=True)
        self._publisher.timeout.connect(self._publish)
        self._debounce = QTimer(self, interval=_DEBOUNCE_MS, singleShot=True)
        self._debounce.timeout.connect(self._send_request)
        document.replaced.connect(self._forget)
        document.changed.connect(self._recompute)
        thread.prepared.connect(self._take_problem)
        thread.epochs.connect(self._take_epochs)

    @property
    def current(self) -> bool:
        """Whether what is shown is the document's experiment at the playhead."""
        if self.frame is None:
            return bool(self.refusal) and self.progress == 1
        history = self.frame.history
        arrived = self.playing or history.status != "running" or history.last >= self.playhead
        # The frame's experiment will not do: a cancelled edit brings it back while that edit's run is due.
        fresh = self._shown is not None and self._shown.request is self._request
        return fresh and arrived and not (self._publisher.isActive() or self._replay.busy)

    @property
    def epoch(self) -> int:
        """The epoch to come back to. While playing, the playhead may be ahead of what is shown."""
        return self.frame.epoch if self.playing and self.frame else self.playhead

    @property
    def has_points(self) -> bool:
        return len(self._document.experiment.data) > 0

    @property
    def deferred(self) -> bool:
        """Whether the last edit's run has been put off for a moment."""
        return self._debounce.isActive()

    @property
    def length(self) -> int:
        """The run's last epoch, as far as is known."""
        if self.frame is None:
            return 0
        history = self.frame.history
        return self.frame.plan.limit if history.status == "running" else history.last

    def with_rate(self, rate: float) -> dict[str, Any]:
        """The settings that give the run on show at this rate."""
        return self.frame.plan.with_rate(rate) if self.frame else {"learning_rate": rate}

    def play(self) -> None:
        if self.playhead == END or (self.frame and self.frame.ended):
            self.seek(0)
        self._updates = None
        self._position, self._ticked = self.playhead, time.monotonic()
        refused = self.refusal and self.current
        self._set_playing(self.has_points and not (self.fault or refused))

    def disable(self, fault: str) -> None:
        """Playing is turned off, as there is no engine to wait for."""
        self.pause()
        self.fault = fault
        self.changed.emit()

    def pause(self) -> None:
        if self.playing:
            self.seek(self.frame.epoch if self.frame else 0)

    def toggle(self) -> None:
        if self.playing or 0 < self.progress < 1:
            self.seek(self.frame.epoch if self.frame else 0)
        else:
            self.play()

    def step(self, epochs: int) -> None:
        frame = self.frame
        if frame is None:
            return
        if self._updates and epochs < 0:  # the start of this epoch comes first
            epochs += 1
        here = frame.epoch if self.current else min(self.playhead, self.length)
        ahead = frame.index + epochs
        # Late epochs of a very long run are thinned, so step to one that is kept.
        kept = here == frame.epoch and 0 <= ahead < len(frame.history)
        self.seek(int(frame.history.epochs[ahead]) if kept else here + epochs)

    def step_update(self, updates: int) -> None:
        """With batches, an epoch has several updates."""
        frame = self.frame
        if frame is None or frame.batches == 1:
            self.step(updates)
            return
        here = frame.epoch if self.current else min(self.playhead, self.length)
        place = here * frame.batches + (self._updates or 0) + updates
        self.seek(*divmod(min(max(place, 0), self.length * frame.batches), frame.batches))

    def seek(self, epoch: int, updates: int | None = None) -> None:
        self._updates = updates
        self._set_playing(False)
        self._go(max(epoch, 0))

    def set_speed(self, speed: float | None) -> None:
        self.speed = speed
        self.changed.emit()

    def _set_playing(self, playing: bool) -> None:
        if playing != self.playing:
            self.playing = playing
            if playing:
                self._clock.start()
            else:
                self._clock.stop()
            self.changed.emit()

    def _go(self, epoch: int) -> None:
        self.playhead = min(epoch, END)
        self._thread.extend(self.playhead)
        self._publish()

    @Slot()
    def _tick(self) -> None:
        now = time.monotonic()
        elapsed, self._ticked = now - self._ticked, now
        if self.frame is None:
            return
        speed = self.speed or natural_speed(self._position)
        step = speed * min(elapsed, 0.1)
        if speed <= 1000 / _TICK_MS:
            step = min(step, 1)  # slow enough to show every epoch
        # Where the engine is slower than the clock, the clock waits.
        self._position = min(self._position + step, self.frame.history.last + max(1, speed / 10), END)
        if int(self._position) != self.playhead:
            self._go(int(self._position))
        if speed == UNLIMITED:
            self._position = self.frame.epoch  # for a slower speed to go on from

    @Slot()
    def _forget(self) -> None:
        self._generation += 1
        self._shown, self.playhead, self._updates = None, 0, None
        self._set_playing(False)

    @Slot()
    def _recompute(self) -> None:
        experiment, last = self._document.experiment, self._request
        if experiment is last.experiment and last.generation == self._generation:
            return
        if experiment.roles != last.experiment.roles:
            self._generation += 1
        self._request = TrainingRequest(experiment, self.epoch, self._generation)
        self.progress = 0.0
        rows, edited = len(experiment.data), self._generation == last.generation
        brushing = rows != len(last.experiment.data) and time.monotonic() - self._sent < _DEBOUNCE_MS / 1000
        if rows > _LIVE_ROWS:
            self._debounce.start()
        elif not (edited and (brushing or self.deferred)):
            self._send_request()
        elif not self.deferred:
            self._debounce.start()
        if self._generation != last.generation:
            self._shown, self.problem, self.refusal = None, None, ""
            self._publish()
            self.prepared.emit()
        self.changed.emit()

    @Slot()
    def _send_request(self) -> None:
        self._debounce.stop()
        self._sent = time.monotonic()
        self._thread.request(self._request, self.playhead)

    @Slot(object)
    def _take_problem(self, answer: tuple[TrainingRequest, Problem | Refusal]) -> None:
        request, problem = answer
        if request.generation != self._generation:
            return
        if isinstance(problem, Problem):
            self.problem, self.refusal = problem, ""
        else:
            self.problem, self.refusal, self._shown = None, str(problem), None
            if request is self._request:
                self.progress = 1.0
                self._set_playing(False)
            self._publish()
        self.prepared.emit()

    @Slot(object)
    def _take_epochs(self, epochs: EpochBlock) -> None:
        request, history = epochs.request, epochs.history
        if request.generation != self._generation:
            return
        goal = min(self.playhead, epochs.plan.limit)
        running = history.status == "running"
        if request is self._request:
            self.progress = min(history.last / goal, 1.0) if running and goal else 1.0
        if not running or self._shown is None or history.last >= min(request.first_shown, goal):
            self._shown = epochs
            if running and history.last < goal:
                self._publisher.start()
            else:
                self._publish()
        else:
            self.changed.emit()

    @Slot()
    def _publish(self) -> None:
        self._publisher.stop()
        old, shown = self.frame, self._shown
        new = None
        if shown:
            new = Frame(shown.problem, shown.plan, shown.history, shown.history.index(self.playhead))
        if new and new.ended:
            if self.playing and new.epoch:
                self.playhead = END
                self._thread.extend(END)
            self._set_playing(False)
        if new and self._updates is not None and new.batches > 1 and not new.ended:
            count = min(self._updates, new.batches - 1)
            if new.history.last >= self.playhead:
                key = new.problem, new.epoch, count
                self._replay.replay(new, lambda replayer, frame: replayer.after(frame, count), key)
        else:
            self._replay.forget()
            same = new and old and (new.history, new.index, None) == (old.history, old.index, old.update)
            if new is not old and not same:
                self.frame = new
                self.moved.emit()
        self.changed.emit()

    def _take_update(self, frame: Frame | None) -> None:
        if frame:
            self.frame = frame
            self.moved.emit()
            self.changed.emit()

"""The pinned runs: trained in the background, and drawn at the playhead whichever tab is open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from engine.model.experiment import Pin, Project
from engine.model.limits import MAX_CELLS
from engine.run import comparison
from engine.run.frame import Frame
from engine.text.i18n import Refusal, tr
from engine.training import races
from gui.state.background_run import BackgroundRun, cells, train_all
from gui.state.document import Document
from gui.state.notices import Notice, Notices
from gui.state.player import END, Player
from gui.state.view_state import OtherRun, OverlayFit, SharedOverlays, SharedView
from gui.workers.job import Job

# Mid tones that read on light and on dark paper. None is near the accent's violet.
COLOURS = (
    "#e5383b", "#12a150", "#1c9ce0", "#d4a106", "#e863b5",
    "#a06a3c", "#7f8a96", "#10b5a8", "#8fb31c", "#ff8a65",
)  # fmt: skip
_LOOK_AHEAD = 256  # epochs, so that playing does not wait for training in every frame


@dataclass(eq=False)
class Pinned:
    pin: Pin
    colour: str
    run: BackgroundRun
    frame: Frame | None = None  # at the playhead

    @property
    def name(self) -> str:
        return tr(self.pin.name) if races.is_racer(self.pin) else self.pin.name


def _tune(project: Project) -> Iterator[Project | None]:
    from engine.training.runtime import load

    load()
    rates: dict[str, float] = {}
    for more in races.tune(project.experiment):
        rates = more
        yield None
    yield races.raced(project, rates)


class Pins(QObject):
    changed = Signal()  # `shown`, or the frame or refusal of one of them

    def __init__(
        self, document: Document, player: Player, view: SharedView, overlays: SharedOverlays, notices: Notices
    ) -> None:
        super().__init__()
        self._document, self._player, self._view = document, player, view
        self._overlays, self._notices = overlays, notices
        self._tuning = Job(self, self._start_race, uses="tensorflow")
        self._training = Job(self, self._take_progress, uses="tensorflow")
        self.shown: list[Pinned] = []
        self._pins: tuple[Pin, ...] = ()
        self._goal = -1  # the epoch that the job was last asked for
        self._published: object = None
        self._race: Project | None = None  # plays as soon as all its runs are ready
        document.changed.connect(self._follow_document)
        player.changed.connect(self._follow_playhead)
        self._follow_document()

    @Slot()
    def pin(self) -> None:
        try:
            self._document.edit(comparison.pinned(self._document.project), tr("Pin the run"))
        except Refusal as refusal:
            self._notices.warn(str(refusal))
        else:
            text = tr("Pinned as “{name}”. Change a setting to see both runs.", name=self.shown[-1].name)
            self._notices.notify(Notice(text))

    @Slot()
    def race(self) -> None:
        """This tunes the rates, pins the racers, and plays once they are ready."""
        project = self._document.project
        try:
            races.raced(project, {})
        except Refusal as refusal:
            self._notices.warn(str(refusal))
            return
        self._player.seek(0)
        self._view.set_option("compare.part", "runs")
        self._view.set(panel="compare")
        self._notices.notify(Notice(tr("Finding a good learning rate for each optimizer…")))
        self._tuning.submit(partial(_tune, project))

    def _start_race(self, race: Project | None) -> None:
        if race:
            self._player.seek(0)
            self._document.edit(race, tr("Race the optimizers"))
            self._race = race
            self._follow_playhead()

    def remove(self, pin: Pin) -> None:
        self._keep(tuple(each for each in self._pins if each is not pin))

    @Slot()
    def clear(self) -> None:
        self._keep(())

    def _keep(self, pins: tuple[Pin, ...]) -> None:
        self._document.edit(replace(self._document.project, pins=pins), tr("Remove pins"))

    def restore(self, pin: Pin) -> None:
        self._document.edit(comparison.restored(self._document.experiment, pin), tr("Restore settings"))

    @Slot()
    def _follow_document(self) -> None:
        self._tuning.cancel()  # its rates would be for another experiment
        pins = self._document.project.pins
        if pins is not self._pins:
            self._pins, self._goal = pins, -1
            self._match(pins[: comparison.MAX_PINS])
            self._training.cancel()
        self._follow_playhead()

    def _match(self, pins: tuple[Pin, ...]) -> None:
        """A pin keeps its colour and its training while others come and go."""
        old = {each.pin.name: each for each in self.shown}
        before = [old.pop(pin.name, None) for pin in pins]
        free = (colour for colour in COLOURS if colour not in {each.colour for each in before if each})
        frame = self._player.frame
        small = frame and cells(frame.problem) * comparison.MAX_PINS <= MAX_CELLS  # else the job finds room
        self.shown = []
        for pin, known in zip(pins, before, strict=True):
            theirs, ours = known and known.pin.experiment, pin.experiment
            if known and not known.run.refusal and theirs and theirs.data is ours.data and theirs == ours:
                run = known.run
            else:
                run = BackgroundRun(ours, frame if small else None)
            self.shown.append(Pinned(pin, known.colour if known else next(free), run))

    @Slot()
    def _follow_playhead(self) -> None:
        player, runs = self._player, [each.run for each in self.shown]
        # Past the main run's end, longer runs go on with the playhead.
        epoch = player.frame.epoch if player.frame and not player.frame.ended else player.playhead
        epoch = END if player.playhead == END else epoch
        wanted = epoch + _LOOK_AHEAD
        if wanted > self._goal and any(run.behind(wanted) for run in runs):
            self._goal = 2 * wanted
            self._training.submit(partial(train_all, runs, self._goal))
        self._publish(epoch)
        if self._race is not self._document.project or player.playhead or player.playing:
            self._race = None  # the user has moved on
        elif not any(run.behind(1) for run in runs):
            self._race = None
            player.play()

    def _take_progress(self, _: None) -> None:
        self._follow_playhead()

    def _publish(self, epoch: int) -> None:
        experiment, overlays = self._document.experiment, self._overlays
        for each in self.shown:
            new, old = each.run.at(epoch), each.frame
            if not (new and old and (new.history, new.index) == (old.history, old.index)):
                each.frame = new
        state = [
            (each, each.frame, each.run.refusal, comparison.same_task(each.pin.experiment, experiment))
            for each in self.shown
        ]
        if state == self._published:
            return
        self._published = state
        runs = tuple(OtherRun(each.name, each.colour, at) for each, at, _, fits in state if at and fits)
        if runs or overlays.now.runs:
            overlay_fits = tuple(
                OverlayFit(run.frame.problem, run.frame.weights, run.colour, 1.75) for run in runs
            )
            overlays.set(runs=runs, overlay_fits={**overlays.now.overlay_fits, "pins": overlay_fits})
        self.changed.emit()

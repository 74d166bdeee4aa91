"""The pinned runs: trained in the background, and drawn at the playhead whichever views are open."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from engine.model.experiment import Pin, Project
from engine.model.limits import MAX_CELLS
from engine.run import comparison
from engine.run.comparison import Run
from engine.run.frame import Frame
from engine.run.run_names import numbered, run_names
from engine.text.i18n import retranslated, tr
from engine.training import races
from gui.state.background_run import BackgroundRun, cells, train_all
from gui.state.document import Document
from gui.state.notices import Notices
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
    automatic_name: str = ""

    @property
    def name(self) -> str:
        if races.is_racer(self.pin):
            return tr(self.pin.name)
        return self.pin.name or retranslated(self.automatic_name)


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
        self.current_name = ""  # what sets the current run apart from the pins
        self._named: tuple[object, object] = None, None
        self._pins: tuple[Pin, ...] = ()
        self._goal = -1  # the epoch that the job was last asked for
        self._published: object = None
        self._race: Project | None = None  # plays as soon as all its runs are ready
        document.changed.connect(self._follow_document)
        player.changed.connect(self._follow_playhead)
        view.changed.connect(self._follow_playhead)  # names are in the view's notation
        self._follow_document()

    @Slot()
    def pin(self) -> None:
        with self._notices.warning_if_refused():
            self._document.edit(comparison.pinned(self._document.project), tr("Pin the run"))
            self._notices.inform(tr("Pinned. Change a setting to see both runs."))

    @Slot()
    def race(self) -> None:
        """This tunes the rates, pins the racers, and plays once they are ready."""
        project = self._document.project
        with self._notices.warning_if_refused():
            races.raced(project, {})
            self._player.seek(0)
            self._view.show("runs")
            self._notices.inform(tr("Finding a good learning rate for each optimizer…"))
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

    def rename(self, pin: Pin, name: str) -> None:
        """With no name, a run is called by what differs."""
        pins = tuple(replace(pin, name=name) if each is pin else each for each in self._pins)
        self._document.edit(replace(self._document.project, pins=pins), tr("Rename the run"))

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
        old = {id(each.pin.experiment): each for each in self.shown}
        before = [old.pop(id(pin.experiment), None) for pin in pins]
        free = (colour for colour in COLOURS if colour not in {each.colour for each in before if each})
        frame = self._player.frame
        small = frame and cells(frame.problem) * comparison.MAX_PINS <= MAX_CELLS  # else the job finds room
        self.shown = []
        for pin, known in zip(pins, before, strict=True):
            if known and not known.run.refusal:
                run = known.run
            else:
                run = BackgroundRun(pin.experiment, frame if small else None)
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

    def _name_runs(self) -> None:
        """Racers are named after their optimizers, so the others need not be told from them."""
        pinned = [each for each in self.shown if not races.is_racer(each.pin)]
        runs = [Run.of(self._document.experiment, self._player.frame)]
        runs += [Run.of(each.pin.experiment, each.frame) for each in pinned]
        scale = self._view.notation.scale
        inputs = [id(each) for run in runs for each in run], pinned, scale
        if inputs != self._named[0]:
            self._named = inputs, runs  # the runs keep the ids in use
            self.current_name, *names = run_names(runs, scale) if pinned else [""]
            for each, name in zip(pinned, numbered(names), strict=True):
                each.automatic_name = name

    def _publish(self, epoch: int) -> None:
        experiment, overlays = self._document.experiment, self._overlays
        for each in self.shown:
            new, old = each.run.latest and each.run.latest.at(epoch), each.frame
            if not (new and old and (new.history, new.index) == (old.history, old.index)):
                each.frame = new
        self._name_runs()
        drawn = [each for each in self.shown if comparison.same_task(each.pin.experiment, experiment)]
        state = [(each, each.name, each.frame, each.run.refusal) for each in self.shown], drawn
        if state == self._published:
            return
        self._published = state
        runs = tuple(OtherRun(each.name, each.colour, each.frame) for each in drawn if each.frame)
        if runs or overlays.now.runs:
            overlay_fits = tuple(
                OverlayFit(run.frame.problem, run.frame.weights, run.colour, 1.75) for run in runs
            )
            overlays.set(runs=runs, overlay_fits={**overlays.now.overlay_fits, "pins": overlay_fits})
        self.changed.emit()

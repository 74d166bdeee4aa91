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
from gui.state.player import END
from gui.state.session import Notice, Session
from gui.state.view_state import OtherRun, OverlayFit

# Mid tones that read on light and on dark paper. None is near the accent's violet.
COLOURS = (
    "#e5383b", "#12a150", "#1c9ce0", "#d4a106", "#e863b5",
    "#a06a3c", "#7f8a96", "#10b5a8", "#8fb31c", "#ff8a65",
)  # fmt: skip
_LOOK_AHEAD = 256  # epochs, so that playing does not wait for the lane in every frame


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

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.shown: list[Pinned] = []
        self._pins: tuple[Pin, ...] = ()
        self._goal = -1  # the epoch that the lane was last asked for
        self._published: object = None
        self._race: Project | None = None  # plays as soon as all its runs are ready
        session.document.changed.connect(self._follow_document)
        session.player.changed.connect(self._follow_playhead)
        self._follow_document()

    @staticmethod
    def of(session: Session) -> "Pins":
        pins = session.findChild(Pins)
        assert pins
        return pins

    @Slot()
    def pin(self) -> None:
        session = self._session
        try:
            session.document.edit(comparison.pinned(session.document.project), tr("Pin the run"))
        except Refusal as refusal:
            session.warn(str(refusal))
        else:
            text = tr("Pinned as “{name}”. Change a setting to see both runs.", name=self.shown[-1].name)
            session.notify(Notice(text))

    @Slot()
    def race(self) -> None:
        """Tunes the rates, pins the racers, and plays once they are ready."""
        session = self._session
        project = session.document.project
        try:
            races.raced(project, {})
        except Refusal as refusal:
            session.warn(str(refusal))
            return
        session.player.seek(0)
        session.set_option("compare.part", "runs")
        session.view.set(panel="compare")
        session.notify(Notice(tr("Finding a good learning rate for each optimizer…")))
        session.tensorflow.submit(self._start_race, partial(_tune, project))

    def _start_race(self, race: Project | None) -> None:
        if race:
            self._session.player.seek(0)
            self._session.document.edit(race, tr("Race the optimizers"))
            self._race = race
            self._follow_playhead()

    def remove(self, pin: Pin) -> None:
        self._keep(tuple(each for each in self._pins if each is not pin))

    @Slot()
    def clear(self) -> None:
        self._keep(())

    def _keep(self, pins: tuple[Pin, ...]) -> None:
        document = self._session.document
        document.edit(replace(document.project, pins=pins), tr("Remove pins"))

    def restore(self, pin: Pin) -> None:
        document = self._session.document
        document.edit(comparison.restored(document.experiment, pin), tr("Restore settings"))

    @Slot()
    def _follow_document(self) -> None:
        self._session.tensorflow.cancel(self._start_race)  # its rates would be for another experiment
        pins = self._session.document.project.pins
        if pins is not self._pins:
            self._pins, self._goal = pins, -1
            self._match(pins[: comparison.MAX_PINS])
            self._session.tensorflow.cancel(self._take_progress)
        self._follow_playhead()

    def _match(self, pins: tuple[Pin, ...]) -> None:
        """A pin keeps its colour and its training while others come and go."""
        old = {each.pin.name: each for each in self.shown}
        before = [old.pop(pin.name, None) for pin in pins]
        free = (colour for colour in COLOURS if colour not in {each.colour for each in before if each})
        frame = self._session.player.frame
        small = frame and cells(frame.problem) * comparison.MAX_PINS <= MAX_CELLS  # else the lane finds room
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
        session, runs = self._session, [each.run for each in self.shown]
        player = session.player
        # Past the main run's end, longer runs go on with the playhead.
        epoch = player.frame.epoch if player.frame and not player.frame.ended else player.playhead
        epoch = END if player.playhead == END else epoch
        wanted = epoch + _LOOK_AHEAD
        if wanted > self._goal and any(run.behind(wanted) for run in runs):
            self._goal = 2 * wanted
            session.tensorflow.submit(self._take_progress, partial(train_all, runs, self._goal))
        self._publish(epoch)
        if self._race is not session.document.project or player.playhead or player.playing:
            self._race = None  # the user has moved on
        elif not any(run.behind(1) for run in runs):
            self._race = None
            player.play()

    def _take_progress(self, _: None) -> None:
        self._follow_playhead()

    def _publish(self, epoch: int) -> None:
        experiment, marks = self._session.document.experiment, self._session.overlays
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
        if runs or marks.now.runs:
            overlay_fits = tuple(
                OverlayFit(run.frame.problem, run.frame.weights, run.colour, 1.75) for run in runs
            )
            marks.set(runs=runs, overlay_fits={**marks.now.overlay_fits, "pins": overlay_fits})
        self.changed.emit()

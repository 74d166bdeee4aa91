"""The Run menu."""

from collections.abc import Callable
from functools import partial

from engine.text.i18n import tr
from gui.shell.actions.action import Action, Items
from gui.state.analysis import Analysis
from gui.state.document import Document
from gui.state.pins import Pins
from gui.state.player import END, Player


def run_actions(
    document: Document, player: Player, analysis: Analysis, pins: Pins, press_space: Callable[[], None]
) -> Items:
    def continue_from_here() -> None:
        """A new run starts from the weights at the playhead."""
        if frame := player.frame:
            player.seek(0)
            document.change_settings(tr("Continue from here"), start=frame.problem.as_start(frame.weights))
            player.play()

    def next_seed() -> None:
        seed = (document.experiment.settings.seed + 1) % 2**32
        document.change_settings(tr("Next seed"), seed=seed, start=None)

    def has_optimum() -> bool:
        return analysis.solution is not None and analysis.solution[1].weights is not None

    def can_run() -> bool:
        return player.problem is not None

    return (
        Action(tr("Play or pause"), press_space, ("Space",)),
        Action(tr("Step forward"), partial(player.step, 1), (".",)),
        Action(tr("Step back"), partial(player.step, -1), (",",)),
        Action(tr("Next update"), partial(player.step_update, 1), (">",)),
        Action(tr("Previous update"), partial(player.step_update, -1), ("<",)),
        Action(tr("Restart"), partial(player.seek, 0), ("R", "Home")),
        Action(tr("Go to the end"), partial(player.seek, END), ("End",)),
        None,
        Action(
            tr("Continue from here"),
            continue_from_here,
            ("Ctrl+Return",),
            enabled=lambda: player.frame is not None,
        ),
        Action(tr("Jump to the optimum"), analysis.jump_to_optimum, ("J",), enabled=has_optimum),
        Action(tr("Next seed"), next_seed, ("N",)),
        None,
        Action(tr("Pin this run"), pins.pin, ("P",), enabled=can_run),
        Action(tr("Race all optimizers"), pins.race, enabled=can_run),
        Action(tr("Remove all pins"), pins.clear, enabled=lambda: bool(pins.shown)),
    )

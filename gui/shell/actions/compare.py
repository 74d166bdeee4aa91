"""The commands for comparing runs."""

from typing import TYPE_CHECKING

from engine.text.i18n import phrase
from gui.shell.actions.action import Action, Items
from gui.state.pins import Pins

if TYPE_CHECKING:
    from gui.shell.window import Window


def _can_run(window: "Window") -> bool:
    return window.session.player.problem is not None


COMPARE: Items = (
    Action(phrase("Pin this run"), lambda w: Pins.of(w.session).pin(), ("P",), enabled=_can_run),
    Action(phrase("Race all optimizers"), lambda w: Pins.of(w.session).race(), enabled=_can_run),
    Action(
        phrase("Remove all pins"),
        lambda w: Pins.of(w.session).clear(),
        enabled=lambda w: bool(Pins.of(w.session).shown),
    ),
)

"""The commands for comparing runs."""

from typing import TYPE_CHECKING

from engine.text.i18n import phrase
from gui.shell.actions.action import Action, Items

if TYPE_CHECKING:
    from gui.shell.window import Window


def _can_run(window: "Window") -> bool:
    return window.session.player.problem is not None


COMPARE: Items = (
    Action(phrase("Pin this run"), lambda w: w.session.pins.pin(), ("P",), enabled=_can_run),
    Action(phrase("Race all optimizers"), lambda w: w.session.pins.race(), enabled=_can_run),
    Action(
        phrase("Remove all pins"),
        lambda w: w.session.pins.clear(),
        enabled=lambda w: bool(w.session.pins.shown),
    ),
)

"""The Export menu. Its commands are imported when first used, which keeps the launch quick."""

from types import ModuleType
from typing import TYPE_CHECKING

from engine.text.i18n import phrase
from gui.shell.actions.action import Action, Items

if TYPE_CHECKING:
    from gui.shell.window import Window


def _commands() -> ModuleType:
    from gui.export import commands

    return commands


def _has_run(window: "Window") -> bool:
    return window.session.player.frame is not None


def _has_points(window: "Window") -> bool:
    return bool(len(window.session.document.experiment.data))


EXPORT: Items = (
    Action(
        phrase("Export"),
        items=(
            Action(phrase("TensorFlow script…"), lambda w: _commands().script(w), enabled=_has_run),
            Action(phrase("Keras model…"), lambda w: _commands().keras(w), enabled=_has_run),
            None,
            Action(phrase("Points as CSV…"), lambda w: _commands().points(w), enabled=_has_points),
            Action(phrase("Predictions as CSV…"), lambda w: _commands().predictions(w), enabled=_has_run),
            Action(phrase("History as CSV…"), lambda w: _commands().history(w), enabled=_has_run),
            None,
            Action(phrase("Training as GIF…"), lambda w: _commands().gif(w), enabled=_has_run),
        ),
    ),
    Action(phrase("Export picture"), fill=lambda w, menu: _commands().list_pictures_to_save(w, menu)),
    Action(phrase("Copy picture"), fill=lambda w, menu: _commands().list_pictures_to_copy(w, menu)),
    Action(phrase("Export the data plot"), lambda w: _commands().save_picture(w), ("Ctrl+E",), listed=False),
    Action(
        phrase("Copy the data plot"), lambda w: _commands().copy_picture(w), ("Ctrl+Shift+C",), listed=False
    ),
)

"""The Export menu. Its commands are imported when first used, which keeps the launch quick."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from engine.text import phrase
from gui.actions.action import Action, Items

if TYPE_CHECKING:
    from gui.window import Window

_COMMANDS = "gui.export.commands"


def _command(name: str) -> Callable[["Window"], object]:
    return lambda window: getattr(import_module(_COMMANDS), name)(window)


def _for_figures(name: str) -> Callable[["Window", QMenu], None]:
    def fill(window: "Window", menu: QMenu) -> None:
        commands = import_module(_COMMANDS)
        commands.list_figures(window, menu, getattr(commands, name))

    return fill


def _has_run(window: "Window") -> bool:
    return window.session.player.frame is not None


def _has_points(window: "Window") -> bool:
    return bool(len(window.session.document.experiment.data))


EXPORT: Items = (
    Action(
        phrase("Export"),
        items=(
            Action(phrase("TensorFlow script…"), _command("script"), enabled=_has_run),
            Action(phrase("Keras model…"), _command("keras"), enabled=_has_run),
            None,
            Action(phrase("Points as CSV…"), _command("points"), enabled=_has_points),
            Action(phrase("Predictions as CSV…"), _command("predictions"), enabled=_has_run),
            Action(phrase("History as CSV…"), _command("history"), enabled=_has_run),
            None,
            Action(phrase("Training as GIF…"), _command("gif"), enabled=_has_run),
        ),
    ),
    Action(phrase("Export picture"), fill=_for_figures("save_picture")),
    Action(phrase("Copy picture"), fill=_for_figures("copy_picture")),
    Action(phrase("Export the data plot"), _command("save_picture"), ("Ctrl+E",), listed=False),
    Action(phrase("Copy the data plot"), _command("copy_picture"), ("Ctrl+Shift+C",), listed=False),
)

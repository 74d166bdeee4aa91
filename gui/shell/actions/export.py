"""The Export menu. Its commands are imported when first used, which keeps the launch quick."""

from types import ModuleType

from PySide6.QtWidgets import QWidget

from engine.text.i18n import tr
from gui.shell.actions.action import Action, Items
from gui.state.document import Document
from gui.state.player import Player


def _commands() -> ModuleType:
    from gui.export import commands

    return commands


def export_actions(document: Document, player: Player, window: QWidget) -> Items:
    def has_run() -> bool:
        return player.frame is not None

    def has_points() -> bool:
        return len(document.experiment.data) > 0

    files = (
        Action(tr("TensorFlow script…"), lambda: _commands().script(window), enabled=has_run),
        Action(tr("Jupyter notebook…"), lambda: _commands().notebook(window), enabled=has_run),
        Action(tr("Keras model…"), lambda: _commands().keras(window), enabled=has_run),
        None,
        Action(tr("Points as CSV…"), lambda: _commands().points(window), enabled=has_points),
        Action(tr("Predictions as CSV…"), lambda: _commands().predictions(window), enabled=has_run),
        Action(tr("History as CSV…"), lambda: _commands().history(window), enabled=has_run),
        None,
        Action(tr("Training as GIF…"), lambda: _commands().gif(window), enabled=has_run),
    )
    return (
        Action(tr("Export"), items=files),
        Action(tr("Export picture"), fill=lambda menu: _commands().list_pictures_to_save(window, menu)),
        Action(tr("Copy picture"), fill=lambda menu: _commands().list_pictures_to_copy(window, menu)),
        Action(
            tr("Export the data plot"), lambda: _commands().save_picture(window), ("Ctrl+E",), listed=False
        ),
        Action(
            tr("Copy the data plot"),
            lambda: _commands().copy_picture(window),
            ("Ctrl+Shift+C",),
            listed=False,
        ),
    )

"""The Export menu. Its commands are imported when first used, which keeps the launch quick."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from engine.export.kinds import CSV, KERAS, NOTEBOOK, SCRIPT
from engine.text.i18n import tr
from gui.shell.actions.action import Action, Items
from gui.state.build import Build
from gui.state.player import Player
from gui.views.panes import Panes

if TYPE_CHECKING:
    from gui.export.commands import ExportCommands


def export_actions(player: Player, build: Build, window: QWidget, panes: Panes) -> Items:
    def commands() -> "ExportCommands":
        from gui.export.commands import ExportCommands

        return build(ExportCommands, window=window, panes=panes)

    def has_run() -> bool:
        return player.frame is not None

    def has_points() -> bool:
        return player.has_points

    def of_run(text: str, suffix: str, what: str) -> Action:
        return Action(text, lambda: commands().run(suffix, what), enabled=has_run)

    files = (
        Action(tr("HTML report…"), lambda: commands().report(), enabled=has_points),
        None,
        of_run(tr("Jupyter notebook…"), NOTEBOOK, "notebook"),
        of_run(tr("TensorFlow script…"), SCRIPT, "train"),
        of_run(tr("Keras model…"), KERAS, "model"),
        None,
        Action(tr("Points as CSV…"), lambda: commands().points(), enabled=has_points),
        of_run(tr("Predictions as CSV…"), CSV, "predictions"),
        of_run(tr("History as CSV…"), CSV, "history"),
        None,
        Action(tr("Training as GIF…"), lambda: commands().animation(), enabled=has_run),
    )
    return (
        Action(tr("Export"), items=files),
        Action(tr("Export picture…"), lambda: commands().picture(), ("Ctrl+E",)),
        Action(tr("Copy picture"), lambda: commands().copy_picture(), ("Ctrl+Shift+C",)),
    )

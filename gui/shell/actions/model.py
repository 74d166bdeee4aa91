"""The Data menu's ways to the formula, and to a second table."""

from engine.text.i18n import tr
from gui.shell.actions.action import Action, Items
from gui.shell.workspace import Workspace
from gui.state.player import Player
from gui.state.view_state import SharedView


def model_actions(workspace: Workspace, view: SharedView, player: Player) -> Items:
    controls = workspace.controls

    def edit_formula() -> None:
        view.set(controls=True)
        controls.scroll_to_terms()
        controls.terms.edit_formula()

    def predict_file() -> None:
        view.show("predict")
        workspace.panes.shown["predict"].chooser.choose()  # type: ignore[attr-defined]

    return (
        Action(tr("Edit the formula"), edit_formula, ("Ctrl+K",)),
        Action(tr("Predict a file…"), predict_file, enabled=lambda: player.has_points),
        Action(
            tr("Test set from a file…"), controls.test_file.chooser.choose, enabled=lambda: player.has_points
        ),
    )

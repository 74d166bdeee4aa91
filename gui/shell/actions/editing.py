"""The Edit menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.data import blank_canvas
from engine.model.limits import MAX_CLASSES
from engine.model.settings import Settings
from engine.text.i18n import tr
from gui.editor.editor import Editor
from gui.shell.actions.action import Action, Items
from gui.state.document import Document
from gui.state.player import Player
from gui.state.tools import TOOLS, SharedTools


def edit_actions(document: Document, player: Player, tool_state: SharedTools, editor: Editor) -> Items:
    def history(
        text: str, move: Callable[[], None], can: Callable[[], bool], step: int, *keys: str
    ) -> Action:
        def run() -> None:
            document.commit(tr("Edit"))  # a gesture that is under way is the step to undo
            move()

        return Action(text, run, keys, enabled=can, detail=partial(document.step_name, step))

    def clear() -> None:
        document.edit(blank_canvas.cleared(document.experiment), tr("Clear points"))
        player.seek(0)

    def reset_settings() -> None:
        document.edit(replace(document.experiment, settings=Settings()), tr("Reset settings"))

    def choose_class(level: int) -> None:
        if document.experiment.target.levels:
            tool_state.choose_label(level)

    def has_tools() -> bool:
        """With the tools put away by a lesson, a stray key would change the tool with no way back."""
        return "tools" not in tool_state.now.hidden

    def tool(name: str) -> Action:
        choose, keys = partial(tool_state.choose_tool, name), (TOOLS[name].key,)
        return Action(tr(TOOLS[name].label), choose, keys, lambda: tool_state.now.tool == name, has_tools)

    def has_selection() -> bool:
        return len(tool_state.now.selection) > 0

    stack = document.stack
    return (
        history(tr("Undo"), stack.undo, stack.canUndo, -1, "Ctrl+Z"),
        history(tr("Redo"), stack.redo, stack.canRedo, 0, "Ctrl+Shift+Z", "Ctrl+Y"),
        None,
        Action(tr("Select all points"), editor.select_all, ("Ctrl+A",), enabled=has_tools),
        Action(tr("Delete selected points"), tool_state.delete_selection, enabled=has_selection),
        Action(tr("Clear points"), clear, ("Ctrl+L",)),
        Action(tr("Reset settings"), reset_settings),
        None,
        *map(tool, TOOLS),
        *(
            Action("", partial(choose_class, k), (str((k + 1) % 10),), listed=False)
            for k in range(MAX_CLASSES)
        ),
    )

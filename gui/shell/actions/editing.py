"""The Edit and Run menus."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from engine.data import blank_canvas
from engine.model.limits import MAX_CLASSES
from engine.model.settings import Settings
from engine.text.i18n import phrase, tr
from gui.shell.actions.action import Action, Items
from gui.state.player import END
from gui.state.tools import TOOLS

if TYPE_CHECKING:
    from gui.shell.window import Window


def _undo(window: "Window") -> None:
    document = window.session.document
    document.commit(tr("Edit"))  # a gesture that is under way is the step to undo
    document.stack.undo()


def _redo(window: "Window") -> None:
    document = window.session.document
    document.commit(tr("Edit"))
    document.stack.redo()


def _select_all(window: "Window") -> None:
    plot = window.workspace.editor.plot
    window.session.tool_state.choose_tool("select")
    window.session.tool_state.select(np.flatnonzero(plot.canvas.usable()))
    plot.setFocus()


def _clear(window: "Window") -> None:
    document = window.session.document
    document.edit(blank_canvas.cleared(document.experiment), tr("Clear points"))
    window.session.player.seek(0)


def _reset_settings(window: "Window") -> None:
    document = window.session.document
    document.edit(replace(document.experiment, settings=Settings()), tr("Reset settings"))


def _choose_class(level: int, window: "Window") -> None:
    if window.session.document.experiment.target.levels:
        window.session.tool_state.choose_label(level)


def _tool(name: str) -> Action:
    return Action(
        TOOLS[name].label,
        lambda window: window.session.tool_state.choose_tool(name),
        (TOOLS[name].key,),
        checked=lambda window: window.session.tool_state.now.tool == name,
        enabled=_has_tools,
    )


def _has_tools(window: "Window") -> bool:
    """With the tools put away by a lesson, a stray key would change the tool with no visible way back."""
    return "tools" not in window.session.tool_state.now.hidden


def _continue(window: "Window") -> None:
    """A new run that starts from the weights at the playhead."""
    session = window.session
    if frame := session.player.frame:
        session.player.seek(0)
        session.document.change_settings(
            tr("Continue from here"), start=frame.problem.as_start(frame.weights)
        )
        session.player.play()


def _can_jump(window: "Window") -> bool:
    solution = window.session.analysis.solution
    return solution is not None and solution[1].weights is not None


def _has_run(window: "Window") -> bool:
    return window.session.player.frame is not None


def _new_start(window: "Window") -> None:
    seed = (window.session.document.experiment.settings.seed + 1) % 2**32
    window.session.document.change_settings(tr("Next seed"), seed=seed, start=None)


EDIT: Items = (
    Action(
        phrase("Undo"),
        _undo,
        ("Ctrl+Z",),
        enabled=lambda w: w.session.document.stack.canUndo(),
        detail=lambda w: w.session.document.step_name(-1),
    ),
    Action(
        phrase("Redo"),
        _redo,
        ("Ctrl+Shift+Z", "Ctrl+Y"),
        enabled=lambda w: w.session.document.stack.canRedo(),
        detail=lambda w: w.session.document.step_name(0),
    ),
    None,
    Action(phrase("Select all points"), _select_all, ("Ctrl+A",), enabled=_has_tools),
    Action(
        phrase("Delete selected points"),
        lambda w: w.session.tool_state.delete_selection(),
        enabled=lambda w: bool(len(w.session.tool_state.now.selection)),
    ),
    Action(phrase("Clear points"), _clear, ("Ctrl+L",)),
    Action(phrase("Reset settings"), _reset_settings),
    None,
    *map(_tool, TOOLS),
    *(Action("", partial(_choose_class, k), (str((k + 1) % 10),), listed=False) for k in range(MAX_CLASSES)),
)

RUN: Items = (
    Action(phrase("Play or pause"), lambda w: w.press_space(), ("Space",)),
    Action(phrase("Step forward"), lambda w: w.session.player.step(1), (".",)),
    Action(phrase("Step back"), lambda w: w.session.player.step(-1), (",",)),
    Action(phrase("Restart"), lambda w: w.session.player.seek(0), ("R", "Home")),
    Action(phrase("Go to the end"), lambda w: w.session.player.seek(END), ("End",)),
    None,
    Action(phrase("Continue from here"), _continue, ("Ctrl+Return",), enabled=_has_run),
    Action(
        phrase("Jump to the optimum"),
        lambda w: w.session.analysis.jump_to_optimum(),
        ("J",),
        enabled=_can_jump,
    ),
    Action(phrase("Next seed"), _new_start, ("N",)),
)

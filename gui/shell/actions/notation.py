"""The View menu's choice of a course's notation."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.analysis.notation import PENALTY_OPTION, SYMBOLS, SYMBOLS_OPTION
from engine.model.penalty_scales import PENALTY_SCALES
from engine.text.i18n import tr
from gui.shell.actions.action import Action
from gui.state.view_state import SharedView


def notation_menu(view: SharedView) -> Action:
    def choices(option: str, labels: Mapping[Any, str]) -> list[Action]:
        def checked(name: str) -> bool:
            return bool(view.chosen(option, labels) == name)

        return [
            Action(tr(label), partial(view.set_option, option, name), checked=partial(checked, name))
            for name, label in labels.items()
        ]

    letters = choices(SYMBOLS_OPTION, {name: each.label for name, each in SYMBOLS.items()})
    return Action(tr("Notation"), items=(*letters, None, *choices(PENALTY_OPTION, PENALTY_SCALES)))

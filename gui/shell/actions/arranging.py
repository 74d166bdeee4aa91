"""The View menu's commands for layouts and presenting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from engine.model.settings import SPECS
from engine.text.i18n import tr
from gui import widgets
from gui.shell.actions.action import Action, Items
from gui.state.document import Document
from gui.state.layouts import EDITOR, KEEPABLE, LAYOUTS, MAX_PANES
from gui.state.tools import SharedTools
from gui.state.view_state import SharedPresentation, SharedView
from gui.views.registry import VIEWS


def layout_actions(view: SharedView, presentation: SharedPresentation, tool_state: SharedTools) -> Items:
    def layout(name: str, key: str) -> Action:
        return Action(
            tr("{name} layout", name=tr(LAYOUTS[name].title)),
            partial(view.use_layout, name),
            (key,),
            checked=lambda: view.now.layout == name,
            enabled=lambda: LAYOUTS[name].is_offered(tool_state.now.hidden),
        )

    def maximize(place: int) -> None:
        for name in (EDITOR, *view.now.shown)[place : place + 1]:
            view.toggle_maximized(name)

    def list_panes(act: Callable[[str], None], is_on: Callable[[str], bool], keys: bool, menu: QMenu) -> None:
        for place, name in enumerate((EDITOR, *view.now.shown)):
            title = tr(VIEWS[name].title) if place else tr("Editor")
            hint = "\t" + widgets.key_text(f"Ctrl+{place}") if keys else ""
            widgets.add_check(menu, title + hint, is_on(name), partial(act, name))

    maximized = partial(list_panes, view.toggle_maximized, lambda name: name == view.now.maximized, True)
    detached = partial(
        list_panes, presentation.toggle_detached, lambda name: name in presentation.now.detached, False
    )
    return (
        *(layout(name, f"F{place}") for place, name in enumerate(LAYOUTS, 6)),
        Action(tr("Maximize"), fill=maximized),
        *(Action("", partial(maximize, k), (f"Ctrl+{k}",), listed=False) for k in range(MAX_PANES + 1)),
        Action(tr("Move to its own window"), fill=detached),
        Action(
            tr("Show the controls"),
            view.toggle_controls,
            ("C",),
            lambda: view.now.controls,
            lambda: not presentation.now.presenting,
        ),
        Action(tr("Present"), presentation.toggle_presenting, ("F5",), lambda: presentation.now.presenting),
    )


def fill_kept(document: Document, view: SharedView, menu: QMenu) -> None:
    """The menu ticks the controls that stay on screen while presenting."""
    kept, settings = set(view.now.kept), document.experiment.settings
    titles = {name: tr(title) for name, title in KEEPABLE.items()}
    titles |= {name: tr(spec.label) for name, spec in SPECS.items() if name in kept or spec.shown(settings)}
    for name, title in titles.items():
        widgets.add_check(menu, title, name in kept, partial(view.set, kept=tuple(sorted(kept ^ {name}))))

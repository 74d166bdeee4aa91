"""The playhead and the view: saved with a project, and checked when read."""

import math
from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, Any

from engine.model.dataset import Dataset
from engine.model.limits import MAX_MAGNITUDE
from engine.text.i18n import tr
from gui.files.old_views import upgraded, upgraded_canvas
from gui.state.document import Document
from gui.state.layouts import EDITOR, LAYOUTS, MAX_COLUMNS, MAX_ROWS, Columns, names_in
from gui.state.player import Player
from gui.state.view_state import SharedView, ViewState
from gui.views.registry import VIEWS

if TYPE_CHECKING:
    from engine.data.saved import Saved


def snapshot(document: Document, player: Player, view: SharedView) -> "Saved":
    from engine.data.saved import Saved

    return Saved(document.project, player.epoch, asdict(view.now), document.origin.attempt)


def view_fields(view: dict[str, Any]) -> dict[str, Any]:
    """Version 1's panel, and the name of a layout, are turned into the fields of `ViewState`."""
    view = upgraded(view)
    if layout := LAYOUTS.get(str(view.get("layout"))):
        del view["layout"]
        return {"panes": layout.panes, "widths": layout.widths, **view}
    return view


def panes_fault(panes: Columns) -> str:
    """Why these panes cannot be shown; "" if they can."""
    names = names_in(panes)
    if unknown := [name for name in names if name not in VIEWS]:
        return tr("“{name}” is not one of: {known}.", name=unknown[0], known=", ".join(VIEWS))
    fits = 0 < len(panes) <= MAX_COLUMNS and all(0 < len(column) <= MAX_ROWS for column in panes)
    if not fits or len(set(names)) < len(names):
        return tr("Panes are one or two columns, each of one or two views, with no view twice.")
    return ""


def checked_view(saved: "Saved") -> ViewState:
    """The saved view. Whatever is unknown, of the wrong kind or out of range takes its default."""
    import msgspec

    values: dict[str, Any] = {}
    given = view_fields(upgraded_canvas(saved.view, saved.project.experiment))
    for field in fields(ViewState):
        try:
            values[field.name] = msgspec.convert(given[field.name], field.type)
        except (KeyError, msgspec.ValidationError):
            continue
    view, experiment = ViewState(**values), saved.project.experiment
    features = set(experiment.roles.features)
    axes_fit = len(view.axes) == len(set(view.axes) & features) <= 2
    panes = ViewState.panes if panes_fault(view.panes) else view.panes
    return replace(
        view,
        panes=panes,
        widths=view.widths if _are_shares(view.widths) else (),
        heights=view.heights if all(map(_are_shares, view.heights)) else (),
        maximized=view.maximized if view.maximized in (EDITOR, *names_in(panes)) else "",
        axes=view.axes if axes_fit else (),
        held={name: value for name, value in view.held.items() if can_hold(experiment.data, name, value)},
        threshold=view.threshold if 0 <= view.threshold <= 1 else ViewState.threshold,
        options={
            name: value
            for name, value in view.options.items()
            if isinstance(value, str) or abs(value) <= MAX_MAGNITUDE
        },
    )


def _are_shares(sizes: tuple[float, ...]) -> bool:
    return all(0 < size <= MAX_MAGNITUDE for size in sizes)


def can_hold(data: Dataset, name: str, value: float) -> bool:
    """Whether a feature that is not plotted can be held at this value."""
    if name not in data.names or not math.isfinite(value):
        return False
    levels = data[name].levels
    return levels is None or (value % 1 == 0 and 0 <= value < len(levels))

"""The playhead and the view: saved with a project, and checked when read."""

import math
from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, Any

from engine.model.dataset import Dataset
from engine.model.limits import MAX_MAGNITUDE
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView, ViewState

if TYPE_CHECKING:
    from engine.data.saved import Saved


def snapshot(document: Document, player: Player, view: SharedView) -> "Saved":
    from engine.data.saved import Saved

    return Saved(document.project, player.epoch, asdict(view.now))


def checked_view(saved: "Saved") -> ViewState:
    """Whatever is unknown, of the wrong kind or out of range takes its default."""
    import msgspec

    values: dict[str, Any] = {}
    for field in fields(ViewState):
        try:
            values[field.name] = msgspec.convert(saved.view[field.name], field.type)
        except (KeyError, msgspec.ValidationError):
            continue
    view, experiment = ViewState(**values), saved.project.experiment
    features = set(experiment.roles.features)
    axes_fit = len(view.axes) == len(set(view.axes) & features) <= 2
    return replace(
        view,
        axes=view.axes if axes_fit else (),
        held={name: value for name, value in view.held.items() if can_hold(experiment.data, name, value)},
        threshold=view.threshold if 0 <= view.threshold <= 1 else ViewState.threshold,
        options={
            name: value
            for name, value in view.options.items()
            if isinstance(value, str) or abs(value) <= MAX_MAGNITUDE
        },
    )


def can_hold(data: Dataset, name: str, value: float) -> bool:
    """Whether a feature that is not plotted can be held at this value."""
    if name not in data.names or not math.isfinite(value):
        return False
    levels = data[name].levels
    return levels is None or (value % 1 == 0 and 0 <= value < len(levels))

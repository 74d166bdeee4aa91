"""What views share besides the document and the playhead. None of it changes a run."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.run.frame import Frame

T = TypeVar("T", "ViewState", "ToolState", "Overlays")
Choice = TypeVar("Choice")


@dataclass(frozen=True)
class ViewState:
    """How the experiment is looked at. Saved with it."""

    axes: tuple[str, ...] = ()  # the plotted features; () for the first two
    held: dict[str, float] = field(default_factory=dict)  # values for the others; typical ones if absent
    threshold: float = 0.5
    residuals: Literal["none", "segments", "squares"] = "none"
    optimum: bool = True
    confidence_band: bool = False
    prediction_band: bool = False
    curve: Literal["loss", "score"] = "loss"
    log_loss: bool = False
    panel: str = "surface"
    options: dict[str, bool | int | float | str] = field(default_factory=dict)  # the panels' own, by name
    sections: tuple[str, ...] = ()  # the groups of settings that are open


@dataclass(frozen=True, eq=False)
class ToolState:
    """What the next click does."""

    tool: str = "add"
    level: int = 0  # the class to paint
    value: float = 5.0  # the value to paint
    selection: Indices = field(default_factory=lambda: np.empty(0, np.int64))  # keys of rows
    hidden: frozenset[str] = frozenset()  # controls that a lesson has put away


@dataclass(frozen=True, eq=False)
class OverlayFit:
    """Another fit to draw on the data, beside the run's own."""

    problem: Problem
    weights: Floats
    colour: str
    width: float = 1.5
    opacity: float = 1.0
    dashed: bool = False


@dataclass(frozen=True, eq=False)
class OtherRun:
    """A pinned run at the playhead."""

    name: str
    colour: str
    frame: Frame


@dataclass(frozen=True, eq=False)
class Overlays:
    """What panels add to the data, the surface and the curves."""

    runs: tuple[OtherRun, ...] = ()
    overlay_fits: Mapping[str, tuple[OverlayFit, ...]] = field(default_factory=dict)  # by who drew them
    lit: Indices | None = None  # keys of rows to light up
    tints: tuple[Indices, Floats] | None = None  # rising keys of rows, and a strength from 0 to 1 for each


class Shared(QObject, Generic[T]):
    """This object holds one frozen value, and signals when it is replaced."""

    changed = Signal()

    def __init__(self, value: T) -> None:
        super().__init__()
        self.now: T = value

    def set(self, **changes: Any) -> None:
        self.reset(replace(self.now, **changes))

    def reset(self, value: T) -> None:
        if value != self.now:
            self.now = value
            self.changed.emit()


class SharedView(Shared[ViewState]):
    def __init__(self) -> None:
        super().__init__(ViewState())

    def set_option(self, name: str, value: bool | int | float | str) -> None:
        """An option is a panel's own choice, such as "surface.ellipse"."""
        self.set(options={**self.now.options, name: value})

    def chosen(self, option: str, choices: Collection[Choice]) -> Choice:
        """An option may come from a file and hold anything; then it is the first of the choices."""
        value = self.now.options.get(option)
        return next((each for each in choices if each == value), next(iter(choices)))

    def chosen_index(self, option: str, count: int, default: int = 0) -> int:
        """The option is clipped to lie from 0 to below `count`."""
        value = self.now.options.get(option)
        return min(max(value if isinstance(value, int) else default, 0), count - 1)


class SharedOverlays(Shared[Overlays]):
    def __init__(self) -> None:
        super().__init__(Overlays())

    def show_fits(self, owner: str, fits: Sequence[OverlayFit]) -> None:
        if fits or self.now.overlay_fits.get(owner):
            self.set(overlay_fits={**self.now.overlay_fits, owner: tuple(fits)})

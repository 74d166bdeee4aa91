"""What views share besides the document and the playhead. None of it changes a run."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.analysis.notation import Notation
from engine.model.dataset import Floats, Indices
from engine.model.problem import Problem
from engine.run.frame import Frame
from gui.state import layouts

T = TypeVar("T", "ViewState", "ToolState", "Overlays", "Presentation")
Picture = Literal["auto", "slice", "partial", "score", "3d"]  # of the data and the fit
Choice = TypeVar("Choice")


@dataclass(frozen=True)
class ViewState:
    """How the experiment is looked at. Saved with it."""

    picture: Picture = "auto"
    axes: tuple[str, ...] = ()  # the plotted features; () for the most telling
    held: dict[str, float] = field(default_factory=dict)  # values for the others; typical ones if absent
    threshold: float = 0.5
    residuals: Literal["none", "segments", "squares"] = "none"
    optimum: bool = True
    truth: bool = False
    confidence_band: bool = False
    prediction_band: bool = False
    noise_bells: bool = False
    binned_proportions: bool = False
    log_odds: bool = False
    log_x: bool = False
    log_y: bool = False
    curve: Literal["loss", "score"] = "loss"
    log_loss: bool = False
    options: dict[str, bool | int | float | str] = field(default_factory=dict)  # the views' own, by name
    sections: tuple[str, ...] = ()  # the groups of settings that are open
    panes: layouts.Columns = layouts.LAYOUTS["descent"].panes
    widths: tuple[float, ...] = ()  # the shares of the editor and of each column; () for the usual ones
    heights: tuple[tuple[float, ...], ...] = ()  # those of the panes in each column
    maximized: str = ""  # the editor, or a view in the panes
    controls: bool = True
    kept: tuple[str, ...] = ("learning_rate",)  # the controls that stay on screen while presenting

    @property
    def of_data(self) -> dict[str, Any]:
        """These choices belong to one table, and another starts without them."""
        names = "picture", "axes", "held", "threshold", "log_x", "log_y", "truth"
        return {name: getattr(self, name) for name in names}

    @property
    def shown(self) -> tuple[str, ...]:
        return layouts.names_in(self.panes)

    @property
    def layout(self) -> str | None:
        """The name of the layout on show, if it has one."""
        named = (name for name, each in layouts.LAYOUTS.items() if each.panes == self.panes)
        return None if self.maximized else next(named, None)


@dataclass(frozen=True)
class Presentation:
    """How the screens are used. It is not saved, since the next room has other screens."""

    presenting: bool = False
    detached: frozenset[str] = frozenset()  # the editor or views, in windows of their own


@dataclass(frozen=True, eq=False)
class ToolState:
    """What the next click does."""

    tool: str = "add"
    level: int = 0  # the class of new points
    value: float = 5.0  # the target of new points
    selection: Indices = field(default_factory=lambda: np.empty(0, np.int64))  # keys of rows
    hidden: frozenset[str] = frozenset()  # controls that a lesson has put away

    @property
    def can_edit(self) -> bool:
        """Whether the present tool, or one that can be chosen, changes anything."""
        return self.tool != "pan" or "tools" not in self.hidden


@dataclass(frozen=True, eq=False)
class OverlayFit:
    """Another fit to draw on the data, beside the run's own."""

    problem: Problem
    weights: Floats  # (terms, outputs)
    colour: str
    width: float = 1.5
    opacity: float = 1.0
    dashed: bool = False

    @property
    def style(self) -> tuple[str, float, float, bool]:
        """These are the pen's arguments."""
        return self.colour, self.width, self.opacity, self.dashed


@dataclass(frozen=True, eq=False)
class Fan:
    """Fits to many samples, drawn with their mean."""

    problem: Problem
    weights: Floats  # (samples, terms, outputs)
    fresh: bool  # whether the samples come from the truth, which is then drawn too
    points: tuple[Mapping[str, Floats], Floats] | None = None  # the features and targets of a single sample


@dataclass(frozen=True, eq=False)
class OtherRun:
    """A pinned run at the playhead."""

    name: str
    colour: str
    frame: Frame


@dataclass(frozen=True, eq=False)
class Overlays:
    """What views add to the data, the surface and the curves."""

    runs: tuple[OtherRun, ...] = ()
    overlay_fits: Mapping[str, tuple[OverlayFit, ...]] = field(default_factory=dict)  # by who drew them
    fan: Fan | None = None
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

    def arrange(self, panes: layouts.Columns, widths: tuple[float, ...] = ()) -> None:
        self.set(panes=panes, widths=widths, heights=(), maximized="")

    def use_layout(self, name: str) -> None:
        self.arrange(layouts.LAYOUTS[name].panes, layouts.LAYOUTS[name].widths)

    def show(self, name: str) -> None:
        """A view that no pane shows gets a new pane, or the last of four."""
        panes, shown = self.now.panes, self.now.shown
        if name not in shown:
            panes = layouts.without(panes, shown[-1]) if len(shown) == layouts.MAX_PANES else panes
            self.arrange(layouts.split(panes, shown[0], name))
        elif self.now.maximized != name:
            self.set(maximized="")

    def toggle_maximized(self, name: str) -> None:
        self.set(maximized="" if self.now.maximized == name else name)

    def toggle_controls(self) -> None:
        self.set(controls=not self.now.controls)

    @property
    def notation(self) -> Notation:
        return Notation.of(self.now.options)

    def set_option(self, name: str, value: bool | int | float | str) -> None:
        """An option is a view's own choice, such as "surface.ellipse"."""
        self.set_options({name: value})

    def set_options(self, changes: Mapping[str, bool | int | float | str]) -> None:
        self.set(options={**self.now.options, **changes})

    def chosen(self, option: str, choices: Collection[Choice]) -> Choice:
        """An option may come from a file and hold anything; then it is the first of the choices."""
        value = self.now.options.get(option)
        return next((each for each in choices if each == value), next(iter(choices)))

    def chosen_index(self, option: str, count: int, default: int = 0) -> int:
        """The option is clipped to lie from 0 to below `count`."""
        value = self.now.options.get(option)
        return min(max(value if isinstance(value, int) else default, 0), count - 1)


class SharedPresentation(Shared[Presentation]):
    def __init__(self) -> None:
        super().__init__(Presentation())

    def toggle_presenting(self) -> None:
        self.set(presenting=not self.now.presenting)

    def toggle_detached(self, name: str) -> None:
        self.set(detached=self.now.detached ^ {name})


class SharedOverlays(Shared[Overlays]):
    def __init__(self) -> None:
        super().__init__(Overlays())

    def show_fits(self, owner: str, fits: Sequence[OverlayFit]) -> None:
        if fits or self.now.overlay_fits.get(owner):
            self.set(overlay_fits={**self.now.overlay_fits, owner: tuple(fits)})

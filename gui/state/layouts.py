"""A layout names the views beside the editor: one or two columns, each of one or two panes."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.text.i18n import phrase

Columns = tuple[tuple[str, ...], ...]
MAX_COLUMNS = MAX_ROWS = 2
MAX_PANES = MAX_COLUMNS * MAX_ROWS
EDITOR = "editor"  # stands for the editor wherever a view is named
# What can be kept while presenting, besides settings.
KEEPABLE = {
    "toolbar": phrase("Toolbar"),
    "views": phrase("The views' own controls"),
    "speed": phrase("Speed"),
}


class PaneLayout(NamedTuple):
    title: str
    help: str
    icon: str
    panes: Columns
    widths: tuple[float, ...] = ()

    def is_offered(self, hidden: frozenset[str]) -> bool:
        """A lesson that hides one of its views hides the layout."""
        return hidden.isdisjoint(names_in(self.panes))


LAYOUTS = {
    "descent": PaneLayout(
        phrase("Descent"), phrase("Watch the weights go downhill."), "trending-down",
        (("surface", "curve"),),
    ),
    "statistics": PaneLayout(
        phrase("Statistics"), phrase("Read the summary, and check the residuals."), "sigma",
        (("summary", "residuals"),), (1, 1),
    ),
    "tuning": PaneLayout(
        phrase("Tuning"), phrase("Choose a setting by cross-validation."), "tune-variant",
        (("sweep", "curve"),), (1, 1),
    ),
}  # fmt: skip


def names_in(columns: Columns) -> tuple[str, ...]:
    return tuple(name for column in columns for name in column)


def swapped(names: Iterable[str], first: str, second: str) -> tuple[str, ...]:
    return tuple({first: second, second: first}.get(name, name) for name in names)


def split(columns: Columns, beside: str, new: str) -> Columns:
    """The new pane goes below `beside` if its column has room, and else into the other column."""
    room = [column for column in columns if len(column) < MAX_ROWS]
    if not room:
        return (*columns, (new,))[:MAX_COLUMNS]
    host = max(room, key=lambda column: beside in column)
    return tuple((*column, new) if column is host else column for column in columns)


def without(columns: Columns, closed: str) -> Columns:
    """The last pane stays."""
    rest = (tuple(name for name in column if name != closed) for column in columns)
    return tuple(filter(None, rest)) or columns

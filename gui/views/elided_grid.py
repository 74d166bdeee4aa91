"""A table that leaves out its lesser columns in a narrow pane, where a `Grid` would scroll sideways."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from engine.text.i18n import listed, tr
from gui.widgets.grid import Cell, Grid, tab_separated


class ElidedGrid(Grid):
    """A last column of ellipses stands for those that are left out. Ctrl+C still copies them all."""

    def __init__(
        self, name: str, help: str = "", names: int = 1, fitted: int = 0, pickable: bool = False
    ) -> None:
        super().__init__(name, help, names, fitted, pickable)
        self.columns: list[int] = []  # the places of those on show, in the whole table
        self._whole: tuple[Sequence[str], Sequence[Sequence[Cell]], Sequence[str]] = (), (), ()
        self._optional: Sequence[Sequence[int]] = ()
        self._elided = 0  # groups of `_optional`; it only grows at one width, so that columns do not jitter
        self._width = 0

    def show_columns(
        self,
        header: Sequence[str],
        rows: Sequence[Sequence[Cell]],
        optional: Sequence[Sequence[int]],
        tips: Sequence[str] = (),
    ) -> None:
        """`optional` has groups of columns, in the order in which they are given up."""
        if (header, len(rows)) != (self._whole[0], len(self._whole[1])):
            self._elided = 0
        self._whole, self._optional = (header, rows, tips or [""] * len(header)), optional
        self._show_kept()
        self._elide()

    def text(self) -> str:
        return tab_separated(*self._whole[:2])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._width:
            self._width, self._elided = self.width(), 0
            self._show_kept()
        self._elide()

    def _elide(self) -> None:
        while self.horizontalHeader().length() > self.viewport().width() and self._elided < len(
            self._optional
        ):
            self._elided += 1
            self._show_kept()

    def _show_kept(self) -> None:
        header, rows, tips = self._whole
        left_out = sorted(place for group in self._optional[: self._elided] for place in group)
        self.columns = kept = [place for place in range(len(header)) if place not in left_out]
        if left_out:
            names = listed([header[place] for place in left_out])
            header = [*(header[place] for place in kept), "…"]
            rows = [[*(row[place] for place in kept), "…"] for row in rows]
            tips = [
                *(tips[place] for place in kept),
                tr("Widen or maximize the pane to see: {names}.", names=names),
            ]
        self.show_rows(header, rows, tips)

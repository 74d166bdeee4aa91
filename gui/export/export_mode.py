"""Gets a figure ready to be recorded, and puts it back as it was."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QWidget

from gui.export.recording import draw_copies
from gui.plots.items import Dots, reporting_errors
from gui.plots.plot import Plot


@contextmanager
def export_mode(widget: QWidget) -> Iterator[None]:
    """The plots in the widget paint shapes in place of cached pixels."""
    with ExitStack() as undo:
        for plot in widget.findChildren(Plot):
            undo.callback(plot.setCacheMode, plot.cacheMode())
            plot.setCacheMode(Plot.CacheModeFlag.CacheNone)
            for item in plot.scene().items():
                undo.callback(item.setCacheMode, item.cacheMode())
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
                if isinstance(item, pg.GraphicsItem):
                    undo.callback(item.setExportMode, False)
                    item.setExportMode(True)
                if isinstance(item, Dots) and len(item.data):
                    undo.enter_context(_all_at_once(item))
        yield


@contextmanager
def _all_at_once(dots: Dots) -> Iterator[None]:
    flags, placeholder = dots.flags(), _Copies(dots)
    dots.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
    try:
        yield
    finally:
        dots.setFlags(flags)
        dots.scene().removeItem(placeholder)


class _Copies(QGraphicsItem):
    """This item paints for its parent, whose points pyqtgraph would export one by one."""

    def __init__(self, dots: Dots) -> None:
        super().__init__(dots)
        self._dots = dots

    def boundingRect(self) -> QRectF:
        return self._dots.boundingRect()

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        x, y = pg.transformCoordinates(painter.deviceTransform(), self._dots.points_in_view()).tolist()
        painter.resetTransform()
        draw_copies(painter, [*zip(x, y, strict=True)], partial(self._dots.draw_marker, painter))

"""Which widgets are figures, and a picture of some: each as it looks, under the words that it needs."""

from collections.abc import Sequence
from contextlib import ExitStack

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from gui.editor.plot import EditorPlot
from gui.export.captions import caption
from gui.export.export_mode import posing
from gui.export.heading import Heading
from gui.export.recording import Drawing, record
from gui.plots.plot import Plot
from gui.style import theme

_MARGIN = 10


def figures(root: QWidget) -> list[QWidget]:
    """Those on show, with the data first. A plot inside a figure is a part of that figure."""
    found = [
        widget
        for widget in root.findChildren(QWidget)
        if (isinstance(widget, Plot) or widget.property("figure")) and widget.isVisible()
    ]
    outermost = [each for each in found if not any(o is not each and o.isAncestorOf(each) for o in found)]
    return sorted(outermost, key=lambda widget: not isinstance(widget, EditorPlot))


def drawing(*widgets: QWidget) -> Drawing:
    """Side by side, as shapes."""
    with ExitStack() as stack:
        for widget in widgets:
            stack.enter_context(posing(widget))
        page = _Page(widgets, heading_rows=6)
        return record(page.size, page.paint)


def snapshot(widgets: Sequence[QWidget]) -> QImage:
    """Side by side, as pixels: much quicker, for the frames of an animation."""
    page = _Page(widgets, heading_rows=2)
    density = widgets[0].devicePixelRatioF()  # the plots' pens are made for it
    image = QImage(page.size * density, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    with QPainter(image) as painter:
        page.paint(painter)
    return image.scaled(page.size, mode=Qt.TransformationMode.SmoothTransformation)


class _Page:
    """The figures' tops are level, under the tallest heading."""

    def __init__(self, widgets: Sequence[QWidget], heading_rows: int) -> None:
        self._parts = [(widget, Heading(widget, caption(widget), heading_rows)) for widget in widgets]
        self._top = _MARGIN + max(heading.height for _, heading in self._parts)
        self.size = QSize(
            _MARGIN + sum(widget.width() + _MARGIN for widget in widgets),
            self._top + max(widget.height() for widget in widgets) + _MARGIN,
        )

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(QRect(QPoint(), self.size), QColor(theme.current().paper))
        left = _MARGIN
        for widget, heading in self._parts:
            heading.paint(painter, QPoint(left, self._top - heading.height))
            # Through QWidget, since a plot has another `render` of its own.
            QWidget.render(
                widget, painter, QPoint(left, self._top), renderFlags=QWidget.RenderFlag.DrawChildren
            )
            left += widget.width() + _MARGIN

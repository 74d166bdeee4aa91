"""The confusion matrix: how many points of each class were given each class."""

from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Slot
from PySide6.QtGui import QPainter

from engine.model.split import Split
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui import widgets
from gui.plots.items import BoxItem, reporting_errors
from gui.plots.legend import LegendEntry
from gui.plots.plot import Plot, Pointer
from gui.style import theme
from gui.views.metrics.report import Report
from gui.widgets.labels import fitting

_Align = Qt.AlignmentFlag


class Confusion(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Confusion matrix"), grid=False)
        self.plotItem.hideAxis("left")
        self.plotItem.hideAxis("bottom")
        self.plotItem.setContentsMargins(2, 0, 2, 2)
        self.cells = ConfusionCells(self)
        self.hovered.connect(self._explain)

    def draw(self, report: Report) -> None:
        problem, counts = report.problem, report.metrics[report.pictured or Split.TRAIN].confusion
        assert counts is not None
        self.cells.counts = counts.round(1)  # weighted counts need not be whole
        at_threshold = tr("predicted, at threshold {value}", value=number(report.threshold))
        self.cells.title = at_threshold if problem.outputs == 1 else tr("predicted")
        self.cells.classes = list(map(LegendEntry.of_class, problem.class_names, problem.classes))
        self.cells.update()
        rows = (
            f"{entry.text}: {row}" for entry, row in zip(self.cells.classes, counts.tolist(), strict=True)
        )
        self.setAccessibleDescription("; ".join(rows))

    @Slot(object)
    def _explain(self, pointer: Pointer | None) -> None:
        cells, text = self.cells, ""
        for (row, column), count in np.ndenumerate(cells.counts):
            if pointer and cells.cell(row, column).contains(cells.mapFromScene(pointer.pixel)):
                names = {"actual": cells.classes[row].text, "predicted": cells.classes[column].text}
                text = tr("In “{actual}”, predicted as “{predicted}”: {count}", count=f"{count:,}", **names)
        cells.setToolTip(text and widgets.tip(text))


class ConfusionCells(BoxItem):
    """Each cell is shaded by its share of its row: right answers in the accent, and wrong ones in grey."""

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot.box)
        self.counts, self.title = np.empty((0, 0)), ""
        self.classes: list[LegendEntry] = []
        self._font, self._metrics = plot.font(), plot.fontMetrics()
        self._line = self._metrics.height()

    def cell(self, row: int, column: int) -> QRectF:
        area, count = self._box.rect(), len(self.classes)
        left, top = 2.4 * self._line + self._name_width(), 2 * self._line + 6
        width = min((area.width() - left) / count, theme.scaled(200))
        height = min((area.height() - top) / count, theme.scaled(150))
        left += (area.width() - left - count * width) / 2
        return QRectF(left + column * width, top + row * height, width, height)

    @reporting_errors
    def paint(self, painter: QPainter, *_: Any) -> None:
        if not self.classes:
            return
        first = self.cell(0, 0)
        painter.setFont(self._font)
        self._paint_labels(painter, first)
        widest = self._metrics.horizontalAdvance(f"{self.counts.max():,}")
        fit = min(1.3, (first.width() - 4) / widest, 1.1 * first.height() / self._line)
        font = painter.font()
        font.setPixelSize(max(6, int(self._font.pixelSize() * fit)))
        painter.setFont(font)
        look, shares = theme.current(), self.counts / np.maximum(self.counts.sum(axis=1, keepdims=True), 1)
        for (row, column), count in np.ndenumerate(self.counts):
            box = first.translated(column * first.width(), row * first.height()).adjusted(0, 0, -1, -1)
            tint = look.accent if row == column else look.muted
            painter.fillRect(box, theme.colour(tint, 0.06 + 0.4 * shares[row, column] ** 0.7))
            painter.setPen(theme.colour(look.ink, 1 if count else 0.35))
            painter.drawText(box, _Align.AlignCenter | Qt.TextFlag.TextDontClip, f"{count:,}")

    def _name_width(self) -> float:
        longest = max(self._metrics.horizontalAdvance(shortened(entry.text)) for entry in self.classes)
        return float(min(longest, self._box.rect().width() / 4))

    def _paint_labels(self, painter: QPainter, first: QRectF) -> None:
        line, count = self._line, len(self.classes)
        names = self._name_width() + 1
        painter.setPen(theme.colour(theme.current().muted))
        top = QRectF(first.x(), 0, count * first.width(), line)
        painter.drawText(top, _Align.AlignCenter | Qt.TextFlag.TextDontClip, self.title)
        painter.save()
        painter.translate(first.x() - names - 2.4 * line, first.y() + count * first.height())
        painter.rotate(-90)
        painter.drawText(QRectF(0, 0, count * first.height(), line), _Align.AlignCenter, tr("actual"))
        painter.restore()
        painter.setPen(theme.colour(theme.current().ink))
        for place, entry in enumerate(self.classes):
            middle = first.center() + QPointF(place * first.width(), place * first.height())
            self._paint_name(painter, entry, first.x() - names - line - 3, middle.y(), names)
            room = min(self._metrics.horizontalAdvance(shortened(entry.text)) + 1, first.width() - line)
            self._paint_name(painter, entry, middle.x() - (room + line) / 2, 1.5 * line + 3, room)

    def _paint_name(
        self, painter: QPainter, entry: LegendEntry, left: float, middle: float, room: float
    ) -> None:
        line = self._line
        entry.paint_symbol(painter, QPointF(left + line / 2, middle))
        text = fitting((shortened(entry.text),), self._metrics, room)
        box = QRectF(left + line, middle - line / 2, room + 2, line)
        painter.drawText(box, _Align.AlignVCenter | Qt.TextFlag.TextSingleLine, "" if text == "…" else text)

"""A picture's page: views under their titles, with no controls, above a key and the epoch."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
    QSlider,
    QWidget,
)

from engine.text.i18n import tr
from gui import widgets
from gui.export.export_mode import export_mode
from gui.export.recording import Drawing, record
from gui.plots.legend import Legend, LegendEntry
from gui.views.registry import VIEWS

_CONTROLS = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider
_LONGEST_ENTRY = 340  # pixels; a picture has no tooltips
_OFF_PAGE = QPoint(-20_000, -20_000)


class Page(QWidget):
    def __init__(
        self, columns: Sequence[Mapping[str, float]], widths: Sequence[float], views: Mapping[str, QWidget]
    ) -> None:
        """Each column has the names of its views, with their shares of its height."""
        super().__init__()
        self._placeholders: dict[QWidget, QLabel] = {}
        row = widgets.row(spacing=14)
        for heights, width in zip(columns, widths, strict=True):
            column = widgets.column(spacing=10)
            for name, height in heights.items():
                column.addWidget(_titled(name, views[name]), round(1000 * height / sum(heights.values())))
            row.addLayout(column, round(1000 * width / sum(widths)))
        self._key, self._epoch = Legend(), widgets.label(role="muted")
        footer = widgets.row(self._key, self._epoch, stretch=self._key)
        footer.setAlignment(self._epoch, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(widgets.column(row, footer, spacing=2, margin=8, stretch=row))
        for legend in self.findChildren(Legend):
            legend.longest = _LONGEST_ENTRY

    @property
    def scrolls(self) -> bool:
        return any(bar.isVisible() and bar.maximum() for bar in self.findChildren(QScrollBar))

    def show_epoch(self, epoch: int, last: int) -> None:
        """Room is kept for the `last` epoch, so that the key holds still in an animation."""
        text, widest = (tr("epoch {epoch}", epoch=f"{each:,}") for each in (epoch, last))
        self._epoch.setText(text)
        self._epoch.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest) + 4)

    def show_key(self, entries: Sequence[LegendEntry]) -> None:
        """The key leaves out what the views' own legends explain."""
        legends = [each for each in self.findChildren(Legend) if each is not self._key and each.isVisible()]
        explained = {entry.text for legend in legends for entry in legend.entries}
        self._key.show_entries([entry for entry in entries if entry.text not in explained])

    def hide_legends(self) -> None:
        for legend in self.findChildren(Legend):
            if legend is not self._key:
                self._take_off(legend)

    def replace_controls(self) -> None:
        """A control gives way to the text of its value, which says what the figure shows.

        The property "controls" overrules this: True takes any widget off the page, and False leaves it.
        """
        for widget in self.findChildren(QWidget):
            marked = widget.property("controls")
            if marked or (marked is None and isinstance(widget, _CONTROLS)):
                placeholder = self._take_off(widget)
                placeholder.setText("" if marked or widget.isHidden() else _value_text(widget))
                placeholder.setVisible(bool(placeholder.text()))

    def drawing(self) -> Drawing:
        def paint(painter: QPainter) -> None:
            painter.fillRect(self.rect(), self.palette().base())  # in one piece, or its seams would show
            self.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)

        with export_mode(self):
            return record(self.size(), paint)

    def _take_off(self, widget: QWidget) -> QLabel:
        """The result is a label in the widget's place. Hiding would not do: its view may show it again."""
        if widget not in self._placeholders:
            parent = widget.parentWidget()
            assert parent
            placeholder = self._placeholders[widget] = widgets.label()
            placeholder.setParent(parent)
            widget.destroyed.connect(placeholder.deleteLater)
            layout = parent.layout()
            if not (layout and layout.replaceWidget(widget, placeholder)):
                placeholder.move(_OFF_PAGE)
            placeholder.hide()
        widget.move(_OFF_PAGE)
        return self._placeholders[widget]


def _titled(name: str, view: QWidget) -> QWidget:
    """The editor needs no title, as its equation heads it."""
    title = [widgets.label(tr(VIEWS[name].title), "title")] if name in VIEWS else []
    panel = widgets.holding(widgets.column(*title, view, spacing=2, stretch=view))
    for each in (panel, view):
        widgets.ignore_size_hint(each)
    return panel


def _value_text(control: QWidget) -> str:
    if isinstance(control, QComboBox):
        return control.currentText()
    if isinstance(control, QLineEdit | QAbstractSpinBox):
        return control.text()
    if isinstance(control, QAbstractButton) and control.isChecked() and control.isEnabled():
        return control.text().replace("&&", "&")
    return ""

"""The controls that a teacher keeps while presenting, in a strip above the transport."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.model.settings import SPECS
from engine.text.i18n import tr
from gui import widgets
from gui.controls.fields import Field, make_field
from gui.state.document import Document
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.widgets.reactive import ReactiveView


class KeptControls(ReactiveView):
    def __init__(self, document: Document, player: Player, view: SharedView, speed: QWidget) -> None:
        super().__init__(document.changed, player.moved, view.changed)
        self._document, self._player, self._view = document, player, view
        self.fields: dict[str, Field] = {}
        self._speed = widgets.holding(widgets.row(widgets.label(tr("Speed")), speed))
        self._speed.setParent(self)
        self._shown: object = None
        self._row: list[QWidget] = []

    def refresh(self) -> None:
        experiment, frame, kept = self._document.experiment, self._player.frame, self._view.now.kept
        settings = experiment.settings
        run = frame and (frame.plan, frame.problem.sample().row_weights.total)
        if (shown := (settings, experiment.roles.model, kept, run, self._view.notation)) == self._shown:
            return
        self._shown = shown
        fields = [self._field(name) for name, spec in SPECS.items() if name in kept and spec.shown(settings)]
        for field in fields:
            field.show_value(getattr(settings, field.name))
        self._row = [*fields, self._speed] if "speed" in kept else list(fields)
        for widget in (*self.fields.values(), self._speed):
            widget.setVisible(widget in self._row)
        self._wrap()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def _wrap(self) -> None:
        """The controls flow into lines, as words do."""
        x, lines, height = self.width(), 0, theme.scaled(27)
        for widget in self._row:
            width = widget.sizeHint().width()
            if x + width > self.width():
                x, lines = 4, lines + 1
            widget.setGeometry(x, (lines - 1) * height, width, height)
            x += width + theme.scaled(20)
        self.setFixedHeight(lines * height)

    def _field(self, name: str) -> Field:
        if name not in self.fields:
            self.fields[name] = make_field(self._document, self._player, self._view, name)
            self.fields[name].setParent(self)
            self.fields[name].flatten()
        return self.fields[name]

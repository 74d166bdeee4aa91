"""The controls that a teacher keeps while presenting, in a strip above the transport."""

from PySide6.QtWidgets import QWidget
from superqt import QFlowLayout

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
        self._flow = QFlowLayout(self)
        self._flow.setContentsMargins(4, 0, 4, 0)
        self._flow.setHorizontalSpacing(theme.scaled(20))
        self._flow.setVerticalSpacing(3)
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
        row: list[QWidget] = [*fields, *([self._speed] if "speed" in kept else [])]
        if row != self._row:
            for widget in self._row:
                self._flow.removeWidget(widget)
            for widget in row:
                self._flow.addWidget(widget)
            self._row = row
            self._flow.invalidate()
        for widget in (*self.fields.values(), self._speed):
            widget.setVisible(widget in row)

    def _field(self, name: str) -> Field:
        if name not in self.fields:
            self.fields[name] = make_field(self._document, self._player, self._view, name)
            self.fields[name].flatten()
        return self.fields[name]

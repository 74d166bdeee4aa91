"""The column of settings: a few on show, the rest one click away."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal, Slot
from PySide6.QtWidgets import QWidget

from engine.model.settings import SPECS, Group, Settings
from engine.text.i18n import phrase, tr
from gui import widgets
from gui.controls.fields import Field, make_field
from gui.controls.held_out_file import HeldOutFile
from gui.controls.terms.panel import TermsPanel
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import Player
from gui.state.tools import SharedTools
from gui.state.view_state import SharedView
from gui.style import theme
from gui.widgets.reactive import ReactiveView

_TITLES: dict[Group, str] = {
    "main": "",
    "model": phrase("Model"),
    "holdout": phrase("Train/test split"),
    "advanced": phrase("Advanced"),
}


class Controls(QWidget):
    def __init__(
        self, document: Document, player: Player, view: SharedView, tool_state: SharedTools, notices: Notices
    ) -> None:
        super().__init__()
        self.terms = TermsPanel(document, player, tool_state)
        self.test_file = HeldOutFile(self, document, notices)
        self.sections = {group: Section(document, player, view, tool_state, group) for group in _TITLES}
        self.sections["holdout"].body.extras.append(self.test_file)
        page = widgets.column(self.terms, *self.sections.values(), None, spacing=4, margin=(2, 2, 6, 2))
        self._page, self._area = page, widgets.scrolling(page)
        self._area.viewport().installEventFilter(self)
        self.setLayout(widgets.column(self._area))
        self._opened: Section | None = None
        for section in self.sections.values():
            section.opened.connect(self._note_opened)
        self._area.verticalScrollBar().rangeChanged.connect(self._reveal)
        document.replaced.connect(self.scroll_to_terms)

    def sizeHint(self) -> QSize:
        """The column is as tall as the controls on show, which leaves the rest of the column to a lesson."""
        return QSize(theme.scaled(212), self._page.sizeHint().height() + 2)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return False

    @Slot(object)
    def _note_opened(self, section: "Section") -> None:
        self._opened = section

    @Slot()
    def _reveal(self) -> None:
        """Once the column has grown for a section that the user opened, scroll to show it."""
        section, self._opened = self._opened, None
        if section and section.header.isChecked():
            self._area.verticalScrollBar().setValue(section.y())

    @Slot()
    def scroll_to_terms(self) -> None:
        self._area.verticalScrollBar().setValue(0)

    def field(self, name: str) -> Field:
        """The control for a setting, with its section opened."""
        section = self.sections[SPECS[name].group]
        section.header.setChecked(True)
        section.body.catch_up()
        return section.body.fields[name]


class Section(ReactiveView):
    """A section's heading carries a dot while a setting inside is not at its default."""

    opened = Signal(object)  # itself, when its heading is clicked

    def __init__(
        self, document: Document, player: Player, view: SharedView, tool_state: SharedTools, group: Group
    ) -> None:
        super().__init__(document.changed, tool_state.changed, view.changed)
        self._document, self._view, self._tool_state = document, view, tool_state
        self._group, self._title = group, tr(_TITLES[group])
        self._names = [name for name, spec in SPECS.items() if spec.group == group]
        self.header = widgets.section_header(self._title)
        self.header.setMinimumWidth(1)  # in a wide font it is cut, rather than the fields
        self.header.toggled.connect(self._open)
        self.header.clicked.connect(self._announce)
        self.body = Fields(document, player, view, tool_state, self._names)
        self.setLayout(widgets.column(widgets.row(self.header, None, spacing=0), self.body, spacing=2))
        self.body.hide()
        self.header.hide()

    def refresh(self) -> None:
        settings = self._document.experiment.settings
        names = [name for name in self._names if name not in self._tool_state.now.hidden]
        changed = any(getattr(settings, name) != getattr(Settings, name) for name in names)
        self.header.setText(self._title + (" •" if changed else ""))
        self.header.setChecked(not self._title or self._group in self._view.now.sections)
        self.header.setVisible(bool(self._title and names))
        self.body.setVisible(self.header.isChecked() and bool(names))

    @Slot()
    def _announce(self) -> None:
        self.opened.emit(self)

    @Slot(bool)
    def _open(self, opened: bool) -> None:
        if opened:
            self.body.catch_up()  # so that it has its size before it is shown
        self.body.setVisible(opened)
        others = set(self._view.now.sections) - {self._group}
        if self._title:
            self._view.set(sections=tuple(sorted(others | {self._group} if opened else others)))


class Fields(ReactiveView):
    """The fields are built when they are first shown."""

    def __init__(
        self, document: Document, player: Player, view: SharedView, tool_state: SharedTools, names: list[str]
    ) -> None:
        super().__init__(document.changed, tool_state.changed, player.moved, view.changed)
        self._document, self._player, self._view, self._tool_state = document, player, view, tool_state
        self._names = names
        self._shown: tuple[object, ...] = ()
        self.fields: dict[str, Field] = {}
        self.extras: list[QWidget] = []  # controls that are no settings, under the fields

    def refresh(self) -> None:
        if not self.fields:
            self.fields = {
                name: make_field(self._document, self._player, self._view, name) for name in self._names
            }
            column = widgets.column(*self.fields.values(), *self.extras, spacing=8)
            column.setAlignment(Qt.AlignmentFlag.AlignTop)
            self.setLayout(column)
        experiment, frame = self._document.experiment, self._player.frame
        settings, hidden = experiment.settings, self._tool_state.now.hidden
        run = frame and (frame.plan, frame.problem.sample().row_weights.total)
        shown = settings, experiment.roles.model, experiment.roles.test_rows, hidden, run, self._view.notation
        if shown != self._shown:
            self._shown = shown
            for name, field in self.fields.items():
                replaced = name == "test" and experiment.roles.test_rows
                field.setVisible(field.spec.shown(settings) and name not in hidden and not replaced)
                field.show_value(getattr(settings, name))

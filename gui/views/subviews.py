"""A panel made of several views, and the row of buttons that shows one at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.text.i18n import tr
from gui import widgets
from gui.state.view_state import SharedView
from gui.widgets.reactive import ReactiveView


@dataclass(frozen=True)
class SubView:
    title: str  # both are marked with `phrase`
    help: str
    build: Callable[..., QWidget]  # called with no arguments when it is first shown


class SubViews(ReactiveView):
    """The choice is kept in `view.options[option]`. `bar` is the row, with room on its right."""

    def __init__(self, view: SharedView, option: str, parts: Mapping[str, SubView]) -> None:
        super().__init__(view.changed)
        self._view = view
        self._option, self._parts = option, parts
        self._built: dict[str, QWidget] = {}
        self.choices = widgets.Choices(
            {name: widgets.tool_button(tr(part.title), tr(part.help)) for name, part in parts.items()}
        )
        self.choices.chosen.connect(self._choose)
        self.choices.setMinimumWidth(1)
        self.list = widgets.combo(tr("Page"), {}, letters=10)  # takes their place where they do not fit
        self.list.chosen.connect(self._choose)
        self._stack = QStackedWidget()
        widgets.ignore_size_hint(self._stack)
        self.bar = widgets.row(self.choices, self.list, None)
        self.setLayout(widgets.column(self.bar, self._stack, spacing=5, margin=5, stretch=self._stack))

    @property
    def current(self) -> QWidget:
        self.catch_up()
        return self._built[self._view.chosen(self._option, self.offered())]

    def offered(self) -> Mapping[str, SubView]:
        """The parts that make sense now. A subclass that narrows them invalidates when they change."""
        return self._parts

    def refresh(self) -> None:
        offered = self.offered()
        name = self._view.chosen(self._option, offered)
        for each, button in self.choices.buttons.items():
            button.setVisible(each in offered)
        self.choices.show_choice(name)
        self.list.show_items({each: tr(part.title) for each, part in offered.items()})
        self.list.show_choice(name)
        fits = sum(self.choices.buttons[each].sizeHint().width() for each in offered) <= self.width()
        self.choices.setVisible(fits)
        self.list.setVisible(not fits)
        if name not in self._built:
            self._built[name] = self._parts[name].build()
            self._stack.addWidget(self._built[name])
        self._stack.setCurrentWidget(self._built[name])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.invalidate()

    @Slot(object)
    def _choose(self, name: str) -> None:
        self._view.set_option(self._option, name)

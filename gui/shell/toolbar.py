"""Above the canvas: the task, the tools, and the class or value to paint."""

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtWidgets import QFrame, QMenu, QToolButton, QWidget

from engine.data import blank_canvas
from engine.model.limits import MAX_CLASSES
from engine.model.losses import Model
from engine.text.i18n import Refusal, tr
from engine.text.numbers import number, typed_number
from gui import widgets
from gui.editor.canvas import Canvas
from gui.editor.tools import has_line
from gui.shell.changes import ChangesBar
from gui.state.session import Session
from gui.state.tools import TOOLS, Tool
from gui.style import theme
from gui.style.icons import class_icon, icon
from gui.widgets.reactive import ReactiveView


class Toolbar(ReactiveView):
    def __init__(self, session: Session, examples: QMenu) -> None:
        super().__init__(session.document.changed, session.tool_state.changed, session.view.changed)
        self.session = session
        button = widgets.tool_button
        self.model = widgets.Choices(
            {
                "linear": button(tr("Regression"), tr("Predict a number: linear regression.")),
                "logistic": button(tr("Classification"), tr("Predict a class: logistic regression.")),
            }
        )
        self.features = widgets.Choices(
            {
                1: button(tr("1 feature"), tr("Predict from one number.")),
                2: button(tr("2 features"), tr("Predict from two numbers: a point's place on both axes.")),
            }
        )
        self.tools = widgets.Choices({name: _tool_button(tool) for name, tool in TOOLS.items()})
        self.classes = widgets.Choices({})
        self._class_row = widgets.row(self.classes)
        self._levels: tuple[str, ...] = ()
        self.new_class = button(tr("Add a class"), icon=icon("plus"))
        self.value = widgets.Entry(tr("Value to paint"), tr("New and selected points get this value."), 64)
        self._painting = widgets.holding(
            widgets.row(widgets.label(tr("Value to paint"), "muted"), self.value)
        )
        self.examples = button(tr("Examples"), tr("Ready-made data to try."), icon("shape-outline"), True)
        self.examples.setMenu(examples)
        self.examples.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.changes = ChangesBar(session)
        self._groups: dict[str, QWidget] = {
            "task": _group(self.model),
            "features": _group(self.features),
            "tools": _group(self.tools),
        }
        painting = self._class_row, self.new_class, self._painting
        self.setLayout(
            widgets.row(
                *self._groups.values(),
                *painting,
                self.changes,
                self.examples,
                spacing=8,
                stretch=self.changes,
            )
        )

        self.model.chosen.connect(self._choose_model)
        self.features.chosen.connect(self._choose_features)
        self.tools.chosen.connect(self._choose_tool)
        self.new_class.clicked.connect(self._add_class)
        self.value.entered.connect(self._choose_value)

    def refresh(self) -> None:
        experiment, tool_state = self.session.document.experiment, self.session.tool_state.now
        canvas, count = Canvas(experiment, self.session.view.now), len(experiment.features)
        self.model.show_choice(experiment.roles.model)
        self.features.show_choice(count)
        self.tools.show_choice(tool_state.tool)
        self.tools.buttons["line"].setVisible(has_line(canvas))
        if tool_state.tool == "line" and not has_line(canvas):
            self.session.tool_state.choose_tool(self.session.tool_state.first_tool)
        for name, group in self._groups.items():
            group.setVisible(name not in tool_state.hidden and (name != "features" or count in (1, 2)))
        self.examples.setVisible("tools" not in tool_state.hidden)
        levels = experiment.target.levels or ()
        if levels[:MAX_CLASSES] != self._levels:
            self._show_classes(levels[:MAX_CLASSES])
        self.classes.show_choice(canvas.level(tool_state))
        self.new_class.setVisible(
            canvas.classifies and len(levels) < MAX_CLASSES and "task" not in tool_state.hidden
        )
        self._painting.setVisible(canvas.painted)
        self.value.show_text(number(tool_state.value, 6))

    def _show_classes(self, levels: tuple[str, ...]) -> None:
        self._levels = levels
        buttons = {}
        for level, name in enumerate(levels):
            help = tr(
                "Paint class {name} (key {key}), or give it to the selection.",
                name=name,
                key=(level + 1) % 10,
            )
            buttons[level] = widgets.tool_button(name, help, class_icon(level), text=True)
            room = theme.scaled(330 // len(levels) - 22)
            buttons[level].setText(
                widgets.literal(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))
            )
            buttons[level].setIconSize(QSize(theme.scaled(14), theme.scaled(14)))
        self.classes.hide()
        self.classes.deleteLater()
        self.classes = widgets.Choices(buttons)
        self.classes.chosen.connect(self._choose_class)
        self._class_row.addWidget(self.classes)

    @Slot(object)
    def _choose_model(self, model: Model) -> None:
        document = self.session.document
        document.edit(blank_canvas.with_model(document.experiment, model), tr("Switch task"))

    @Slot(object)
    def _choose_features(self, count: int) -> None:
        document = self.session.document
        document.edit(blank_canvas.with_feature_count(document.experiment, count), tr("Switch task"))

    @Slot(object)
    def _choose_tool(self, name: str) -> None:
        self.session.tool_state.choose_tool(name)

    @Slot(object)
    def _choose_class(self, level: int) -> None:
        self.session.tool_state.choose_label(level)

    @Slot()
    def _add_class(self) -> None:
        document = self.session.document
        more = blank_canvas.with_new_class(document.experiment)
        if more is not document.experiment and more.target.levels:
            document.edit(more, tr("Add a class"))
            self.session.tool_state.choose_label(len(more.target.levels) - 1)

    @Slot(str)
    def _choose_value(self, text: str) -> None:
        try:
            self.session.tool_state.choose_label(typed_number(text))
        except Refusal as refusal:
            self.session.notices.warn(str(refusal))


def _tool_button(tool: Tool) -> QToolButton:
    help = tr("{name} ({key}). {help}", name=tr(tool.label), key=tool.key, help=tr(tool.help))
    return widgets.tool_button(tr(tool.label), help, icon(tool.icon))


def _group(choices: QWidget) -> QFrame:
    return widgets.card(widgets.row(choices, margin=2))

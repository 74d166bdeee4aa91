"""Above the canvas: the task, the tools, the class or target of new points, and the layouts."""

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QSizePolicy, QToolButton, QWidget

from engine.data import blank_canvas
from engine.model.families import Model
from engine.model.formula.expressions import COMPARISONS, is_call, label
from engine.model.limits import MAX_CLASSES
from engine.text.i18n import tr
from gui import widgets
from gui.editor.canvas import Canvas, has_line
from gui.shell.changes import ChangesBar
from gui.state.document import Document
from gui.state.layouts import LAYOUTS
from gui.state.notices import Notices
from gui.state.tools import TOOLS, SharedTools, Tool
from gui.state.view_state import SharedPresentation, SharedView
from gui.style import theme
from gui.style.icons import class_icon, icon
from gui.widgets.labels import fitting
from gui.widgets.reactive import ReactiveView

_FIRST_TOOLS = "add", "brush"  # the others, and the layouts, have nothing to act on before the first edit


class Toolbar(ReactiveView):
    def __init__(
        self,
        document: Document,
        view: SharedView,
        notices: Notices,
        tool_state: SharedTools,
        presentation: SharedPresentation,
        examples: QMenu,
    ) -> None:
        super().__init__(document.changed, tool_state.changed, view.changed)
        self._document, self._view, self._notices = document, view, notices
        self._tool_state = tool_state
        button = widgets.tool_button
        self.model = widgets.Choices(
            {
                "linear": button(tr("Linear regression"), tr("Predict a number.")),
                "logistic": button(tr("Logistic regression"), tr("Predict a class.")),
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
        self.value = widgets.Entry(
            tr("Target of new points"), tr("New and selected points get this value."), 64
        )
        self._target = widgets.holding(
            widgets.row(widgets.label(tr("Target of new points"), "muted"), self.value)
        )
        self.examples = button(
            tr("Examples"), tr("Ready-made data to try."), icon("shape-outline"), text=True, menu=examples
        )
        self.changes = ChangesBar(document)
        self.layouts = widgets.Choices(
            {name: button(tr(each.title), tr(each.help), icon(each.icon)) for name, each in LAYOUTS.items()}
        )
        self._layout_group = _group(self.layouts)
        self.controls = button(
            tr("Show the controls"), tr("Show or put away the controls (C)."), icon("dock-left")
        )
        if presentation.now.presenting:
            self.controls.hide()
        self._fitted: object = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._groups: dict[str, QWidget] = {
            "task": _group(self.model),
            "features": _group(self.features),
            "tools": _group(self.tools),
        }
        left = self.controls, *self._groups.values()
        labels = self._class_row, self.new_class, self._target
        right = self._layout_group, self.examples
        self.setLayout(widgets.row(*left, *labels, self.changes, *right, stretch=self.changes))
        self.model.chosen.connect(self._choose_model)
        self.features.chosen.connect(self._choose_features)
        self.tools.chosen.connect(tool_state.choose_tool)
        self.layouts.chosen.connect(view.use_layout)
        self.controls.clicked.connect(view.toggle_controls)
        self.changes.resized.connect(self.invalidate)
        self.new_class.clicked.connect(self._add_class)
        self.value.entered.connect(self._choose_value)

    def refresh(self) -> None:
        experiment, tool_state = self._document.experiment, self._tool_state.now
        canvas, count = Canvas(experiment, self._view.now), len(experiment.features)
        untouched = self._document.untouched and self._view.now.layout == "descent"
        self.model.show_choice(experiment.roles.model)
        self.features.show_choice(count)
        self.tools.show_choice(tool_state.tool)
        for name, button in self.tools.buttons.items():
            needed = not untouched or name in (*_FIRST_TOOLS, tool_state.tool)
            button.setVisible(needed and (name != "line" or has_line(canvas)))
        if tool_state.tool == "line" and not has_line(canvas):
            self._tool_state.choose_tool(self._tool_state.first_tool)
        # A table's features are ticked in their list: a switch could only guess at the second.
        is_table = self._document.origin.loaded and set(blank_canvas.COLUMNS) - set(experiment.data.names)
        switches = count in (1, 2) and not is_table
        for name, group in self._groups.items():
            group.setVisible(name not in tool_state.hidden and (name != "features" or switches))
        self.examples.setVisible("tools" not in tool_state.hidden)
        levels = experiment.target.levels or ()
        if levels[:MAX_CLASSES] != self._levels:
            self._show_classes(levels[:MAX_CLASSES])
        self.classes.show_choice(canvas.level(tool_state))
        labelling = tool_state.tool != "pan" or len(tool_state.selection) > 0
        self.classes.setVisible(labelling)
        can_add_class = canvas.classifies and len(levels) < MAX_CLASSES and "task" not in tool_state.hidden
        self.new_class.setVisible(labelling and can_add_class)
        self._target.setVisible(labelling and canvas.heat_map)
        self.value.show_text(experiment.target.short_text(tool_state.value, 6) if canvas.heat_map else "")
        offered = [name for name, layout in LAYOUTS.items() if layout.is_offered(tool_state.hidden)]
        self._layout_group.setVisible(len(offered) > 1 and not untouched)
        for name, button in self.layouts.buttons.items():
            button.setVisible(name in offered)
        self.layouts.show_choice(self._view.now.layout)
        contents = (
            self.width(),
            experiment.roles,
            levels,
            tool_state.hidden,
            untouched,
            switches,
            labelling,
            has_line(canvas),
            self._target.isHidden(),
            self.changes.revert.isHidden(),
        )
        if contents != self._fitted:
            self._fitted = contents
            self._shorten()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.invalidate()

    def _shorten(self) -> None:
        """Words give way to icons and short forms, one group after another, until the row fits."""
        model, features = self.model.buttons, self.features.buttons
        groups = (
            {model["linear"]: tr("Linear"), model["logistic"]: tr("Logistic")},
            {self.examples: ""},
            dict.fromkeys(self.layouts.buttons.values(), ""),
            {button: str(count) for count, button in features.items()},
            dict.fromkeys(self.classes.buttons.values(), ""),
        )
        style = Qt.ToolButtonStyle
        for shortened in range(len(groups) + 1):
            for place, group in enumerate(groups):
                for button, short in group.items():
                    full = fitting((button.accessibleName(),), self.fontMetrics(), theme.scaled(140))
                    button.setText(short if place < shortened else widgets.literal(full))
                    worded = (
                        style.ToolButtonTextOnly
                        if button.parent() is self.layouts
                        else style.ToolButtonTextBesideIcon
                    )
                    button.setToolButtonStyle(worded if button.text() else style.ToolButtonIconOnly)
            for layout in reversed(self.findChildren(QLayout)):
                layout.activate()
            if self.sizeHint().width() <= self.width():
                return

    def _show_classes(self, levels: tuple[str, ...]) -> None:
        self._levels = levels
        buttons = {}
        for level, name in enumerate(levels):
            help = tr(
                "New and selected points get class {name} (key {key}).", name=name, key=(level + 1) % 10
            )
            buttons[level] = widgets.tool_button(name, help, class_icon(level), text=True)
            buttons[level].setIconSize(QSize(theme.scaled(14), theme.scaled(14)))
        self.classes.hide()
        self.classes.deleteLater()
        self.classes = widgets.Choices(buttons)
        self.classes.chosen.connect(self._tool_state.choose_label)
        self._class_row.addWidget(self.classes)

    @Slot(object)
    def _choose_model(self, model: Model) -> None:
        document = self._document
        document.edit(blank_canvas.with_model(document.experiment, model), tr("Switch task"))
        if is_call(response := document.experiment.roles.response, *COMPARISONS):
            text = tr(
                "The two classes come from {comparison}. You can change that in the formula.",
                comparison=label(response),
            )
            self._notices.inform(text)

    @Slot(object)
    def _choose_features(self, count: int) -> None:
        document = self._document
        document.edit(blank_canvas.with_feature_count(document.experiment, count), tr("Switch task"))

    @Slot()
    def _add_class(self) -> None:
        document = self._document
        more = blank_canvas.with_new_class(document.experiment)
        if more is not document.experiment and more.target.levels:
            document.edit(more, tr("Add a class"))
            self._tool_state.choose_label(len(more.target.levels) - 1)

    @Slot(str)
    def _choose_value(self, text: str) -> None:
        with self._notices.warning_if_refused():
            self._tool_state.choose_label(self._document.experiment.target.typed_value(text))


def _tool_button(tool: Tool) -> QToolButton:
    help = tr("{name} ({key}). {help}", name=tr(tool.label), key=tool.key, help=tr(tool.help))
    return widgets.tool_button(tr(tool.label), help, icon(tool.icon))


def _group(choices: QWidget) -> QFrame:
    return widgets.card(widgets.row(choices, margin=2))

"""The surface's controls. They write to `view.options`, and show what those come to for a problem."""

from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from engine.analysis.surface.plane import Plane
from engine.analysis.surface.plane_choice import Choice, Mode
from engine.model.problem import Problem
from engine.text.i18n import tr
from gui import widgets
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.surface.labels import weight_name

VIEW, ELLIPSE, TRAINED = "surface.view", "surface.ellipse", "surface.trained"
X_AXIS, Y_AXIS, WEIGHT = "surface.across", "surface.up", "surface.weight"  # places in `weights.ravel()`
PATH, AUTOMATIC = "path", "auto"  # what else X_AXIS may hold
_MODES: dict[str, Mode] = {"map": "map", "3d": "map", "tangent": "tangent", "penalty": "penalty"}


class SurfaceBar(QWidget):
    reframed = Signal()

    def __init__(self, view: SharedView) -> None:
        super().__init__()
        self.shown, self.choice, self.ellipse = "map", Choice(), False
        self._view = view
        self._switchable = False  # whether the equation's weights differ from the trained ones on show
        self._key: tuple[object, ...] = ()
        self._places: tuple[int, ...] = ()  # of the weights on show
        button = widgets.tool_button
        self.views = widgets.Choices(
            {
                "map": button(tr("Map"), tr("The loss from above. Along each contour it is the same.")),
                "3d": button(tr("3D"), tr("The loss as a landscape that you can turn.")),
                "tangent": button(tr("Tangent"), tr("The loss against one weight, with its tangent.")),
                "penalty": button(
                    tr("Penalty"),
                    tr("The loss without the penalty, and the circle or diamond that its contour touches."),
                ),
            }
        )
        self.views.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.weight = widgets.combo(tr("Weight"), {}, tr("The weight on the X axis."), letters=2)
        self.weight.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.weight.setMinimumWidth(theme.scaled(56))
        self.weight.setMaximumWidth(theme.scaled(150))
        self.trained = button(
            tr("As trained"), tr("Show the standardized weights that training moves, not the equation's.")
        )
        self.trained.setCheckable(True)
        self.trained.setMinimumWidth(1)
        self.menu = QMenu(self)
        self.more = button(tr("Axes and zoom"), icon=icon("dots-horizontal"), menu=self.menu)
        self.more.setStyleSheet("::menu-indicator { image: none }")
        parts = self.views, self.weight, None, self.trained, self.more
        self.setLayout(widgets.row(*parts, spacing=3, margin=(6, 2, 4, 0), stretch={self.weight: 20}))
        self.setProperty("controls", True)

        self.views.chosen.connect(partial(view.set_option, VIEW))
        self.weight.activated.connect(partial(view.set_option, WEIGHT))
        self.trained.clicked.connect(lambda: view.set_option(TRAINED, self.trained.isChecked()))
        self.menu.aboutToShow.connect(self._fill_menu)

    def show_problem(self, problem: Problem) -> None:
        view, settings = self._view, problem.settings
        options, count, penalty = view.now.options, problem.start.size, settings.has_penalty
        key = options, problem.terms, problem.class_names, penalty
        if key == self._key:
            return
        if key[1:3] != self._key[1:3]:
            self.weight.clear()
            self.weight.addItems([weight_name(problem, place) for place in range(count)])
            self.weight.view().setMinimumWidth(theme.scaled(170))
        self._key = key
        offered = [name for name in _MODES if name == "map" or (count > 1 and (penalty or name != "penalty"))]
        self.shown = view.chosen(VIEW, offered)
        for name, button in self.views.buttons.items():
            button.setVisible(name in offered)
        self.views.show_choice(self.shown)

        x, y = (view.chosen(each, [None, *range(count)]) for each in (X_AXIS, Y_AXIS))
        places: tuple[int, ...] | None = None if x is None or y is None or x == y or count < 3 else (x, y)
        if self.shown == "tangent":
            places = (view.chosen_index(WEIGHT, count, problem.terms.intercept * problem.outputs),)
            self.weight.setCurrentIndex(places[0])
        elif options.get(X_AXIS) == PATH and count > 2:
            places = ()
        self.weight.setVisible(self.shown == "tangent")
        self.choice = Choice(_MODES[self.shown], places, view.chosen(TRAINED, (None, False, True)))
        self.ellipse = count > 1 and self.shown == "map" and options.get(ELLIPSE) is True

    def show_plane(self, plane: Plane, standardized: bool) -> None:
        self._places = plane.places
        self._switchable = standardized and bool(plane.places) and self.shown != "penalty"
        taken = sum(each.sizeHint().width() for each in (self.views, self.trained, self.more)) + 16
        taken += self.weight.minimumWidth() if self.shown == "tangent" else 0
        self.trained.setVisible(self._switchable and taken <= self.width())  # the menu has it too
        self.trained.setChecked(plane.trained)

    @Slot()
    def _fill_menu(self) -> None:
        menu, count, places = self.menu, self.weight.count(), self._places
        menu.clear()

        def offer(menu: QMenu, text: str, checked: bool, changes: dict[str, bool | int | str]) -> None:
            widgets.add_check(menu, widgets.literal(text), checked, partial(self._view.set_options, changes))

        if count > 2 and self.shown != "tangent":
            offer(menu, tr("Automatic axes"), self.choice.places is None, {X_AXIS: AUTOMATIC})
            if self.shown != "penalty":
                offer(menu, tr("Principal plane of the path"), self.choice.places == (), {X_AXIS: PATH})
            x, y = places if len(places) == 2 else (0, 1)  # the picture on show may be an earlier one
            across, up = menu.addMenu(tr("X axis")), menu.addMenu(tr("Y axis"))
            for at in range(count):
                name = self.weight.itemText(at)
                offer(across, name, places[:1] == (at,), {X_AXIS: at, Y_AXIS: x if at == y else y})
                offer(up, name, places[1:] == (at,), {X_AXIS: y if at == x else x, Y_AXIS: at})
            menu.addSeparator()
        if self._switchable:
            offer(
                menu, self.trained.text(), self.trained.isChecked(), {TRAINED: not self.trained.isChecked()}
            )
        if count > 1 and self.shown == "map":
            offer(menu, tr("95% confidence ellipse"), self.ellipse, {ELLIPSE: not self.ellipse})
        menu.addAction(tr("Fit the view"), self.reframed.emit)

"""The panel's controls. They write to `view.options`, and show what those come to for a problem."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.analysis.surface.plane_choice import usual_pair
from engine.model.problem import Problem
from engine.text.i18n import tr
from gui import widgets
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.surface.labels import weight_name
from gui.views.surface.picture import same_axes

VIEW, ACROSS, UP, ELLIPSE = "surface.view", "surface.across", "surface.up", "surface.ellipse"
PATH = "path"  # what ACROSS holds for the plane of the path; else both hold places in `weights.ravel()`


class Bar(QWidget):
    def __init__(self, view: SharedView) -> None:
        super().__init__()
        self.view = "map"
        self.pair: tuple[int, int] | None = None
        self._view = view
        self._problem: Problem | None = None
        self._options: object = None
        button = widgets.tool_button
        self.views = widgets.Choices(
            {
                "map": button(tr("Map"), tr("The loss from above. Along each contour it is the same.")),
                "3d": button(tr("3D"), tr("The loss as a landscape that you can turn.")),
                "fit": button(tr("Fit"), tr("The fitted plane among the points, in three dimensions.")),
            }
        )
        self.views.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.across = widgets.combo(
            tr("X axis"),
            {},
            tr("A picture has room for two weights. Choose them, or the plane that best holds the path."),
            letters=2,
        )
        self.up = widgets.combo(tr("Y axis"), {}, tr("The weight that runs up the picture."), letters=2)
        for box in (self.across, self.up):
            box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            box.setMinimumWidth(44)
            box.setMaximumWidth(theme.scaled(150))
        self.ellipse = button(
            tr("Confidence ellipse"),
            tr("Confidence ellipse: for 95% of samples like this one, it holds the true weights."),
            icon("ellipse-outline"),
        )
        self.ellipse.setCheckable(True)
        self.reframe = button(
            tr("Fit the view"),
            tr("Fit the view to the path again. Scroll to zoom, and drag with the right button to pan."),
            icon("fit-to-screen-outline"),
        )
        layout = widgets.row(self.views, self.across, self.up, None, self.ellipse, self.reframe, spacing=3)
        layout.setContentsMargins(6, 4, 6, 0)
        for box in (self.across, self.up):
            layout.setStretchFactor(box, 10)
        self.setLayout(layout)

        self.views.chosen.connect(self._choose_view)
        self.across.activated.connect(self._choose_across)
        self.up.activated.connect(self._choose_up)
        self.ellipse.clicked.connect(self._choose_ellipse)

    def show_problem(self, problem: Problem) -> None:
        options, old, self._problem = self._view.now.options, self._problem, problem
        count = problem.shape[0] * problem.shape[1]
        if not (old and same_axes(problem, old) and problem.class_names == old.class_names):
            names = [weight_name(problem, place) for place in range(count)]
            for box, items in ((self.across, [tr("Principal plane of the path"), *names]), (self.up, names)):
                box.clear()
                box.addItems(items)
                box.view().setMinimumWidth(theme.scaled(170))
        elif options is self._options:
            return
        self._options = options
        features = problem.experiment.features
        has_plane = not problem.family.classifies and [each.levels for each in features] == [None, None]
        offered = {"map": True, "3d": count > 1, "fit": has_plane}
        self.view = view if offered.get(view := str(options.get(VIEW))) else "map"
        for name, button in self.views.buttons.items():
            button.setVisible(offered[name])
        self.views.show_choice(self.view)

        across, up = options.get(ACROSS), options.get(UP)
        self.pair = usual_pair(problem)
        if count > 2 and across == PATH:
            self.pair = None
        elif count > 2 and isinstance(across, int) and isinstance(up, int) and across != up:
            self.pair = (across, up) if min(across, up) >= 0 and max(across, up) < count else self.pair
        self.across.setVisible(count > 2 and self.view != "fit")
        self.up.setVisible(count > 2 and self.view != "fit" and self.pair is not None)
        self.across.setCurrentIndex(self.pair[0] + 1 if self.pair else 0)
        self.up.setCurrentIndex(self.pair[1] if self.pair else 0)
        self.ellipse.setVisible(count > 1 and self.view == "map")
        self.ellipse.setChecked(count > 1 and self.view == "map" and options.get(ELLIPSE) is True)

    @Slot(object)
    def _choose_view(self, view: str) -> None:
        self._view.set_option(VIEW, view)

    @Slot(bool)
    def _choose_ellipse(self, shown: bool) -> None:
        self._view.set_option(ELLIPSE, shown)

    @Slot(int)
    def _choose_across(self, index: int) -> None:
        if index == 0:
            self._view.set_option(ACROSS, PATH)
            return
        across, up = self.pair or (0, 1)
        self._choose_pair(index - 1, across if index - 1 == up else up)

    @Slot(int)
    def _choose_up(self, index: int) -> None:
        across, up = self.pair or (0, 1)
        self._choose_pair(up if index == across else across, index)

    def _choose_pair(self, across: int, up: int) -> None:
        self._view.set_option(ACROSS, across)
        self._view.set_option(UP, up)

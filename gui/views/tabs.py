"""The table of panels, and the tabs that show one at a time."""

from dataclasses import dataclass
from pkgutil import resolve_name

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from engine.text.i18n import phrase, tr
from gui import widgets
from gui.state.session import Session
from gui.widgets.reactive import ReactiveView

_LULL_MS = 250


@dataclass(frozen=True)
class Panel:
    title: str
    help: str
    widget: str  # the class, which takes the session; named so that it is imported only when wanted


PANELS = {
    "surface": Panel(
        phrase("Surface"), phrase("The loss for every choice of weights, and the path downhill."),
        "gui.views.surface.panel:SurfacePanel",
    ),
    "metrics": Panel(
        phrase("Metrics"), phrase("How good the fit is, on training and held-out points."),
        "gui.views.metrics.panel:MetricsPanel",
    ),
    "weights": Panel(
        phrase("Weights"), phrase("The coefficients beside the exact answer, and predictions."),
        "gui.views.weights.panel:WeightsPanel",
    ),
    "step": Panel(
        phrase("Step"), phrase("One update worked out with your numbers."),
        "gui.views.step.panel:StepPanel",
    ),
    "compare": Panel(
        phrase("Compare"), phrase("Pin runs, race optimizers and sweep the learning rate."),
        "gui.views.compare.panel:ComparePanel",
    ),
    "explore": Panel(
        phrase("Explore"), phrase("Which points matter, how sure the fit is, and which degree is best."),
        "gui.views.explore.panel:ExplorePanel",
    ),
    "table": Panel(
        phrase("Table"), phrase("The points as numbers that you can edit."),
        "gui.views.table.panel:TablePanel",
    ),
}  # fmt: skip


class Tabs(ReactiveView):
    def __init__(self, session: Session) -> None:
        super().__init__(session.view.changed, session.tool_state.changed)
        self.session = session
        self.bar, self._stack = QTabBar(), QStackedWidget()
        self.bar.setAccessibleName(tr("Panels"))
        self.bar.setDrawBase(False)
        self.bar.setElideMode(Qt.TextElideMode.ElideRight)
        self.bar.setUsesScrollButtons(False)
        for panel in PANELS.values():
            self.bar.setTabToolTip(self.bar.addTab(tr(panel.title)), widgets.tip(tr(panel.help)))
        self._built: dict[str, QWidget] = {}
        self._refreshing = False
        self.bar.currentChanged.connect(self._choose)
        self.setLayout(widgets.column(self.bar, self._stack, spacing=0, margin=2))
        self._unread = [panel.widget for panel in PANELS.values()]
        self._lull = QTimer(self, interval=_LULL_MS)
        self._lull.timeout.connect(self._read_ahead)
        for activity in (session.notices.changed, session.tensorflow.changed, session.player.changed):
            activity.connect(self._await_lull)

    @property
    def current(self) -> QWidget | None:
        self.catch_up()
        return self._stack.currentWidget()

    def refresh(self) -> None:
        name, hidden = self.session.view.now.panel, self.session.tool_state.now.hidden
        name = name if name in PANELS else next(iter(PANELS))
        self._refreshing = True
        for index, each in enumerate(PANELS):
            if self.bar.isTabVisible(index) != (each == name or each not in hidden):
                self.bar.setTabVisible(index, not self.bar.isTabVisible(index))
        self.bar.setCurrentIndex(list(PANELS).index(name))
        self._refreshing = False
        if name not in self._built:
            self._built[name] = self.session.build(resolve_name(PANELS[name].widget))
            self._stack.addWidget(self._built[name])
        self._stack.setCurrentWidget(self._built[name])

    def showEvent(self, event: QShowEvent) -> None:
        if self._built:  # else after the first paint, so that the canvas is on screen sooner
            self.catch_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._built:
            QTimer.singleShot(0, self, self.catch_up)

    @Slot()
    def _await_lull(self) -> None:
        if self._unread and self.session.tensorflow.ready:
            self._lull.start()

    @Slot()
    def _read_ahead(self) -> None:
        """Importing a panel is half the time of opening it, so one is imported in each lull."""
        resolve_name(self._unread.pop())
        if not self._unread:
            self._lull.stop()

    @Slot(int)
    def _choose(self, index: int) -> None:
        if not self._refreshing:
            self.session.view.set(panel=list(PANELS)[index])

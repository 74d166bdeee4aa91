"""Views whose content is worked out off the GUI thread."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, SignalInstance, Slot
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui import widgets
from gui.state.player import Player
from gui.style import theme
from gui.views.labels import Hint
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job, Resource

T = TypeVar("T")

_DIM_MS = 600  # a result that takes longer dims the last one


class Computed(ReactiveView, Generic[T]):
    """The view shows `compute(*inputs(), *warm_start())` in `body`, or in `hint` why it cannot.

    `compute` runs as a job. It may be a generator of ever better results, with None for a pause.
    """

    uses: Resource | None = None

    def __init__(
        self, player: Player, empty_state: str, compute: Callable[..., Any], *sources: SignalInstance
    ) -> None:
        super().__init__(*sources)
        self.player = player
        self.result: T | None = None
        self.body, self.hint = QWidget(), Hint(player, empty_state)
        self.body.hide()
        self.setLayout(widgets.column(self.body, self.hint))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._job = Job(self, self._take, self._say, self.uses)
        self._compute = compute
        self._dimmer = QWidget(self)
        self._dimmer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        wash = theme.colour(theme.current().paper)
        self._dimmer.setStyleSheet(f"background: rgba({wash.red()}, {wash.green()}, {wash.blue()}, 55%)")
        self._dimmer.hide()
        self._dim_timer = QTimer(self, interval=_DIM_MS, singleShot=True)
        self._dim_timer.timeout.connect(self._dim)
        player.prepared.connect(self._follow_problem)

    def inputs(self) -> tuple[object, ...]:
        """While these immutable inputs stay equal, nothing is computed. The first is None with no run."""
        raise NotImplementedError

    def warm_start(self) -> tuple[object, ...]:
        """These further arguments save work but do not change the result."""
        return ()

    def present(self, result: T) -> None:
        raise NotImplementedError

    def withdraw(self) -> None:
        """A subclass takes back what `present` has marked on the data."""

    def refresh(self) -> None:
        inputs, first = self.inputs(), self._job.key is None
        if inputs[0] is None:
            self._job.cancel()
            self._say("")
        elif self._job.submit(partial(self._compute, *inputs, *self.warm_start()), key=inputs):
            if first:
                self._say("")
            if not self._dim_timer.isActive():
                self._dim_timer.start()
        elif self.result is not None:
            self.present(self.result)

    def hideEvent(self, event: QHideEvent) -> None:
        self._forget()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dimmer.resize(self.size())

    def _take(self, result: T | None) -> None:
        if result is not None:
            self.result = result
            self._show(self.body)
            self.present(result)

    def _say(self, reason: str) -> None:
        self.result = None
        self.hint.say(reason)
        self._show(self.hint)
        self.withdraw()

    def _show(self, shown: QWidget) -> None:
        self._dim_timer.stop()
        for each in (self._dimmer, self.hint, self.body):
            if each is not shown:
                each.hide()
        shown.show()

    @Slot()
    def _dim(self) -> None:
        self._dimmer.setVisible(self.result is not None)

    @Slot()
    def _follow_problem(self) -> None:
        """After an edit the last result stays until the next. That of another file or task must not."""
        if self.player.problem is None:
            self._forget()

    def _forget(self) -> None:
        self._job.cancel()
        self.result = None
        self.withdraw()
        self.invalidate()

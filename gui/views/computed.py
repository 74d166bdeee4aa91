"""Views whose content is worked out off the GUI thread."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, QTimer, SignalInstance, Slot
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui import widgets
from gui.state.session import Session
from gui.style import theme
from gui.views.labels import Hint
from gui.widgets.reactive import ReactiveView
from gui.workers.paint_priority import give_way

T = TypeVar("T")

_PATIENCE_MS = 600  # a result that takes longer dims the last one
_PACE_SECONDS = 0.15


class Computed(ReactiveView, Generic[T]):
    """Shows `compute(*inputs(), *head_start())` in `body`, or in `hint` why it cannot.

    `compute` runs on `lane`. It may be a generator of ever better results, with None for a pause.
    """

    def __init__(
        self, session: Session, empty_state: str, compute: Callable[..., Any], *sources: SignalInstance
    ) -> None:
        super().__init__(session, *sources)
        self.result: T | None = None
        self.body, self.hint = QWidget(), Hint(session, empty_state)
        self.body.hide()
        self.setLayout(widgets.column(self.body, self.hint))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.lane = session.drawing
        self._compute = compute
        self._asked: tuple[object, ...] = ()
        self._veil = QWidget(self)
        self._veil.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        wash = theme.colour(theme.current().paper)
        self._veil.setStyleSheet(f"background: rgba({wash.red()}, {wash.green()}, {wash.blue()}, 55%)")
        self._veil.hide()
        self._patience = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self._patience.timeout.connect(self._dim)
        session.player.prepared.connect(self._follow_problem)

    def inputs(self) -> tuple[object, ...]:
        """Immutable: while they stay equal, nothing is computed again. The first is None with no run."""
        raise NotImplementedError

    def head_start(self) -> tuple[object, ...]:
        """More arguments, which save work but do not change the result."""
        return ()

    def present(self, result: T) -> None:
        raise NotImplementedError

    def withdraw(self) -> None:
        """Take back what `present` has marked on the data."""

    def refresh(self) -> None:
        inputs, asked = self.inputs(), self._asked
        self._asked = inputs
        if inputs[0] is None:
            self.lane.cancel(self._take)
            self._say("")
        elif inputs != asked:
            if not asked:
                self._say("")
            if not self._patience.isActive():
                self._patience.start()
            self.lane.submit(self._take, partial(self._compute, *inputs, *self.head_start()), self._say)
        elif self.result is not None:
            self.present(self.result)

    def hideEvent(self, event: QHideEvent) -> None:
        self._forget()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._veil.resize(self.size())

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
        self._patience.stop()
        for each in (self._veil, self.hint, self.body):
            if each is not shown:
                each.hide()
        shown.show()

    @Slot()
    def _dim(self) -> None:
        self._veil.setVisible(self.result is not None)

    @Slot()
    def _follow_problem(self) -> None:
        """After an edit the last result stays until the next. That of another file or task must not."""
        if self.session.player.problem is None:
            self._forget()

    def _forget(self) -> None:
        self.lane.cancel(self._take)
        self._asked, self.result = (), None
        self.withdraw()
        self.invalidate()


def paced(items: Iterable[T], enough: int = 0) -> Iterator[tuple[list[T], bool]]:
    """The items so far, and whether they are all: a few times a second, and as soon as there are `enough`."""
    found, due = [], time.monotonic() + _PACE_SECONDS
    for item in items:
        found.append(item)
        give_way()
        if len(found) == enough or time.monotonic() > due:
            yield list(found), False
            due = time.monotonic() + _PACE_SECONDS
    yield found, True

"""The notice that the message line shows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from engine.text.i18n import Refusal
from gui.workers.job import Job


@dataclass(frozen=True)
class Notice:
    """A notice is one sentence for the message line, with at most one button."""

    text: str
    warning: bool = False
    button: str = ""
    act: Callable[[], None] | None = None


class Notices(QObject):
    """A notice stays until it is dismissed or replaced, or until the next edit."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.current: Notice | None = None

    def notify(self, notice: Notice | None) -> None:
        self.current = notice
        self.changed.emit()

    def inform(self, text: str) -> None:
        self.notify(Notice(text))

    @Slot(object)
    def warn(self, text: str) -> None:
        self.notify(Notice(text, warning=True))

    @contextmanager
    def warning_if_refused(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.warn(str(refusal))

    @Slot()
    def clear(self) -> None:
        self.withdraw(self.current)

    def withdraw(self, notice: Notice | None) -> None:
        """The notice is taken back if it is still on show."""
        if notice and notice is self.current:
            self.notify(None)

    def show_progress(self, job: Job, describe: Callable[[float], Notice]) -> None:
        """Whenever the job takes a while, `describe` is given the share that is done."""
        shown = None

        def show(share: float) -> None:
            nonlocal shown
            shown = describe(share)
            self.notify(shown)

        job.progressed.connect(show)
        job.ended.connect(lambda: self.withdraw(shown))

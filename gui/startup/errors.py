"""An unexpected error, on any thread, becomes a message that can be copied. The app goes on."""

import sys
import threading
import traceback
from collections.abc import Callable
from types import TracebackType
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication

from engine.text.i18n import tr
from gui.state.notices import Notice, Notices

T = TypeVar("T")


class _Placeholder(Exception):
    pass


def survive_errors(events: Callable[[], T]) -> T:
    """Run an event loop in which an error inside an overridden Qt method cannot crash the process.

    Python 3.11 makes the object for an error such as IndexError only when it is caught, and PySide crashes
    on one that has none yet. While another exception is being handled, the object is made at once.
    """
    try:
        raise _Placeholder
    except _Placeholder:
        return events()


class ErrorReporter(QObject):
    _raised = Signal(str, str)

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices = notices
        self._last = ""
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch
        threading.excepthook = lambda caught: self._catch(
            caught.exc_type, caught.exc_value, caught.exc_traceback
        )

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        chain = not (error and isinstance(error.__context__, _Placeholder))
        details = "".join(traceback.format_exception(kind, error, trace, chain=chain))
        self._raised.emit(f"{kind.__name__}: {error}"[:160], details)

    @Slot(str, str)
    def _show(self, summary: str, details: str) -> None:
        if details == self._last and self._notices.current:
            return  # showing the message may itself be what fails
        self._last = details
        print(details, file=sys.stderr)
        text = tr("Something went wrong, but your work is safe. {error}", error=summary)
        self._notices.notify(
            Notice(text, True, tr("Copy details"), lambda: QGuiApplication.clipboard().setText(details))
        )

"""The Qt application, set up for a GUI thread that shares the interpreter with workers."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

import gui.preamble  # noqa: F401
from gui.errors import ErrorReporter
from gui.session import Session
from gui.window import Window


def start() -> tuple[QApplication, Window]:
    # A worker that runs Python holds the interpreter this long each time that painting calls into Qt.
    sys.setswitchinterval(0.0002)
    application = QApplication(["fitscope"])
    application.setApplicationName("Fitscope")
    application.setStyle("Fusion")
    session = Session()
    ErrorReporter(session).install()
    Collector(session)
    return application, Window(session)


class Collector(QObject):
    """Collects cycles on the GUI thread only: on a worker, the collector could destroy Qt objects."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ticks = 0
        self._modules = 0
        gc.disable()
        timer = QTimer(self, interval=250)
        timer.timeout.connect(self._collect)
        timer.start()

    def _collect(self) -> None:
        self._ticks += 1
        if len(sys.modules) != self._modules:
            # Modules live for ever, and searching TensorFlow's would stall the window for 100 ms.
            self._modules = len(sys.modules)
            gc.freeze()
        elif gc.get_count()[0] > 700:
            gc.collect(2 if self._ticks % 40 == 0 else 1)

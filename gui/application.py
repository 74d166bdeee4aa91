"""The Qt application, set up for a GUI thread that shares the interpreter with workers."""

import sys

from PySide6.QtWidgets import QApplication

import gui.preamble  # noqa: F401
from gui.collector import Collector
from gui.errors import ErrorReporter
from gui.foresight import Foresight
from gui.session import Session
from gui.window import Window


def start() -> tuple[QApplication, Window]:
    # A worker that runs Python holds the interpreter this long each time that painting calls into Qt.
    # Windows waits in whole milliseconds, so there a thread would spin on anything less than one.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    application = QApplication(["fitscope"])
    application.setApplicationName("Fitscope")
    application.setStyle("Fusion")
    session = Session()
    ErrorReporter(session).install()
    Collector(session)
    Foresight(session)
    return application, Window(session)

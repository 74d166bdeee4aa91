"""The Qt application, set up for a GUI thread that shares the interpreter with workers."""

import sys

from PySide6.QtWidgets import QApplication

import gui.startup.lazy_qt  # noqa: F401
from gui.shell.window import Window
from gui.startup.errors import ErrorReporter
from gui.startup.gc_timer import GcTimer
from gui.startup.precompile import Precompiler
from gui.startup.preload import Preloader
from gui.state.session import Session


def start() -> tuple[QApplication, Window]:
    # A worker that runs Python holds the interpreter this long each time that painting calls into Qt.
    # Windows waits in whole milliseconds, so there a thread would spin on anything less than one.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    application = QApplication(["fitscope"])
    application.setApplicationName("Fitscope")
    application.setStyle("Fusion")
    session = Session()
    ErrorReporter(session.notices).install()
    GcTimer(session)
    for part in (session.build(Precompiler), session.build(Preloader)):
        part.setParent(session)
    return application, Window(session)

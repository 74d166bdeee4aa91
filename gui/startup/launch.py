"""`fitscope [FILE]`: start Qt, show the window, and leave cleanly."""

import argparse
import ctypes
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from engine.text.i18n import Refusal
from gui.startup import system_libraries

if TYPE_CHECKING:
    from gui.shell.window import Window


def launch(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="fitscope",
        description="See how linear and logistic regression learn.",
        epilog="With no window: fitscope train FILE, and fitscope mark LESSON FILES. Each has --help.",
    )
    parser.add_argument(
        "file", nargs="?", type=Path, help="a table, a saved .fitscope experiment or a lesson"
    )
    file = parser.parse_args(argv).file
    try:
        system_libraries.check()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    return run_window(lambda window: window.files.start(file))


def run_window(begin: Callable[["Window"], None]) -> int:
    """`begin` starts the window's files, once it is on screen."""
    gc.disable()  # see gui/startup/gc_timer.py
    from PySide6.QtCore import QTimer

    from gui.startup.application import start
    from gui.startup.errors import survive_errors

    application, window = start()
    window.show()
    application.processEvents()  # painted before anything else competes for the interpreter
    window.files.started.connect(window.session.tensorflow.load)
    begin(window)

    def terminate(number: int) -> None:
        if cause := window.files.quitting.keep_work():
            print(f"Unsaved work could not be kept. {cause}", file=sys.stderr)
        application.exit(128 + number)

    # Python runs a signal handler only when it next runs at all, which the collector's timer ensures.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: QTimer.singleShot(0, lambda: terminate(number)))
    status = survive_errors(application.exec)
    window.session.close(patience_ms=300)
    _exit_now(status)


def _exit_now(status: int) -> NoReturn:
    """The work is on disk by now. What may still run is an import, a compile or a solve, which cannot be
    interrupted and whose result nobody wants; and tearing TensorFlow down would take most of a second."""
    sys.stdout.flush()
    sys.stderr.flush()
    if sys.platform == "win32":
        ctypes.windll.ole32.OleFlushClipboard()  # until now, what was copied is only promised
        # `os._exit` would still unload each library, and TensorFlow's faults once its threads are gone.
        kernel = ctypes.windll.kernel32
        kernel.TerminateProcess(ctypes.c_void_p(kernel.GetCurrentProcess()), status)
    os._exit(status)

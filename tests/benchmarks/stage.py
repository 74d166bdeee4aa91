"""The real app in this process, with clocks on it. It opens on the display if there is one."""

import os
import sys
import tempfile
import time

import numpy as np

HOME = tempfile.TemporaryDirectory()  # keeps the user's preferences and unsaved work out of it
os.environ.update(XDG_CONFIG_HOME=HOME.name, XDG_DATA_HOME=HOME.name)
if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEventLoop, Qt, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from gui.startup.application import start  # noqa: E402
from tests.gui.driver import Driver  # noqa: E402


class Stage(Driver):
    def __init__(self, tensorflow=True, window=None):
        super().__init__(window or start()[1])
        sys.excepthook = sys.__excepthook__  # the app would only show a failure in its window
        self.window.resize(1280, 720)
        self.window.show()
        self.window.activateWindow()  # or with no window manager, it would get no keys
        self.window.files.start(None)
        self._beats = []
        self._heart = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(lambda: self._beats.append(time.perf_counter()))
        self._heart.start()
        if tensorflow:
            self.session.tensorflow.load()
            self.wait(lambda: self.session.tensorflow.ready)

    def wait(self, condition, seconds=120):
        """Sleeps in the event loop, as the app does."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "timed out"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        for _ in range(3):  # views refresh, the scenes take note, and the window paints
            QApplication.processEvents()

    def rest(self, seconds):
        end = time.monotonic() + seconds
        self.wait(lambda: time.monotonic() > end)

    def to_pixels(self, action):
        """Seconds from an input until the run that it causes has been painted."""
        began = time.perf_counter()
        action()
        self.wait(lambda: self.player.current and not self.session.repaint_barrier.holding)
        return time.perf_counter() - began

    def longest_stall(self, action):
        """The longest time for which the GUI thread took no event."""
        self._beats = [time.perf_counter()]
        action()
        return np.diff([*self._beats, time.perf_counter()]).max()

    def finish(self):
        self.session.close(1000)
        sys.stdout.flush()
        HOME.cleanup()
        os._exit(0)

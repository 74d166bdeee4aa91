"""A timer collects cycles on the GUI thread only: on a worker, the collector could destroy Qt objects."""

import ctypes
import gc
import sys
import threading

from PySide6.QtCore import QObject, QTimer, Slot

_LIBRARY_MODULES = 150
_TRIM_EVERY_MS = 20_000


class GcTimer(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._passes = 0
        self._modules = 0
        gc.disable()
        timer = QTimer(self, interval=250)
        timer.timeout.connect(self._collect)
        timer.start()
        if sys.platform == "linux":
            # Unless asked, glibc keeps freed memory that lies between blocks in use: hundreds of MB.
            trim, spare = ctypes.CDLL(None).malloc_trim, ctypes.c_size_t(0)
            trimmer = QTimer(self, interval=_TRIM_EVERY_MS)
            trimmer.timeout.connect(lambda: threading.Thread(target=trim, args=[spare], daemon=True).start())
            trimmer.start()

    @Slot()
    def _collect(self) -> None:
        if len(sys.modules) > self._modules + _LIBRARY_MODULES:
            # Modules live for ever, and searching TensorFlow's would stall the window for 100 ms.
            # The widgets and runs of this moment are frozen with them, so it is not done for a small import.
            self._modules = len(sys.modules)
            gc.freeze()
        elif gc.get_count()[0] > 700:
            self._passes += 1
            gc.collect(2 if self._passes % 20 == 0 else 1)

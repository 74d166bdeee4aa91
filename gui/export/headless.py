"""Pictures for `fitscope train --export`, from the window's own views and with no display.

Nothing heavy is imported until a picture is asked for.
"""

import gc
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine.export.kinds import GIF
from engine.text.i18n import Refusal, tr

if TYPE_CHECKING:
    from engine.data.saved import Saved
    from engine.run.frame import Frame

T = TypeVar("T")


class Pictures:
    def check(self, plot: str) -> None:
        """Raises `Refusal` if Qt cannot start, or if there is no such plot."""
        from gui.startup import system_libraries

        # On Windows the offscreen platform has no fonts, and the native one needs no display.
        os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
        os.environ["QT_ENABLE_HIGHDPI_SCALING"] = "0"  # the same picture on any screen
        system_libraries.check()
        from gui.export.offscreen import PLOTS

        if plot and plot not in PLOTS:
            raise Refusal(tr("{label} must be one of: {names}.", label="--plot", names=", ".join(PLOTS)))

    def write(self, path: Path, plot: str, saved: "Saved", frame: "Frame") -> Iterator[float]:
        """Yields the share that is done."""
        from PySide6.QtWidgets import QApplication

        from gui.export.figures import drawing
        from gui.export.gif import write_gif
        from gui.export.offscreen import FILM, STILL, OffscreenRenderer
        from gui.export.stills import write_still
        from gui.files.views import checked_view
        from gui.style import theme

        if not QApplication.instance():
            QApplication(["fitscope", "-style", "Fusion"])
            theme.apply(dark=False)
            gc.disable()  # a worker must not be the one to destroy Qt objects
        moving = path.suffix.lower() == GIF
        sizes = FILM if moving and not plot else {plot or "data": STILL}
        renderer = OffscreenRenderer(saved.project, checked_view(saved), frame, sizes)
        try:
            if moving:
                images = yield from _running(renderer.film())
                yield from (1.0 for _ in write_gif(path, images))
            else:
                yield from _running(renderer.train())
                write_still(path, drawing(*renderer.figures()))
        finally:
            for _ in renderer.shut_down():
                time.sleep(0.001)


def _running(steps: Generator[float, None, T]) -> Generator[float, None, T]:
    """Runs the event loop between steps."""
    from PySide6.QtWidgets import QApplication

    # Qt would swallow what a handler raises in a slot, and there is nothing on disk to clear up yet.
    handlers = {stop: signal.signal(stop, signal.SIG_DFL) for stop in (signal.SIGINT, signal.SIGTERM)}
    try:
        while True:
            yield next(steps)
            time.sleep(0.001)  # the workers' turn
            QApplication.processEvents()
    except StopIteration as end:
        return end.value
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)

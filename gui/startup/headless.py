"""Pictures and reports for `fitscope train --export`, from the window's own views and with no display.

Nothing heavy is imported until a picture is asked for.
"""

import gc
import os
import signal
import sys
import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from engine.export.kinds import GIF
from engine.text.i18n import Refusal, tr

if TYPE_CHECKING:
    from engine.cli.exports import ExportRequest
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
        from gui.files.old_views import OLD_PLOTS
        from gui.views.registry import VIEWS

        plots = ("data", "layout", *VIEWS)
        if plot and plot not in (*plots, *OLD_PLOTS):
            raise Refusal(tr("{label} must be one of: {names}.", label="--plot", names=", ".join(plots)))

    def write(self, export: "ExportRequest", saved: "Saved", frame: "Frame") -> Iterator[float]:
        """Yields the share that is done."""
        from PySide6.QtCore import QSize
        from PySide6.QtWidgets import QApplication

        from gui.export.offscreen import Source
        from gui.export.outputs import picture_file
        from gui.export.picture import TRAINING, Picture, usual_size
        from gui.export.report import report_file
        from gui.files.old_views import upgraded_plot
        from gui.files.views import checked_view
        from gui.state.layouts import EDITOR
        from gui.state.player import END
        from gui.style import theme

        if not QApplication.instance():
            QApplication(["fitscope", "-style", "Fusion"])
            theme.apply(dark=False)
            gc.disable()  # a worker must not be the one to destroy Qt objects
        source, suffix = Source(saved.project, checked_view(saved), END, frame), export.path.suffix.lower()
        if export.is_picture:
            name, options = upgraded_plot(export.subject, source.view.options)
            source = replace(source, view=replace(source.view, options=options))
            views = TRAINING if suffix == GIF and not name else (EDITOR if name in ("", "data") else name,)
            picture = Picture(views, QSize(*export.size) if export.size else usual_size(views, suffix))
            steps = picture_file(export.path, source, picture)
        else:
            steps = report_file(export.path, source, export.subject, saved.attempt)
        write = yield from _running(steps)
        yield from (1.0 for _ in write() or ())


def _running(steps: Generator[float, None, T]) -> Generator[float, None, T]:
    """The event loop runs between the steps, and after them until the renderers' threads have stopped."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from gui.export.offscreen import OffscreenRenderer

    def process_events() -> None:
        time.sleep(0.001)  # for the workers
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    # Qt would swallow what a handler raises in a slot, and there is nothing on disk to clear up yet.
    handlers = {stop: signal.signal(stop, signal.SIG_DFL) for stop in (signal.SIGINT, signal.SIGTERM)}
    try:
        while True:
            yield next(steps)
            process_events()
    except StopIteration as end:
        return end.value
    finally:
        while QApplication.instance().findChildren(OffscreenRenderer):  # type: ignore[union-attr]
            process_events()
        for stop, handler in handlers.items():
            signal.signal(stop, handler)

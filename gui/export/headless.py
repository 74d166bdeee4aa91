"""Pictures for `fitscope train --export`, from the window's own views and with no display."""

import gc
import os
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TypeVar

from engine.experiment import Project
from engine.export.kinds import GIF
from engine.frame import Frame
from engine.text import Refusal, tr
from gui import system_libraries

T = TypeVar("T")


class Pictures:
    """Made before training, so that whatever stands in the way is known by then."""

    def __init__(self, plots: list[str]) -> None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        system_libraries.check()
        from gui.export.stage import PLOTS

        for plot in plots:
            if plot and plot not in PLOTS:
                raise Refusal(tr("{label} must be one of: {names}.", label="--plot", names=", ".join(PLOTS)))

    def write(self, path: Path, plot: str, project: Project, frame: Frame) -> Iterator[float]:
        """Yields the share that is done."""
        from PySide6.QtCore import QSize
        from PySide6.QtWidgets import QApplication

        from gui import theme
        from gui.export.figures import drawing
        from gui.export.gif import write_gif
        from gui.export.stage import FILM, Stage
        from gui.export.stills import write_still
        from gui.state import View

        if not QApplication.instance():
            QApplication(["fitscope", "-style", "Fusion"])
        theme.apply(dark=False)
        gc.disable()  # a worker must not be the one to destroy Qt objects
        moving = path.suffix.lower() == GIF
        stage = Stage(
            project, View(), frame, FILM if moving and not plot else {plot or "data": QSize(720, 450)}
        )
        try:
            if moving:
                images = yield from _running(stage.film())
                yield from (1.0 for _ in write_gif(path, images))
            else:
                yield from _running(stage.train())
                write_still(path, drawing(*stage.figures()))
        finally:
            for _ in stage.strike():
                time.sleep(0.001)


def _running(steps: Generator[float, None, T]) -> Generator[float, None, T]:
    """Runs the event loop between steps."""
    from PySide6.QtWidgets import QApplication

    while True:
        try:
            yield next(steps)
        except StopIteration as end:
            return end.value
        time.sleep(0.001)  # the workers' turn
        QApplication.processEvents()

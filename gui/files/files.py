"""The window's dealings with files."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from engine.experiment import Experiment, Project
from engine.text import tr

if TYPE_CHECKING:
    from gui.window import Window


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        window.setWindowTitle("Fitscope")

    def start(self, path: Path | None) -> None:
        """Called once, when the window is on screen."""
        if path:
            self.open(path)

    def may_close(self) -> bool:
        return True

    def choose_and_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"))
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        self._session.files.submit(self._show, partial(_read, path))

    def _show(self, read: tuple[Experiment, str]) -> None:
        self._session.document.load(Project(read[0]), read[1], tr("Open"))


def _read(path: Path) -> tuple[Experiment, str]:
    from engine.data.table.read import read_table
    from engine.data.table.roles import choose

    return choose(read_table(path).data), path.name

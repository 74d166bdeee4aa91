"""The Learn menu."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMenu

from engine.text.i18n import tr
from gui import widgets

if TYPE_CHECKING:
    from gui.shell.window import Window


def fill_learn(window: "Window", menu: QMenu) -> None:
    from engine.data.lessons import built_in, title_of

    for number, path in enumerate(built_in(), 1):
        title = tr(title_of(path))
        menu.addAction(f"&{number}. {widgets.literal(title)}", partial(window.lessons.open, path))
    menu.addSeparator()
    menu.addAction(tr("Open a lesson file…"), partial(_choose, window))


def _choose(window: "Window") -> None:
    name, _ = QFileDialog.getOpenFileName(window, tr("Open a lesson"), "", tr("Lessons") + " (*.toml)")
    if name:
        window.lessons.open(Path(name))

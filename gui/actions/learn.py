"""The Learn menu."""

import tomllib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMenu

from engine.text import tr
from gui import widgets

if TYPE_CHECKING:
    from gui.window import Window


def fill_learn(window: "Window", menu: QMenu) -> None:
    from engine.data.lessons import built_in

    for number, path in enumerate(built_in(), 1):
        title = tr(tomllib.loads(path.read_text(encoding="utf-8"))["title"])
        menu.addAction(f"&{number}. {widgets.literal(title)}", partial(window.lessons.open, path))
    menu.addSeparator()
    menu.addAction(tr("Open a lesson file…"), partial(_choose, window))


def _choose(window: "Window") -> None:
    name, _ = QFileDialog.getOpenFileName(window, tr("Open a lesson"), "", tr("Lessons") + " (*.toml)")
    if name:
        window.lessons.open(Path(name))

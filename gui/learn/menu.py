"""The Learn menu."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMenu

from engine.text.i18n import tr
from gui import widgets
from gui.learn.lessons import Lessons


def fill_learn(lessons: Lessons, menu: QMenu) -> None:
    from engine.data.lessons import built_in, title_of

    def choose() -> None:
        name, _ = QFileDialog.getOpenFileName(
            menu.parentWidget(), tr("Open a lesson"), "", tr("Lessons") + " (*.toml)"
        )
        if name:
            lessons.open(Path(name))

    for number, path in enumerate(built_in(), 1):
        menu.addAction(f"&{number}. {widgets.literal(tr(title_of(path)))}", partial(lessons.open, path))
    menu.addSeparator()
    menu.addAction(tr("Open a lesson file…"), choose)

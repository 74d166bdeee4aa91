"""Asking which lesson to read, or which file to write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from engine.data.files import LESSON_SUFFIX, LESSON_SUFFIXES
from engine.text.i18n import tr
from gui.files import recent
from gui.widgets.file_dialog import file_dialog, save_dialog


def choose_lesson(window: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    kinds = f"{tr('Lessons')} (*{' *'.join(LESSON_SUFFIXES)})"
    dialog = file_dialog(window, title, recent.folder(), kinds, lambda name: chosen(Path(name)))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_lesson_file(window: QWidget, suggested: Path, chosen: Callable[[Path], object]) -> None:
    ask_for_file(
        window, tr("Save the lesson as"), suggested.with_suffix(LESSON_SUFFIX), tr("Lessons"), chosen
    )


def ask_for_file(
    window: QWidget, title: str, suggested: Path, kind: str, chosen: Callable[[Path], object]
) -> None:
    """The file gets the suggested suffix whatever is typed, so it never replaces one of another kind."""
    suffix = suggested.suffix

    def take(name: str) -> None:
        if name.lower().endswith(suffix):
            chosen(Path(name))
        elif (path := Path(name + suffix)).exists():  # as for “Week 3.1”: the dialog has not warned of it
            ask_for_file(window, title, path, kind, chosen)
        else:
            chosen(path)

    save_dialog(window, title, suggested, f"{kind} (*{suffix})", take).open()

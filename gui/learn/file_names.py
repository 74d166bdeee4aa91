"""Asking which lesson to read or write."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from engine.data.files import LESSON_SUFFIX, LESSON_SUFFIXES
from engine.text.i18n import tr
from gui.files import recent
from gui.widgets.file_dialog import ask_for_file, file_dialog


def choose_lesson(window: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    kinds = f"{tr('Lessons')} (*{' *'.join(LESSON_SUFFIXES)})"
    dialog = file_dialog(window, title, recent.folder(), kinds, lambda name: chosen(Path(name)))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_lesson_file(window: QWidget, suggested: Path, chosen: Callable[[Path], object]) -> None:
    ask_for_file(
        window, tr("Save the lesson as"), suggested.with_suffix(LESSON_SUFFIX), tr("Lessons"), chosen
    )

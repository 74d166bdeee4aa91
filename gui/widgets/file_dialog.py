"""Asking for a file's name without holding up the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


def file_dialog(
    window: QWidget, title: str, folder: Path, kinds: str, chosen: Callable[[str], object]
) -> QFileDialog:
    dialog = QFileDialog(window, title, str(folder), kinds)
    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def save_dialog(
    window: QWidget, title: str, suggested: Path, kinds: str, chosen: Callable[[str], None]
) -> QFileDialog:
    """The dialog adds a missing suffix itself, so that it also asks before it replaces a file."""
    dialog = file_dialog(window, title, suggested.parent, kinds, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(suggested.name)
    return dialog

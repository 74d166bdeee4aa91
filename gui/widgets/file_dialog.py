"""Asking for a file's name without holding up the window."""

import os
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


def ask_for_file(
    window: QWidget,
    title: str,
    suggested: Path,
    kind: str,
    chosen: Callable[[Path], object],
    cancelled: Callable[[], object] | None = None,
) -> None:
    """The file gets the suggested suffix whatever is typed, so it never replaces one of another kind."""
    suffix = suggested.suffix

    def take(name: str) -> None:
        path = Path(name + suffix)
        if name.lower().endswith(suffix):
            chosen(Path(name))
        elif os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            # A dot in the name, as in “Week 3.1”, kept the dialog from adding the suffix and warning.
            ask_for_file(window, title, path, kind, chosen, cancelled)
        else:
            chosen(path)

    dialog = save_dialog(window, title, suggested, f"{kind} (*{suffix})", take)
    if cancelled:
        dialog.rejected.connect(cancelled)
    dialog.open()

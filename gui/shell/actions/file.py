"""The File and Data menus."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QMenu

from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.files import recent
from gui.files.files import Files
from gui.shell.actions.action import Action, Items


def _fill_recent(files: Files, menu: QMenu) -> None:
    paths = recent.paths()
    names = [path.name for path in paths]
    for path in paths:
        text = f"{path.name}  ({path.parent.name})" if names.count(path.name) > 1 else path.name
        action = menu.addAction(widgets.literal(text), partial(files.open, path))
        action.setToolTip(widgets.tip(str(path)))
    menu.addSeparator()
    menu.addAction(tr("Clear this list"), recent.clear).setEnabled(bool(paths))


def _fill_recover(files: Files, menu: QMenu) -> None:
    recovery = files.recovery
    entries = [*recovery.store.waiting()]
    for entry in entries:
        text = tr(
            "{name}, {count} points, {time}",
            name=shortened(entry.about.title) or tr("Untitled"),
            count=f"{entry.about.points:,}",
            time=QLocale().toString(
                QDateTime.fromSecsSinceEpoch(int(entry.time)), QLocale.FormatType.ShortFormat
            ),
        )
        menu.addAction(widgets.literal(text), partial(recovery.recover, entry))
    if entries:
        menu.addSeparator()
        delete = partial(recovery.delete, entries)
        menu.addMenu(tr("Delete all of these")).addAction(tr("Delete them for good"), delete)
    else:
        menu.addAction(tr("No unsaved work has been set aside")).setEnabled(False)


def file_actions(files: Files) -> Items:
    return (
        Action(tr("New"), files.new, ("Ctrl+N",)),
        Action(tr("Open…"), files.choose_and_open, ("Ctrl+O",)),
        Action(tr("Open recent"), fill=partial(_fill_recent, files)),
        Action(tr("Recover"), fill=partial(_fill_recover, files)),
        None,
        Action(tr("Save"), files.saver.save, ("Ctrl+S",)),
        Action(tr("Save as…"), files.saver.save_as, ("Ctrl+Shift+S",)),
        Action(tr("Notes…"), files.show_notes, ("Ctrl+Shift+N",)),
    )


def data_actions(files: Files) -> Items:
    """The importer is looked up late, since making it imports the table readers."""
    return (
        Action(tr("Paste a table"), files.paste, ("Ctrl+V",)),
        Action(
            tr("How the table was read…"),
            lambda: files.importer.review(),
            enabled=lambda: files.importer.can_review,
        ),
    )

"""The File and Data menus."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QMenu

from engine.text.i18n import phrase, tr
from engine.text.names import shortened
from gui import widgets
from gui.files import recent
from gui.shell.actions.action import Action, Items

if TYPE_CHECKING:
    from gui.shell.window import Window


def _fill_recent(window: "Window", menu: QMenu) -> None:
    paths = recent.paths()
    names = [path.name for path in paths]
    for path in paths:
        text = f"{path.name}  ({path.parent.name})" if names.count(path.name) > 1 else path.name
        action = menu.addAction(widgets.literal(text), partial(window.files.open, path))
        action.setToolTip(widgets.tip(str(path)))
    menu.addSeparator()
    menu.addAction(tr("Clear this list"), recent.clear).setEnabled(bool(paths))


def _fill_recover(window: "Window", menu: QMenu) -> None:
    recovery = window.files.recovery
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


FILE: Items = (
    Action(phrase("New"), lambda w: w.files.new(), ("Ctrl+N",)),
    Action(phrase("Open…"), lambda w: w.files.choose_and_open(), ("Ctrl+O",)),
    Action(phrase("Open recent"), fill=_fill_recent),
    Action(phrase("Recover"), fill=_fill_recover),
    None,
    Action(phrase("Save"), lambda w: w.files.saver.save(), ("Ctrl+S",)),
    Action(phrase("Save as…"), lambda w: w.files.saver.save_as(), ("Ctrl+Shift+S",)),
    Action(phrase("Notes…"), lambda w: w.files.show_notes(), ("Ctrl+Shift+N",)),
)

DATA: Items = (
    Action(phrase("Paste a table"), lambda w: w.files.paste(), ("Ctrl+V",)),
    Action(phrase("Columns…"), lambda w: w.files.importer.choose_columns(), ("Ctrl+K",)),
    Action(
        phrase("How the table was read…"),
        lambda w: w.files.importer.review(),
        enabled=lambda w: w.files.importer.can_review,
    ),
)

"""What the window asks about the table that was imported."""

from PySide6.QtCore import QObject, Signal


class ImportPrompts(QObject):
    """The importer asks, and the bar under the canvas answers."""

    changed = Signal()
    restore_requested = Signal()  # for the summary rows
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.targets: tuple[str, ...] = ()  # the columns to choose from, if the target is only a guess
        self.summary_notes: tuple[str, ...] = ()  # one for each summary row that is left out

    def ask(self, targets: tuple[str, ...] = (), summary_notes: tuple[str, ...] = ()) -> None:
        if (targets, summary_notes) != (self.targets, self.summary_notes):
            self.targets, self.summary_notes = targets, summary_notes
            self.changed.emit()

"""The count of edits to loaded data, with the button that takes them back."""

from functools import partial

from PySide6.QtCore import Signal, Slot

from engine.data.changes import Changes, count_changes, reverted
from engine.text.i18n import phrase, tr
from gui import widgets
from gui.state.document import Document
from gui.style import theme
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

_KINDS = phrase("{count} added"), phrase("{count} deleted"), phrase("{count} changed")


class ChangesBar(ReactiveView):
    resized = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document.changed, document.restated)
        self._document = document
        self.count = widgets.Readout(tr("Edits to the loaded data"), tint=theme.current().warning, right=True)
        self.revert = widgets.tool_button(
            tr("Revert"), tr("Put the rows back as they were loaded. Settings stay."), icon("restore"), True
        )
        self._job = Job(self, self._show)
        self.revert.hide()
        self.setLayout(widgets.row(self.count, self.revert))
        self.revert.clicked.connect(self._revert)

    def refresh(self) -> None:
        document = self._document
        loaded, data = document.origin.loaded, document.experiment.data
        if loaded is None or loaded.data is data:
            self._job.cancel()
            self._show(Changes())
        else:
            self._job.submit(partial(count_changes, loaded.data, data))

    def _show(self, changes: Changes) -> None:
        counts = [tr(kind, count=f"{count:,}") for kind, count in zip(_KINDS, changes, strict=True) if count]
        self.count.setText(tr("Rows: {count}", count=" · ".join(counts)) if counts else "")
        if self.revert.isHidden() == bool(counts):
            self.count.setMinimumWidth(theme.scaled(90) if counts else 0)
            self.revert.setVisible(bool(counts))
            self.resized.emit()

    @Slot()
    def _revert(self) -> None:
        document = self._document
        if loaded := document.origin.loaded:
            document.try_edit(partial(reverted, loaded.data), tr("Revert"))

"""A second file as the test set, in place of a share of the rows."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from engine.data.second_table import with_test_set, without_test_set
from engine.data.table.options import Table
from engine.text.i18n import sentences, tr
from gui import widgets
from gui.state.document import Document
from gui.state.notices import Notices
from gui.style.icons import icon
from gui.widgets.reactive import ReactiveView
from gui.widgets.second_table import SecondTableChooser


class HeldOutFile(ReactiveView):
    def __init__(self, parent: QWidget, document: Document, notices: Notices) -> None:
        super().__init__(document.changed)
        self._document, self._notices = document, notices
        self.chooser = SecondTableChooser(parent, document, notices, is_test_set=True)
        self.choose = widgets.push_button(
            tr("Test set from a file…"), tr("Score the model on another table with the same columns.")
        )
        self.count = widgets.label(wrap=True)
        self.remove = widgets.tool_button(tr("Remove the test rows"), icon=icon("close"))
        self.setLayout(widgets.row(self.choose, self.count, self.remove, stretch=self.count))
        self.choose.clicked.connect(self.chooser.choose)
        self.chooser.read.connect(self._add)
        self.remove.clicked.connect(self._remove)

    def refresh(self) -> None:
        experiment = self._document.experiment
        marker = experiment.roles.test_rows
        self.choose.setVisible(not marker)
        for each in (self.count, self.remove):
            each.setVisible(bool(marker))
        if marker:
            count = np.count_nonzero(experiment.data[marker].values > 0)
            self.count.setText(tr("Test rows from a file: {count}", count=f"{count:,}"))

    @Slot(object, object)
    def _add(self, path: Path, table: Table) -> None:
        if self._document.try_edit(partial(with_test_set, test=table.data), tr("Test set from a file")):
            text = tr(
                "The {count} rows of “{name}” are the test set.", count=f"{len(table.data):,}", name=path.name
            )
            self._notices.inform(sentences(text, *table.notes[:2]))

    @Slot()
    def _remove(self) -> None:
        self._document.try_edit(without_test_set, tr("Remove the test rows"))

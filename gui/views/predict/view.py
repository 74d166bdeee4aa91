"""The Predict view: typed values at first, or the rows of a file once one is chosen."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QStackedWidget

from engine.data.table.options import Table
from gui.state.document import Document
from gui.state.notices import Notices
from gui.state.player import END, Player
from gui.state.view_state import SharedView
from gui.views.predict.file_page import FilePage
from gui.views.predict.typed_page import TypedPage
from gui.widgets.second_table import SecondTableChooser


class Predict(QStackedWidget):
    def __init__(self, document: Document, player: Player, view: SharedView, notices: Notices) -> None:
        super().__init__()
        self._player = player
        self.typed, self.file = TypedPage(player, view, notices), FilePage(document, player, view, notices)
        self.chooser = SecondTableChooser(self, document, notices, is_test_set=False)
        for page in (self.typed, self.file):
            self.addWidget(page)
        self.typed.choose_file.clicked.connect(self.chooser.choose)
        self.chooser.read.connect(self._show_file)
        self.file.close_file.clicked.connect(self._show_typed)
        document.replaced.connect(self._show_typed)

    @Slot(object, object)
    def _show_file(self, path: Path, table: Table) -> None:
        self._player.seek(END)  # a file is predicted for use, and not to watch the model learn
        self.file.show_file(path, table)
        self.setCurrentWidget(self.file)

    @Slot()
    def _show_typed(self) -> None:
        self.setCurrentWidget(self.typed)
        self.file.forget_file()

"""The questions that an imported table leaves open, asked under the canvas."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QFrame, QPushButton

from engine.text.i18n import retranslated, tr
from gui import widgets
from gui.controls.terms.target_box import TargetBox
from gui.state.document import Document
from gui.state.import_prompts import ImportPrompts
from gui.style import theme
from gui.style.icons import icon


class PromptBar(QFrame):
    """The bar stays through edits, so that the canvas never moves under the mouse."""

    def __init__(self, document: Document, import_prompts: ImportPrompts) -> None:
        super().__init__()
        self._document, self._prompts = document, import_prompts
        self._shown: object = None
        self.target = TargetBox(document, tr("Predict which column?"), 16)
        self.note, self.restore = widgets.label(wrap=True), QPushButton()
        self.dismiss = widgets.tool_button(tr("Dismiss"), icon=icon("close"))
        question = widgets.label(self.target.box.accessibleName(), "heading")
        self._target_row = widgets.holding(widgets.row(question, self.target, None))
        self._summary_row = widgets.holding(widgets.row(self.note, self.restore, stretch=self.note))
        rows = widgets.holding(widgets.column(self._target_row, self._summary_row, spacing=3))
        self.setLayout(widgets.row(rows, self.dismiss, spacing=8, margin=(10, 3, 6, 3), stretch=rows))
        self.setObjectName("import_prompts")
        self.setStyleSheet(f"#import_prompts {{ background: {theme.current().wash}; border-radius: 6px; }}")
        self.restore.clicked.connect(import_prompts.restore_requested)
        self.dismiss.clicked.connect(import_prompts.dismissed)
        for source in (import_prompts.changed, document.changed):
            source.connect(self._refresh)
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        experiment, prompts = self._document.experiment, self._prompts
        target, notes = experiment.roles.target, prompts.summary_notes
        loaded = self._document.origin.loaded
        # Changing the model in the controls answers the question too.
        unanswered = experiment.roles in (
            loaded and loaded.roles,
            self.target.after and self.target.after.roles,
        )
        offered = {*prompts.targets, target} if prompts.targets and unanswered else set()
        names = [name for name in experiment.data.names if name in offered]
        if self._shown != (names, notes):
            self._shown = names, notes
            many = tr("{count} summary rows, such as totals or means, are left out.", count=len(notes))
            self.note.setText(retranslated(notes[0]) if len(notes) == 1 else many)
            self.note.setToolTip(widgets.tip("\n".join(map(retranslated, notes[:20]))))
            self.restore.setText(tr("Bring it back") if len(notes) == 1 else tr("Bring them back"))
            self._target_row.setVisible(bool(names))
            self._summary_row.setVisible(bool(notes))
            if self.parent() or not (names or notes):  # shown without a parent, it would be a window
                self.setVisible(bool(names or notes))
        self.target.offer(names)

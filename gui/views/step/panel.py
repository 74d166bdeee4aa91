"""The update that follows the playhead's epoch, worked out page by page."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Slot

from engine.text.i18n import phrase, tr
from gui import widgets
from gui.state.session import Session
from gui.style import theme
from gui.views.labels import Hint
from gui.views.options import chosen_index
from gui.views.step import point_sheets, rule_sheets
from gui.views.step.page import Kind, Page
from gui.views.step.replaying import batch_count
from gui.views.step.stepper import Stepper
from gui.views.subviews import SubView, SubViews
from gui.widgets.reactive import ReactiveView

PARTS = {
    "formulas": SubView(
        phrase("Formulas"), phrase("The model, the loss and the update rule, and what each symbol means."),
        partial(Page, Kind(rule_sheets.overview, words=True)),
    ),
    "scale": SubView(
        phrase("Scale"), phrase("How the features are standardized, and the weights in both units."),
        partial(Page, Kind(point_sheets.scale, points=True)),
    ),
    "predict": SubView(
        phrase("Predict"), phrase("Each point's prediction and error."),
        partial(Page, Kind(point_sheets.predict, points=True)),
    ),
    "gradient": SubView(
        phrase("Gradient"), phrase("Each point's share of the gradient, and their sum."),
        partial(Page, Kind(point_sheets.gradient, points=True, totals=True, weight=True)),
    ),
    "update": SubView(
        phrase("Update"), phrase("From the gradient to the new weights."),
        partial(Page, Kind(rule_sheets.update, weight=True)),
    ),
}  # fmt: skip


class _Pages(SubViews):
    def __init__(self, session: Session) -> None:
        parts = {name: replace(part, build=partial(part.build, session)) for name, part in PARTS.items()}
        super().__init__(session.view, "step.part", parts)
        self.session = session
        # Five names have to fit across, in large type too.
        size = min(theme.scaled(12), 14)
        self.choices.setStyleSheet(f"QToolButton {{ padding: 3px 1px; font-size: {size}px; }}")
        session.document.changed.connect(self.invalidate)

    def offered(self) -> Mapping[str, SubView]:
        scaled = self.session.document.experiment.settings.standardize
        return {name: part for name, part in PARTS.items() if scaled or name != "scale"}


class StepPanel(ReactiveView):
    def __init__(self, session: Session) -> None:
        super().__init__(session.player.moved, session.view.changed)
        self.session = session
        self.pages = _Pages(session)
        self.hint = Hint(session.player, tr("Add points to see one step worked out with your numbers."))
        self.epoch = widgets.Readout(tr("Epoch that is worked out"), tint=theme.current().muted)
        self.batches = Stepper(tr("Previous batch"), tr("Next batch"))
        self.batches.stepped.connect(self._step)
        footer = widgets.row(self.epoch, self.batches, stretch=self.epoch)
        footer.setContentsMargins(7, 0, 4, 2)
        layout = widgets.column(self.pages, self.hint, footer, spacing=0, stretch=self.pages)
        layout.setStretchFactor(self.hint, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        frame = self.session.player.frame
        self.pages.setVisible(frame is not None)
        self.hint.setVisible(frame is None)
        self.batches.setVisible(frame is not None and batch_count(frame) > 1)
        if frame is None:
            self.epoch.setText("")
            return
        count = batch_count(frame)
        batch = chosen_index(self.session, "step.batch", count)
        epochs = {"epoch": f"{frame.epoch:,}", "next": f"{frame.epoch + 1:,}"}
        self.epoch.setText(
            tr("epoch {epoch} → {next}, if the run went on", **epochs)
            if frame.ended
            else tr("epoch {epoch} → {next}", **epochs)
        )
        place = tr("batch {batch} of {count}", batch=f"{batch + 1:,}", count=f"{count:,}")
        self.batches.show_place(place, bool(batch or frame.epoch), batch + 1 < count or not frame.ended)

    @Slot(int)
    def _step(self, batches: int) -> None:
        """Past an epoch's last batch comes the next epoch's first."""
        player = self.session.player
        player.pause()
        if player.frame:
            count = batch_count(player.frame)
            epochs, batch = divmod(chosen_index(self.session, "step.batch", count) + batches, count)
            if epochs:
                player.step(epochs)
            self.session.view.set_option("step.batch", batch)

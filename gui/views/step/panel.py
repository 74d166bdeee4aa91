"""The update that follows the playhead's epoch, worked out page by page."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from engine.text.i18n import phrase, tr
from gui import widgets
from gui.state.player import Player
from gui.state.view_state import SharedOverlays, SharedView
from gui.style import theme
from gui.views.labels import Hint
from gui.views.step import normal_page, point_pages, rule_pages
from gui.views.step.page import PageKind, StepPage
from gui.views.step.pager import Pager
from gui.views.subviews import SubView, SubViews
from gui.widgets.reactive import ReactiveView

PARTS = {
    "formulas": SubView(
        phrase("Formulas"), phrase("The model, the loss and the update rule, and what each symbol means."),
        partial(StepPage, PageKind(rule_pages.overview, legend=True)),
    ),
    "scale": SubView(
        phrase("Scale"), phrase("How the features are standardized, and the weights in both units."),
        partial(StepPage, PageKind(point_pages.scale, points=True)),
    ),
    "predict": SubView(
        phrase("Predict"), phrase("Each point's prediction and error."),
        partial(StepPage, PageKind(point_pages.predict, points=True)),
    ),
    "gradient": SubView(
        phrase("Gradient"), phrase("Each point's share of the gradient, and their sum."),
        partial(StepPage, PageKind(point_pages.gradient, points=True, totals=True, weight=True)),
    ),
    "update": SubView(
        phrase("Update"), phrase("From the gradient to the new weights."),
        partial(StepPage, PageKind(rule_pages.update, weight=True)),
    ),
    "normal": SubView(
        phrase("Normal eq."), phrase("The normal equation, which gives the least-squares weights at once."),
        partial(StepPage, PageKind(normal_page.normal, weight=True)),
    ),
}  # fmt: skip


class _Pages(SubViews):
    def __init__(self, player: Player, view: SharedView, overlays: SharedOverlays) -> None:
        parts = {
            name: replace(part, build=partial(part.build, player, view, overlays))
            for name, part in PARTS.items()
        }
        super().__init__(view, "step.part", parts)
        self._player = player
        # Six names have to fit across, in large type too.
        size = min(theme.scaled(12), 14)
        self.choices.setStyleSheet(f"QToolButton {{ padding: 3px 1px; font-size: {size}px; }}")
        player.prepared.connect(self.invalidate)

    def offered(self) -> Mapping[str, SubView]:
        problem, left_out = self._player.problem, set()
        if problem and not (problem.settings.standardize and problem.terms.inputs):
            left_out.add("scale")
        if problem and (problem.settings.l1 or not problem.loss.quadratic):
            left_out.add("normal")
        return {name: part for name, part in PARTS.items() if name not in left_out}


class StepPanel(ReactiveView):
    def __init__(self, player: Player, view: SharedView, overlays: SharedOverlays) -> None:
        super().__init__(player.moved)
        self._player = player
        self.pages = _Pages(player, view, overlays)
        self.hint = Hint(player, tr("Add points to see one step worked out with your numbers."))
        self.epoch = widgets.Readout(tr("Epoch that is worked out"), tint=theme.current().muted)
        self.batches = Pager(tr("Previous batch"), tr("Next batch"))
        self.batches.stepped.connect(player.step_update)
        footer = widgets.row(self.epoch, self.batches, margin=(7, 0, 4, 2), stretch=self.epoch)
        body = {self.pages: 1, self.hint: 1}
        self.setLayout(widgets.column(*body, footer, spacing=0, stretch=body))

    def refresh(self) -> None:
        frame = self._player.frame
        self.pages.setVisible(frame is not None)
        self.hint.setVisible(frame is None)
        self.batches.setVisible(frame is not None and frame.batches > 1)
        if frame is None:
            self.epoch.setText("")
            return
        batch, count = frame.batch, frame.batches
        epochs = {"epoch": f"{frame.epoch:,}", "next": f"{frame.epoch + 1:,}"}
        self.epoch.setText(
            tr("epoch {epoch} → {next}, if the run went on", **epochs)
            if frame.ended
            else tr("epoch {epoch} → {next}", **epochs)
        )
        place = tr("batch {batch} of {count}", batch=f"{batch + 1:,}", count=f"{count:,}")
        self.batches.show_place(place, bool(batch or frame.epoch), not frame.ended)

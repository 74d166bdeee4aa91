"""One page of the worked step: formulas, the same with numbers, and a table."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QEvent, QObject, Slot

from engine.model.limits import MAX_TERMS
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.text.i18n import tr
from engine.text.names import shortened
from gui import widgets
from gui.state.player import Player
from gui.state.replay import ReplayJob
from gui.state.view_state import OverlayFit, SharedOverlays, SharedView
from gui.style import theme
from gui.views.elided_grid import ElidedGrid
from gui.views.labels import Note
from gui.views.step.content import WEIGHTS_ACROSS, PageContent, StepTable, WorkedStep
from gui.views.step.pager import Pager
from gui.views.step.typeset import Formulas
from gui.widgets.reactive import ReactiveView

if TYPE_CHECKING:
    from engine.training.replay import Replayer

_FEWEST_POINTS = 3


@dataclass(frozen=True)
class PageKind:
    compose: Callable[[WorkedStep], PageContent]
    points: bool = False  # its table lists the batch's points, a page at a time
    totals: bool = False  # with rows for the others, any penalty and the sum
    weight: bool = False  # it works one weight out
    legend: bool = False  # its table explains the symbols


class StepPage(ReactiveView):
    def __init__(self, kind: PageKind, player: Player, view: SharedView, overlays: SharedOverlays) -> None:
        super().__init__(player.moved, view.changed)
        self._kind, self._player, self._view, self._overlays = kind, player, view, overlays
        self.worked: WorkedStep | None = None
        self._job = ReplayJob(self, self._take)
        self._picked: int | None = None
        self._line_count = 0
        self._named: tuple[object, ...] = ()
        self.formulas = Formulas()
        self.summary = ElidedGrid(
            tr("Scaling and weights"), tr("How each term is scaled."), fitted=WEIGHTS_ACROSS
        )
        self.lines = widgets.Readout(tr("The formulas with your numbers"), tint=theme.current().accent)
        help = tr("Choose a point to work it out and light it up.") if kind.points else ""
        fitted = 0 if kind.points else MAX_TERMS + 20
        self.table = ElidedGrid(tr("The step's numbers"), help, fitted=fitted, pickable=kind.points)
        if kind.points:
            rows = 1 + _FEWEST_POINTS + (3 if kind.totals else 0)
            self.table.setMinimumHeight(rows * self.table.row_height + 8)
            widgets.ignore_size_hint(self.table)
            self.table.setStyleSheet(f"font-size: {theme.scaled(11)}px")
        self.note = Note()
        self.weight = widgets.combo(tr("Weight"), {}, tr("The weight to work out."), letters=6)
        self.pager = Pager(tr("Earlier points"), tr("Later points"))
        self.summary.hide()
        controls = widgets.row(self.weight, None, self.pager, stretch={self.weight: 20})
        self.weight.setMaximumWidth(theme.scaled(260))
        # Without a holder, the scrolling page would overlook the table's least height.
        table = widgets.holding(widgets.column(self.table))
        parts = self.formulas, self.summary, self.lines, table, self.note
        page = (
            widgets.column(*parts, spacing=4, stretch=table)
            if kind.points
            else widgets.column(*parts, None, spacing=4)
        )
        self.area = widgets.scrolling(page)
        self.setLayout(widgets.column(self.area, controls, spacing=3, stretch=self.area))
        self.pager.setVisible(kind.points)

        self.table.installEventFilter(self)
        self.table.picked.connect(self._pick)
        self.pager.stepped.connect(self._turn)
        self.weight.activated.connect(partial(view.set_option, "step.weight"))

    def refresh(self) -> None:
        frame = self._player.frame
        if frame is None:
            self._withdraw()
            return
        problem = frame.problem
        weight = self._view.chosen_index(
            "step.weight", problem.shape[0] * problem.outputs, problem.terms.intercept
        )
        self._name_weights(problem)
        self.weight.setCurrentIndex(weight)
        totals = 2 + bool(problem.settings.l2) if self._kind.totals else 0
        count = max(1, (self.table.height() - 8) // self.table.row_height - 1 - totals)  # less a scroll bar
        first = self._view.chosen_index("step.row", len(problem.splits))
        asked = weight, first, count, self._picked, self._view.notation
        self._job.replay(frame, partial(_work_out, self._kind.compose, asked), key=(frame, asked))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:  # as many points are listed as fit
            self._job.key = None
            self.invalidate()
        return False

    def hideEvent(self, event: object) -> None:
        self._withdraw()
        self.invalidate()

    def _withdraw(self) -> None:
        self._job.forget()
        self._picked = None
        self._show(PageContent(self.formulas.groups, StepTable()))
        if self.worked:
            self.worked = None
            self._overlays.set(lit=None)
            self._overlays.show_fits("step", ())

    def _name_weights(self, problem: Problem) -> None:
        terms = range(len(problem.terms))
        self.weight.setVisible(
            not self._kind.legend
            and (self._kind.weight or len(terms) > WEIGHTS_ACROSS or problem.outputs > 1)
        )
        classes = problem.class_names if problem.outputs > 1 else ()
        if (named := (problem.terms, classes, notation := self._view.notation)) != self._named:
            self._named = named
            self.weight.clear()
            names = [
                f"{notation.weight(problem, j)} ({shortened(problem.terms.labels[j], 24)})" for j in terms
            ]
            of_classes = [
                tr("{name}: {term}", name=shortened(each, 12), term=name)
                for each in classes
                for name in names
            ]
            self.weight.addItems(of_classes or names)
            self.weight.view().setMinimumWidth(self.weight.view().sizeHintForColumn(0) + 24)

    def _take(self, result: tuple[WorkedStep, PageContent] | None) -> None:
        if result is None:
            note = tr("Going through the run again: epoch {epoch}…", epoch=f"{self._job.reached:,}")
            self._show(PageContent(self.formulas.groups, StepTable(), note=note))
            return
        worked, content = result
        self.worked = worked
        self._show(content)
        points, total = worked.points, len(worked.step.rows)
        if self._kind.points:
            marked = bool(content.lines) or worked.point == worked.picked
            self.table.show_current(worked.point - points[0] if marked else -1)
            first, last = f"{points[0] + 1:,}", f"{points[-1] + 1:,}"
            place = tr("{first}–{last} of {total}", first=first, last=last, total=f"{total:,}")
            self.pager.show_place(place, points.start > 0, points.stop < total)
        self._mark(worked)

    def _show(self, content: PageContent) -> None:
        if content.formulas != self.formulas.groups:
            self._line_count = 0
        self.formulas.show_groups(content.formulas)
        for grid, table in ((self.summary, content.summary), (self.table, content.table)):
            grid.show_columns(table.header, table.rows, [[each] for each in table.optional], table.tips)
        self.summary.setVisible(bool(content.summary.rows))
        self.note.say(content.note)
        self._show_lines(content)

    def _show_lines(self, content: PageContent) -> None:
        """The room for them only grows, so that the table stays put while the run plays."""
        advance, lines = self.fontMetrics().horizontalAdvance, []
        for line in content.lines:
            letters = int(len(line) * (self.width() - 10) / advance(line))
            if letters < len(line):  # the indent takes room
                letters -= 4
            lines += textwrap.wrap(line.replace("= ", "=\xa0"), max(letters, 20), subsequent_indent="      ")
        self._line_count = max(self._line_count, len(lines))
        self.lines.set_lines(self._line_count)
        self.lines.setVisible(bool(lines))
        self.lines.setText("\n".join(lines))

    def _mark(self, worked: WorkedStep) -> None:
        """The canvas lights the chosen point or else the batch, and shows where a batch takes the fit."""
        step = worked.step
        keys, lit = worked.problem.experiment.data.keys, None
        if worked.picked == worked.point:
            lit = keys[step.rows[[worked.point]]]
        elif step.batches > 1:
            lit = keys[step.rows]
        if lit is not None or self._overlays.now.lit is not None:
            self._overlays.set(lit=lit)
        visible = step.batches > 1 and np.isfinite(step.weights_after).all()
        overlay_fit = OverlayFit(
            worked.problem, step.weights_after, theme.current().accent, 1.5, 0.7, dashed=True
        )
        self._overlays.show_fits("step", [overlay_fit] if visible else [])

    @Slot(int)
    def _pick(self, row: int) -> None:
        if self.worked:
            point = self.worked.points.start + row
            self._picked = point if point in self.worked.points else None
            self._job.key = None
            self.invalidate()

    @Slot(int)
    def _turn(self, pages: int) -> None:
        if self.worked:
            self._picked = None
            self._view.set_option("step.row", max(self.worked.points.start + pages * self.worked.count, 0))


def _work_out(
    compose: Callable[[WorkedStep], PageContent], asked: tuple[Any, ...], replayer: "Replayer", frame: Frame
) -> tuple[WorkedStep, PageContent]:
    """`asked` is the rest of `WorkedStep`."""
    worked = WorkedStep(frame, replayer.step(frame), *asked)
    return worked, compose(worked)

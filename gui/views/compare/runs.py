"""The table of pinned runs: what differs, and how each is doing at the playhead."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt, Slot
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from engine.model.settings import SPECS
from engine.run import comparison
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.training import races
from gui import widgets
from gui.state.document import Document
from gui.state.pins import Pinned, Pins
from gui.state.player import Player
from gui.state.view_state import SharedView
from gui.style import theme
from gui.style.icons import icon
from gui.views.elided_grid import ElidedGrid
from gui.views.labels import Hint, Note
from gui.widgets.grid import Cell, score_cell
from gui.widgets.reactive import ReactiveView
from gui.workers.job import Job

Column = tuple[str, str, Sequence[Cell]]  # its title, its tooltip and its cells

_LONGEST_NAME = 60


class KeyedGrid(ElidedGrid):
    """Each row starts with a stroke of its run's colour."""

    colours: Sequence[str] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row in range(self.verticalScrollBar().value(), len(self.colours)):
                cell = self.cell_rect(row, 0)
                if cell.bottom() < self.viewport().height():
                    left = QPointF(cell.left() + 4, cell.center().y() + 1)
                    painter.setPen(theme.pen(self.colours[row], 4))
                    painter.drawLine(left, left + QPointF(cell.width() - 8, 0))


class Runs(ReactiveView):
    def __init__(self, document: Document, player: Player, pins: Pins, view: SharedView) -> None:
        super().__init__(pins.changed, player.moved, player.prepared, document.changed, view.changed)
        self._document, self._player, self._pins, self._view = document, player, pins, view
        self.table = KeyedGrid(
            tr("Runs"), tr("The current run and each pinned one, at the playhead."), names=2, pickable=True
        )
        self._comparing = Job(self, self._take_other_data)
        self.note = Note()
        self.hint = Hint(player, tr("Add points, and you can compare runs on them here."))
        self.pin = widgets.push_button(
            tr("Pin"), tr("Keep this run on the data, the surface and the curves (P).")
        )
        self.race = widgets.push_button(tr("Race"), tr("Run every optimizer from the same start, and play."))
        self.pin.setIcon(icon("pin-outline"))
        self.race.setIcon(icon("flag-checkered"))
        self.restore = widgets.tool_button(
            tr("Restore"), tr("Use the chosen pin's settings on the present points."), icon("restore")
        )
        self.remove = widgets.tool_button(tr("Remove"), tr("Remove the chosen pin."), icon("close"))
        self.clear = widgets.tool_button(
            tr("Remove all pins"), tr("Remove every pin. Undo brings them back."), icon("delete-sweep")
        )
        self.name = widgets.Entry(
            tr("Name of the run"), tr("Leave it empty to name the run by what differs.")
        )
        self.name.takes_spaces = True
        self.name.setMaxLength(_LONGEST_NAME)
        self._naming = widgets.holding(widgets.row(widgets.label(tr("Name")), self.name))
        self._chosen = ""  # a pin is known by its colour, since its name can change
        self._other_data: set[str] = set()  # colours of the pins that were made on other data
        buttons = widgets.row(self.pin, self.race, None, self.restore, self.remove, self.clear, spacing=4)
        parts = buttons, self.table, self._naming, self.hint, self.note
        self.setLayout(widgets.column(*parts, spacing=4, stretch={self.table: 1, self.hint: 1}))
        self.pin.clicked.connect(pins.pin)
        self.race.clicked.connect(pins.race)
        self.restore.clicked.connect(self._restore)
        self.remove.clicked.connect(self._remove)
        self.clear.clicked.connect(pins.clear)
        self.table.picked.connect(self._choose)
        self.table.doubleClicked.connect(self._begin_renaming)
        self.name.entered.connect(self._rename)

    def refresh(self) -> None:
        shown, can_run = self._pins.shown, self._player.problem is not None
        chosen = self._chosen_pin()
        for button in (self.pin, self.race):
            button.setEnabled(can_run)
        for widget in (self.restore, self.remove, self.clear):
            widget.setVisible(bool(shown))
        tabulated = bool(shown) or (can_run and widgets.is_exported(self))  # a picture gives no advice
        self.table.setVisible(tabulated)
        self.restore.setEnabled(chosen is not None)
        self.remove.setEnabled(chosen is not None)
        self._naming.setVisible(chosen is not None)
        if chosen:
            self.name.setPlaceholderText(chosen.name)
            self.name.show_text(chosen.pin.name and chosen.name)
        self.hint.setVisible(not tabulated)
        advice = tr("Pin this run, then change a setting to see both. Or race all the optimizers.")
        self.hint.say(advice if can_run else "")
        self._check_data()
        if tabulated:
            titles, tips, cells = zip(*self._columns(), strict=True)
            self.table.colours = [theme.current().accent, *(each.colour for each in shown)]
            score = len(titles) - 2
            self.table.show_columns(titles, list(zip(*cells, strict=True)), [[score]], tips)
            self.table.show_current(shown.index(chosen) + 1 if chosen else min(self.table.current, 0))
        self.note.say(self._note(chosen) if shown else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        elif event.key() == Qt.Key.Key_F2:
            self._begin_renaming()
        else:
            event.ignore()

    def _columns(self) -> list[Column]:
        shown, here = self._pins.shown, self._document.experiment
        frames = [self._player.frame, *(each.frame for each in shown)]
        experiments = [here, *(each.pin.experiment for each in shown)]
        names = [tr("Current"), *(each.name for each in shown)]
        columns: list[Column] = [(" ", "", [""] * len(names)), (tr("Run"), "", names)]
        if features := comparison.own_features(experiments):
            tip = tr("The features that a run has and some other run lacks.")
            columns.append((tr("Features"), tip, features))
        if self._other_data:
            others = ["", *(tr("other") if each.colour in self._other_data else "" for each in shown)]
            columns.append((tr("Data"), tr("Marks the pins that were made on other data."), others))
        runs = [*map(comparison.Run.of, experiments, frames)]
        differences = comparison.differences(runs, self._view.notation.scale)
        differences.pop("epochs", None)  # the last column has them
        unnamed = [each.pin.experiment for each in shown if not races.is_racer(each.pin)]
        if all(each.settings.optimizer == here.settings.optimizer for each in unnamed):
            differences.pop("optimizer", None)  # racers are named after theirs
        titles = {"learning_rate": tr("Rate"), "loss": tr("Kind of loss")}
        for name, texts in differences.items():
            columns.append((titles.get(name) or tr(SPECS[name].label), tr(SPECS[name].help), texts))

        def metric_cells(metric: Metric) -> list[Cell]:
            values = [frame.metrics[metric] if frame else np.nan for frame in frames]
            return ["" if np.isnan(value) else float(value) for value in values]

        losses: list[Cell] = [float(frame.training_loss()) if frame else "" for frame in frames]
        columns.append((tr("Loss"), tr("On the training points, without any penalty."), losses))
        if any(frame and frame.has_penalty for frame in frames):
            columns.append((tr("With penalty"), tr("What training makes small."), metric_cells(Metric.LOSS)))
        if any(cell != "" for cell in metric_cells(Metric.VALIDATION_LOSS)):
            tip = tr("The loss on the validation points.")
            columns.append((tr("Validation"), tip, metric_cells(Metric.VALIDATION_LOSS)))
        score = "R²", tr("On the training points.")
        if here.roles.family.classifies:
            score = tr("Accuracy"), tr("On the training points, each given its most probable class.")
        scores = [
            score_cell(cell) if each.roles.model == here.roles.model else ""
            for cell, each in zip(metric_cells(Metric.SCORE), experiments, strict=True)
        ]
        tip = tr("The epoch shown, out of those that were set. ✓ marks a run that has settled there.")
        waiting = ["", *(tr("cannot run") if each.run.refusal else "…" for each in shown)]
        epochs = [_epoch(frame) if frame else text for frame, text in zip(frames, waiting, strict=True)]
        return [*columns, (*score, scores), (tr("Epoch"), tip, epochs)]

    def _note(self, chosen: Pinned | None) -> str:
        shown, here = self._pins.shown, self._document.experiment
        for each in [chosen] if chosen else shown:
            if each.run.refusal:
                return tr("“{name}” cannot run. {cause}", name=shortened(each.name), cause=each.run.refusal)
            if not comparison.same_task(each.pin.experiment, here):
                return tr("“{name}” predicts something else, so it is not drawn.", name=shortened(each.name))
            if each.colour in self._other_data:
                return tr(
                    "“{name}” was made on other data, and is scored on that.", name=shortened(each.name)
                )
        if len(self._document.project.pins) > len(shown):
            return tr("Only the first {limit} pins are shown.", limit=len(shown))
        racers = [each.pin.experiment.settings for each in shown if races.is_racer(each.pin)]
        if any(settings.learning_rate for settings in racers):
            return tr(
                "The racers share the points, the start and the rule for stopping. Each tried 40 rates and "
                "runs at the middle of its best ones. Newton's method takes its whole step."
            )
        if racers:
            return tr(
                "The racers share the points, the start and the rule for stopping. Each has its automatic "
                "rate, not a tuned one: a better rate may change the order."
            )
        advice = tr("Only the settings that differ are listed. Choose a pin to rename, restore or remove it.")
        return "" if chosen else widgets.instruction(self, advice)

    def _check_data(self) -> None:
        """Comparing large tables takes time, so it is done once for each edit, as a job."""
        pins = {each.colour: each.pin.experiment for each in self._pins.shown}
        experiments = [self._document.experiment, *pins.values()]
        same = partial(comparison.same_data, experiments[0])
        # The ids come first, so that unequal keys compare no tables; the experiments keep the ids in use.
        key = list(map(id, experiments)), experiments
        self._comparing.submit(lambda: {colour for colour, each in pins.items() if not same(each)}, key)

    def _take_other_data(self, colours: set[str]) -> None:
        if colours != self._other_data:
            self._other_data = colours
            self.invalidate()

    def _chosen_pin(self) -> Pinned | None:
        return next((each for each in self._pins.shown if each.colour == self._chosen), None)

    @Slot(int)
    def _choose(self, row: int) -> None:
        widgets.finish_typing()
        self._chosen = self._pins.shown[row - 1].colour if row else ""
        self.invalidate()

    @Slot()
    def _begin_renaming(self) -> None:
        self.catch_up()
        if self._chosen_pin():
            self.name.setFocus()
            self.name.selectAll()

    @Slot(str)
    def _rename(self, name: str) -> None:
        if chosen := self._chosen_pin():
            self._pins.rename(chosen.pin, name)

    @Slot()
    def _restore(self) -> None:
        if chosen := self._chosen_pin():
            self._pins.restore(chosen.pin)

    @Slot()
    def _remove(self) -> None:
        if chosen := self._chosen_pin():
            self._chosen = ""
            self._pins.remove(chosen.pin)


def _epoch(frame: Frame) -> str:
    status = frame.history.status if frame.ended else "running"
    if status == "diverged":
        return tr("diverged")
    if status == "converged":
        return f"✓ {frame.epoch:,}"
    length = frame.problem.settings.epochs
    return f"{frame.epoch:,}" if length is None else f"{frame.epoch:,}/{length:,}"

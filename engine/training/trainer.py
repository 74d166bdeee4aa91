"""Runs a problem block by block, and keeps its history."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from engine.frame import Frame
from engine.history import Figure, History, Recorder, joined
from engine.limits import HISTORY_BYTES, MAX_CLASSES
from engine.losses import LOSSES, SOFTMAX, losses_of
from engine.optimizers import OPTIMIZERS
from engine.plan import plan
from engine.problem import Problem
from engine.split import Part
from engine.text import Refusal
from engine.training.arguments import blank
from engine.training.descent import Descent, layout_for
from engine.training.layout import Layout
from engine.training.programs import KEPT_MEGABYTES, is_kept, program

BLOCK_SECONDS = 0.012
NEAR = 500  # points that may come or go before the next idle moment
WARM_ROOM = 2**17  # past this many rows, a compilation is no longer what one waits for
LIKELY_CELLS = 2**16  # rows × weights, up to which other settings are tried ahead


def _guess_seconds(descent: Descent) -> float:
    """An epoch's time on a usual machine, until one has been measured."""
    layout = descent.layout
    size = layout.width * layout.outputs
    row = 0.25 * size * (size if layout.second_order else 1) + 4 * layout.outputs
    nanoseconds = 100 + descent.scored_rows * row + size**3 * layout.second_order
    if layout.batch_room:
        nanoseconds += descent.rows * (row + 10) + descent.batches * (row * layout.batch_tile + 40)
    return 1e-9 * (nanoseconds if layout.compiled else 10 * nanoseconds + 3e5 * descent.batches)


class Trainer:
    """One run. Each belongs to one thread at a time; any number may run at once."""

    def __init__(self, problem: Problem, budget: int = HISTORY_BYTES) -> None:
        """The history is thinned to stay within `budget` bytes."""
        self.problem = problem
        self.plan = plan(problem)
        self.history = self._nothing = History(
            np.empty(0, np.int64), np.empty((0, *problem.shape)), np.empty((0, len(Figure))), "running"
        )
        self._recorder = Recorder(problem.shape, budget)
        self._descent = Descent(problem, self.plan)
        self._next = self._descent.start
        self._seconds = _guess_seconds(self._descent)

    def advance(self, until: int) -> History:
        """The next few milliseconds' worth of epochs, up to `until`. Empty if there are none."""
        wanted = min(until, self.plan.limit) + 1 - self._next.epoch
        if wanted <= 0 or self.history.status != "running":
            return replace(self._nothing, status=self.history.status)
        blocks: list[History] = []
        left = BLOCK_SECONDS
        while (
            wanted > 0 and self.history.status == "running" and (not blocks or left > self._seconds + 0.002)
        ):
            began = time.perf_counter()
            count = min(wanted, max(1, int(left / self._seconds)))
            block, self._next = self._descent.run(self._next, count)
            spent = time.perf_counter() - began
            # One slow call, as when compiling, is not taken at its word.
            self._seconds = min(2 * self._seconds, spent / max(len(block), 1))
            self.history = self._recorder.add(block)
            blocks.append(block)
            wanted, left = wanted - len(block), left - spent
        return joined(blocks)


def train(problem: Problem, until: int | None = None) -> Frame:
    """The run at its end, or at epoch `until` if that comes first."""
    trainer = Trainer(problem)
    while len(trainer.advance(trainer.plan.limit if until is None else until)):
        pass
    return Frame(problem, trainer.plan, trainer.history, len(trainer.history) - 1)


def warm_ups(problem: Problem) -> Iterator[None]:
    """Compiles what adding or removing points will need next, one program for each step."""
    planned, settings, rows = plan(problem), problem.settings, _scored_rows(problem)
    now = layout_for(problem, planned, rows, bool(planned.batch_size))
    layouts = [now]
    if now.room + now.batch_room <= WARM_ROOM:
        for count in (rows + NEAR, max(rows - NEAR, 2)):
            batched = not now.second_order and (settings.batch_size or count) < count
            layouts += [layout_for(problem, planned, count, each) for each in (batched, bool(now.batch_room))]
        if problem.loss.name == SOFTMAX.name:
            for classes in (len(problem.classes) + 1, len(problem.classes) - 1):
                if 2 <= classes <= MAX_CLASSES:
                    loss, outputs = (SOFTMAX, classes) if classes > 2 else (LOSSES[SOFTMAX.name], 1)
                    layouts.append(replace(now, loss=loss, outputs=outputs))
    yield from _compile(layouts)


def likely_next(problem: Problem) -> Iterator[None]:
    """Compiles for the next degree and the other optimizers and losses, one program for each step.

    It stops short of pushing out its own programs. This takes seconds, so it is for when the user is idle.
    """
    if len(problem.parts) * math.prod(problem.shape) > LIKELY_CELLS:
        return
    degree = problem.settings.degree
    changes: list[dict[str, Any]] = [{"degree": degree + 1}, {"degree": max(degree - 1, 1)}]
    changes += [{"optimizer": name} for name in reversed(OPTIMIZERS)]  # the slowest to compile come first
    changes += [{"loss": loss.name} for loss in losses_of(problem.model)]
    layouts: list[Layout] = []
    room = KEPT_MEGABYTES
    for change in [{}, *changes]:
        with suppress(Refusal):
            layout = _layout(Problem(problem.experiment.with_settings(**change)))
            if layout not in layouts and layout.megabytes <= room:
                layouts.append(layout)
                room -= layout.megabytes
    yield from _compile(layouts)


def _layout(problem: Problem) -> Layout:
    planned = plan(problem)
    return layout_for(problem, planned, _scored_rows(problem), bool(planned.batch_size))


def _scored_rows(problem: Problem) -> int:
    return len(problem.rows(Part.TRAIN)) + len(problem.rows(Part.VALIDATION))


def _compile(layouts: list[Layout]) -> Iterator[None]:
    for layout in layouts:
        known, wanted = is_kept(layout), program(layout)  # asking for it also keeps it longer
        if not known:
            wanted(*blank(layout))
            yield

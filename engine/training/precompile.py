"""Programs are compiled before they are needed."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.model.families import MULTINOMIAL
from engine.model.limits import MAX_CLASSES
from engine.model.losses import LOSSES, SOFTMAX, losses_of
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.text.i18n import Refusal
from engine.training.arguments import blank
from engine.training.descent import layout_for
from engine.training.layout import Layout
from engine.training.planner import plan
from engine.training.programs import is_kept, program

NEAR = 500  # points that may come or go before the next idle moment
WARM_ROOM = 2**17  # past this many rows, a compilation is no longer what one waits for
LIKELY_CELLS = 2**16  # rows × weights, up to which other settings are tried ahead
LIKELY_MEGABYTES = 72


def warm_ups(problem: Problem) -> Iterator[None]:
    """Each step compiles one program that adding or removing points will need next."""
    planned, settings, rows = plan(problem), problem.settings, _scored_rows(problem)
    now = layout_for(problem, planned, rows, bool(planned.batch_size))
    layouts = [now]
    if now.room + now.batch_room <= WARM_ROOM:
        for count in (rows + NEAR, max(rows - NEAR, 2)):
            batched = not now.second_order and (settings.batch_size or count) < count
            layouts += [layout_for(problem, planned, count, each) for each in (batched, bool(now.batch_room))]
        # Another class at every degree would double the programs that a drag of the degree has to keep.
        if problem.loss.name == SOFTMAX.name and settings.degree <= 1:
            for classes in (len(problem.classes) + 1, len(problem.classes) - 1):
                if 2 <= classes <= MAX_CLASSES:
                    loss, outputs = (SOFTMAX, classes) if classes > 2 else (LOSSES[SOFTMAX.name], 1)
                    family = MULTINOMIAL if classes > 2 else problem.experiment.roles.family
                    layouts.append(replace(now, family=family, loss=loss, outputs=outputs))
    yield from _compile(layouts)


def likely_next(problem: Problem) -> Iterator[None]:
    """Each step compiles one program for the next degree, or for another optimizer or loss.

    It leaves room for the programs in use. This takes seconds, so it is for when the user is idle.
    """
    if len(problem.splits) * math.prod(problem.shape) > LIKELY_CELLS:
        return
    degree = problem.settings.degree
    changes: list[dict[str, Any]] = [{"degree": degree + 1}, {"degree": max(degree - 1, 1)}]
    changes += [{"optimizer": name} for name in reversed(OPTIMIZERS)]  # the slowest to compile come first
    changes += [{"loss": loss.name} for loss in losses_of(problem.family.model)]
    layouts: list[Layout] = []
    room = LIKELY_MEGABYTES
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
    return len(problem.rows(Split.TRAIN)) + len(problem.rows(Split.VALIDATION))


def _compile(layouts: list[Layout]) -> Iterator[None]:
    for layout in layouts:
        known, wanted = is_kept(layout), program(layout)  # asking for it also keeps it longer
        if not known:
            wanted(*blank(layout))
            yield

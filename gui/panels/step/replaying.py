"""The work off the GUI thread: going through a run again, as far as the step to show."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from engine.frame import Frame
from engine.races import epoch_work
from gui.panels.step.sheet import Sheet, Working

_SLICE_WORK = 2e8  # multiplications, or their like, before other jobs get a turn


def batch_count(frame: Frame) -> int:
    return -(-len(frame.problem.sample()) // frame.plan.batch_size) if frame.plan.batch_size else 1


def work_out(
    compose: Callable[[Working], Sheet], known: int, frame: Frame, batch: int, *choices: Any
) -> Iterator[Frame | tuple[Working, Sheet]]:
    """The optimizer's state is found by training again from the `known` epoch, a stretch at a time.

    Yields how far that has come, and at last the sheet. `choices` are the rest of `Working`.
    """
    from engine.training.runtime import load

    load()
    from engine.training.replay import replay

    stretch = max(50, int(_SLICE_WORK / epoch_work(frame.problem, frame.plan)))
    for epoch in range(known + stretch, frame.epoch, stretch):
        reached = replace(frame, index=frame.history.index(epoch))
        replay(reached)
        yield reached
    working = Working(frame, replay(frame, batch), *choices)
    yield working, compose(working)

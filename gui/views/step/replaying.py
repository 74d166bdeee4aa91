"""The work off the GUI thread: going through a run again, as far as the step to show."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from engine.run.frame import Frame
from engine.training.races import epoch_work
from gui.views.step.content import PageContent, WorkedStep

if TYPE_CHECKING:
    from engine.training.replay import Replayer

ReplayResult = tuple["Replayer", tuple[WorkedStep, PageContent] | None]
_SLICE_WORK = 2e8  # multiplications, or their like, before other jobs get a turn


def batch_count(frame: Frame) -> int:
    return -(-len(frame.problem.sample()) // frame.plan.batch_size) if frame.plan.batch_size else 1


def work_out(
    compose: Callable[[WorkedStep], PageContent],
    replayer: "Replayer | None",
    frame: Frame,
    batch: int,
    *choices: Any,
) -> Iterator[ReplayResult]:
    """The optimizer's state is found by training again, a stretch at a time.

    This yields the replayer, which knows how far that has come, and at last the content.
    `choices` are the rest of `WorkedStep`.
    """
    from engine.training.runtime import load

    load()
    from engine.training.replay import Replayer

    if replayer is None or replayer.problem is not frame.problem:
        replayer = Replayer(frame)
    stretch = max(50, int(_SLICE_WORK / epoch_work(frame.problem, frame.plan)))
    for epoch in range(replayer.reached + stretch, frame.epoch, stretch):
        replayer.step(replace(frame, index=frame.history.index(epoch)))
        yield replayer, None
    worked = WorkedStep(frame, replayer.step(frame, batch), *choices)
    yield replayer, (worked, compose(worked))

"""What a compiled program is called with. Numbers come singly: unpacking them would be more to compile."""

from typing import Any, NamedTuple

import numpy as np

from engine.model.objective import Penalty
from engine.training.layout import Layout, aligned_zeros


class RunArguments(NamedTuple):
    """What stays the same for a whole run: arrays outside the graph, and tensors inside."""

    constants: dict[str, Any]  # the settings that the loss and the optimizer read
    penalty: Penalty
    share: Any  # one row's, in a mean
    threshold: Any  # for convergence: the gradient is below this, plus `relative_threshold` × objective
    relative_threshold: Any
    standardizer: Any
    table: Any  # terms, targets and any row weights
    halves: Any  # of the work: in each, a span of training rows and one of validation rows
    batch_table: Any
    batch_size: Any
    longer: Any  # how many of the first batches have one row more
    rows: Any


class CallArguments(NamedTuple):
    epochs: Any
    rates: Any
    state: Any  # the weights, then the optimizer's slots
    batches: Any
    order: Any  # of the rows: epoch i has its own at `offset` + i × `stride`
    offset: Any
    stride: Any
    whitening: Any  # P and its inverse over the flattened weights, if the layout is whitened


def blank(layout: Layout) -> tuple[RunArguments, CallArguments]:
    """Zeros of the right types and shapes, with which no epoch runs."""
    number, count, weights = np.float64(0), np.int32(0), np.zeros((layout.outputs, layout.width))
    fixed = RunArguments(
        constants=dict.fromkeys(layout.constants, number),
        penalty=Penalty(weights, weights),
        share=number,
        threshold=number,
        relative_threshold=number,
        standardizer=np.zeros((layout.width, layout.width)),
        table=layout.pack([], layout.room, layout.by_column),
        halves=layout.halves(0, 0),
        batch_table=layout.pack([], layout.batch_room, by_column=False),
        batch_size=count,
        longer=count,
        rows=count,
    )
    state = [weights] * (1 + len(layout.optimizer.slots))
    order = aligned_zeros((layout.order_room,), np.int32)
    whitening = [np.eye(weights.size)] * 2 if layout.whitened else []
    return fixed, CallArguments(count, np.zeros(layout.epochs), state, count, order, count, count, whitening)

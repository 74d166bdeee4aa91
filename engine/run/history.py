"""What a run leaves behind, within a memory budget."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.limits import HISTORY_BYTES

Status = Literal["running", "converged", "finished", "diverged"]


class Metric(IntEnum):
    """The columns of `metrics`; NaN where one is undefined. The score is R², or accuracy at 0.5."""

    LOSS = 0  # with the penalties
    SCORE = 1
    VALIDATION_LOSS = 2  # without them
    VALIDATION_SCORE = 3


@dataclass(frozen=True, eq=False)
class History:
    """Epochs in rising order, each with the state after its updates. Epoch 0 is the start.

    A block fresh from the trainer has consecutive epochs; a whole run's late epochs may be thinned.
    """

    epochs: Indices
    weights: Floats  # (epochs, terms, outputs), as trained
    metrics: Floats  # (epochs, 4)
    status: Status

    def __len__(self) -> int:
        return len(self.epochs)

    @property
    def last(self) -> int:
        return int(self.epochs[-1])

    def index(self, epoch: int) -> int:
        """The place of the latest kept epoch that is not after `epoch`."""
        return int(np.searchsorted(self.epochs, epoch, "right")) - 1


def joined(blocks: list[History]) -> History:
    """Blocks that follow one another, as one."""
    if len(blocks) == 1:
        return blocks[0]
    arrays = zip(*((block.epochs, block.weights, block.metrics) for block in blocks), strict=True)
    epochs, weights, metrics = map(np.concatenate, arrays)
    return History(epochs, weights, metrics, blocks[-1].status)


class Recorder:
    """Joins blocks into histories. Those already handed out never change, so threads may share them."""

    def __init__(self, shape: tuple[int, int], budget: int = HISTORY_BYTES) -> None:
        self._capacity = budget // (8 * (1 + len(Metric) + shape[0] * shape[1]))
        self._arrays: list[np.ndarray] = [
            np.empty(0, np.int64),
            np.empty((0, *shape)),
            np.empty((0, len(Metric))),
        ]
        self._count = 0
        self._stride = 1

    def add(self, block: History) -> History:
        new = [block.epochs, block.weights, block.metrics]
        if self._stride > 1:
            new = self._thinned(new)
        end = self._count + len(new[0])
        if end > len(self._arrays[0]):
            self._make_room(new)
        else:
            for array, part in zip(self._arrays, new, strict=True):
                array[self._count : end] = part
            self._count = end
        epochs, weights, metrics = (array[: self._count] for array in self._arrays)
        return History(epochs, weights, metrics, block.status)

    def _make_room(self, new: list[np.ndarray]) -> None:
        old = [array[: self._count] for array in self._arrays]
        if self._count + len(new[0]) > self._capacity:
            while len(old[0]) + len(new[0]) > self._capacity * 3 // 4:
                self._stride *= 2
                old, new = self._thinned(old), self._thinned(new)
        self._count = len(old[0]) + len(new[0])
        size = min(4 * self._count, self._capacity)
        self._arrays = [np.empty((size, *array.shape[1:]), array.dtype) for array in old]
        for array, before, after in zip(self._arrays, old, new, strict=True):
            np.concatenate([before, after], out=array[: self._count])

    def _thinned(self, arrays: list[np.ndarray]) -> list[np.ndarray]:
        """Keep the early epochs, where most happens, every stride-th after them, and the newest."""
        kept = (arrays[0] < self._capacity // 4) | (arrays[0] % self._stride == 0)
        kept[-1:] = True
        return [array[kept] for array in arrays]

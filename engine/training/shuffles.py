"""The order of the rows in each epoch.

Shuffling a row takes longer than learning from it. So a block of epochs has one fresh shuffle, and each of
them reads that in another random pattern. Every order is as likely as any other, whatever the last one was.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, lru_cache, partial

import numpy as np

from engine.model.dataset import Indices
from engine.model.limits import MAX_EPOCHS
from engine.run.plan import Plan
from engine.training.layout import BLOCK_ROWS, aligned_zeros

_pool = ThreadPoolExecutor(2, "shuffles")


def block_length(rows: int) -> int:
    """The number of epochs that share a shuffle."""
    return max(1, BLOCK_ROWS // rows)


@lru_cache(2)
def _patterns(seed: int, rows: int) -> Indices:
    patterns = np.tile(np.arange(rows), (block_length(rows), 1))
    np.random.default_rng([seed, 1]).permuted(patterns[1:], axis=1, out=patterns[1:])
    return patterns.ravel()


def permutations(seed: int, rows: int, block: int, room: int) -> Indices:
    """The orders of a block's epochs, end to end, in an array of this size."""
    orders = aligned_zeros((room,), np.int32)
    fresh = np.random.default_rng([seed, 1, block + 1]).permutation(rows)
    if block_length(rows) == 1:
        orders[:rows] = fresh
    else:
        patterns = _patterns(seed, rows)
        fresh.astype(np.int32).take(patterns, out=orders[: len(patterns)], mode="wrap")  # needs no buffer
    return orders


class Orders:
    """The order of the rows in every epoch of a plan. Other threads shuffle the next blocks ahead."""

    def __init__(self, plan: Plan, rows: int, room: int) -> None:
        self._plan, self._rows, self._room = plan, rows, room
        self._futures: dict[int, Future[Indices]] = {}

    def serving(self, epoch: int) -> tuple[Indices, np.int32, np.int32, int]:
        """Orders end to end, this epoch's offset, the stride to the next, and how many epochs they serve."""
        if not (self._plan.batch_size and self._plan.settings.shuffle):
            return self._unshuffled, np.int32(0), np.int32(0), MAX_EPOCHS
        length = block_length(self._rows)
        block, place = divmod(epoch, length)
        shuffle = partial(permutations, self._plan.settings.seed, self._rows, room=self._room)
        wanted = range(block, max(block, min(block + 2, self._plan.limit // length)) + 1)
        self._futures = {each: self._futures.get(each) or _pool.submit(shuffle, each) for each in wanted}
        orders = self._futures[block].result()
        return orders, np.int32(place * self._rows), np.int32(self._rows), length - place

    @cached_property
    def _unshuffled(self) -> Indices:
        order = aligned_zeros((self._room,), np.int32)
        order[:] = np.arange(self._room)
        return order

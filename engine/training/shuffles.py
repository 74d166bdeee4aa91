"""The order of the rows in each epoch.

Shuffling a row takes longer than learning from it. So a block of epochs has one fresh shuffle, and each of
them reads that in another random pattern. Every order is as likely as any other, whatever the last one was.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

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


class Shuffles:
    """Other threads shuffle the next blocks ahead."""

    def __init__(self, seed: int, rows: int, room: int, epochs: int) -> None:
        self.length = block_length(rows)
        self._seed, self._rows, self._room, self._blocks = seed, rows, room, -(-epochs // self.length)
        self._futures: dict[int, Future[Indices]] = {}

    def orders(self, block: int) -> Indices:
        wanted = range(block, max(block + 1, min(block + 3, self._blocks)))
        self._futures = {
            each: self._futures.get(each)
            or _pool.submit(permutations, self._seed, self._rows, each, self._room)
            for each in wanted
        }
        return self._futures[block].result()


class Orders:
    """The order of the rows in every epoch of a plan, shuffled or not."""

    def __init__(self, plan: Plan, rows: int, room: int) -> None:
        self._rows, self._shuffles = rows, None
        if plan.batch_size and plan.settings.shuffle:
            self._shuffles = Shuffles(plan.settings.seed, rows, room, plan.limit + 1)
        else:
            self._in_order = aligned_zeros((room,), np.int32)
            self._in_order[:] = np.arange(room)

    def serving(self, epoch: int) -> tuple[Indices, np.int32, np.int32, int]:
        """Orders end to end, this epoch's offset, the stride to the next, and how many epochs they serve."""
        if not self._shuffles:
            return self._in_order, np.int32(0), np.int32(0), MAX_EPOCHS
        block, place = divmod(epoch, self._shuffles.length)
        orders, served = self._shuffles.orders(block), self._shuffles.length - place
        return orders, np.int32(place * self._rows), np.int32(self._rows), served

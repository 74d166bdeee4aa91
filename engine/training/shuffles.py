"""The order of the rows in each epoch. It is what this gives, one epoch after another:

random = np.random.default_rng([seed, 1])
order = random.permutation(rows)
"""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.training.ops import Tensor, tf

KEPT_BYTES = 2**23

_dealer = ThreadPoolExecutor(2, "shuffles")


@dataclass(frozen=True, eq=False)
class Deal:
    """The orders of several epochs, end to end."""

    first: int  # epoch
    end: int
    orders: Tensor
    next_state: Any  # of the generator


class Shuffles:
    """Deals ahead on another thread: shuffling a row takes as long as learning from it."""

    def __init__(self, seed: int, rows: int, room: int, epochs: int) -> None:
        self.start = np.random.default_rng([seed, 1]).bit_generator.state
        self._rows, self._room, self._epochs = rows, room, epochs
        self._length = min(epochs, max(1, (room - 64) // rows))  # a batch's tile may read past the last row
        self._deals: dict[int, Future[Deal]] = {}

    def deal(self, epoch: int, state: Any) -> Deal:
        """The deal that holds this epoch, and which starts with the generator in this state."""
        deal = self._request(epoch - epoch % self._length, state).result()
        if deal.end < self._epochs:
            self._request(deal.end, deal.next_state)
        return deal

    def _request(self, first: int, state: Any) -> Future[Deal]:
        if first not in self._deals:
            if len(self._deals) >= max(2, KEPT_BYTES // (4 * self._room)):
                del self._deals[next(iter(self._deals))]
            self._deals[first] = _dealer.submit(self._shuffle, first, state)
        return self._deals[first]

    def _shuffle(self, first: int, state: Any) -> Deal:
        random = np.random.default_rng(0)
        random.bit_generator.state = state
        orders = np.tile(np.arange(self._rows), (self._length, 1))
        padded = np.zeros(self._room, np.int32)
        padded[: orders.size] = random.permuted(orders, axis=1, out=orders).ravel()
        return Deal(first, first + self._length, tf.constant(padded), random.bit_generator.state)

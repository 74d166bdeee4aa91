"""What a compiled program is made for, and how the rows lie in memory for it.

Rows are taken a tile at a time, so that each is read from memory once in an epoch and all else stays in the
cache. Tables have a few fixed sizes, and the loop is told how much is filled, so spare room costs no time.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import numpy as np

from engine.model.dataset import Floats
from engine.model.families import Family
from engine.model.losses import Loss
from engine.model.optimizers import Optimizer

SMALLEST = 2048  # rows of room in a table
LONGEST_TILE = 1024
UNROLLED = 16  # the longest sum that the compiler writes out in full
GROUP = 8  # longer ones are made in groups of this size
COMPILED_HESSIAN = 128  # weights. For more, TensorFlow's own matrix kernels do better.
BLOCK_ROWS = 2**17  # in the epochs that share a shuffle
SHARED_WORK = 3 * 2**20  # multiplications in an epoch that repay waking a second core


def room_for(rows: int) -> int:
    """The room doubles at first, then grows in eighths: few sizes exist, and large tables waste little."""
    if rows <= SMALLEST - 512:  # training and validation rows are each filled up to whole tiles
        return SMALLEST
    rows += 2 * LONGEST_TILE
    step = 1 << rows.bit_length() - (0 if rows < 2**16 else 4)
    return -(-rows // step) * step


def aligned_zeros(shape: tuple[int, ...], dtype: type = float) -> np.ndarray:
    """TensorFlow reads memory in place only if it starts at a multiple of 64 bytes."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    spare = np.zeros(size + 64, np.uint8)
    return spare[-spare.ctypes.data % 64 :][:size].view(dtype).reshape(shape)


class Span(NamedTuple):
    """A stretch of a table."""

    first: Any  # tile
    end: Any  # the tile after its last
    end_row: Any


@dataclass(frozen=True)
class BaseLayout:
    """What any program is compiled for. Every number that is not here reaches it as a tensor."""

    loss: Loss
    optimizer: type[Optimizer]
    terms: int
    outputs: int
    whitened: bool  # see whitening.py
    whitened_lasso: bool  # L1 then needs a system solved in each step
    compiled: bool  # by XLA; or else each operation runs by itself, and products go to the matrix library

    @property
    def second_order(self) -> bool:
        return self.optimizer.second_order

    @property
    def constants(self) -> tuple[str, ...]:
        """The settings that the loss and the optimizer read."""
        return *self.loss.constants, *self.optimizer.constants

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The pairs of softmax's classes. Its Hessian is a sum of one part for each."""
        return list(combinations(range(self.outputs), 2))

    @cached_property
    def width(self) -> int:
        """The number of terms, with zeros to fill the last group."""
        return self.terms if self.terms <= UNROLLED or not self.compiled else -(-self.terms // GROUP) * GROUP

    @cached_property
    def shared(self) -> bool:
        """Whether an epoch's work is shared between two cores."""
        return False

    @cached_property
    def megabytes(self) -> int:
        """Roughly what the program takes, mostly for copies of its graph."""
        return 4 + 6 * self.second_order

    def padded(self, weights: Floats) -> Floats:
        """Weights of (…, terms, outputs) as a loop has them: (…, outputs, width), with zeros to spare."""
        padded = np.zeros((*weights.shape[:-2], self.outputs, self.width))
        padded[..., : self.terms] = weights.mT
        return padded

    def widened(self, matrix: Floats) -> Floats:
        """A matrix over the flattened weights, with ones on the diagonal for the spare terms."""
        if self.width == self.terms:
            return matrix
        places = np.arange(self.outputs * self.width).reshape(self.outputs, -1)[:, : self.terms].ravel()
        widened = np.tile(np.eye(self.outputs * self.width), (*matrix.shape[:-2], 1, 1))
        widened[..., places[:, None], places] = matrix
        return widened


@dataclass(frozen=True)
class Layout(BaseLayout):
    """The program of one run."""

    family: Family
    weighted: bool  # the tables have a third part, of relative row weights
    room: int  # for the rows that are scored in each epoch
    batch_room: int  # for the rows that batches are drawn from; 0 with no batches
    single: bool  # batches of one row
    validates: bool
    checks_tolerance: bool

    @cached_property
    def tile(self) -> int:
        if not self.compiled:
            return LONGEST_TILE if self.room > SMALLEST else 256
        return 64 if self.room > SMALLEST and self.by_column else 32

    @cached_property
    def by_column(self) -> bool:
        """Whether vector instructions run along the rows. In batches, they always run along the terms."""
        return self.terms <= UNROLLED or self.second_order

    @cached_property
    def batch_tile(self) -> int:
        return 1 if self.single else 32

    @cached_property
    def bands(self) -> list[slice]:
        """Bands of terms. A Hessian is symmetric, so each is multiplied only by the terms up to its end."""
        count = 1 if self.room == SMALLEST else min(-(-self.width // 4), 4)  # more take longer to compile
        return [slice(*edges) for edges in pairwise(self.width * each // count for each in range(count + 1))]

    @cached_property
    def shared(self) -> bool:
        work = self.room * self.outputs * (self.width + 16) * (3 if self.second_order else 1)
        return work >= SHARED_WORK and (self.compiled or self.second_order)

    @cached_property
    def halved(self) -> bool:
        """Whether each core scores half of the rows. With batches, one scores while the other learns."""
        return self.shared and not self.batch_room

    @cached_property
    def epochs(self) -> int:
        """The most epochs that one call can run."""
        return 64 if self.shared else min(8192, 2**17 // (self.width * self.outputs))

    @cached_property
    def order_room(self) -> int:
        """The room for the shuffles of one call. A batch's tile may read past the last row."""
        return max(BLOCK_ROWS + self.batch_tile, self.batch_room) if self.batch_room else 0

    @cached_property
    def megabytes(self) -> int:
        return 5 + 2 * self.validates + 4 * bool(self.batch_room) + 6 * self.second_order

    def table_shapes(self, room: int, by_column: bool) -> list[tuple[int, ...]]:
        """The shapes of the terms, the targets and any row weights."""
        counts = (self.width, self.outputs, 1) if self.weighted else (self.width, self.outputs)
        return [(room // self.tile, count, self.tile) if by_column else (room, count) for count in counts]

    def tiles(self, rows: int) -> int:
        return -(-rows // self.tile)

    def halves(self, train: int, held: int) -> list[list[Span]]:
        """Each core's spans of these many training and validation rows."""
        halves: list[list[Span]] = [[], []]
        for first, rows in ((0, train), (self.tiles(train), held)):
            head = self.tiles(rows) // 2 * self.tile if self.halved else rows
            halves[0].append(self._span(first, head))
            halves[1].append(self._span(first + self.tiles(head), rows - head))
        return halves[: 1 + self.halved]

    def _span(self, first: int, rows: int) -> Span:
        return Span(*map(np.int32, (first, first + self.tiles(rows), first * self.tile + rows)))

    def pack(self, parts: list[list[Floats]], room: int, by_column: bool) -> list[Floats]:
        """The tables of these parts, each part starting on a new tile. All else is zero."""
        tables = [aligned_zeros(shape) for shape in self.table_shapes(room, by_column)]
        first = 0
        for part in parts:
            for table, values in zip(tables, part, strict=True):
                rows, count = values.shape
                tiles = table.swapaxes(1, 2) if by_column else table.reshape(-1, self.tile, table.shape[1])
                whole, rest = divmod(rows, self.tile)
                tiles[first : first + whole, :, :count] = values[: rows - rest].reshape(
                    whole, self.tile, count
                )
                tiles[first + whole, :rest, :count] = values[rows - rest :]
            first += self.tiles(len(part[0]))
        return tables

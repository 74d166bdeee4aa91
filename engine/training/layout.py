"""What a compiled program is made for, and how the rows lie in memory for it.

Rows are taken a tile at a time, so that each is read from memory once in an epoch and all else stays in the
cache. Tables have a few fixed sizes and the loop is told how many tiles are filled, so spare room costs no time.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.dataset import Floats
from engine.losses import Loss

SMALLEST = 2048  # rows of room in a table
LONGEST_TILE = 256
NARROW = 16  # terms
SHARED_WORK = 2**19  # multiplications in an epoch that repay waking a second core


def room_for(rows: int) -> int:
    """Doubling at first, then in eighths, so that few sizes exist and large tables waste little."""
    rows += 2 * LONGEST_TILE  # training and validation rows are each filled up to whole tiles
    step = 1 << max(rows.bit_length() - (0 if rows < 2**16 else 4), 0)
    return max(SMALLEST, -(-rows // step) * step)


@dataclass(frozen=True)
class Layout:
    """Every number that is not here reaches the program as a tensor."""

    loss: Loss
    optimizer: str
    second_order: bool
    terms: int
    outputs: int
    room: int  # for the rows that are scored in each epoch
    batch_room: int  # for the rows that batches are drawn from; 0 with no batches
    single: bool  # batches of one row
    validates: bool
    settles: bool  # checks the gradient against a tolerance
    compiled: bool

    @cached_property
    def library(self) -> bool:
        """Whether products are left to the matrix library, which wins on large ones."""
        return not self.compiled or (self.second_order and self.terms * self.outputs > NARROW)

    @cached_property
    def by_column(self) -> bool:
        """Vector instructions run along the rows if there are few terms, and else along the terms."""
        return self.terms <= NARROW and not self.library

    @cached_property
    def width(self) -> int:
        """Terms, with zeros to fill the last vector."""
        return self.terms if self.by_column or self.library else -(-self.terms // 4) * 4

    @cached_property
    def tile(self) -> int:
        if self.library:
            return LONGEST_TILE
        if self.by_column:
            return 64 if self.room == SMALLEST else LONGEST_TILE
        return 8

    @cached_property
    def batch_tile(self) -> int:
        return 1 if self.single else min(self.tile, 32)

    @cached_property
    def cores(self) -> int:
        work = self.room * self.outputs * (self.width + 12)
        return 2 if work >= SHARED_WORK and not self.library else 1

    @cached_property
    def epochs(self) -> int:
        """The most that one call can run."""
        most = min(8192, 2**17 // (self.width * self.outputs), 2**27 // (self.room * self.width))
        return max(1, most)

    @cached_property
    def order_room(self) -> int:
        """For the shuffles of one call."""
        return max(2**18, self.batch_room) + self.batch_tile if self.batch_room else 0

    def table_shapes(self, room: int, by_column: bool) -> list[tuple[int, ...]]:
        """Of the terms and the targets."""
        if by_column:
            return [(room // self.tile, count, self.tile) for count in (self.width, self.outputs)]
        return [(room, self.width), (room, self.outputs)]

    def tiles(self, rows: int) -> int:
        return -(-rows // self.tile)

    def pack(self, parts: list[tuple[Floats, Floats]], room: int, by_column: bool) -> list[Floats]:
        """The terms and the targets of each part, each part starting on a new tile. All else is zero."""
        tables = [np.zeros(shape) for shape in self.table_shapes(room, by_column)]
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

"""Work that is shared between two cores. NumPy and TensorFlow let go of Python's lock while they compute."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = 2

_pool = ThreadPoolExecutor(CORES - 1, "parallel")


def parallel_map(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """The caller works from the front and the pool from the back, so a busy pool never makes it wait."""
    # The context carries NumPy's error state.
    futures = [_pool.submit(copy_context().run, function, item) for item in items[:0:-1]][::-1]
    results = [function(items[0])]
    for item, future in zip(items[1:], futures, strict=True):
        results.append(function(item) if future.cancel() else future.result())
    return results

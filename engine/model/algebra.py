"""Linear algebra on tables of many rows and few columns."""

from collections.abc import Iterable

import numpy as np

from engine.model.dataset import Floats


def blocks(matrix: Floats) -> list[slice]:
    """Runs of rows that fit the processor's cache, yet are long enough for fast matrix products."""
    size = max(2048, 16 * matrix.shape[1], 65536 // max(matrix.shape[1], 8))
    return [slice(first, first + size) for first in range(0, len(matrix), size)]


def triangular(matrix: Floats) -> Floats:
    """R of the QR factors: few rows with the same sums of products."""
    return np.asarray(np.linalg.qr(matrix, "r"))


def triangular_of_blocks(parts: Iterable[Floats]) -> Floats:
    """The same for the rows of all these, without ever holding them together."""
    return triangular(np.vstack([triangular(part) for part in parts]))


def rank(matrix: Floats) -> int:
    """For columns of about the same size."""
    return int(np.linalg.matrix_rank(matrix, rtol=1e-10)) if matrix.size else 0

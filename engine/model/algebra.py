"""Linear algebra on tables of many rows and few columns."""

from collections.abc import Callable, Iterable
from itertools import combinations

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
    """The triangular factor of all the parts' rows, which are never held together."""
    return triangular(np.vstack([triangular(part) for part in parts]))


def rank(matrix: Floats) -> int:
    """The rank is that of columns of about the same size."""
    return int(np.linalg.matrix_rank(matrix, rtol=1e-10)) if matrix.size else 0


def pair_products(classes: int, products: Callable[[int, int], Floats]) -> Floats:
    """The sum of a quadratic form in the difference of each two classes' scores, over the flattened weights.

    `products(a, b)` gives the form's (…, terms, terms). As such a sum, softmax's Hessian keeps its digits.
    """
    parts = {(a, b): products(a, b) for a, b in combinations(range(classes), 2)}
    *leading, _, terms = parts[0, 1].shape
    total = np.zeros((*leading, classes, terms, classes, terms))
    for (a, b), part in parts.items():
        total[..., a, :, a, :] += part
        total[..., b, :, b, :] += part
        total[..., a, :, b, :] -= part
        total[..., b, :, a, :] -= part
    return total.reshape(*leading, classes * terms, classes * terms)


def kronecker(classes: Floats, matrices: Floats) -> Floats:
    """The Kronecker product of a matrix over the classes with each of some matrices over the terms."""
    *leading, rows, columns = matrices.shape
    product = classes[:, None, :, None] * matrices[..., None, :, None, :]
    return product.reshape(*leading, len(classes) * rows, len(classes) * columns)


def lengths(vectors: Floats) -> Floats:
    """Euclidean lengths along the last axis, without the squares that overflow in extreme units."""
    return np.hypot.reduce(np.abs(vectors), axis=-1)


def contrasts(classes: int, terms: int) -> Floats:
    """Orthonormal columns that span the flattened softmax weights whose sums over the classes are zero."""
    return np.asarray(np.kron(np.linalg.eigh(np.eye(classes) - 1 / classes)[1][:, 1:], np.eye(terms)))

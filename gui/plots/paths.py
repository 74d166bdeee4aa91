"""Many lines as one path, so that one item draws them all."""

import numpy as np

from engine.model.dataset import Floats

Path = tuple[Floats, Floats]  # NaN breaks it
_CORNERS = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])  # of a cell, going round: (row, column)


def join(paths: list[Path]) -> Path:
    if len(paths) == 1:
        return paths[0]
    x, y = (np.concatenate([[], *(np.append(path[axis], np.nan) for path in paths)]) for axis in (0, 1))
    return x[:-1], y[:-1]


def polylines(x: Floats, y: Floats) -> Path:
    """Each line runs along the last axis."""
    path = np.full((2, *y.shape[:-1], y.shape[-1] + 1), np.nan)
    path[0, ..., :-1], path[1, ..., :-1] = x, y
    return path[0].ravel()[:-1], path[1].ravel()[:-1]


def segments(x0: Floats, y0: Floats, x1: Floats, y1: Floats) -> Path:
    return polylines(np.column_stack([x0, x1]), np.column_stack([y0, y1]))


def zero_contour(x: Floats, y: Floats, field: Floats) -> Path:
    """The contour of one (y, x) field comes as joined curves, which can be dashed."""
    import contourpy  # most runs need none, and it takes 15 ms to import

    (points,) = contourpy.contour_generator(x, y, field, line_type="ChunkCombinedNan").lines(0)[0]
    return join([] if points is None else [(points[:, 0], points[:, 1])])


def zero_contours(x: Floats, y: Floats, fields: Floats) -> Path:
    """The contours of a stack of (y, x) fields come as loose segments, by marching squares on all at once."""
    above = fields > 0
    first = above[:, :-1, :-1]
    crossed = (first != above[:, :-1, 1:]) | (first != above[:, 1:, 1:]) | (first != above[:, 1:, :-1])
    field, row, column = np.unravel_index(np.flatnonzero(crossed), crossed.shape)
    rows, columns = row[:, None] + _CORNERS[:, 0], column[:, None] + _CORNERS[:, 1]
    values = fields[field[:, None], rows, columns]
    signs = values > 0
    start = np.flatnonzero(signs != np.roll(signs, -1, axis=1))  # a cell has two crossed edges, or four
    end = start - start % 4 + (start + 1) % 4
    values, x, y = values.ravel(), x[columns.ravel()], y[rows.ravel()]
    share = values[start] / (values[start] - values[end])
    return polylines(*((at[start] + share * (at[end] - at[start])).reshape(-1, 2) for at in (x, y)))

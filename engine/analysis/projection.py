"""One or two coordinates for each row that hold all that decides its predicted class."""

import numpy as np

from engine.model.dataset import Floats, Indices


def score_plane(scores: Floats, classes: Indices) -> tuple[Floats, Floats]:
    """Three classes' scores differ in just two directions: a row lies at `(scores − centre) @ directions`.

    The rows are whitened and turned so that the first class is on the left, the last on the right and the
    other on top. They then keep their places as the weights grow.
    """
    centre = scores.mean(axis=0)
    contrasts = np.array([[-1.0, -1], [0, 2], [1, -1]])
    left, sizes, right = np.linalg.svd((scores - centre) @ contrasts, full_matrices=False)
    inverse = np.divide(1, sizes, out=np.zeros(len(sizes)), where=sizes > 1e-12 * sizes[0])
    first, middle, last = (left[classes == k].sum(axis=0) / max((classes == k).sum(), 1) for k in range(3))
    angle = np.arctan2(*(last - first)[::-1])
    along, across = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
    turn = np.column_stack([along, across if across @ (middle - first) >= 0 else -across])
    return centre, contrasts @ (right.T * inverse) @ turn * np.sqrt(len(scores))


def margin_contrasts(scores: Floats, classes: Indices) -> Floats:
    """A row's margin is its scores times these: 1 for its own class, −1 for the strongest other one."""
    own = np.equal.outer(classes, np.arange(scores.shape[1]))
    rivals = np.where(own, -np.inf, scores).argmax(axis=1)
    return own - np.eye(scores.shape[1])[rivals]


def expected_at(places: Floats, coordinates: Floats, values: Floats) -> Floats:
    """The rows' values are regressed on their coordinates, and predicted at these places.

    Scores that the coordinates were made from come back exactly; another fit's come back on average.
    """
    centre, scale = coordinates.mean(axis=0), np.ptp(coordinates, axis=0)
    scale[scale == 0] = 1
    slopes = np.linalg.pinv((coordinates - centre) / scale) @ (values - values.mean(axis=0))
    return np.asarray(values.mean(axis=0) + (places - centre) / scale @ slopes)

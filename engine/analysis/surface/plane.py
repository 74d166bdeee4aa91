"""Flat slices through the space of weights, and a run's path as seen on one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from engine.model.dataset import Floats, Indices
from engine.run.history import History

# Every early step, then ever rarer pairs of neighbours, which still show a zigzag. They are the same for
# any length of run, so that a path does not shimmer as it grows.
_RUNGS = np.geomspace(160, 2e7, 420).astype(np.int64)
_PLACES = np.unique(np.concatenate([np.arange(160), _RUNGS, _RUNGS + 1]))
_FEW_PLACES = np.unique(np.concatenate([np.arange(24), np.geomspace(24, 2e7, 100).astype(np.int64)]))


def landmarks(history: History, last: int) -> Indices:
    """The few hundred places that stand for a history up to place `last`, however long it is."""
    places = _PLACES if history.weights[0].size <= 100 else _FEW_PLACES
    return np.append(places[: np.searchsorted(places, last)], last)


@dataclass(frozen=True, eq=False)
class Plane:
    """A spot's two coordinates are the lengths of its weights along the `axes`."""

    anchor: Floats  # (terms, outputs): weights that lie in the plane
    axes: Floats  # (2, terms, outputs), at right angles and of length 1; the second is 0 for a lone weight
    pair: tuple[int, int] | None = None  # the places in `weights.ravel()`, if the axes are two weights

    @classmethod
    def of_pair(cls, anchor: Floats, pair: tuple[int, int]) -> Self:
        axes = np.array(pair)[:, None] == np.arange(anchor.size)
        return cls(anchor, axes.reshape(2, *anchor.shape).astype(float), pair)

    @classmethod
    def of_path(cls, path: Floats) -> Self:
        """Through both ends of the path, and turned about that line to lie closest to the rest."""
        anchor, offsets = path[-1], _even_offsets(path)
        # Single weights are the last resort, for a path that is straight or goes nowhere.
        spare = _centred(np.eye(min(anchor.size, 12), anchor.size).reshape(-1, *anchor.shape))
        spare = spare.reshape(len(spare), -1)
        first = -offsets[0] if np.linalg.norm(offsets[0]) > 1e-9 else _widest(offsets, spare)
        first = first / np.linalg.norm(first)
        second = _widest(*(each - np.outer(each @ first, first) for each in (offsets, spare)))
        return cls(anchor, np.reshape([first, second], (2, *anchor.shape)))

    def through(self, anchor: Floats) -> Self:
        return self if np.array_equal(anchor, self.anchor) else replace(self, anchor=anchor)

    @cached_property
    def centre(self) -> Floats:
        """The anchor's spot."""
        return self.axes.reshape(2, -1) @ self.anchor.ravel()

    @cached_property
    def readers(self) -> Floats:
        """(2, weights): how far each weight moves a projection.

        Softmax ignores what all classes share, so a weight is read against those of its term that are held.
        """
        readers = self.axes
        if self.pair and self.anchor.shape[1] > 1:
            held = 1 - self.axes.sum(axis=0)
            readers = readers - readers.sum(axis=2, keepdims=True) * held / held.sum(axis=1, keepdims=True)
        return readers.reshape(2, -1)

    def weights(self, spots: ArrayLike) -> Floats:
        """(..., terms, outputs) from (..., 2)."""
        moves = (np.asarray(spots) - self.centre) @ self.axes.reshape(2, -1)
        return self.anchor + moves.reshape(*moves.shape[:-1], *self.anchor.shape)

    def project(self, weights: Floats) -> Floats:
        """(..., 2) from (..., terms, outputs)."""
        return (weights - self.anchor).reshape(*weights.shape[:-2], -1) @ self.readers.T + self.centre

    def share(self, path: Floats) -> float:
        """How much of the path's squared distance from its end lies along the plane."""
        offsets = _even_offsets(path)
        whole = np.sum(offsets**2)
        return float(np.sum((offsets @ self.axes.reshape(2, -1).T) ** 2) / whole) if whole else 1.0


def _centred(weights: Floats) -> Floats:
    """Without the part that softmax ignores."""
    return weights - weights.mean(axis=-1, keepdims=True) if weights.shape[-1] > 1 else weights


def _even_offsets(path: Floats) -> Floats:
    """From the path's end to points at even distances along it, so that lingering counts for nothing."""
    offsets = _centred(path - path[-1]).reshape(len(path), -1)
    offsets = offsets / (np.abs(offsets).max() or 1)
    along = np.append(0, np.linalg.norm(np.diff(offsets, axis=0), axis=1).cumsum())
    if not along[-1]:
        return offsets[:1]
    places = np.interp(np.linspace(0, along[-1], 40, endpoint=False), along, np.arange(len(along)))
    before = np.minimum(places.astype(int), len(along) - 2)
    return offsets[before] + (places - before)[:, None] * (offsets[before + 1] - offsets[before])


def _widest(offsets: Floats, spare: Floats) -> Floats:
    """The direction in which the rows reach furthest."""
    if np.abs(offsets).max() > 1e-6:
        direction = np.linalg.eigh(offsets @ offsets.T)[1][:, -1] @ offsets
    else:
        direction = spare[np.linalg.norm(spare, axis=1).argmax()]
    return direction / np.linalg.norm(direction) * np.sign(direction[np.abs(direction).argmax()])

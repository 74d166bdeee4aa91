"""Least squares along a path of penalties, for many samples at once.

The error is |root @ w − projected|² / 2, where `root` is (samples, terms, terms) and has no intercept.
Results are (penalties, samples, terms), and NaN where too many digits would be lost.
"""

import numpy as np

from engine.model.dataset import Floats

_LEAST_PIVOT = 1e-8  # of a term that joins the lasso's active set, over its mean square


def ridge_path(root: Floats, projected: Floats, l2: Floats) -> Floats:
    """One singular value decomposition serves every penalty."""
    left, spreads, right = np.linalg.svd(root)
    shrunk = spreads**2 + l2[:, None, None]
    along = spreads * (left.mT @ projected)[..., 0] / shrunk
    weights = (along.swapaxes(0, 1) @ right).swapaxes(0, 1)
    return np.where(shrunk[..., -1:] > 1e-18 * shrunk[..., :1], weights, np.nan)


@np.errstate(divide="ignore", invalid="ignore")
def lasso_path(root: Floats, projected: Floats, l1: Floats, l2: float) -> Floats:
    """The homotopy (LARS) method: the weights are linear in the penalty until a term joins or leaves.

    `inverse` is that of the active terms' Gram matrix, with zeros for the others. It changes by rank one.
    """
    cross = root.mT @ projected
    count, terms, _ = cross.shape
    gram = np.broadcast_to(root.mT @ root + l2 * np.eye(terms), (count, terms, terms))
    each, inverse, signs = np.arange(count), np.zeros(gram.shape), np.zeros((count, terms))
    sides = np.concatenate([cross, signs[..., None]], axis=2)
    signs, sound = sides[..., 1], np.ones(count, bool)
    lines, knots = [], []
    for _ in range(8 * terms + 8):
        line = inverse @ sides  # the weights are line[0] − l1 × line[1]
        fitted = gram @ line
        left = cross[..., 0] - fitted[..., 0]  # the residual's covariance with each term, if l1 were 0
        joins = np.abs(left) / (1 - np.sign(left) * fitted[..., 1])
        leaves = line[..., 0] / line[..., 1] * (line[..., 0] * signs < 0)
        events = np.fmax(np.where(signs, leaves, joins), 0)
        term = events.argmax(axis=1)
        knot = events[each, term] * sound
        lines.append(line)
        knots.append(knot)
        going = knot > l1.min()
        if not going.any():
            break
        joining, column = signs[each, term] == 0, gram[each, term]
        change = np.where(joining[:, None], (inverse @ column[..., None])[..., 0], inverse[each, term])
        pivot = np.where(joining, column[each, term] - np.vecdot(column, change), -change[each, term])
        sound &= ~(going & joining) | (pivot > _LEAST_PIVOT * column[each, term])
        going &= sound
        change[each, term] -= joining
        inverse += (change * np.where(going, 1 / pivot, 0)[:, None])[..., None] * change[:, None]
        signs[each, term] = np.where(going, np.sign(left[each, term]) * joining, signs[each, term])
        gone = going & ~joining
        if gone.any():  # rounding must not leave it a tiny weight
            inverse[gone, term[gone]] = inverse[gone, :, term[gone]] = 0
    pieces = (np.array(knots)[:, None] > l1[:, None]).sum(axis=0)
    line = np.array(lines)[np.minimum(pieces, len(lines) - 1), each]
    weights = line[..., 0] - l1[:, None, None] * line[..., 1]
    # The optimality conditions catch whatever rounding or a dependent term has spoiled.
    covariances = (cross[..., 0] - (weights.swapaxes(0, 1) @ gram).swapaxes(0, 1)) / l1[:, None, None]
    wrong = np.where(weights, np.abs(covariances - np.sign(weights)), np.abs(covariances) - 1)
    return np.where(wrong.max(axis=2, keepdims=True) < 1e-7, weights, np.nan)

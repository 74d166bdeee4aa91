"""Newton's step taken apart. The engine keeps only its outcome, so the pieces are worked out again here."""

import numpy as np

from engine.dataset import Floats
from engine.text import tr
from gui.panels.names import clipped
from gui.panels.step.sheet import Rows, Working

_MOST_HALVINGS = 600
_MOST_CURVATURES = 10  # rows of H that are listed


def newton_step(at: Working) -> tuple[Floats, int, Rows]:
    """H⁻¹g, how often the engine halved its step along it, and the rows that lead there."""
    problem, step = at.problem, at.step
    w, pull, (terms, outputs) = step.weights_before, problem.settings.l1 * problem.penalized, problem.shape
    gradient = step.gradient + np.where(w == 0, -np.clip(step.gradient, -pull, pull), pull * np.sign(w))
    bend = problem.loss.bend(np, step.scores, step.targets, problem.settings)
    blocks = np.empty((terms, outputs, terms, outputs))
    for a, b in np.ndindex(outputs, outputs):
        shares = bend[:, a] * ((a == b) - bend[:, b]) if outputs > 1 else bend[:, 0]
        blocks[:, a, :, b] = (step.matrix.T * shares) @ step.matrix / len(shares)
    curvature = blocks.reshape(w.size, w.size)
    curvature += np.diag(np.repeat(problem.settings.l2 * problem.penalized, outputs))
    free = ((w != 0) | (gradient != 0) | (pull == 0)).ravel()
    ridge = np.diag(1e-12 * curvature.diagonal() + 1e-20 * curvature.trace() + 1e-150)
    direction = np.linalg.solve(curvature * free * free[:, None] + ridge, gradient.ravel()).reshape(w.shape)
    trials = w - step.rate * 0.5 ** np.arange(_MOST_HALVINGS)[:, None, None] * direction
    trials[trials * np.sign(np.where(w == 0, -gradient, w) * pull) < 0] = 0
    # Compared along the gradient, since nothing fixes the weights along a direction with no curvature.
    misses = np.abs(np.einsum("tij,ij->t", trials - step.weights_after, gradient))
    halvings = int((misses <= misses.min() + 1e-13 * np.abs(w * gradient).sum()).argmax())
    moved = (w - step.weights_after) * 2.0**halvings / step.rate
    direction = np.where(step.weights_after == 0, direction, moved)  # the engine's own, where it shows
    rows = [(tr("g with L1"), gradient)] * bool(problem.settings.l1)
    if w.size <= _MOST_CURVATURES:
        for j, k in np.ndindex(w.shape):
            name = at.w(j) + (f" {clipped(problem.class_names[k], 8)}" if outputs > 1 else "")
            rows.append((f"H {name}", curvature[j * outputs + k].reshape(w.shape)))
    return direction, halvings, [*rows, ("H⁻¹g", direction)]


def newton_note(halvings: int, l1: bool) -> str:
    halved = tr("The full step led uphill. Times halved: {count}.", count=halvings) * bool(halvings)
    return f"{halved} {tr('With L1, a weight that would cross zero stops there.') * l1}".strip()

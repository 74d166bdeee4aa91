"""Each loss as a function of one number, a point's residual or margin, and where a fit puts the points."""

from dataclasses import dataclass

import numpy as np

from engine.model.dataset import Floats, Indices
from engine.model.losses import LOSSES, Loss, losses_of
from engine.model.problem import Problem
from engine.model.rows import stratified_sample
from engine.run.frame import Frame
from engine.text.i18n import Refusal, phrase, tr


@dataclass(frozen=True, eq=False)
class PointLosses:
    """Each array has an item for each point. A row of successes and failures is a point for each."""

    problem: Problem
    keys: Indices
    levels: Indices  # the classes; 0 in a regression
    x: Floats  # the residual, or the margin: the log-odds that the fit gives to the point's own class
    losses: Floats
    mean: float  # over all training rows, with their weights and without penalties


@np.errstate(all="ignore")
def point_losses(frame: Frame, most: int) -> PointLosses:
    """At most about `most` of the training rows are taken."""
    problem, train = frame.problem, frame.problem.sample()
    some = stratified_sample(np.arange(len(train)), most)
    scores, targets = train.matrix[some] @ frame.weights, train.targets[some]
    if not np.abs(scores).max() < 1e70:
        raise Refusal(tr("The run has diverged."))
    if problem.classes:
        if problem.outputs == 1:
            scores, targets = np.hstack([0 * scores, scores]), np.hstack([1 - targets, targets])
        rows, classes = np.nonzero(targets)
        others = np.where(np.eye(len(problem.classes), dtype=bool)[classes], -np.inf, scores[rows])
        x = scores[rows, classes] - np.logaddexp.reduce(others, axis=1)
        some, levels = some[rows], np.array(problem.classes)[classes]
    else:
        x, levels = (targets - scores)[:, 0], np.zeros(len(some), int)
    keys = problem.experiment.data.keys[train.rows[some]]
    losses = _loss_at(problem, LOSSES[problem.loss.name], x)
    return PointLosses(problem, keys, levels, x, losses, problem.mean_loss(frame.weights))


def loss_curves(problem: Problem, x: Floats) -> dict[str, Floats]:
    """The losses that could be chosen come by their labels, the problem's own first."""
    own = LOSSES[problem.loss.name]
    others = losses_of(problem.family.model) if problem.outputs == 1 else []
    # One parabola is enough: half of the squared error has the same shape.
    parabola = next((loss for loss in (own, *others) if loss.quadratic), None)
    curves = {
        loss.label: _loss_at(problem, loss, x)
        for loss in (own, *others)
        if loss is parabola or not loss.quadratic
    }
    if len(problem.classes) == 2:
        curves[phrase("0–1 loss")] = np.where(x < 0, 1.0, 0.0)
    return curves


def _loss_at(problem: Problem, loss: Loss, x: Floats) -> Floats:
    at = x[:, None]
    scores, targets = (at, np.ones_like(at)) if problem.classes else (np.zeros_like(at), at)
    return np.asarray(loss.value_and_gradient(np, scores, targets, problem.settings)[0][:, 0])

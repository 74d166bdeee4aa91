"""For problems drawn from a seed, the height under each drawn point is the run's loss there."""

import numpy as np
import pytest

from engine.analysis.surface.plane_choice import MOST_DRIFT, Choice
from engine.analysis.surface.trajectory import Trajectory
from engine.model.softmax_weights import reported
from engine.training.replay import Replayer
from engine.training.trainer import train
from gui.style import theme
from gui.views.surface.paths import drawn_path
from gui.views.surface.picture import PictureRequest, pictures
from tests.engine.analysis.test_surface import ROW_LOSSES, problem_of

# Programs are compiled for the loss and the optimizer, so a few pairs serve many draws.
KINDS = [("mse", "sgd"), ("mse", "momentum"), ("cross-entropy", "sgd"), ("huber", "adam"), ("softmax", "sgd")]


def drawn(seed):
    """Correlated features of very different sizes, as house prices have; and the objective written out."""
    random = np.random.default_rng(seed)
    loss, optimizer = KINDS[seed % len(KINDS)]
    features, classes = random.choice([1, 2, 2, 3, 12 if loss == "mse" else 3]), 0
    unit = random.normal(size=(47, features)) + random.normal(size=(47, 1))
    x = (unit + random.choice([0, 4])) * 10.0 ** random.integers(-1, 4, features)
    y = unit @ random.normal(size=features) + random.normal(size=47) * random.choice([0.02, 1, 1])
    if loss in ("cross-entropy", "softmax"):
        classes = 2 + (loss == "softmax")
        y = np.searchsorted(np.quantile(y, np.arange(1, classes) / classes), y)
    standardize, l2, l1 = bool(random.integers(2)), random.choice([0, 0, 0.1]), random.choice([0, 0, 0, 0.05])
    settings = {"standardize": standardize, "l2": l2, "l1": l1, "optimizer": optimizer, "seed": seed}
    settings |= {"batch_size": 5} if seed % 15 == 0 else {}
    problem = problem_of(x, y, classes, loss=None if loss == "softmax" else loss, epochs=300, **settings)
    columns = (x - x.mean(axis=0)) / x.std(axis=0) if standardize else x

    def objective(w):
        return ROW_LOSSES[loss](w[0] + columns @ w[1:], y).mean() + np.sum(
            l1 * abs(w[1:]) + l2 / 2 * w[1:] ** 2
        )

    return problem, objective


@pytest.mark.parametrize("seed", range(30))
def test_no_descent_is_drawn_uphill(seed):
    problem, objective = drawn(seed)
    frame = train(problem)
    choice = Choice(places=(0, 2)) if seed % 4 == 3 and frame.weights.size > 2 else Choice()
    request = PictureRequest(
        problem, frame, True, choice, False, (420, 300), 13, theme.LIGHT, None, False, True
    )
    *_, picture = filter(None, pictures(request, None))
    plane, window, levels = picture.plane, picture.window, picture.contours.levels
    run = Replayer(frame).trajectory(frame) if frame.batches > 1 else Trajectory.of(frame)
    if plane.kind == "slice":  # only the marker is drawn
        run = Trajectory(*(each[-1:] for each in run))
    positions = drawn_path(picture, run, "").positions
    seen = np.array([window.holds(each) for each in positions])
    assert seen[[0, -1]].all()

    # Heights count rings. A kink or a narrow wedge is only as sharp as the grid, whose cells are 3 pixels.
    heights, losses = (
        np.interp([*map(objective, each[seen])], levels, range(len(levels)))
        for each in (plane.weights(positions), run.weights)
    )
    assert np.abs(heights - losses).max() < 0.25
    assert np.diff(heights)[np.diff(losses) < 0].max(initial=0) < 0.1
    if plane.places and not plane.trained:
        equation = reported(problem, frame.weights).flat[list(plane.places)]
        assert (np.abs(positions[-1] - equation) <= 2 * MOST_DRIFT * np.array(window.half)).all()
    if picture.known.has_optimum and plane.kind != "slice" and problem.settings.standardize:
        assert picture.surface.fine[[0, -1]].min() > levels[1] < picture.surface.fine[:, [0, -1]].min()

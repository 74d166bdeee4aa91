"""Problems for tests and benchmarks of training, from arrays or drawn from a seed."""

from pathlib import Path

import numpy as np

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.losses import LOSSES
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings

EXAMPLES = Path(__file__).parent.parent / "resources" / "examples"


def problem_of(x, y, model="linear", **settings):
    columns = [Column(f"x{index}", np.ascontiguousarray(values, float)) for index, values in enumerate(x.T)]
    data = Dataset.of(*columns, Column("y", np.array(y, float)))
    return Problem(Experiment.of(data, Roles(model, "y", data.names[:-1]), Settings(**settings)))


def tutorial(name, model="linear", **settings):
    """One of the classic exercises, on its raw columns."""
    table = np.loadtxt(EXAMPLES / f"{name}.csv", delimiter=",", skiprows=1)
    return problem_of(table[:, :-1], table[:, -1], model, **{"standardize": False} | settings)


def drawn(kind, rows, features=2, draw=0, classes=3, **settings):
    """Noisy data for a loss, which `kind` names, or for "softmax"."""
    random = np.random.default_rng([draw, rows, features])
    x = random.standard_normal((features, rows)).T
    if kind == "softmax":
        scores = x @ random.standard_normal((features, classes)) / np.sqrt(features)
        y = (scores + random.gumbel(size=scores.shape)).argmax(axis=1)
        y[:classes] = range(classes)
        return problem_of(x, y, "logistic", **settings)
    y = x @ random.uniform(0.5, 2, features) / np.sqrt(features) + random.logistic(size=rows) + 0.3
    model = LOSSES[kind].model
    return problem_of(x, y if model == "linear" else y > 0, model, loss=kind, **settings)


def replay(frame, batch=0):
    from engine.training.replay import Replayer  # which imports TensorFlow

    replayer = Replayer(frame)
    return replayer.step(replayer.after(frame, batch) if batch else frame)

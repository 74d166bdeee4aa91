"""Seeded data, and problems made from plain arrays."""

import numpy as np

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings


def experiment_of(x, y, model="linear", **settings):
    columns = np.array(x, float).reshape(len(y), -1).T
    features = [Column(f"x{place + 1}", values.copy()) for place, values in enumerate(columns)]
    data = Dataset.of(*features, Column("y", np.array(y, float)))
    return Experiment.of(data, Roles(model, "y", data.names[:-1]), Settings(**settings))


def problem_of(x, y, model="linear", **settings):
    return Problem(experiment_of(x, y, model, **settings))


def drawn(seed, classes=0, rows=None, features=None):
    """Features on assorted scales, and a noisy target: numbers, or overlapping classes."""
    random = np.random.default_rng(seed)
    rows, features = rows or random.integers(120, 300), features or random.integers(1, 5)
    z = random.normal(size=(rows, features))
    y = z @ random.normal(size=features) / np.sqrt(features) + random.logistic(size=rows)
    if classes:
        y = np.digitize(y, np.quantile(y, np.arange(1, classes) / classes))
    return (z + random.normal(size=features)) * 10 ** random.uniform(-0.5, 1, features), y

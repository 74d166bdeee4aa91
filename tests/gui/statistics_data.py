"""Seeded experiments for the statistics panels, and ways to read the panels."""

import csv
import io

import numpy as np
from PySide6.QtWidgets import QApplication

from engine.model.dataset import Column, Dataset
from engine.model.experiment import Experiment
from engine.model.roles import Roles
from engine.model.settings import Settings


def cloud(rows=60, features=1, classes=0, **settings):
    """The experiment, with its features and its target as arrays."""
    random = np.random.default_rng(5)
    x = random.normal(5, 2, (rows, features))
    if classes:
        pulls = random.normal(size=(features, classes)) * 0.4 + np.linspace(-0.4, 0.4, classes)
        y = ((x - 5) @ pulls + random.gumbel(size=(rows, classes))).argmax(axis=1).astype(float)
    else:
        y = 3 + 1.5 * x[:, 0] + random.normal(size=rows)
    columns = [Column(f"x{k + 1}", x[:, k].copy()) for k in range(features)]
    target = Column("y", y, tuple("ABCDEFGHIJ"[:classes]) or None)
    roles = Roles("logistic" if classes else "linear", "y", tuple(column.name for column in columns))
    return Experiment(Dataset.of(*columns, target), roles, Settings(**settings)), x, y


def open_part(app, panel, name):
    """Shows the view and then clicks the part's button."""
    parts = app.view(panel)
    parts = getattr(parts, "pictures", parts)
    app.press(parts.choices.buttons[name])
    app.settle()
    return parts.current


def copied(app, grid):
    """What Ctrl+C gives, as columns by their titles. Cells that spell numbers are numbers."""
    QApplication.clipboard().clear()
    grid.setFocus()
    app.key("Ctrl+C")
    header, *rows = csv.reader(io.StringIO(QApplication.clipboard().text()), delimiter="\t")
    return {title: list(map(_cell, cells)) for title, *cells in zip(header, *rows, strict=True)}


def _cell(text):
    try:
        return float(text)
    except ValueError:
        return text


def scores_at_playhead(app, x):
    """Of a model with an intercept and degree 1, from its weights in the data's units."""
    frame = app.player.frame
    weights = frame.problem.in_data_units(frame.weights)
    return weights[0] + x @ weights[1:]


def seek(app, epoch):
    app.player.seek(epoch)
    app.settle()

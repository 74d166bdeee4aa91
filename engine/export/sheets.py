"""The three tables: points, predictions and history. Each writer yields the share that is done."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.export.csv_file import write_csv
from engine.model.dataset import Column
from engine.model.experiment import Experiment
from engine.model.families import classify
from engine.model.softmax_weights import reported
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import plain, tr


def write_points(path: Path, experiment: Experiment) -> Iterator[float]:
    """The columns are those that the model uses, the target last, as a table is read."""
    return write_csv(path, len(experiment.data), lambda rows: _points(experiment, rows))


def write_predictions(path: Path, frame: Frame, threshold: float = 0.5) -> Iterator[float]:
    """Every row whose features the model knows gets a prediction, even if it has no target."""
    problem, experiment = frame.problem, frame.problem.experiment
    split_names = tr("training"), tr("validation"), tr("test"), tr("left out")
    prepared, _ = problem.prepare({each.name: each for each in experiment.features})
    response = problem.response

    def block(rows: slice) -> list[Column]:
        points = _points(experiment, rows)
        with np.errstate(all="ignore"):
            scores = problem.scores({name: each[rows] for name, each in prepared.items()}, frame.weights)
            scores = np.broadcast_to(scores, (len(points[0].values), problem.outputs))
            values = problem.inverse_link(scores)
        split = Column(tr("part"), problem.splits[rows].astype(float), split_names)
        predicted = plain(tr("predicted {name}", name=response.name))
        if not problem.classes or experiment.grouped:
            columns = [
                Column(predicted, values[:, 0], time=response.time),
                Column(tr("residual"), response.values[rows] - values[:, 0]),
            ]
            if experiment.transformed and (undone := problem.to_target_units(values[:, 0])) is not None:
                target = experiment.target
                columns.append(
                    Column(plain(tr("predicted {name}", name=target.name)), undone, time=target.time)
                )
            return [*points, split, *columns]
        known = ~np.isnan(scores[:, 0])
        decided = np.where(known, classify(scores, threshold), np.nan)
        names = problem.class_names[-problem.outputs :]
        probabilities = [Column(f"P({name})", each) for name, each in zip(names, values.T, strict=True)]
        return [*points, split, Column(predicted, decided, problem.class_names), *probabilities]

    return write_csv(path, len(experiment.data), block)


def write_history(path: Path, frame: Frame) -> Iterator[float]:
    return write_csv(path, frame.index + 1, lambda rows: history_columns(frame, rows))


def history_columns(frame: Frame, rows: slice) -> list[Column]:
    """The rows are the kept epochs up to the frame's, with their weights in the data's units."""
    problem, history = frame.problem, frame.history
    score = tr("accuracy") if problem.classes else "R²"
    metrics = {Metric.LOSS: tr("loss + penalty")} if frame.has_penalty else {}
    metrics[Metric.SCORE] = score
    if (problem.splits == Split.VALIDATION).any():
        metrics[Metric.VALIDATION_LOSS] = tr("validation loss")
        metrics[Metric.VALIDATION_SCORE] = tr("validation {value}", value=score)
    names = [f"w({term})" for term in problem.terms.names]
    if problem.outputs > 1:
        names = [f"w({term} | {name})" for name in problem.class_names for term in problem.terms.names]
    rows = slice(*rows.indices(frame.index + 1))
    with np.errstate(all="ignore"):
        weights = np.concatenate(reported(problem, history.weights[rows]).T)
    return [
        Column(tr("epoch"), history.epochs[rows].astype(float)),
        Column(tr("loss"), frame.training_loss(rows)),
        *(Column(name, history.metrics[rows, metric]) for metric, name in metrics.items()),
        *map(Column, names, weights),
    ]


def _points(experiment: Experiment, rows: slice) -> list[Column]:
    target, data = experiment.roles.target, experiment.data
    names = sorted(experiment.roles.columns, key=lambda name: name == target)
    return [replace(data[name], values=data[name].values[rows]) for name in names]

"""The prediction for feature values that the user has typed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.analysis.memo import per_problem
from engine.analysis.prediction import Predictions, in_target_units, predict, why_no_intervals
from engine.model.dataset import Column
from engine.model.problem import Problem
from engine.model.rows import typical_value
from engine.model.split import Split
from engine.run.frame import Frame
from engine.text.i18n import isolated, tr
from engine.text.names import shortened
from engine.text.numbers import digits_apart, number, probability_text
from gui.plots.legend import LegendEntry

VALUE = "weights.value."  # followed by a feature's name, it is the option that holds its value


@dataclass(frozen=True)
class Feature:
    column: Column
    typical: float
    low: float
    high: float
    levels: dict[str, int] | None  # the categories that the model was trained on

    def value(self, option: object) -> float:
        if self.levels is not None:
            return self.levels.get(str(option), self.typical)
        return float(option) if isinstance(option, int | float) and abs(option) < 1e308 else self.typical


@dataclass(frozen=True, eq=False)
class TypedResult:
    features: dict[str, Feature]
    values: dict[str, float]
    response: str
    predicted: str
    probabilities: list[tuple[LegendEntry, float]]  # of each class
    intervals: list[str]  # the confidence interval and the prediction interval, as far as they apply
    notes: list[str]


@per_problem
def _features(problem: Problem) -> dict[str, Feature]:
    rows, features = problem.sample(Split.TRAIN).rows, {}
    for column in problem.features:
        values, levels = column.values[rows], None
        if column.levels is not None:
            levels = {
                column.levels[at]: at for at in np.flatnonzero(np.bincount(values.astype(int))).tolist()
            }
        typical = typical_value(column.with_values(values))
        low, high = float(values.min()), float(values.max())
        if high > low:
            typical = min(max(round(typical, 2 - math.floor(math.log10(high - low))), low), high)
        features[column.name] = Feature(column, typical, low, high, levels)
    return features


def predict_typed(frame: Frame, options: Mapping[str, object], threshold: float) -> TypedResult:
    problem, features = frame.problem, _features(frame.problem)
    values = {name: each.value(options.get(VALUE + name)) for name, each in features.items()}
    found = predict(problem, frame.weights, values, threshold)
    value, response = found.values[0, 0], problem.response
    digits = max(digits_apart(*found.bands.confidence[:, 0].tolist()) - 1, 4) if found.bands else 4
    text = probability_text if problem.classes else partial(response.short_text, digits=digits)
    if np.isnan(value):
        why = tr("The formula is undefined at these values.")
        return TypedResult(features, values, response.name, number(None), [], [], [why])
    predicted, probabilities, intervals, notes = text(value), [], [], []
    if found.classes is not None and not problem.experiment.grouped:
        shares = found.values[0].tolist() if problem.outputs > 1 else [1 - value, value]
        entries = map(LegendEntry.of_class, problem.class_names, problem.classes)
        predicted = problem.class_names[int(found.classes[0])]
        probabilities = [*zip(entries, shares, strict=True)]
        if problem.outputs == 1 and threshold != 0.5:  # or the less likely class would seem a mistake
            notes.append(tr("The threshold is {value}, as set under Metrics.", value=number(threshold)))
    if found.bands:
        bands = (each[:, 0] for each in (found.bands.confidence, found.bands.prediction) if each is not None)
        intervals = [tr("{low} to {high}", low=text(low), high=text(high)) for low, high in bands]
        if probabilities:
            intervals = [f"P({isolated(shortened(problem.class_names[1], 12))}): {intervals[0]}"]
        if not found.at_optimum:
            best = text(found.bands.fit[0])
            notes.append(tr("The intervals are those of the optimum, which predicts {value}.", value=best))
    elif problem.outputs == 1:  # the bars of many classes need the room
        notes.append(why_no_intervals(problem))
    if outside := [name for name, each in features.items() if not each.low <= values[name] <= each.high]:
        notes.append(
            tr("“{name}” is outside the range that the model learned from.", name=shortened(outside[0]))
        )
    notes.insert(0, _in_target_units(problem, found))
    return TypedResult(features, values, response.name, predicted, probabilities, intervals, notes)


def _in_target_units(problem: Problem, found: Predictions) -> str:
    """For a response such as log(price), the sentence gives the predicted price; else it is empty."""
    if not (undone := in_target_units(problem, found)):
        return ""
    target = problem.experiment.target
    value, *edges = (target.short_text(each[0]) for each in undone)
    if not edges:
        return tr("As “{name}”, that is {value}.", name=shortened(target.name), value=value)
    return tr(
        "As “{name}”, that is {value}, with a prediction interval of {low} to {high}.",
        name=shortened(target.name),
        value=value,
        low=edges[0],
        high=edges[1],
    )

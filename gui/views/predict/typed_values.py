"""The prediction for feature values that the user has typed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.analysis.memo import per_problem
from engine.model.families import classify
from engine.model.problem import Problem
from engine.model.rows import typical_value
from engine.model.split import Split
from engine.run.frame import Frame
from engine.text.i18n import tr
from engine.text.names import shortened
from engine.text.numbers import number
from gui.plots.legend import LegendEntry

VALUE = "weights.value."  # followed by a feature's name, it is the option that holds its value


@dataclass(frozen=True)
class Feature:
    name: str
    typical: float
    low: float
    high: float
    levels: dict[str, int] | None  # the categories that the model was trained on

    def value(self, option: object) -> float:
        if self.levels is not None:
            return self.levels.get(str(option), self.typical)
        return float(option) if isinstance(option, int | float) and abs(option) < 1e308 else self.typical


@dataclass(frozen=True, eq=False)
class PredictionResult:
    features: list[Feature]
    values: dict[str, float]
    target: str
    predicted: str
    probabilities: list[tuple[LegendEntry, float]]  # of each class
    notes: list[str]


@per_problem
def _features(problem: Problem) -> list[Feature]:
    rows, features = problem.sample(Split.TRAIN).rows, []
    for column in problem.experiment.features:
        values, levels = column.values[rows], None
        if column.levels is not None:
            levels = {
                column.levels[at]: at for at in np.flatnonzero(np.bincount(values.astype(int))).tolist()
            }
        typical = typical_value(column.with_values(values))
        low, high = float(values.min()), float(values.max())
        if high > low:
            typical = min(max(round(typical, 2 - math.floor(math.log10(high - low))), low), high)
        features.append(Feature(column.name, typical, low, high, levels))
    return features


def answer(frame: Frame, options: Mapping[str, object], threshold: float) -> PredictionResult:
    from engine.analysis.inference import bands

    problem, features = frame.problem, _features(frame.problem)
    values = {each.name: each.value(options.get(VALUE + each.name)) for each in features}
    scores = problem.scores(values, frame.weights)
    predicted, probabilities, notes = number(scores[0, 0]), [], []
    if problem.classes:
        shares = problem.inverse_link(scores)[0]
        shares = shares if problem.outputs > 1 else np.array([1 - shares[0], shares[0]])
        entries = map(LegendEntry.of_class, problem.class_names, problem.classes)
        probabilities = [] if np.isnan(shares).any() else list(zip(entries, shares.tolist(), strict=True))
        predicted = problem.class_names[classify(scores, threshold)[0]] if probabilities else number(None)
        if problem.outputs == 1 and threshold != 0.5:  # or the less likely class would seem a mistake
            notes.append(tr("The threshold is {value}, as set under Metrics.", value=number(threshold)))
    elif (found := bands(problem, values)) and found.prediction is not None:
        value, low, high = map(number, (found.fit[0], *found.prediction[:, 0]))
        notes.append(
            tr(
                "The optimum predicts {value}, with a 95% prediction interval of {low} to {high}.",
                value=value,
                low=low,
                high=high,
            )
        )
    if outside := [each.name for each in features if not each.low <= values[each.name] <= each.high]:
        notes.append(
            tr("“{name}” is outside the range that the model learned from.", name=shortened(outside[0]))
        )
    return PredictionResult(
        features, values, problem.experiment.roles.target, predicted, probabilities, notes
    )

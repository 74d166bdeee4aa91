"""Predictions for new rows, from the trained weights, with the optimum's intervals around them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.analysis.inference import Bands, bands, why_no_inference
from engine.model.dataset import Floats
from engine.model.families import classify
from engine.model.problem import Problem
from engine.text.i18n import tr

_NEAR = 0.05  # share of a confidence interval's width, within which a prediction counts as the optimum's


@dataclass(frozen=True, eq=False)
class Predictions:
    """Everything is on the response's scale, and NaN for a row that cannot be predicted."""

    values: Floats  # (rows, outputs): values, the positive class's probability, or every class's
    classes: Floats | None  # indices into `problem.class_names`
    bands: Bands | None

    @property
    def at_optimum(self) -> bool:
        """Whether the intervals belong to these values, as they do not while training is under way."""
        if not self.bands:
            return True
        low, high = self.bands.confidence
        return not (np.abs(self.values[:, 0] - self.bands.fit) > _NEAR * (high - low) + 1e-12).any()

    def repeated(self, count: int) -> "Predictions":
        """The one prediction of a model without features, for each of `count` rows."""
        classes = None if self.classes is None else self.classes.repeat(count)
        edges = vars(self.bands).values() if self.bands else ()
        bands: list[Any] = [None if each is None else each.repeat(count, axis=-1) for each in edges]
        return Predictions(self.values.repeat(count, axis=0), classes, Bands(*bands) if bands else None)


@np.errstate(all="ignore")
def predict(
    problem: Problem, weights: Floats, features: Mapping[str, ArrayLike], threshold: float = 0.5
) -> Predictions:
    """The features are raw columns, as `Problem.prepare` gives them."""
    scores = problem.scores(features, weights)
    known = ~np.isnan(scores).any(1)
    classes = np.where(known, classify(scores, threshold), np.nan) if problem.classes else None
    return Predictions(problem.inverse_link(scores), classes, bands(problem, features))


def in_target_units(problem: Problem, found: Predictions) -> list[Floats]:
    """A response such as log(price) gives predicted prices, and both ends of any prediction intervals."""
    if problem.classes or not problem.experiment.transformed:
        return []
    band = found.bands.prediction if found.bands else None
    undone = problem.to_target_units(np.vstack([found.values.T, *(() if band is None else band)]))
    return [] if undone is None else [undone[0], *np.sort(undone[1:], axis=0)]


def why_no_intervals(problem: Problem) -> str:
    """The reason is a sentence exactly when predictions have no `bands`."""
    if problem.outputs > 1:
        return tr("Intervals are not worked out for three or more classes.")
    return why_no_inference(problem)

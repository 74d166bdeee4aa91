"""A finished run as one strict JSON object."""

import json
import math
from dataclasses import asdict
from typing import Any

import numpy as np

from engine.analysis.dependence import variance_inflation
from engine.analysis.diagnoses import diagnose
from engine.analysis.goodness_of_fit import goodness_of_fit
from engine.analysis.inference import coefficients, standard_errors, why_no_inference
from engine.analysis.metrics import metrics
from engine.analysis.solvers.optimum import optimum
from engine.analysis.summary import NamedProblems, summarize
from engine.cli.fixes import fix_options
from engine.model.dataset import Floats
from engine.model.editing import formula_text
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.text.i18n import plain


def report(frame: Frame, notes: list[str], threshold: float, pins: NamedProblems, **more: Any) -> str:
    problem, diagnoses = frame.problem, diagnose(frame)
    fields = {
        "status": frame.history.status,
        "model": problem.family.model,
        "target": problem.experiment.roles.target,
        "formula": formula_text(problem.experiment),
        "threshold": threshold if len(problem.classes) == 2 else None,
        "classes": problem.class_names or None,
        "learning_rate": frame.plan.rate,
        "steps": frame.plan.adjustments,
        "epochs": frame.epoch,
        "terms": problem.terms.names,
        "weights": by_class(reported(problem, frame.weights)),
        "loss": frame.metrics[Metric.LOSS],
        "rows": {part.name.lower(): len(problem.rows(part)) for part in Split},
        "metrics": _metrics(frame, Split.TRAIN, threshold),
        "validation_metrics": _metrics(frame, Split.VALIDATION, threshold),
        "test_metrics": _metrics(frame, Split.TEST, threshold),
        "exact": _exact(problem, pins),
        "diagnoses": [each.code for each in diagnoses],
        "advice": [
            {"code": each.code, "text": plain(each.text), "fix": fix_options(problem.experiment, each)}
            for each in diagnoses
        ],
        "notes": [plain(note) for note in (*notes, why_no_inference(problem)) if note],
    }
    return json.dumps(_strict(fields | more), allow_nan=False)


def _metrics(frame: Frame, split: Split, threshold: float) -> dict[str, Any] | None:
    found = metrics(frame.problem, frame.weights, split, threshold)
    if found is None:
        return None
    return found.figures | ({} if found.confusion is None else {"confusion": found.confusion.tolist()})


def _exact(problem: Problem, pins: NamedProblems) -> dict[str, Any] | None:
    best, errors, table = optimum(problem), standard_errors(problem), coefficients(problem)
    if best.data_weights is None:
        return None
    tests = summarize(problem, pins=pins).hypotheses
    return {
        "weights": by_class(best.data_weights),
        "loss": best.loss,
        "standard_errors": None if errors is None else by_class(errors),
        "coefficients": table and [asdict(row) for row in table],
        "summary": goodness_of_fit(problem),
        "vif": None if (vif := variance_inflation(problem)) is None else vif.tolist(),
        "tests": [asdict(test) | {"subject": plain(test.subject), "p_value": test.p_value} for test in tests],
    }


def by_class(weights: Floats) -> list[Any]:
    """The weights as one list, or for softmax one for each class."""
    return (weights.T if weights.shape[1] > 1 else np.ravel(weights)).tolist()


def _strict(value: Any) -> Any:
    """JSON has no infinity and no NaN."""
    if isinstance(value, dict):
        return {key: _strict(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value

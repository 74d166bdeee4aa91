"""What is wrong with a run, in one sentence, with the edit that puts it right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.analysis.dependence import dependence
from engine.analysis.model_selection import best_simpler_model
from engine.analysis.progress import curvatures, is_unconverged, oscillates
from engine.analysis.separable_cause import separable_cause
from engine.analysis.solvers.optimum import optimum
from engine.model.editing import include, remove_term
from engine.model.experiment import Experiment
from engine.model.formula.expressions import label
from engine.model.optimizers import OPTIMIZERS
from engine.model.penalty_scales import PenaltyScale, strength
from engine.model.problem import Problem
from engine.run.frame import Frame
from engine.run.history import Metric
from engine.run.plan import AUTOMATIC
from engine.text.i18n import tr
from engine.text.numbers import number

Fix = Callable[[Experiment], Experiment]
Remedy = tuple[str, Fix | None]


@dataclass(frozen=True)
class Diagnosis:
    code: str
    text: str
    fix_label: str = ""
    fix: Fix | None = None


Check = Callable[[Frame, PenaltyScale], Diagnosis | None]
_CHECKS: dict[str, list[Check]] = {}


def diagnose(frame: Frame, scale: PenaltyScale = "mean") -> list[Diagnosis]:
    """The diagnoses come most important first. They need the optimum, so call this on a worker.

    Overfitting is judged at the frame's epoch, and the descent by all of the history so far.
    Penalties are quoted on `scale`.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        found = {
            topic: next(filter(None, (each(frame, scale) for each in checks)), None)
            for topic, checks in _CHECKS.items()
        }
    return [diagnosis for diagnosis in found.values() if diagnosis]


def _check(topic: str) -> Callable[[Check], Check]:
    """Checks run in the order of this file. The first to fire on a topic explains the later ones away."""

    def register(check: Check) -> Check:
        _CHECKS.setdefault(topic, []).append(check)
        return check

    return register


@_check("descent")
def _diverged(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    if frame.history.status != "diverged":
        return None
    problem, rate = frame.problem, frame.plan.rate
    settings, sizes, curvature = problem.settings, curvatures(problem), problem.loss.max_curvature
    if settings.start and not frame.history.metrics[0, Metric.LOSS] < 1e30 * frame.plan.typical_loss:
        text = tr("Training diverged: the starting weights are too large to compute with.")
        return Diagnosis("diverged", text, *_setting(tr("Start from the seed"), start=None))
    scale_alone = (
        sizes.trained > 10 * sizes.standard and rate * (curvature * sizes.standard + settings.l2) < 1
    )
    if settings.l2 > curvature * sizes.trained and settings.l2 * rate > 1:
        text = tr(
            "Training diverged: an L2 penalty of {l2} is too strong for a learning rate of {rate}.",
            l2=_l2_text(problem, settings.l2, scale),
            rate=number(rate),
        )
    elif scale_alone or _badly_scaled(problem):
        text = tr(
            "Training diverged: on the features' own scale, a learning rate of {rate} is too large.",
            rate=number(rate),
        )
        if scale_alone and frame.plan.stable_below:
            return Diagnosis("diverged", text, *_setting(tr("Standardize"), standardize=True))
    else:
        text = tr(
            "Training diverged: at a learning rate of {rate}, each step overshoots more than the last.",
            rate=number(rate),
        )
    return Diagnosis("diverged", text, *_safer_settings(problem))


@_check("descent")
def _oscillating(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    if not oscillates(frame):
        return None
    text = tr(
        "The weights oscillate without converging: a learning rate of {rate} is too large here.",
        rate=number(frame.plan.rate),
    )
    return Diagnosis("oscillating", text, *_safer_settings(frame.problem))


@_check("descent")
def _ill_conditioned(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    if not (_badly_scaled(frame.problem) and is_unconverged(frame)):
        return None
    text = tr("Training is slow: badly scaled features make the loss ill-conditioned, a long, narrow valley.")
    return Diagnosis("crawling", text, *_safer_settings(frame.problem))


@_check("descent")
def _unfinished(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    settings = frame.problem.settings
    if settings.epochs is not None or frame.history.status != "finished" or not is_unconverged(frame):
        return None
    text = tr(
        "Training reached its limit of {count} epochs short of the optimum.", count=f"{frame.plan.limit:,}"
    )
    return Diagnosis("unfinished", text, *_safer_settings(frame.problem))


@_check("start")
def _leaked_start(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    start = frame.problem.settings.start
    if not (start and frame.problem.has_seen_held_out(start)):
        return None
    text = tr("The starting weights were fitted to rows that are now held out, so this run starts afresh.")
    return Diagnosis("seen-start", text, *_setting(tr("Start from the seed"), start=None))


@_check("terms")
def _absent_class(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    if optimum(frame.problem).obstacle != "absent-class":
        return None
    text = tr("Every point of one class is held out, so training never sees that class.")
    return Diagnosis("too-few-points", text, *_setting(tr("Train on all points"), validation=0.0, test=0.0))


@_check("terms")
def _rounding(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    best = optimum(frame.problem)
    return Diagnosis("rounding", best.reason) if best.obstacle == "rounding" else None


@_check("terms")
def _too_few_points(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    problem = frame.problem
    count, products = len(problem.sample()), problem.terms.products
    if count >= len(products) or _identified_by_penalty(problem):
        return None
    text = tr(
        "{count} training points are too few for {terms} terms: many different fits match them equally well.",
        count=count,
        terms=len(products),
    )
    return Diagnosis("too-few-points", text, *(_degree_without(problem, count) or _penalty(problem, scale)))


@_check("terms")
def _constant_feature(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    problem = frame.problem
    names = dependence(problem).constant
    if not names:
        return None
    text = tr("“{name}” is the same in every training row, so it cannot explain anything.", name=names[0])
    return Diagnosis("constant-feature", text, *(_leaving_out(problem, names[0]) or ("", None)))


@_check("terms")
def _collinear(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    problem = frame.problem
    found, terms = dependence(problem), problem.terms
    if found.term is None or _identified_by_penalty(problem):
        return None
    name = terms.names[found.term]
    if found.exact:
        text = tr(
            "“{name}” is collinear with the other terms, so their weights cannot be told apart.", name=name
        )
    else:
        text = tr(
            "“{name}” is nearly collinear with the other terms, so their weights are unreliable.", name=name
        )
    remedy = _degree_without(problem, found.term) or _leaving_out(problem, terms.sources[found.term])
    return Diagnosis("collinear", text, *(remedy or _penalty(problem, scale)))


@_check("classes")
def _separable(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    if optimum(frame.problem).obstacle != "separable":
        return None
    text = separable_cause(frame)
    return Diagnosis("separable", text, *_penalty(frame.problem, scale)) if text else None


@_check("validation")
def _overfitting(frame: Frame, scale: PenaltyScale) -> Diagnosis | None:
    problem, validation = frame.problem, frame.metrics[Metric.VALIDATION_LOSS]
    training = float(frame.training_loss())
    # A small model differs on held-out rows by luck alone.
    flexible = len(problem.terms) > max(4, len(problem.sample()) / 20)
    if not (flexible and validation > max(1.5 * training, 1e-6 * frame.plan.typical_loss)):
        return None
    simpler = best_simpler_model(problem)
    if not simpler or simpler.training <= training or simpler.validation > 0.6 * validation:
        return None
    text = tr(
        "The model overfits: its loss is {training} on training points but {validation} on held-out ones.",
        training=number(training, 2),
        validation=number(validation, 2),
    )
    if "degree" in simpler.changes:
        return Diagnosis("overfitting", text, *_degree(int(simpler.changes["degree"])))
    return Diagnosis("overfitting", text, *_penalty(problem, scale, simpler.changes["l2"]))


def _badly_scaled(problem: Problem) -> bool:
    if problem.settings.standardize or OPTIMIZERS[problem.settings.optimizer].second_order:
        return False
    sizes = curvatures(problem)
    return sizes.trained_condition > 100 * sizes.standard_condition


def _identified_by_penalty(problem: Problem) -> bool:
    return bool(problem.settings.l2 or (problem.settings.l1 and optimum(problem).weights is not None))


def _setting(label: str, **changes: Any) -> Remedy:
    return label, lambda experiment: experiment.with_settings(**changes)


def _safer_settings(problem: Problem) -> Remedy:
    """The remedy is the next of: all automatic, then Newton's method. Nothing leads back in a circle."""
    settings = problem.settings
    if not settings.standardize:
        return _setting(tr("Standardize, with the automatic rate"), standardize=True, **AUTOMATIC)
    if any(getattr(settings, name) is not None for name in AUTOMATIC):
        return _setting(tr("Use the automatic rate"), **AUTOMATIC)
    if OPTIMIZERS[settings.optimizer].second_order:
        return "", None
    return _setting(tr("Use Newton's method"), optimizer="newton")


def _penalty(problem: Problem, scale: PenaltyScale, l2: float = 0.01) -> Remedy:
    return _setting(tr("Set the L2 penalty to {l2}", l2=_l2_text(problem, l2, scale)), l2=l2)


def _l2_text(problem: Problem, l2: float, scale: PenaltyScale) -> str:
    shown = number(strength(problem, "l2", scale).shown(l2))
    return f"C = {shown}" if scale == "C" else shown


def _degree(degree: int) -> Remedy:
    return _setting(tr("Lower the degree to {degree}", degree=degree), degree=degree)


def _degree_without(problem: Problem, term: int) -> Remedy | None:
    degree = min(len(problem.terms.products[term]), problem.settings.degree) - 1
    return _degree(degree) if degree > 0 else None


def _leaving_out(problem: Problem, name: str) -> Remedy | None:
    """The remedy of dropping the feature or the term of that name, unless nothing would be left."""
    roles = problem.experiment.roles
    term = next((each for each in roles.terms if label(each) == name), None)

    def fix(experiment: Experiment) -> Experiment:
        if name in roles.features or term is None:
            return include(experiment, name, False)
        return remove_term(experiment, term)

    left = fix(problem.experiment).roles.terms
    return (tr("Leave “{name}” out", name=name), fix) if left and left != roles.terms else None

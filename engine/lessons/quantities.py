"""The numbers about a run that a question or a goal can name."""

from collections.abc import Iterator
from dataclasses import replace

from engine.analysis.inference import coefficients, why_no_inference
from engine.analysis.metrics import LABELS, SPLIT_LABELS, metrics
from engine.analysis.solvers.optimum import optimum
from engine.data.lesson import Goal, Measure
from engine.lessons.faults import check_names
from engine.model.checkpoints import checkpoint
from engine.model.dataset import Floats
from engine.model.problem import Problem
from engine.model.softmax_weights import reported
from engine.model.split import Split
from engine.run.frame import Frame
from engine.text.i18n import Refusal, phrase, sentences, tr
from engine.text.numbers import number
from engine.training.runtime import load

EXACT = {
    "exact_weight": phrase("Exact weight"),
    "standard_error": phrase("Standard error"),
    "p_value": phrase("p-value"),
}
OF_A_TERM = {"weight": phrase("Weight"), **EXACT}
QUANTITIES = {**LABELS, **OF_A_TERM, "epochs": phrase("Epochs")}
SPLITS = {split.name.lower(): label for split, label in SPLIT_LABELS.items()}
ALLOWANCES = {
    "none": phrase("no settings"),
    "training": phrase("the training settings"),
    "model": phrase("the model and the training settings"),
}


def title(measure: Measure) -> str:
    name = tr(QUANTITIES[measure.quantity])
    if measure.quantity in OF_A_TERM:
        return tr("{name} of {term}", name=name, term=measure.term) if measure.term else name
    split = tr(SPLITS[measure.split])
    return name if measure.split == "train" else tr("{name} ({split})", name=name, split=split)


def goal_text(goal: Goal) -> str:
    """The goal's exact terms, which its step's text may only paraphrase."""
    above, below = ("" if bound is None else number(bound, 10) for bound in (goal.above, goal.below))
    name = title(goal)
    rule = " < ".join(filter(None, (above, name, below))) if below else f"{name} > {above}"
    return sentences(
        tr("{rule}, within {count} epochs.", rule=rule, count=goal.within)
        if goal.within
        else tr("{rule}.", rule=rule),
        tr("You may change {what}.", what=tr(ALLOWANCES[goal.settings])),
        tr("Points that you may move, add or delete: {count}.", count=goal.points) if goal.points else "",
    )


def value_at(measure: Measure, problem: Problem, epoch: int | None) -> float:
    """The quantity at an epoch, or at the run's end. Raises `Refusal` where there is none."""
    if measure.quantity in EXACT:
        return _exact(measure, problem)
    return _of_frame(measure, _trained(problem, epoch))


def goal_values(goal: Goal, problem: Problem) -> Iterator[tuple[str, float]]:
    """Each value that may meet the goal, with its name, from the last epoch that counts to the first."""
    if goal.quantity in EXACT:
        yield title(goal), _exact(goal, problem)
        return
    last = _trained(problem, goal.within)
    for index in (last.index, *(range(last.index - 1, 0, -1) if goal.within else ())):
        checkpoint()
        frame = replace(last, index=index)
        yield tr("{name} at epoch {epoch}", name=title(goal), epoch=frame.epoch), _of_frame(goal, frame)


def _trained(problem: Problem, epoch: int | None) -> Frame:
    load()
    from engine.training.trainer import train

    return train(problem, epoch)


def _of_frame(measure: Measure, frame: Frame) -> float:
    if frame.ended and frame.history.status == "diverged":
        raise Refusal(tr("The run diverged."))
    if measure.quantity == "epochs":
        return frame.epoch
    if measure.quantity == "weight":
        return _weight(measure, frame.problem, reported(frame.problem, frame.weights))
    found = metrics(frame.problem, frame.weights, Split[measure.split.upper()])
    value = found.figures.get(measure.quantity) if found else None
    if value is None:
        raise Refusal(tr("This run has no “{name}”.", name=title(measure)))
    return value


def _exact(measure: Measure, problem: Problem) -> float:
    if measure.quantity == "exact_weight":
        return _weight(measure, problem, optimum(problem).data_weights)
    if not (table := coefficients(problem)):
        raise Refusal(why_no_inference(problem))
    return float(getattr(table[_place(measure, problem)], measure.quantity))


def _weight(measure: Measure, problem: Problem, weights: Floats | None) -> float:
    if weights is None:
        raise Refusal(tr("This run has no “{name}”.", name=title(measure)))
    return float(weights[_place(measure, problem), 0])


def _place(measure: Measure, problem: Problem) -> int:
    terms = problem.terms
    if problem.outputs > 1:
        raise Refusal(tr("With three or more classes, a term has no single weight."))
    if not measure.term:
        return min(int(terms.intercept), len(terms) - 1)
    check_names([measure.term], terms.names)
    return terms.names.index(measure.term)

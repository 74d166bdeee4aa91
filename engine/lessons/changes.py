"""Changes to an experiment: those that a lesson asks for, and those that a goal allows."""

from dataclasses import replace
from typing import Any

from engine.data import blank_canvas, saved
from engine.data.changes import count_changes
from engine.data.lesson import Question
from engine.data.table.formula import with_formula
from engine.lessons.faults import check_names
from engine.model.experiment import Experiment
from engine.model.families import FAMILIES
from engine.model.settings import SPECS
from engine.text.i18n import tr

# The start and the seed are not among them: either could put the optimum at epoch 0.
_TRAINING = {name for name, spec in SPECS.items() if spec.group in ("main", "advanced")}
_TRAINING = _TRAINING - {"start", "seed"} | {"standardize"}
_MODEL = _TRAINING | {name for name, spec in SPECS.items() if spec.group == "model"}
_ALLOWED = {"none": set(), "training": _TRAINING, "model": _MODEL}


def changed(experiment: Experiment, changes: dict[str, Any]) -> Experiment:
    """The experiment with a lesson's changes: settings by name, `model` and `formula`."""
    check_names(changes, [*SPECS, "model", "formula"])
    if "model" in changes:
        check_names([str(changes["model"])], FAMILIES)
        experiment = blank_canvas.with_model(experiment, changes["model"])
    if "formula" in changes:
        experiment = with_formula(experiment, str(changes["formula"]))
    return experiment.with_settings(**saved.setting_changes(changes))


def broken_rule(question: Question, given: Experiment, made: Experiment) -> str:
    """What the student changed that the step's goal does not allow; "" if nothing."""
    goal = question.goal
    assert goal
    moved = sum(count_changes(given.data, made.data))
    if moved > goal.points:
        return tr("Points changed: {count}. This step allows {most}.", count=moved, most=goal.points)
    allowed = _ALLOWED[goal.settings] | ({"start", "epochs"} if question.line == "drag" else set())
    if goal.quantity == "loss":
        allowed -= {"loss", "huber_delta"}  # another loss would be another goal
    for name, spec in SPECS.items():
        value = getattr(made.settings, name)
        dropped_start = name == "start" and value is None and goal.settings == "model"  # with its terms
        if name not in allowed and value != getattr(given.settings, name) and not dropped_start:
            return tr("This step does not allow changing “{name}”.", name=tr(spec.label))
    same_target = replace(made.roles, terms=given.roles.terms) == given.roles
    if not (same_target if goal.settings == "model" else made.roles == given.roles):
        return tr("This step does not allow that change of the model.")
    return ""

"""A run in words and tables, for the command line and the report alike."""

from engine.analysis.metrics import LABELS, SPLIT_LABELS, metrics
from engine.model.editing import formula_text
from engine.model.optimizers import OPTIMIZERS
from engine.model.penalty_scales import PENALTY_SCALES, PenaltyScale
from engine.model.settings import SPECS, Settings
from engine.model.split import Split
from engine.run.comparison import PENALTIES, Run, setting_text
from engine.run.frame import Frame
from engine.run.plan import described
from engine.text.i18n import listed, phrase, sentences, tr
from engine.text.numbers import number

Rows = list[list[str]]  # the first is the header

_OUTCOMES = {
    "running": phrase("{optimizer} at a learning rate of {rate} is shown at epoch {epoch}, before its end."),
    "converged": phrase("{optimizer} at a learning rate of {rate} converged at epoch {epoch}."),
    "finished": phrase("{optimizer} at a learning rate of {rate} finished at epoch {epoch}."),
    "diverged": phrase("{optimizer} at a learning rate of {rate} diverged after epoch {epoch}."),
}


def outcome(frame: Frame) -> str:
    text = tr(
        _OUTCOMES[frame.history.status if frame.ended else "running"],
        optimizer=tr(OPTIMIZERS[frame.problem.settings.optimizer].label),
        rate=number(frame.plan.rate),
        epoch=f"{frame.epoch:,}",
    )
    adjustments = described(frame.plan)
    return sentences(text, tr("With: {adjustments}.", adjustments=listed(adjustments)) if adjustments else "")


def metric_tables(frame: Frame, threshold: float) -> list[Rows]:
    """The metrics of each split side by side, and then any confusion matrices."""
    problem = frame.problem
    found = {
        split: each for split in SPLIT_LABELS if (each := metrics(problem, frame.weights, split, threshold))
    }
    rows = [["", *(tr(SPLIT_LABELS[split]) for split in found)]]
    rows.append([tr("Rows"), *(f"{len(problem.sample(split)):,}" for split in found)])
    for name in found[Split.TRAIN].figures:
        rows.append([tr(LABELS[name]), *(number(each.figures[name]) for each in found.values())])
    tables = [rows]
    for split, each in found.items():
        if each.confusion is not None:
            rows = [[tr("{part}: actual ↓, predicted →", part=tr(SPLIT_LABELS[split])), *problem.class_names]]
            for name, counts in zip(problem.class_names, each.confusion.tolist(), strict=True):
                rows.append([name, *(f"{round(count, 2):,}" for count in counts)])
            tables.append(rows)
    return tables


def settings_table(run: Run, scale: PenaltyScale) -> Rows:
    """The settings that play a part. Of the advanced ones, only the seed and those that the user has set."""
    given, roles = run.experiment.settings, run.experiment.roles
    rows = [[tr("Setting"), tr("Value")], [tr("Formula"), formula_text(run.experiment)]]
    columns = {tr("Row weights"): roles.weights, tr("Trials"): roles.trials}
    rows += [[label, name] for label, name in columns.items() if name]
    for name, spec in SPECS.items():
        changed = getattr(given, name) != getattr(Settings, name)
        if run.uses(name) and (changed or spec.group != "advanced" or name == "seed"):
            text = setting_text(name, run, scale)
            if name in PENALTIES and changed:
                text = listed([text, tr(PENALTY_SCALES[scale])])
            rows.append([tr(spec.label), text])
    return rows

"""A finished run as text for a terminal."""

from collections.abc import Mapping

from engine.analysis.diagnoses import diagnose
from engine.analysis.equation import equation
from engine.analysis.metrics import LABELS, SPLIT_LABELS, how_scored, metrics
from engine.analysis.summary import summarize
from engine.cli.report import fix_options
from engine.export.summary import as_text
from engine.model.optimizers import OPTIMIZERS
from engine.model.problem import Problem
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.plan import described
from engine.text.i18n import listed, phrase, tr
from engine.text.numbers import number
from engine.text.tables import aligned, printable

_ENDINGS = {
    "converged": phrase("{optimizer} at a learning rate of {rate} converged at epoch {epoch}."),
    "finished": phrase("{optimizer} at a learning rate of {rate} finished at epoch {epoch}."),
    "diverged": phrase("{optimizer} at a learning rate of {rate} diverged after epoch {epoch}."),
}


def summary(frame: Frame, notes: list[str], threshold: float, pins: Mapping[str, Problem]) -> str:
    ending = tr(
        _ENDINGS[frame.history.status],
        optimizer=tr(OPTIMIZERS[frame.problem.settings.optimizer].label),
        rate=number(frame.plan.rate),
        epoch=f"{frame.epoch:,}",
    )
    if aids := described(frame.plan):
        ending += " " + tr("With: {aids}.", aids=listed(aids))
    sections = [[*notes, ending], equation(frame.problem, frame.weights)]
    tables = summarize(frame.problem, pins=pins).with_trained(frame.weights, tr("Trained"))
    sections += [as_text(tables).rstrip("\n").split("\n"), *_metrics(frame, threshold)]
    for diagnosis in diagnose(frame):
        sections.append([diagnosis.text])
        if options := fix_options(frame.problem, diagnosis):
            sections[-1].append(f"  {diagnosis.fix_label}: {options}")  # unmarked, so that it can be pasted
    return "\n\n".join("\n".join(map(printable, section)) for section in sections)


def _metrics(frame: Frame, threshold: float) -> list[list[str]]:
    problem = frame.problem
    found = {
        part: each for part in SPLIT_LABELS if (each := metrics(problem, frame.weights, part, threshold))
    }
    rows = [["", *(tr(SPLIT_LABELS[part]) for part in found)]]
    rows.append([tr("Rows"), *(f"{len(problem.sample(part)):,}" for part in found)])
    for name in found[Split.TRAIN].figures:
        rows.append([tr(LABELS[name]), *(number(each.figures[name]) for each in found.values())])
    sections = [[*aligned(rows), *filter(None, [how_scored(problem, threshold)])]]
    for part, each in found.items():
        if each.confusion is not None:
            rows = [[tr("{part}: actual ↓, predicted →", part=tr(SPLIT_LABELS[part])), *problem.class_names]]
            for name, counts in zip(problem.class_names, each.confusion.tolist(), strict=True):
                rows.append([name, *(f"{round(count, 2):,}" for count in counts)])
            sections.append(aligned(rows))
    return sections

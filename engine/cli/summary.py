"""A finished run as text for a terminal."""

from engine.analysis.diagnoses import diagnose
from engine.analysis.equation import equation
from engine.analysis.metrics import how_scored
from engine.analysis.summary import NamedProblems, summarize
from engine.cli.fixes import fix_options
from engine.export.run_tables import metric_tables, outcome
from engine.export.summary import as_text
from engine.run.frame import Frame
from engine.text.i18n import tr
from engine.text.tables import aligned, printable


def summary(frame: Frame, notes: list[str], threshold: float, pins: NamedProblems) -> str:
    sections = [[*notes, outcome(frame)], equation(frame.problem, frame.weights)]
    tables = summarize(frame.problem, pins=pins).with_trained(frame.weights, tr("Trained"))
    metrics, *confusions = map(aligned, metric_tables(frame, threshold))
    metrics += filter(None, [how_scored(frame.problem, threshold)])
    sections += [as_text(tables).rstrip("\n").split("\n"), metrics, *confusions]
    for diagnosis in diagnose(frame):
        sections.append([diagnosis.text])
        if options := fix_options(frame.problem.experiment, diagnosis):
            sections[-1].append(f"  {diagnosis.fix_label}: {options}")  # unmarked, so that it can be pasted
    return "\n\n".join("\n".join(map(printable, section)) for section in sections)

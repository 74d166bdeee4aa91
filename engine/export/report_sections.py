"""What a report says of an experiment."""

from collections.abc import Sequence

import numpy as np

from engine.analysis.diagnoses import diagnose
from engine.analysis.equation import equation
from engine.analysis.metrics import how_scored
from engine.analysis.summary import NamedProblems, summarize
from engine.data.table.roles import left_out
from engine.export.report import ReportSection, ReportTable
from engine.export.run_tables import metric_tables, outcome
from engine.run.frame import Frame
from engine.text.i18n import tr


@np.errstate(over="ignore", invalid="ignore")  # a diverged run's weights are huge
def run_sections(
    frame: Frame, pins: NamedProblems, threshold: float, figures: Sequence[ReportSection]
) -> list[ReportSection]:
    """The figures come after the result, and before the tables."""
    problem = frame.problem
    notes = left_out(problem.experiment), *(each.text for each in diagnose(frame))
    summary = summarize(problem, pins=pins).with_trained(frame.weights, tr("Trained"))
    metrics = [ReportTable(rows, numbers=True) for rows in metric_tables(frame, threshold)]
    return [
        ReportSection(tr("Result"), ["\n".join(equation(problem, frame.weights)), outcome(frame), *notes]),
        *figures,
        ReportSection(tr("Summary"), [summary]),
        ReportSection(tr("Metrics"), [*metrics, how_scored(problem, threshold)]),
    ]

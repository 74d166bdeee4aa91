"""Runs a request: reads, checks, trains, saves and reports."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Thread

import numpy as np

from engine.analysis.solvers.optimum import optimum
from engine.cli.exports import ExportRequest, PictureWriter
from engine.cli.options import Request
from engine.cli.report import report
from engine.cli.second_tables import prediction_fields, prediction_text, read_second
from engine.cli.source import problem_of
from engine.cli.summary import summary
from engine.cli.sweep_report import sweep_fields, sweep_text
from engine.cli.terminal import progress_bar
from engine.data.saved import Saved, write
from engine.data.table.roles import left_out
from engine.export.files import reported, write_run
from engine.export.kinds import CSV
from engine.export.predicted_table import PredictedTable
from engine.model.problem import Problem
from engine.model.split import Split
from engine.resampling.sweeps import CrossValidation, Sweep
from engine.run.comparison import Run, same_task
from engine.run.frame import Frame
from engine.run.history import Status
from engine.run.run_names import numbered, run_names
from engine.text.i18n import Refusal, tr
from engine.training.runtime import load


def run_request(request: Request, pictures: PictureWriter) -> tuple[str, Status]:
    """The text to print, and how the run ended. Bad input is refused before TensorFlow is imported."""
    for export in request.exports:
        if export.is_drawn:
            pictures.check(export.subject if export.is_picture else "")
    saved, problem, notes = problem_of(request)
    predicted = None
    if request.predict:
        table = read_second(request.predict, problem.experiment, request.reading, is_test_set=False)
        predicted = PredictedTable(problem, table)
    validation = _cross_validation(request, problem)
    Thread(target=_solve_ahead, args=[problem], daemon=True).start()
    frame = _train(problem)
    sweep = _swept(validation) if validation else None
    if request.save:
        write(request.save, replace(saved, playhead=frame.epoch))
    notes += [_export(each, saved, frame, pictures, predicted) for each in request.exports]
    notes += notes_on_figures(problem, saved.threshold)
    with np.errstate(over="ignore", invalid="ignore"):  # a diverged run's weights are huge
        return _output(request, frame, notes, saved, predicted, sweep), frame.history.status


def _output(
    request: Request,
    frame: Frame,
    notes: list[str],
    saved: Saved,
    predicted: PredictedTable | None,
    sweep: Sweep | None,
) -> str:
    threshold, pins = saved.threshold, _pinned(saved)
    notes = [*notes, *(predicted.notes(frame.weights) if predicted else ())]
    if request.json:
        more = {"sweep": sweep_fields(sweep)} if sweep else {}
        if predicted:
            more["predictions"] = prediction_fields(predicted, frame.weights, threshold)
        return report(frame, notes, threshold, pins, **more)
    sections = [summary(frame, notes, threshold, pins)]
    if sweep:
        sections.append(sweep_text(sweep))
    if predicted:
        sections.append(prediction_text(predicted, frame.weights, threshold))
    return "\n\n".join(sections)


def _cross_validation(request: Request, problem: Problem) -> CrossValidation | None:
    """Folds alone sweep one value, which is the present model."""
    if not (request.sweep or request.folds):
        return None
    if not request.sweep:
        return CrossValidation(problem, "l2", [problem.settings.l2], request.folds)
    name, values = request.sweep
    return CrossValidation(problem, name, values, request.folds or 5)


def _swept(validation: CrossValidation) -> Sweep:
    with progress_bar(tr("Cross-validating")) as progress:
        for sweep in validation.results():
            progress(sweep.progress)
    return sweep


def _pinned(saved: Saved) -> list[tuple[str, Problem]]:
    """The pinned models that the summary may be tested against, named as in the window."""
    pins, present = [], saved.project.experiment
    names = run_names([Run(present), *(Run(pin.experiment) for pin in saved.project.pins)])[1:]
    for pin, name in zip(saved.project.pins, numbered(names), strict=True):
        with suppress(Refusal):
            if same_task(pin.experiment, present):
                pins.append((pin.name or name, Problem(pin.experiment)))
    return pins


def notes_on_figures(problem: Problem, threshold: float) -> Iterator[str]:
    """Sentences on whatever changes the meaning of the figures."""
    yield from filter(None, [left_out(problem.experiment)])
    if problem.experiment.transformed and not problem.classes:
        yield tr(
            "Predictions and metrics are of {name}, not in the target's own units.",
            name=problem.response.name,
        )
    if len(problem.classes) != 2 and threshold != 0.5:
        yield tr("The threshold plays no part: it is for a logistic model of two classes.")
    usable = problem.splits != Split.DROPPED.value
    for column in problem.experiment.features if problem.fills else ():
        if count := np.count_nonzero(np.isnan(column.values) & usable):
            value = column.short_text(problem.fills[column.name])
            yield tr(
                "Missing values of “{name}” ({count}) are filled with {value}.",
                name=column.name,
                count=f"{count:,}",
                value=value,
            )


def _export(
    export: ExportRequest,
    saved: Saved,
    frame: Frame,
    pictures: PictureWriter,
    predicted: PredictedTable | None,
) -> str:
    """Writes one export, and returns a sentence on it."""
    if export.is_drawn:
        steps = pictures.write(export, saved, frame)
    elif predicted and export.path.suffix.lower() == CSV and export.subject in ("", "predictions"):
        steps = predicted.write(export.path, frame.weights, saved.threshold)
    else:
        steps = write_run(export.path, frame, export.subject, saved.threshold)
    with progress_bar(tr("Exporting")) as progress:
        for step in reported(export.path, steps):
            if isinstance(step, float):
                progress(step)
    return str(step)


def _solve_ahead(problem: Problem) -> None:
    """The optimum is found while TensorFlow loads. A failure recurs, and is handled, where it is used."""
    with suppress(Exception):
        optimum(problem)


def _train(problem: Problem) -> Frame:
    load()
    from engine.training.trainer import Trainer

    trainer = Trainer(problem)
    limit = trainer.plan.limit
    with progress_bar(tr("Training"), total=limit, unit=" " + tr("epochs"), unit_scale=True) as progress:
        while len(block := trainer.advance(limit)):
            progress(block.last)
    return Frame(problem, trainer.plan, trainer.history, len(trainer.history) - 1)

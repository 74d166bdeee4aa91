"""The experiment that a request names: a table or a saved file, with the options applied."""

from dataclasses import replace
from typing import Any

from engine.cli.options import Request
from engine.cli.second_tables import read_second, shared_options
from engine.cli.terminal import progress_bar
from engine.data.files import SAVED_SUFFIX
from engine.data.saved import Saved, read
from engine.data.second_table import with_test_set
from engine.data.table.options import ReadOptions, ReadQuestion, Table
from engine.data.table.roles import choose, find, possible_targets
from engine.data.table.unused import unused_columns, why_unused
from engine.model.dataset import Dataset
from engine.model.editing import formula_text, with_first_levels_dropped
from engine.model.experiment import Experiment, Project, retargeted
from engine.model.formula.syntax import FormulaError, tokens
from engine.model.problem import Problem
from engine.model.roles import Roles
from engine.model.settings import Settings
from engine.text.i18n import Refusal, listed, sentences, tr
from engine.text.names import shortened


def problem_of(request: Request, table: Table | None = None) -> tuple[Saved, Problem, list[str]]:
    """The request's experiment, its problem, and the notes on reading it. Raises `Refusal`."""
    saved, notes = load_experiment(request, table)
    problem = Problem(saved.project.experiment)
    if "start" in request.settings:
        _check_start(problem)
    return saved, problem, notes


def load_experiment(request: Request, table: Table | None = None) -> tuple[Saved, list[str]]:
    """The experiment, and a note on each thing that was skipped or interpreted.

    A `table` takes the place of the request's file.
    """
    try:
        if request.file.suffix.lower() == SAVED_SUFFIX:
            saved, notes = _from_saved(request)
        else:
            saved, notes = _from_table(request, table or _read_table(request))
    except FormulaError as error:
        raise Refusal(_pointing(request.columns.get("formula", ""), error)) from None
    if "formula" in request.columns and request.columns.keys() & {"target", "features"}:
        notes.append(tr("The formula takes the place of --target and --features."))
    view = saved.view if request.threshold is None else saved.view | {"threshold": request.threshold}
    experiment = saved.project.experiment.with_settings(**request.settings)
    if request.test_file:
        if request.settings.get("test"):
            raise Refusal(tr("Give either --test or --test-file, not both."))
        test = read_second(request.test_file, experiment, request.reading, is_test_set=True)
        experiment, notes = with_test_set(experiment, test.data), [*notes, *test.notes]
    return replace(saved, project=replace(saved.project, experiment=experiment), view=view), notes


def _pointing(text: str, error: FormulaError) -> str:
    """The message, after the stretch of the formula that is wrong."""
    marked = f"{text[max(error.start - 30, 0) : error.start]}▸{text[error.start : error.end][:60]}◂"
    place = marked + text[error.end : error.end + 30]
    return tr("In the formula, at {place}: {mistake}", place=shortened(place, 130), mistake=error)


def _from_saved(request: Request) -> tuple[Saved, list[str]]:
    has_second = request.predict or request.test_file
    if request.reading != (shared_options(request.reading) if has_second else ReadOptions()):
        raise Refusal(tr("The options for reading a table do not apply to a saved experiment."))
    saved = read(request.file)
    if not request.columns:
        return saved, []
    experiment = _with_columns(saved.project.experiment, request.columns)
    return replace(saved, project=replace(saved.project, experiment=experiment)), []


def _with_columns(experiment: Experiment, given: dict[str, Any]) -> Experiment:
    """The experiment with the given columns. What the options leave unsaid stays as it was saved."""
    data, roles = experiment.data, experiment.roles
    columns: dict[str, Any] = {"formula": formula_text(experiment)}
    if given.keys() & {"target", "features"}:
        target, features = find(data, given.get("target", roles.target)), roles.features
        if target != roles.target:
            features = retargeted(features, target, None if why_unused(experiment.target) else roles.target)
        columns = {"target": target, "features": features or None}
    columns |= {"weights": roles.weights, "test_rows": roles.test_rows} | given
    chosen = choose(data, **columns)
    if chosen.roles.response == roles.response:
        model = given.get("model", "logistic" if given.keys() & {"positive", "trials"} else roles.model)
        kept = {"positive": roles.positive, "trials": roles.trials} if model == roles.model else {}
        columns = {"model": model} | kept | columns
        chosen = choose(data, **columns)
    if "formula" in columns:
        experiment = experiment.with_settings(
            degree=chosen.settings.degree, intercept=chosen.settings.intercept
        )
    if any(data[each.name].levels != each.levels for each in chosen.features):
        experiment = experiment.with_settings(start=None)
    return experiment.with_data(chosen.data).with_roles(chosen.roles)


def _read_table(request: Request) -> Table:
    from engine.data.table.read import read_table

    reading, columns = request.reading, request.columns
    if "target" in columns and "features" in columns and "formula" not in columns:
        counts = (columns[role] for role in ("weights", "trials") if role in columns)
        reading = replace(reading, columns=(columns["target"], *columns["features"], *counts))
    with progress_bar(tr("Reading")) as progress:
        return read_table(request.file, reading, progress)


def _from_table(request: Request, table: Table) -> tuple[Saved, list[str]]:
    columns = request.columns
    _refuse_if_open(table.open_question())
    experiment = choose(table.data, **columns, settings=Settings(**request.settings))
    notes, roles = list(table.notes), experiment.roles
    _refuse_if_open(table.open_question([name for name in roles.columns if experiment.data[name].fault]))
    if table.sheet_question:
        others = [each for each in table.sheet_question.answers if each.options.sheet != table.options.sheet]
        notes += [
            tr(
                "Another sheet holds a table too: {sheet}. Read it with {flags}.",
                sheet=each.label,
                flags=each.flags,
            )
            for each in others[:5]
        ]
    if table.summary_rows:
        notes.append(tr("If those rows are data and no summaries, add --keep-summaries."))
    if "formula" in columns:
        if any(each.is_sign(".") for each in tokens(columns["formula"])):
            notes += _unused(table.data, roles, roles.target)
        return Saved(Project(experiment)), notes
    if not columns.keys() & {"target", "features"} and possible_targets(table.data):
        notes.append(tr("The target “{name}” is a guess. Name another with --target.", name=roles.target))
    if "features" not in columns:
        reasons = _unused(table.data, roles, roles.target if "target" in columns else None)
        if reasons and not roles.features:
            raise Refusal(sentences(tr("No column is left to predict from."), *reasons[:3]))
        notes += reasons
    return Saved(Project(with_first_levels_dropped(experiment))), notes


def _unused(data: Dataset, roles: Roles, target: str | None) -> list[str]:
    return [why for name, why in unused_columns(data, target).items() if name not in roles.columns]


def _refuse_if_open(question: ReadQuestion | None) -> None:
    if question:
        raise Refusal(sentences(question.text, question.options_text))


def _check_start(problem: Problem) -> None:
    start, (terms, outputs) = problem.settings.start, problem.shape
    if not start or problem.fits(start):
        return
    names = listed(problem.terms.names, 12)
    if outputs > 1:
        names = tr("{names} for each of {count} classes", names=names, count=outputs)
    raise Refusal(
        tr(
            "--start needs {wanted} numbers ({names}), not {given}.",
            wanted=terms * outputs,
            names=names,
            given=len(start.weights),
        )
    )
